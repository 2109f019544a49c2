/* Finds the ranked game in progress that a board comes from, however it is turned or mirrored, so
 * that copying a position is no way around the counting of hints. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Looks at every position of the game in play and the one before it, and at the present position
 * of every other game. The result is a game that the caller owns, or NULL. */
void rd_library_find_origin_async (RdLibrary *self,
                                   const RdBoard *board,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
RdGame *rd_library_find_origin_finish (RdLibrary *self, GAsyncResult *result);

G_END_DECLS

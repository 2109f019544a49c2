/* Where a game stands among the high scores of its size and odds. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

typedef struct
{
  guint place; /* from 1; 0 if the game is not ranked, or the scores cannot be read */
  guint n_places;
} RdStanding;

/* The row that @game shares with its family. It need not be saved. */
RdStanding rd_library_get_standing (RdLibrary *self, RdGame *game);

/* The family of the game in play or, until that has a move, of the one before; or 0. */
guint64 rd_library_get_latest_family (RdLibrary *self);

/* Whether the best score is news, and @family's. It is from the move that sets it until another
 * game is played. */
gboolean rd_library_is_new_record (RdLibrary *self, guint64 family);

/* Whether the game in play stands at that score. */
gboolean rd_library_is_at_new_record (RdLibrary *self);

/* If @game is a branch of one that has ended, finds where that ended. */
gboolean rd_library_find_first_attempt (RdLibrary *self, RdGame *game, RdPosition *ending);

/* What a second attempt aims for: the tile that the first never made. */
RdTile rd_attempt_get_aim (const RdPosition *first_ending);

/* The same for @game; or no tile, unless it is a branch of one that has ended. */
RdTile rd_library_find_aim (RdLibrary *self, RdGame *game);

G_END_DECLS

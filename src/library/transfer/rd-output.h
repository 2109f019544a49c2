/* Games that leave the library. Encoding and writing are two steps, so that a game which a format
 * cannot hold is refused before the player is asked where to put it. */

#pragma once

#include "files/rd-export.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* Encodes the first @n_moves moves of @game, which may change meanwhile. A picture is drawn in
 * @theme. */
void rd_library_encode_async (RdLibrary *self,
                              RdGame *game,
                              guint n_moves,
                              const RdExportFormat *format,
                              RdTheme theme,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
GBytes *rd_library_encode_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* Fails if writing to @file would harm a library, be it that of @store or another. */
gboolean rd_output_check_target (RdStore *store, GFile *file, GError **error);

/* Replaces @file whole, or not at all, unless the check above fails or it is a backup. */
void rd_library_write_async (RdLibrary *self,
                             GFile *file,
                             GBytes *bytes,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean rd_library_write_finish (RdLibrary *self, GAsyncResult *result, GError **error);

G_END_DECLS

/* Backs up, restores and repairs the library in the background, while play goes on. */

#pragma once

#include "library/rd-library.h"
#include "store/backup/rd-backup.h"
#include "store/backup/rd-repair.h"

G_BEGIN_DECLS

/* Writes every game, saved or not, to @file, whole or not at all; or, if that is NULL, to @stream.
 * The result, which belongs to @result, is the ids of the games in it that are damaged. */
void rd_library_back_up_async (RdLibrary *self,
                               GFile *file,
                               GOutputStream *stream,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
const GArray *rd_library_back_up_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* Merges in a backup, or a games file of any version with its log, and leaves that untouched. It is
 * read from @file or, if that is NULL, from @stream. */
void rd_library_restore_async (RdLibrary *self,
                               GFile *file,
                               GInputStream *stream,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean rd_library_restore_finish (RdLibrary *self,
                                    GAsyncResult *result,
                                    RdRestored *restored,
                                    GError **error);

/* For a library in the foreground that needs it. Whatever is unsaved is then saved in the new file.
 * The result belongs to @result. */
void rd_library_repair_async (RdLibrary *self, GAsyncReadyCallback callback, gpointer user_data);
const RdRepaired *rd_library_repair_finish (RdLibrary *self, GAsyncResult *result, GError **error);

G_END_DECLS

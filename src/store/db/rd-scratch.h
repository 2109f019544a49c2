/* A private folder in which a games file is built, or a copy is read, so that the original stays
 * untouched. Freeing it removes the folder with all that is in it. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _RdScratch RdScratch;

/* Uses @folder, emptied of what a crash left there; or with NULL, a new temporary one. */
RdScratch *rd_scratch_new (const char *folder, GError **error);
void rd_scratch_free (RdScratch *self);

/* A temporary copy: of @stream; or of the games file at @path, with its log if it has one. */
RdScratch *rd_scratch_copy_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
RdScratch *rd_scratch_copy (const char *path, GCancellable *cancellable, GError **error);

/* Of the games file in it. */
const char *rd_scratch_get_path (const RdScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdScratch, rd_scratch_free)

G_END_DECLS

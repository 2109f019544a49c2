/* A private folder in which a games file is built, or a copy is read, so that the original stays
 * untouched. Freeing it removes the folder with all that is in it. */

#pragma once

#include "model/rd-progress.h"

G_BEGIN_DECLS

typedef struct _RdScratch RdScratch;

/* Uses @folder, emptied of what a crash left there; or with NULL, a new temporary one. */
RdScratch *rd_scratch_new (const char *folder, GError **error);
void rd_scratch_free (RdScratch *self);

/* Of the games file in it. */
const char *rd_scratch_get_path (const RdScratch *self);

/* Copies @stream, of some @size bytes, to that path with @suffix: "" or "-wal". */
gboolean rd_scratch_fill (RdScratch *self,
                          const char *suffix,
                          GInputStream *stream,
                          guint64 size,
                          const RdProgress *progress,
                          GError **error);

/* Copies the games file at @path, with its log if it has one. */
gboolean rd_scratch_fill_from_path (RdScratch *self,
                                    const char *path,
                                    const RdProgress *progress,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdScratch, rd_scratch_free)

G_END_DECLS

/* Pipes and devices. GIO's own open() waits for the other end, and nothing can cancel that. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Whether @file is there, and is neither a regular file nor a folder. */
gboolean rd_special_file_test (GFile *file);

/* Returns at once; it is a read that waits, and that can be cancelled. The caller owns the stream.
 */
GInputStream *rd_special_file_open (GFile *file, GError **error);

/* Waits for a reader and for room, until @cancellable is cancelled. */
gboolean
rd_special_file_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

G_END_DECLS

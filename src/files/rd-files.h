/* Games to and from the player's files, for the window and the command line alike. Errors begin
 * with the file's name. Callers own what is returned. */

#pragma once

#include "model/rd-game.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

gboolean rd_files_is_sandboxed (void);

/* Fails, as reading would, if @file cannot be seen. */
gboolean rd_files_look_for (GFile *file, GError **error);

/* Opens @file for reading. @cancellable may be NULL, here and below. It ends any wait for the other
 * end of a pipe or a device. */
GInputStream *rd_files_open (GFile *file, GCancellable *cancellable, GError **error);

RdGame *rd_files_read (GFile *file, const RdProgress *progress, GError **error);

/* Replaces @file whole, or not at all. A local, regular file is finished even if @cancellable is
 * cancelled. */
gboolean rd_files_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Where to save when the player has chosen @file: with @extension added if the name has none that
 * Redouble knows, unless the longer name is taken, too long, or outside the sandbox's reach. */
GFile *rd_files_add_extension (GFile *file, const char *extension);

G_END_DECLS

/* Keeps SQLite's file locks safe from the rest of the process.
 *
 * A POSIX lock is lost when the process closes any descriptor of its file, as a file chooser does
 * after looking at what a file holds. A lock on an open file description is not, and still excludes
 * the POSIX locks of other programs. So SQLite's requests are turned into those. */

#pragma once

#include <glib.h>
#include <unistd.h>

G_BEGIN_DECLS

/* Call before opening a database, from any thread, any number of times. */
void rd_locks_install (void);

/* Waits until nobody else is moving the files beside @path around. Clearing the lock lets the next
 * one in. Where the system refuses locks, it does nothing. */
typedef int RdFolderLock;

RdFolderLock rd_locks_lock_folder (const char *path);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (RdFolderLock, close, -1)

G_END_DECLS

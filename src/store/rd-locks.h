/* Keeps SQLite's file locks safe from the rest of the process.
 *
 * A POSIX lock is lost when the process closes any descriptor of its file, as a file chooser does
 * after looking at what a file holds. A lock on an open file description is not, and still excludes
 * the POSIX locks of other programs. So SQLite's requests are turned into those. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call before opening a database, from any thread, any number of times. */
void rd_locks_install (void);

G_END_DECLS

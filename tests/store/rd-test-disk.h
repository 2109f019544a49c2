/* A disk that fails on demand, under every SQLite connection opened after it is installed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void rd_test_disk_install (void);

/* In place of an error code: the process is killed. */
#define RD_TEST_DISK_KILL (-1)

/* Fails the @nth write, sync or truncation from now with @code: only that one, or all from it on.
 */
void rd_test_disk_break (guint nth, gboolean for_good, int code);

/* Returns whether anything failed since the disk was broken. */
gboolean rd_test_disk_mend (void);

/* How often the disk has been synced: by the thread that installed it, or else by the others. */
guint rd_test_disk_count_syncs (gboolean by_main_thread);

G_END_DECLS

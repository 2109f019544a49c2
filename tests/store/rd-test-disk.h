/* A disk that fails on demand, under every SQLite connection opened after it is installed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void rd_test_disk_install (void);

/* Fails the @nth write, sync or truncation from now with @code: only that one, or all from it on.
 */
void rd_test_disk_break (guint nth, gboolean for_good, int code);

/* Returns whether anything failed since the disk was broken. */
gboolean rd_test_disk_mend (void);

G_END_DECLS

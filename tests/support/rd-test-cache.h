/* A cache folder of the program's own, so that the coach neither finds nor leaves the user's
 * tables. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Begin before anything asks GLib for the cache folder. Clearing deletes every table. */
void rd_test_cache_begin (void);
void rd_test_cache_clear (void);
void rd_test_cache_end (void);

/* The path of a table such as "3x2-brisk", which the caller frees. */
char *rd_test_cache_get_path (const char *name);

G_END_DECLS

/* Replaces a regular file whole, or not at all. GLib's way of doing so fails on a long name, and
 * puts a file in the place of a link. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Makes or replaces the file that @path leads to, keeping its permissions. */
gboolean rd_replace_file (const char *path, GBytes *bytes, GError **error);

/* The same in a sandbox. The document portal hides where a link leads, so that one file is
 * overwritten in place, after room has been reserved. */
gboolean rd_replace_file_in_sandbox (const char *path, GBytes *bytes, GError **error);

G_END_DECLS

/* Finds the files that come with the program: in a build folder, under any prefix, or on the
 * system's paths. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The caller frees the path. */
char *rd_install_find_locale_dir (void);

/* The application's settings. The caller does not own them. */
GSettings *rd_install_get_settings (void);

G_END_DECLS

/* The menu items for the position on show. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Adds Set Up a Position, Copy and Paste to @menu. */
void rd_position_menu_fill (GMenu *menu);

/* Adds only the ways to copy. */
void rd_position_menu_fill_copies (GMenu *menu);

G_END_DECLS

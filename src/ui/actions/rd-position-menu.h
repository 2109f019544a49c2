/* The menu items for the position on show, which several pages share. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Appends the ways to copy it. */
void rd_position_menu_add_copies (GMenu *menu);

/* Appends editing, copying and exporting it. */
void rd_position_menu_fill (GMenu *menu);

G_END_DECLS

/* The menu items for the position on show, which several pages share. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

void rd_position_menu_add_set_up (GMenu *menu);
void rd_position_menu_add_copies (GMenu *menu);

/* Inserts Paste, Copy and Export after the first @place items. */
void rd_position_menu_add_transfers (GMenu *menu, int place);

G_END_DECLS

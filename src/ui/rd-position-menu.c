#include "ui/rd-position-menu.h"

#include <glib/gi18n.h>

void
rd_position_menu_fill_copies (GMenu *menu)
{
  g_return_if_fail (G_IS_MENU (menu));

  g_menu_append (menu, _ ("Copy as _Text"), "win.copy::board");
  g_menu_append (menu, _ ("Copy as Board _Code"), "win.copy::code");
  g_menu_append (menu, _ ("Copy as _Picture"), "win.copy::png");
}

void
rd_position_menu_fill (GMenu *menu)
{
  g_autoptr (GMenu) set_up = g_menu_new ();
  g_autoptr (GMenu) counted = g_menu_new ();
  g_autoptr (GMenu) copies = g_menu_new ();

  g_return_if_fail (G_IS_MENU (menu));

  g_menu_append (counted, _ ("From This _Board"), "win.study");
  g_menu_append (set_up, _ ("From an _Empty Board"), "win.set-up");
  g_menu_append_section (set_up, _ ("A hint, in a ranked game"), G_MENU_MODEL (counted));
  rd_position_menu_fill_copies (copies);

  g_menu_append_submenu (menu, _ ("Set _Up a Position"), G_MENU_MODEL (set_up));
  g_menu_append_submenu (menu, _ ("Cop_y the Position"), G_MENU_MODEL (copies));
  g_menu_append (menu, _ ("Paste a Boar_d or Game"), "win.paste");
}

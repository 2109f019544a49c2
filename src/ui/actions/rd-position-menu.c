#include "ui/actions/rd-position-menu.h"

#include "ui/dialogs/rd-export-dialog.h"

#include <glib/gi18n.h>

static GMenuModel *
new_set_up_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) counted = g_menu_new ();

  g_menu_append (menu, _ ("From an _Empty Board"), "win.set-up");
  g_menu_append (counted, _ ("From This _Board"), "win.study");
  /* Translators: warns that the item below counts as a hint. */
  g_menu_append_section (menu, _ ("A hint, in a ranked game"), G_MENU_MODEL (counted));

  return G_MENU_MODEL (menu);
}

void
rd_position_menu_add_set_up (GMenu *menu)
{
  g_autoptr (GMenuModel) submenu = new_set_up_menu ();

  g_return_if_fail (G_IS_MENU (menu));

  g_menu_append_submenu (menu, _ ("Set _Up a Position"), submenu);
}

void
rd_position_menu_add_copies (GMenu *menu)
{
  g_return_if_fail (G_IS_MENU (menu));

  g_menu_append (menu, _ ("Copy as _Text"), "win.copy::board");
  g_menu_append (menu, _ ("Copy as Board _Code"), "win.copy::code");
  g_menu_append (menu, _ ("Copy as P_icture"), "win.copy::png");
}

void
rd_position_menu_add_transfers (GMenu *menu, int place)
{
  g_autoptr (GMenu) copies = g_menu_new ();
  g_autoptr (GMenu) exports = g_menu_new ();

  g_return_if_fail (G_IS_MENU (menu));

  rd_position_menu_add_copies (copies);
  rd_export_dialog_fill_menu (exports, 0);

  g_menu_insert (menu, place, _ ("_Paste a Board or Game"), "win.paste");
  g_menu_insert_submenu (menu, place + 1, _ ("Cop_y the Position"), G_MENU_MODEL (copies));
  g_menu_insert_submenu (menu, place + 2, _ ("_Export"), G_MENU_MODEL (exports));
}

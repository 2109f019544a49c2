#include "ui/actions/rd-position-menu.h"

#include "ui/dialogs/rd-export-dialog.h"

#include <glib/gi18n.h>

void
rd_position_menu_add_copies (GMenu *menu)
{
  g_return_if_fail (G_IS_MENU (menu));

  g_menu_append (menu, _ ("Copy as _Text"), "win.copy::board");
  g_menu_append (menu, _ ("Copy as One _Line"), "win.copy::code");
  g_menu_append (menu, _ ("Copy as P_icture"), "win.copy::png");
}

void
rd_position_menu_fill (GMenu *menu)
{
  g_autoptr (GMenu) copies = g_menu_new ();
  g_autoptr (GMenu) exports = g_menu_new ();

  g_return_if_fail (G_IS_MENU (menu));

  rd_position_menu_add_copies (copies);
  rd_export_dialog_fill_menu (exports, 0);

  /* Translators: the board editor shows the coach's ratings, which is why it counts. */
  g_menu_append (menu, _ ("E_dit the Board (Counts as a Hint)"), "win.study");
  g_menu_append_submenu (menu, _ ("Cop_y the Position"), G_MENU_MODEL (copies));
  g_menu_append_submenu (menu, _ ("_Export"), G_MENU_MODEL (exports));
}

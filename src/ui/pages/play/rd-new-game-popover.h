/* The choice of size and odds for new games. It edits the settings through the window's actions. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_NEW_GAME_POPOVER (rd_new_game_popover_get_type ())
G_DECLARE_FINAL_TYPE (RdNewGamePopover, rd_new_game_popover, RD, NEW_GAME_POPOVER, GtkPopover)

G_END_DECLS

/* Asks for a game's name, and hands it to the window's action "name-game". */

#pragma once

#include "store/games/rd-summary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_name_dialog_present (GtkWindow *parent, const RdSummary *game);

G_END_DECLS

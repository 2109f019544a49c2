/* The dialog that explains the game. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_how_to_play_present (GtkWindow *parent);

G_END_DECLS

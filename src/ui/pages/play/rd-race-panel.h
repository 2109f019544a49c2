/* A race beside the player's board: the rival's board, and both scores as lanes toward its final
 * one. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RACE_PANEL (rd_race_panel_get_type ())
G_DECLARE_FINAL_TYPE (RdRacePanel, rd_race_panel, RD, RACE_PANEL, AdwBin)

void rd_race_panel_follow (RdRacePanel *self, RdLibrary *library);

/* The Pause button, for the page to put among its own. It belongs to the panel. */
GtkWidget *rd_race_panel_get_button (RdRacePanel *self);

void rd_race_panel_set_wide (RdRacePanel *self, gboolean wide);

G_END_DECLS

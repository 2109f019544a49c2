/* The rival's board, the clock and the latest news of a race: as a strip, or as a card where there
 * is room. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RACE_PANEL (rd_race_panel_get_type ())
G_DECLARE_FINAL_TYPE (RdRacePanel, rd_race_panel, RD, RACE_PANEL, AdwBin)

/* Call once. */
void rd_race_panel_follow (RdRacePanel *self, RdLibrary *library);
void rd_race_panel_set_wide (RdRacePanel *self, gboolean wide);

/* Pause and Times, for the page to put among its controls. They are hidden outside a race. */
GtkWidget *rd_race_panel_get_buttons (RdRacePanel *self);

G_END_DECLS

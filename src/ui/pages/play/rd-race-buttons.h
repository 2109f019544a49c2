/* A race's controls: Pause, and the times to each big tile. The box is hidden in any other game. */

#pragma once

#include "library/rd-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_RACE_BUTTONS (rd_race_buttons_get_type ())
G_DECLARE_FINAL_TYPE (RdRaceButtons, rd_race_buttons, RD, RACE_BUTTONS, GtkBox)

/* Call once. */
void rd_race_buttons_follow (RdRaceButtons *self, RdLibrary *library);

G_END_DECLS

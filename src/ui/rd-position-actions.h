/* The window's actions on the position on show: "copy", "study", and "set-up" for an empty one. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

/* Adds them to the window of @navigator, for as long as that lives. */
void rd_position_actions_add (RdNavigator *navigator);

G_END_DECLS

/* The window's actions that mean the same on every page. The names and parameters of all its
 * actions are a contract, listed in the manual. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

/* Adds them to the window of @navigator, for as long as that lives. */
void rd_actions_add (RdNavigator *navigator);

G_END_DECLS

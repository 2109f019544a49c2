/* The window's actions. Their names and parameters are a contract, listed in the manual.
 *
 * Property: "navigator", set at construction. It must be in its window by then. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

#define RD_TYPE_ACTIONS (rd_actions_get_type ())
G_DECLARE_FINAL_TYPE (RdActions, rd_actions, RD, ACTIONS, GObject)

/* Adds the actions to the window of @navigator. They work for as long as the result lives. */
RdActions *rd_actions_new (RdNavigator *navigator);

G_END_DECLS

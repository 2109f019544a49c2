/* The settings that mean more than their plain value. */

#pragma once

#include "library/coaching/rd-help.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* The size and odds of new games. */
RdRules rd_settings_get_rules (void);
void rd_settings_set_rules (const RdRules *rules);

/* The action "size", which always chooses a square board. The caller owns it. */
GAction *rd_settings_new_size_action (void);

/* FALSE if @game is NULL. */
gboolean rd_settings_allow_help (RdHelp help, RdGame *game);

/* Calls @callback with @object, for as long as that lives, whenever the setting @key changes. */
void rd_settings_follow (const char *key, GCallback callback, gpointer object);

G_END_DECLS

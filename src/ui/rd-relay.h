/* Actions that stand for other actions of the same names. Only the window's own actions can be run
 * by scripts, so this is how a page's get there. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RD_TYPE_RELAY (rd_relay_get_type ())
G_DECLARE_FINAL_TYPE (RdRelay, rd_relay, RD, RELAY, GObject)

RdRelay *rd_relay_new (void);

/* Adds an action to @map for each of @entries, which give only names and parameter types. */
void rd_relay_add (RdRelay *self, GActionMap *map, const GActionEntry *entries, guint n_entries);

/* Each action follows the first of @sources that has its name, and is disabled if none has. The
 * list ends with NULL. */
void rd_relay_set_sources (RdRelay *self, GActionMap *const *sources);

G_END_DECLS

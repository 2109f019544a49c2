/* Brings the choices of a drop-down up to date. Those that stay are left alone, as the player may
 * be choosing among them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @position may be one past the last. */
void rd_choices_set (GtkStringList *choices, guint position, const char *name);
void rd_choices_truncate (GtkStringList *choices, guint length);

G_END_DECLS

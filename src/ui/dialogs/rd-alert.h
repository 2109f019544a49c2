/* Messages that the player must acknowledge. They take plain text, and are shown over the window
 * of @widget, unless that has closed. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The window of @widget, or NULL if it has closed, as it may have while a job ran. */
GtkWindow *rd_alert_find_window (GtkWidget *widget);

void rd_alert_show (GtkWidget *widget, const char *heading, const char *body);

/* A cancellation is not shown. */
void rd_alert_show_error (GtkWidget *widget, const char *heading, const GError *error);

G_END_DECLS

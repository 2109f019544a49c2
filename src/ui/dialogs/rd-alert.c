#include "ui/dialogs/rd-alert.h"

#include "ui/rd-compat.h"

#include <glib/gi18n.h>

GtkWindow *
rd_alert_find_window (GtkWidget *widget)
{
  GtkWindow *window;

  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  window = GTK_WINDOW (gtk_widget_get_root (widget));

  return window != NULL && gtk_window_get_application (window) != NULL ? window : NULL;
}

void
rd_alert_show (GtkWidget *widget, const char *heading, const char *body)
{
  static const RdResponse close = { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT };
  GtkWindow *window = rd_alert_find_window (widget);

  if (window != NULL)
    rd_compat_present_alert (window, heading, body, &close, 1);
}

void
rd_alert_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    rd_alert_show (widget, heading, error->message);
}

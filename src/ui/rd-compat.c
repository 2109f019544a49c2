#include "ui/rd-compat.h"

#include <glib/gi18n.h>

#define HAVE_ADAPTIVE_DIALOGS ADW_CHECK_VERSION (1, 5, 0)

void
rd_compat_disable_gpu (void)
{
  if (gtk_get_minor_version () >= 16)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

double
rd_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif

  return gtk_widget_get_scale_factor (widget);
}

gboolean
rd_compat_can_announce (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* Without an accessibility bus GTK falls back on this context, and 4.18 crashes announcing to it.
   */
  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
#else
  return FALSE;
#endif
}

void
rd_compat_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (rd_compat_can_announce (widget));

#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

gboolean
rd_compat_toasts_announce_themselves (void)
{
  return adw_get_minor_version () >= 6;
}

void
rd_compat_name_widgets (GtkWidget *widget)
{
#if !GTK_CHECK_VERSION(4, 12, 0)
  /* Older GTK names a button after both its raw label and its child: "_Undo Undo". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* It never takes a tooltip for a name, and the buttons inside these have nothing else. */
  if ((GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)) &&
      gtk_widget_get_has_tooltip (widget))
    {
      const char *name = gtk_widget_get_tooltip_text (widget);

      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }

  /* These would go by the names of their types, such as "GtkStackPage". */
  if (GTK_IS_STACK (gtk_widget_get_parent (widget)))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (gtk_widget_get_parent (widget)), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, " ", -1);

  if (GTK_IS_LIST_VIEW (widget) && GTK_IS_COLUMN_VIEW (gtk_widget_get_parent (widget)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, " ",
                                    -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rd_compat_name_widgets (child);
#endif
}

void
rd_compat_name_menu_items (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  /* Newer GTK gives them no names, and older Orca then takes each for the one that it last said. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "text", &text, NULL);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rd_compat_name_menu_items (child);
#endif
}

gboolean
rd_compat_is_natural_scroll (GdkEvent *event, gboolean *natural)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  const GdkScrollRelativeDirection direction = gdk_scroll_event_get_relative_direction (event);

  *natural = direction == GDK_SCROLL_RELATIVE_DIRECTION_INVERTED;

  return direction != GDK_SCROLL_RELATIVE_DIRECTION_UNKNOWN;
#else
  return FALSE;
#endif
}

gboolean
rd_compat_prefers_reduced_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &motion, NULL);

  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return TRUE;
#endif

  return !adw_get_enable_animations (widget);
}

static void
present (GtkWindow *parent, gpointer dialog)
{
#if HAVE_ADAPTIVE_DIALOGS
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
#endif
}

static gpointer
new_page_dialog (GtkWindow *parent, const char *title, AdwPreferencesPage *page)
{
#if HAVE_ADAPTIVE_DIALOGS
  AdwPreferencesDialog *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, NULL);

  adw_preferences_dialog_add (dialog, page);
#else
  AdwPreferencesWindow *dialog = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title,
                                               "search-enabled", FALSE, "hide-on-close", TRUE,
                                               NULL);

  gtk_window_set_default_size (GTK_WINDOW (dialog),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), 480), 480);
  adw_preferences_window_add (dialog, page);
#endif

  return g_object_ref_sink (dialog);
}

void
rd_compat_present_page (GtkWindow *parent, const char *title, RdNewPageFunc new_page)
{
  g_autofree char *key = g_strconcat ("rd-dialog-", title, NULL);

  /* Older libadwaita never frees the page of such a dialog, so each is built once and kept. */
  if (g_object_get_data (G_OBJECT (parent), key) == NULL)
    {
      g_autoptr (AdwPreferencesPage) page = new_page ();

      g_object_set_data_full (G_OBJECT (parent), key, new_page_dialog (parent, title, page),
                              g_object_unref);
    }

  present (parent, g_object_get_data (G_OBJECT (parent), key));
}

void
rd_compat_present_about (GtkWindow *parent, const char *first_property, ...)
{
#if HAVE_ADAPTIVE_DIALOGS
  const GType type = ADW_TYPE_ABOUT_DIALOG;
#else
  const GType type = ADW_TYPE_ABOUT_WINDOW;
#endif
  va_list properties;

  va_start (properties, first_property);
  present (parent, g_object_new_valist (type, first_property, properties));
  va_end (properties);
}

GObject *
rd_compat_present_alert (GtkWindow *parent,
                         const char *heading,
                         const char *body,
                         const RdResponse *responses,
                         guint n_responses)
{
#if HAVE_ADAPTIVE_DIALOGS
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  for (guint i = 0; i < n_responses; i++)
    {
      adw_alert_dialog_add_response (dialog, responses[i].id, _ (responses[i].label));
      adw_alert_dialog_set_response_appearance (dialog, responses[i].id, responses[i].appearance);
    }
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  for (guint i = 0; i < n_responses; i++)
    {
      adw_message_dialog_add_response (dialog, responses[i].id, _ (responses[i].label));
      adw_message_dialog_set_response_appearance (dialog, responses[i].id, responses[i].appearance);
    }
#endif

  g_object_set (dialog, "close-response", responses[0].id, "default-response",
                responses[n_responses - 1].id, NULL);
  present (parent, dialog);

  return G_OBJECT (dialog);
}

void
rd_compat_enable_response (GObject *alert, const char *id, gboolean enabled)
{
#if HAVE_ADAPTIVE_DIALOGS
  adw_alert_dialog_set_response_enabled (ADW_ALERT_DIALOG (alert), id, enabled);
#else
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (alert), id, enabled);
#endif
}

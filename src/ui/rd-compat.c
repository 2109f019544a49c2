#include "ui/rd-compat.h"

#include "ui/input/rd-keys.h"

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
  return GTK_CHECK_VERSION (4, 18, 0) && adw_get_minor_version () >= 6;
}

/* GTK drops the announcements of a widget until a screen reader has visited it, or its state has
 * changed. */
void
rd_compat_let_announce (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  if (rd_compat_can_announce (widget))
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (widget),
                                          GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSABLE);
#endif
}

static void
set_name (gpointer accessible, const char *name)
{
  gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

#if GTK_CHECK_VERSION(4, 12, 0)

/* Newer GTK gives the items of a menu no names, and older Orca then takes each for the one that it
 * last said. */
static void
name_widget (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return;

  g_object_get (widget, "text", &text, NULL);
  set_name (widget, text);
}

#else

/* Older GTK reads a button's child as well as its name, and never its tooltip. */
static void
name_button (GtkButton *button, GtkWidget *parent)
{
  const char *icon = gtk_button_get_icon_name (button);
  const char *tooltip = gtk_widget_get_tooltip_text (parent);

  if (icon != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* A toast's has no name. */
  if (g_strcmp0 (icon, "window-close-symbolic") == 0)
    set_name (button, _ ("Close"));

  if (tooltip == NULL || !(GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent)))
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);

  if (GTK_IS_MENU_BUTTON (parent) && gtk_menu_button_get_label (GTK_MENU_BUTTON (parent)) == NULL)
    set_name (button, tooltip);
}

/* It also calls whatever has no name by its type, such as "GtkStackPage". Orca skips a container
 * whose name is empty. */
static void
name_widget (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget))
    name_button (GTK_BUTTON (widget), parent);

  if (ADW_IS_VIEW_SWITCHER (widget))
    set_name (widget, "");

  if (GTK_IS_POPOVER_MENU (widget))
    set_name (widget,
              gtk_widget_get_has_tooltip (parent) ? gtk_widget_get_tooltip_text (parent) : "");

  if (GTK_IS_STACK (parent))
    set_name (gtk_stack_get_page (GTK_STACK (parent), widget), "");

  if (GTK_IS_LIST_BOX (widget) &&
      gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);

  if (GTK_IS_LIST_VIEW (widget) &&
      (GTK_IS_COLUMN_VIEW (parent) || gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER) != NULL))
    set_name (widget, "");
}

#endif

void
rd_compat_name_widgets (GtkWidget *widget)
{
  name_widget (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rd_compat_name_widgets (child);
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

/* The window's shortcuts do not reach a dialog, but these two are expected everywhere. */
static gboolean
dialog_key_cb (gpointer dialog, guint keyval, guint keycode, GdkModifierType state)
{
  const RdKey key = rd_key_read (keyval, keycode, state);

  if (key.modifiers == GDK_CONTROL_MASK && key.value == GDK_KEY_q)
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  else if (key.modifiers == GDK_CONTROL_MASK && key.value == GDK_KEY_w)
#if HAVE_ADAPTIVE_DIALOGS
    adw_dialog_close (dialog);
#else
    gtk_window_close (dialog);
#endif
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

/* Call once for each dialog. Returns @dialog. */
static gpointer
prepare (gpointer dialog)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (dialog_key_cb), dialog);
  gtk_widget_add_controller (dialog, keys);
  rd_compat_name_widgets (dialog);

  return dialog;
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
  adw_preferences_page_set_title (page, title); /* for its tab, which only Orca finds */
  adw_preferences_window_add (dialog, page);
#endif

  return g_object_ref_sink (prepare (dialog));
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

GtkWindow *
rd_compat_close_dialog (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWindow *parent = gtk_window_get_transient_for (window);

#if HAVE_ADAPTIVE_DIALOGS
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
#else
  gtk_window_close (window);
#endif

  return parent != NULL ? parent : window;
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
  present (parent, prepare (g_object_new_valist (type, first_property, properties)));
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
  present (parent, prepare (dialog));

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

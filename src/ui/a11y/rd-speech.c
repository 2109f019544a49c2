#include "ui/a11y/rd-speech.h"

#include "ui/a11y/rd-screen-reader.h"
#include "ui/rd-compat.h"

#define SPEECH_KEY "rd-speech"
#define DESCRIPTION_KEY "rd-speech-description"

/* Orca reads the description of a widget that has just got the focus. Were it changed before then,
 * Orca would say the text twice. */
#define FOCUS_SETTLE_MILLIS 300

/* Orca hears nothing for a moment after it turns to another program. */
#define GREET_MILLIS 500

typedef struct
{
  GtkWindow *window;
  GtkWidget *described; /* weak; its description is the last thing said */
  GString *text;
  GString *toasts;
  gboolean padded;
  gboolean asking;
  gboolean newly_active; /* and nothing has been said since */
  guint speak_id;
  guint settle_id;
  guint greet_id;
} Speech;

static void
append (GString *sentences, const char *text)
{
  if (sentences->len > 0 && *text != '\0')
    g_string_append_c (sentences, ' ');

  g_string_append (sentences, text);
}

static void
set_description (GtkWidget *widget, const char *description)
{
  if (description != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static const char *
get_own_description (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY);
}

/* Older Orca takes the focus of a newly active window to be on the window itself. It then names no
 * widget, and ignores each one's description. So the focus leaves and comes back, with the
 * description set in between: Orca then reads it once, whether or not it knew of the focus. */
static void
describe_and_refocus (Speech *self, GtkWidget *focus, const char *description)
{
  /* Doing so would close a menu, select an entry's text or scroll a list. */
  const gboolean refocus = !GTK_IS_EDITABLE (focus) &&
                           gtk_widget_get_ancestor (focus, GTK_TYPE_SCROLLED_WINDOW) == NULL &&
                           gtk_widget_get_native (focus) == GTK_NATIVE (self->window);

  if (refocus)
    gtk_window_set_focus (self->window, NULL);

  set_description (focus, description);

  if (refocus)
    gtk_window_set_focus (self->window, focus);
}

static void
speak_as_announcement (Speech *self)
{
  if (!rd_compat_toasts_announce_themselves ())
    append (self->text, self->toasts->str);

  if (self->text->len > 0)
    rd_compat_announce (GTK_WIDGET (self->window), self->text->str);
}

static void
speak_as_description (Speech *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  append (self->text, self->toasts->str);

  if (focus == NULL || self->text->len == 0)
    return;

  /* Orca skips a description that repeats the last. */
  self->padded = !self->padded;

  if (self->padded)
    g_string_append_c (self->text, ' ');

  g_set_weak_pointer (&self->described, focus);

  /* A busy Orca may have missed the greeting. */
  if (self->newly_active)
    describe_and_refocus (self, focus, self->text->str);
  else
    set_description (focus, self->text->str);

  self->newly_active = FALSE;
  g_clear_handle_id (&self->greet_id, g_source_remove);
}

static void
speak (Speech *self, gboolean announce)
{
  if (!announce && self->settle_id != 0)
    return;

  if (announce)
    speak_as_announcement (self);
  else
    speak_as_description (self);

  g_string_truncate (self->text, 0);
  g_string_truncate (self->toasts, 0);
}

static void
answered_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  Speech *self = user_data;

  self->asking = FALSE;
  speak (self, rd_screen_reader_hears_announcements_finish (result));
}

static void
speak_cb (gpointer user_data)
{
  Speech *self = user_data;

  self->speak_id = 0;

  if (!rd_compat_can_announce (GTK_WIDGET (self->window)))
    speak (self, FALSE);
  else if (!self->asking)
    {
      self->asking = TRUE;
      rd_screen_reader_hears_announcements_async (self->window, answered_cb, self);
    }
}

static void
speak_soon (Speech *self)
{
  if (self->speak_id == 0 && self->text->len + self->toasts->len > 0)
    self->speak_id = g_idle_add_once (speak_cb, self);
}

static void
settled_cb (gpointer user_data)
{
  Speech *self = user_data;

  self->settle_id = 0;

  /* Only once Orca has left that widget, or it would speak this change too. */
  if (self->described != NULL && !gtk_widget_is_focus (self->described))
    {
      set_description (self->described, get_own_description (self->described));
      g_clear_weak_pointer (&self->described);
    }

  speak_soon (self);
}

static void
focus_changed_cb (Speech *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  /* Rows, toasts and menus come and go, so each is seen to when the focus reaches it. */
  if (focus != NULL)
    rd_compat_name_widgets (menu != NULL ? menu : focus);

  g_clear_handle_id (&self->settle_id, g_source_remove);
  self->settle_id = g_timeout_add_once (FOCUS_SETTLE_MILLIS, settled_cb, self);
}

static void
greet_cb (gpointer user_data)
{
  Speech *self = user_data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->greet_id = 0;

  if (focus != NULL)
    describe_and_refocus (self, focus, get_own_description (focus));
}

static void
active_changed_cb (Speech *self)
{
  g_clear_handle_id (&self->greet_id, g_source_remove);
  self->newly_active = gtk_window_is_active (self->window);

  if (self->newly_active)
    self->greet_id = g_timeout_add_once (GREET_MILLIS, greet_cb, self);
}

static void
speech_free (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->speak_id, g_source_remove);
  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_clear_handle_id (&self->greet_id, g_source_remove);
  g_clear_weak_pointer (&self->described);
  g_string_free (self->text, TRUE);
  g_string_free (self->toasts, TRUE);
  g_free (self);
}

void
rd_speech_attach (GtkWindow *window)
{
  Speech *self;

  g_return_if_fail (GTK_IS_WINDOW (window));

  self = g_new (Speech, 1);
  *self = (Speech){ .window = window, .text = g_string_new (NULL), .toasts = g_string_new (NULL) };
  g_object_set_data_full (G_OBJECT (window), SPEECH_KEY, self, speech_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (active_changed_cb), self);
}

static void
say (GtkWidget *widget, const char *text, gboolean is_toast)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Speech *self = root != NULL ? g_object_get_data (G_OBJECT (root), SPEECH_KEY) : NULL;

  if (self == NULL)
    return;

  append (is_toast ? self->toasts : self->text, text);
  speak_soon (self);
}

void
rd_speech_say (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (text != NULL);

  say (widget, text, FALSE);
}

void
rd_speech_say_toast (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (text != NULL);

  say (widget, text, TRUE);
}

void
rd_speech_describe (GtkWidget *widget, const char *description)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  set_description (widget, description);
}

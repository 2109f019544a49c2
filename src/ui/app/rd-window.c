#include "ui/app/rd-window.h"

#include "ui/a11y/rd-speech.h"
#include "ui/actions/rd-actions.h"
#include "ui/actions/rd-page-actions.h"
#include "ui/app/rd-install.h"
#include "ui/app/rd-notices.h"
#include "ui/dialogs/rd-quit-dialog.h"
#include "ui/input/rd-transfer.h"
#include "ui/pages/learn/rd-learn-page.h"
#include "ui/pages/learn/rd-practice-page.h"
#include "ui/pages/library/rd-library-page.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/replay/rd-replay-page.h"
#include "ui/pages/study/rd-study-page.h"
#include "ui/widgets/rd-fault-bar.h"
#include "ui/widgets/rd-job-bar.h"
#include "ui/widgets/rd-template.h"
#include "ui/widgets/rd-toaster.h"

struct _RdWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *content;
  RdNavigator *navigator;

  RdLibrary *library;
  guint held_keycode; /* of the last key pressed, until it is released */
  gboolean quitting;  /* unsaved games are being seen to */
};

G_DEFINE_FINAL_TYPE (RdWindow, rd_window, ADW_TYPE_APPLICATION_WINDOW)

static void
add_pages (RdNavigator *navigator)
{
  rd_navigator_add (navigator, "play", RD_TYPE_PLAY_PAGE);
  rd_navigator_add (navigator, "library", RD_TYPE_LIBRARY_PAGE);
  rd_navigator_add (navigator, "replay", RD_TYPE_REPLAY_PAGE);
  rd_navigator_add (navigator, "learn", RD_TYPE_LEARN_PAGE);
  rd_navigator_add (navigator, "practice", RD_TYPE_PRACTICE_PAGE);
  rd_navigator_add (navigator, "study", RD_TYPE_STUDY_PAGE);
}

/* GTK matches a shortcut by its letter, which a layout such as Russian does not have. */
static gboolean
activate_shortcut (RdWindow *self, const RdKey *key)
{
  g_autofree char *accelerator = gtk_accelerator_name (key->value, key->modifiers);
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (
      gtk_window_get_application (GTK_WINDOW (self)), accelerator);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return actions[0] != NULL && g_action_parse_detailed_name (actions[0], &name, &target, NULL) &&
         gtk_widget_activate_action_variant (GTK_WIDGET (self), name, target);
}

/* Keys go to the page wherever the focus is, unless a menu or a dialog has it. */
static gboolean
key_pressed_cb (RdWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  RdKey key = rd_key_read (keyval, keycode, state);

  key.repeated = keycode == self->held_keycode;
  self->held_keycode = keycode;

  if (focus != NULL && (gtk_widget_get_native (focus) != GTK_NATIVE (self) ||
                        !gtk_widget_is_ancestor (focus, self->content)))
    return GDK_EVENT_PROPAGATE;

  if (rd_page_handle_key (rd_navigator_get_page (self->navigator), &key))
    return GDK_EVENT_STOP;

  if (key.value == GDK_KEY_Escape)
    {
      rd_navigator_go_back (self->navigator);
      return GDK_EVENT_STOP;
    }

  return key.borrowed && key.modifiers != 0 && activate_shortcut (self, &key);
}

static void
key_released_cb (RdWindow *self, guint keyval, guint keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

static void
active_changed_cb (RdWindow *self)
{
  self->held_keycode = 0;

  if (self->library == NULL || gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  if (gtk_window_is_active (GTK_WINDOW (self)))
    rd_library_catch_up (self->library);
  else
    rd_library_rest (self->library);
}

/* A menu that closes on a submenu can keep the focus, and then no key works. */
static void
focus_changed_cb (RdWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && !gtk_widget_get_visible (popover))
    gtk_widget_grab_focus (GTK_WIDGET (rd_navigator_get_page (self->navigator)));
}

/* Going back from another attempt returns to the replay that it was started in. */
static void
switched_cb (RdWindow *self, RdSwitch reason)
{
  const gboolean at_home = RD_IS_PLAY_PAGE (rd_navigator_get_page (self->navigator));

  if (reason == RD_SWITCH_BRANCH)
    rd_navigator_visit_home (self->navigator);
  else if (reason == RD_SWITCH_BACK && at_home)
    rd_navigator_go_back (self->navigator);
  else
    rd_navigator_show (self->navigator, "play", NULL);

  gtk_widget_grab_focus (GTK_WIDGET (rd_navigator_get_page (self->navigator)));
}

static void
turned_cb (RdNavigator *navigator)
{
  rd_toaster_dismiss (GTK_WIDGET (navigator));
  rd_toaster_set_area (rd_page_get_notice_area (rd_navigator_get_page (navigator)));
}

static void
quit_decided_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdWindow *self = RD_WINDOW (object);

  self->quitting = FALSE;

  if (!rd_quit_dialog_run_finish (GTK_WINDOW (self), result))
    return;

  rd_library_close (self->library);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
rd_window_close_request (GtkWindow *window)
{
  rd_window_quit (RD_WINDOW (window));

  return GDK_EVENT_STOP;
}

static void
fill (RdWindow *self, RdLibrary *library)
{
  GtkWidget *fault_bar = rd_fault_bar_new (library);

  self->library = g_object_ref (library);
  self->navigator = rd_navigator_new (library);
  gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (self->navigator));
  gtk_box_append (GTK_BOX (self->content), fault_bar);
  rd_toaster_attach (GTK_WINDOW (self), rd_job_bar_new (rd_library_get_jobs (library)),
                     rd_library_get_trash (library));

  g_signal_connect (self->navigator, "turned", G_CALLBACK (turned_cb), NULL);
  add_pages (self->navigator);
  rd_navigator_show (self->navigator, "play", NULL);

  rd_actions_add (self->navigator);
  rd_page_actions_add (self->navigator);
  rd_notices_add (self->navigator);
  rd_transfer_accept_drops (self->navigator, self->content);

  g_signal_connect_object (rd_library_get_session (library), "switched", G_CALLBACK (switched_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fault_bar, "told", G_CALLBACK (rd_speech_say), self, G_CONNECT_SWAPPED);
}

static void
rd_window_dispose (GObject *object)
{
  RdWindow *self = RD_WINDOW (object);

  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = rd_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("window"));
  gtk_widget_class_bind_template_child (widget_class, RdWindow, content);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, active_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_changed_cb);
}

static void
rd_window_init (RdWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_speech_attach (GTK_WINDOW (self));
}

RdWindow *
rd_window_new (GtkApplication *application, RdLibrary *library)
{
  GSettings *settings = rd_install_get_settings ();
  RdWindow *self;
  int width;
  int height;

  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  self = g_object_new (RD_TYPE_WINDOW, "application", application, "default-width", MAX (width, 1),
                       "default-height", MAX (height, 1), "maximized",
                       g_settings_get_boolean (settings, "window-maximized"), NULL);

  fill (self, library);
  rd_library_catch_up (library);

  return self;
}

RdNavigator *
rd_window_get_navigator (RdWindow *self)
{
  g_return_val_if_fail (RD_IS_WINDOW (self), NULL);

  return self->navigator;
}

void
rd_window_quit (RdWindow *self)
{
  GSettings *settings = rd_install_get_settings ();
  GtkWindow *window = GTK_WINDOW (self);
  int width;
  int height;

  g_return_if_fail (RD_IS_WINDOW (self));

  if (self->quitting)
    return;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));

  self->quitting = TRUE;
  rd_quit_dialog_run_async (window, self->library, quit_decided_cb, NULL);
}

#include "config.h"

#include "ui/app/rd-application.h"

#include "ui/app/rd-install.h"
#include "ui/app/rd-opener.h"
#include "ui/app/rd-renderer.h"
#include "ui/app/rd-window.h"
#include "ui/board/rd-theme.h"
#include "ui/dialogs/rd-dialogs.h"
#include "ui/dialogs/rd-how-to-play.h"
#include "ui/dialogs/rd-preferences.h"
#include "ui/rd-resources.h"
#include "ui/rd-settings.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _RdApplication
{
  AdwApplication parent_instance;

  RdLibrary *library;
  gboolean held; /* until the library's jobs are done */
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (RdApplication, rd_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.shortcuts", { "<Control>question", "F1" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.copy::board", { "<Control>c" } },
  { "win.daily", { "<Control>d" } },
  { "win.export::redouble", { "<Control>s" } },
  { "win.fullscreen", { "F11" } },
  { "win.hint", { "<Control>h" } },
  { "win.learn", { "<Control>l" } },
  { "win.new-game", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.paste", { "<Control>v" } },
  { "win.play-on", { "<Control>Return" } },
  { "win.previous-game", { "<Control><Shift>n" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.replay", { "<Control>r" } },
  { "win.set-up", { "<Control>e" } },
  { "win.show-games", { "<Control>g" } },
  { "win.show-progress", { "<Control><Shift>t" } },
  { "win.show-scores", { "<Control>t" } },
  { "win.study", { "<Control><Shift>e" } },
  { "win.undo", { "<Control>z" } },
  { "window.close", { "<Control>w" } },
};

static RdWindow *
find_window (GtkApplication *application)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (RD_IS_WINDOW (link->data))
      return link->data;

  return NULL;
}

static GtkWindow *
present_window (gpointer application)
{
  RdWindow *window = find_window (application);

  if (window == NULL)
    window = rd_window_new (application, RD_APPLICATION (application)->library);

  gtk_window_present (GTK_WINDOW (window));

  return GTK_WINDOW (window);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_preferences_present (present_window (self));
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_dialogs_present_shortcuts (present_window (self));
}

static void
how_to_play_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_how_to_play_present (present_window (self));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_dialogs_present_about (present_window (self));
}

/* Through the window, which may have moves to rescue. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RdWindow *window = find_window (self);

  if (window != NULL)
    rd_window_quit (window);
}

static void
rules_changed_cb (RdApplication *self)
{
  const RdRules rules = rd_settings_get_rules ();

  rd_session_set_rules (rd_library_get_session (self->library), &rules);
}

static void
busy_changed_cb (RdApplication *self)
{
  const gboolean busy = rd_jobs_get_busy (rd_library_get_jobs (self->library));

  if (busy && !self->held)
    g_application_hold (G_APPLICATION (self));
  else if (!busy && self->held)
    g_application_release (G_APPLICATION (self));

  self->held = busy;
}

static void
fault_changed_cb (RdApplication *self)
{
  const gboolean unsaved = rd_library_get_fault (self->library) != NULL;

  if (unsaved && self->inhibit_cookie == 0)
    self->inhibit_cookie = gtk_application_inhibit (
        GTK_APPLICATION (self), NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A game is not saved"));
  else if (!unsaved && self->inhibit_cookie != 0)
    {
      gtk_application_uninhibit (GTK_APPLICATION (self), self->inhibit_cookie);
      self->inhibit_cookie = 0;
    }
}

static gboolean
end_cb (gpointer signal_number)
{
  const RdApplication *self = RD_APPLICATION (g_application_get_default ());

  if (!rd_saver_save_last (rd_library_get_saver (self->library)))
    return G_SOURCE_CONTINUE;

  (void) signal (GPOINTER_TO_INT (signal_number), SIG_DFL);
  (void) raise (GPOINTER_TO_INT (signal_number));

  return G_SOURCE_REMOVE;
}

/* Nobody may be there to answer a question, so this saves, and then ends the process as the signal
 * would have. A logout sends several, and the later ones must not cut that short. */
static gboolean
signalled_cb (gpointer signal_number)
{
  if (end_cb (signal_number) == G_SOURCE_CONTINUE)
    g_timeout_add (100, end_cb, signal_number);

  return G_SOURCE_CONTINUE;
}

/* A signal that is ignored, as under nohup, stays so. */
static void
save_before_signal (int number)
{
  struct sigaction action;

  if (sigaction (number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
    g_unix_signal_add_full (G_PRIORITY_HIGH, number, signalled_cb, GINT_TO_POINTER (number), NULL);
}

static void
open_library (RdApplication *self)
{
  self->library = rd_library_new (NULL, RD_STORE_FOREGROUND);

  g_signal_connect_object (rd_library_get_saver (self->library), "notify::fault",
                           G_CALLBACK (fault_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_jobs (self->library), "notify::busy",
                           G_CALLBACK (busy_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_install_get_settings (), "changed", G_CALLBACK (rules_changed_cb),
                           self, G_CONNECT_SWAPPED);
  rules_changed_cb (self);
}

static void
rd_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "preferences", .activate = preferences_cb },
    { .name = "shortcuts", .activate = shortcuts_cb },
    { .name = "how-to-play", .activate = how_to_play_cb },
    { .name = "about", .activate = about_cb },
    { .name = "quit", .activate = quit_cb },
  };

  G_APPLICATION_CLASS (rd_application_parent_class)->startup (application);

  rd_theme_init ();
  open_library (RD_APPLICATION (application));
  save_before_signal (SIGTERM);
  save_before_signal (SIGHUP);
  save_before_signal (SIGINT);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);

  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
rd_application_activate (GApplication *application)
{
  present_window (application);
}

static void
rd_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  RdWindow *window = RD_WINDOW (present_window (application));

  rd_opener_open_files (rd_window_get_navigator (window), files, (guint) n_files);
}

static void
rd_application_dispose (GObject *object)
{
  RdApplication *self = RD_APPLICATION (object);

  /* This late, the wait for a lock keeps neither a window nor the next launch waiting. */
  if (self->library != NULL)
    rd_saver_save_last (rd_library_get_saver (self->library));

  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_application_parent_class)->dispose (object);
}

static void
rd_application_class_init (RdApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_application_dispose;

  application_class->startup = rd_application_startup;
  application_class->activate = rd_application_activate;
  application_class->open = rd_application_open;

  rd_register_resource ();
}

static void
rd_application_init (RdApplication *self)
{
}

RdApplication *
rd_application_new (void)
{
  rd_renderer_choose ();
  g_set_application_name ("Redouble");

  return g_object_new (RD_TYPE_APPLICATION, "application-id", RD_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

RdLibrary *
rd_application_get_library (RdApplication *self)
{
  g_return_val_if_fail (RD_IS_APPLICATION (self), NULL);

  return self->library;
}

/* The window's pages, notices and keys. */

#include "ui/rd-window-private.h"

#include "ui/pages/games/rd-games-page.h"
#include "ui/pages/scores/rd-scores-page.h"
#include "ui/rd-compat.h"
#include "ui/rd-install.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RdWindow, rd_window, ADW_TYPE_APPLICATION_WINDOW)

static RdPlayPage *
get_play_page (RdWindow *self)
{
  return RD_PLAY_PAGE (self->pages[RD_PAGE_PLAY]);
}

/* The offer to restore deleted games outlasts what it was about. */
static void
dismiss_notice (RdWindow *self)
{
  if (self->deletion == NULL)
    rd_toaster_dismiss (self->toaster);
}

AdwToast *
rd_window_notify (RdWindow *self, const char *text, const char *button_label)
{
  if (self->page == RD_PAGE_PLAY)
    rd_play_page_say (get_play_page (self), text);

  return rd_toaster_show (self->toaster, text, button_label);
}

void
rd_window_alert (RdWindow *self, const char *heading, const GError *error)
{
  static const RdResponse close = { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT };

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    rd_compat_present_alert (GTK_WINDOW (self), heading, error->message, &close, 1);
}

static GtkWidget *
ensure_page (RdWindow *self, RdPage page)
{
  if (self->pages[page] != NULL)
    return self->pages[page];

  switch (page)
    {
    case RD_PAGE_GAMES:
      self->pages[page] = rd_games_page_new (self->store);
      break;
    case RD_PAGE_SCORES:
      self->pages[page] = rd_scores_page_new (self->store);
      break;
    case RD_PAGE_REPLAY:
      self->pages[page] = rd_replay_page_new (self->session, self->jobs);
      break;
    case RD_PAGE_PLAY:
    default:
      self->pages[page] = rd_play_page_new (self->session, self->autoplay);
    }

  rd_compat_name_buttons (self->pages[page]);
  gtk_stack_add_child (self->stack, self->pages[page]);

  return self->pages[page];
}

void
rd_window_refresh_page (RdWindow *self)
{
  GtkWidget *page = ensure_page (self, self->page);

  if (self->page == RD_PAGE_PLAY)
    rd_play_page_refresh (RD_PLAY_PAGE (page));
  else if (self->page == RD_PAGE_GAMES)
    rd_games_page_refresh (RD_GAMES_PAGE (page));
  else if (self->page == RD_PAGE_SCORES)
    rd_scores_page_refresh (RD_SCORES_PAGE (page));
}

void
rd_window_show_page (RdWindow *self, RdPage page)
{
  const gboolean returning = self->page == RD_PAGE_REPLAY && page == self->page_behind_replay;
  GtkWidget *widget = ensure_page (self, page);
  RdGame *game = rd_session_get_game (self->session);

  if (page == self->page)
    return;

  if (page == RD_PAGE_GAMES && !returning)
    rd_games_page_rewind (RD_GAMES_PAGE (widget));

  if (page == RD_PAGE_SCORES && !returning && game != NULL)
    {
      const RdRules rules = rd_game_get_rules (game);

      rd_scores_page_choose (RD_SCORES_PAGE (widget), &rules,
                             rd_play_page_get_record_family (get_play_page (self)));
    }

  if (page == RD_PAGE_REPLAY)
    {
      self->page_behind_replay = self->page;
      g_set_weak_pointer (&self->focus_behind_replay, gtk_window_get_focus (GTK_WINDOW (self)));
    }

  rd_autoplay_stop (self->autoplay);
  g_cancellable_cancel (self->fetching);
  dismiss_notice (self);

  self->page = page;
  rd_window_refresh_page (self);
  rd_window_update_actions (self);
  gtk_stack_set_visible_child (self->stack, widget);

  if (returning && page != RD_PAGE_PLAY && self->focus_behind_replay != NULL &&
      gtk_widget_is_ancestor (self->focus_behind_replay, widget) &&
      gtk_widget_get_mapped (self->focus_behind_replay))
    gtk_widget_grab_focus (self->focus_behind_replay);
  else
    gtk_widget_grab_focus (widget);
}

void
rd_window_show_replay (RdWindow *self, RdGame *game, RdReplayMode mode)
{
  rd_autoplay_stop (self->autoplay);
  rd_replay_page_open (RD_REPLAY_PAGE (ensure_page (self, RD_PAGE_REPLAY)), game, mode);
  rd_window_show_page (self, RD_PAGE_REPLAY);
}

void
rd_window_go_back (RdWindow *self)
{
  rd_window_show_page (self,
                       self->page == RD_PAGE_REPLAY ? self->page_behind_replay : RD_PAGE_PLAY);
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
  const RdKey key = rd_key_read (keyval, keycode, state);

  if (focus != NULL && (gtk_widget_get_native (focus) != GTK_NATIVE (self) ||
                        !gtk_widget_is_ancestor (focus, self->content)))
    return GDK_EVENT_PROPAGATE;

  if (self->page == RD_PAGE_PLAY && rd_play_page_handle_key (get_play_page (self), &key))
    return GDK_EVENT_STOP;

  if (key.value == GDK_KEY_space && GTK_IS_BUTTON (focus))
    return GDK_EVENT_PROPAGATE;

  if (self->page == RD_PAGE_GAMES &&
      rd_games_page_handle_key (RD_GAMES_PAGE (self->pages[RD_PAGE_GAMES]), &key))
    return GDK_EVENT_STOP;

  if (self->page == RD_PAGE_REPLAY &&
      rd_replay_page_handle_key (RD_REPLAY_PAGE (self->pages[RD_PAGE_REPLAY]), &key))
    return GDK_EVENT_STOP;

  if (key.value == GDK_KEY_Escape)
    {
      rd_window_go_back (self);
      return GDK_EVENT_STOP;
    }

  return key.borrowed && key.modifiers != 0 && activate_shortcut (self, &key);
}

static void
active_changed_cb (RdWindow *self)
{
  if (!gtk_window_is_active (GTK_WINDOW (self)) || self->session == NULL)
    return;

  rd_window_catch_up (self);
  rd_window_refresh_page (self);
}

static void
dark_changed_cb (RdWindow *self)
{
  if (rd_style_get_theme () & RD_THEME_DARK)
    gtk_widget_add_css_class (GTK_WIDGET (self), "dark");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "dark");
}

static void
game_changed_cb (RdWindow *self)
{
  dismiss_notice (self);
  g_signal_group_set_target (self->game_signals, rd_session_get_game (self->session));
  rd_window_update_actions (self);
}

static void
over_changed_cb (RdWindow *self)
{
  /* It would cover the buttons that a game over brings. */
  dismiss_notice (self);
  rd_window_update_actions (self);
}

static void
won_cb (RdWindow *self)
{
  rd_window_notify (self, _ ("You made 2048! Keep going."), NULL);
}

static void
record_cb (RdWindow *self)
{
  rd_window_notify (self, _ ("New record!"), NULL);
}

static void
branched_cb (RdWindow *self)
{
  g_clear_object (&self->previous_game);
  rd_window_notify (self, _ ("Branched. The other line is kept in Games."), NULL);
}

static void
running_changed_cb (RdWindow *self)
{
  if (!rd_autoplay_is_running (self->autoplay))
    rd_window_offer_way_back (self, _ ("The coach has stopped"));
}

static gboolean
rd_window_close_request (GtkWindow *window)
{
  RdWindow *self = RD_WINDOW (window);
  GSettings *settings = rd_install_get_settings ();
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));

  if (!rd_window_may_close (self))
    return GDK_EVENT_STOP;

  rd_window_purge_games (self);

  return GTK_WINDOW_CLASS (rd_window_parent_class)->close_request (window);
}

static void
rd_window_dispose (GObject *object)
{
  RdWindow *self = RD_WINDOW (object);

  g_clear_weak_pointer (&self->focus_behind_replay);
  g_clear_pointer (&self->toaster, rd_toaster_free);
  g_clear_weak_pointer (&self->deletion);
  g_clear_object (&self->deleted_in_play);
  g_clear_object (&self->chooser);
  g_clear_object (&self->fetching);
  g_clear_object (&self->previous_game);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->autosave);
  g_clear_object (&self->session);
  g_clear_object (&self->store);
  g_clear_pointer (&self->deleted_ids, g_array_unref);

  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = rd_window_close_request;

  g_type_ensure (RD_TYPE_JOB_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("window"));
  gtk_widget_class_bind_template_child (widget_class, RdWindow, content);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, fault_bar);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, fault_label);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, move_aside_button);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, active_changed_cb);
}

static void
connect_swapped (RdWindow *self,
                 gpointer emitter,
                 const char *signal,
                 void (*callback) (RdWindow *))
{
  g_signal_connect_object (emitter, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

static void
rd_window_init (RdWindow *self)
{
  self->store = rd_store_new (NULL, RD_PATIENCE_FRAME);
  self->session = rd_session_new (self->store);
  self->autosave = rd_autosave_new (self->session);
  self->autoplay = rd_autoplay_new (self->session);
  self->deleted_ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "won", G_CALLBACK (won_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::over", G_CALLBACK (over_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::can-undo",
                                  G_CALLBACK (rd_window_update_actions), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::can-redo",
                                  G_CALLBACK (rd_window_update_actions), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->toaster = rd_toaster_new (self->toasts);
  rd_compat_name_buttons (self->fault_bar);
  rd_window_install_actions (self);
  rd_window_watch_faults (self);
  rd_window_accept_drops (self);

  connect_swapped (self, self->session, "notify::game", game_changed_cb);
  connect_swapped (self, self->session, "branched", branched_cb);
  connect_swapped (self, self->autoplay, "notify::running", running_changed_cb);
  connect_swapped (self, ensure_page (self, RD_PAGE_PLAY), "record", record_cb);
  connect_swapped (self, adw_style_manager_get_default (), "notify::dark", dark_changed_cb);
  dark_changed_cb (self);
}

RdWindow *
rd_window_new (GtkApplication *application)
{
  GSettings *settings = rd_install_get_settings ();
  RdWindow *self;
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  self = g_object_new (RD_TYPE_WINDOW, "application", application, "default-width", MAX (width, 1),
                       "default-height", MAX (height, 1), "maximized",
                       g_settings_get_boolean (settings, "window-maximized"), NULL);

  rd_window_catch_up (self);
  gtk_widget_grab_focus (self->pages[RD_PAGE_PLAY]);

  return self;
}

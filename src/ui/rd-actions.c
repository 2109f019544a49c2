#include "ui/rd-actions.h"

#include "library/rd-labels.h"
#include "library/rd-replay.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/dialogs/rd-backup-dialog.h"
#include "ui/dialogs/rd-code-dialog.h"
#include "ui/dialogs/rd-export-dialog.h"
#include "ui/input/rd-transfer.h"
#include "ui/rd-challenge-actions.h"
#include "ui/rd-install.h"
#include "ui/rd-opener.h"
#include "ui/rd-relay.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

struct _RdActions
{
  GObject parent_instance;

  RdNavigator *navigator;
  RdLibrary *library; /* the navigator's */
  RdRelay *relay;
  GSimpleActionGroup *defaults;
  GSignalGroup *game_signals;

  GCancellable *loading; /* the game that the player last asked for */
  char *export_format;   /* if that is to export it */
};

G_DEFINE_FINAL_TYPE (RdActions, rd_actions, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_NAVIGATOR,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static RdSession *
get_session (const RdActions *self)
{
  return rd_library_get_session (self->library);
}

static void
alert (const RdActions *self, const char *heading, const GError *error)
{
  rd_alert_show_error (GTK_WIDGET (self->navigator), heading, error);
}

static void
show_replay (const RdActions *self, RdGame *game, gboolean reviewing)
{
  g_autoptr (RdReplay) replay = rd_replay_new (self->library, game);

  rd_replay_set_reviewing (replay, reviewing);
  rd_navigator_show (self->navigator, "replay", G_OBJECT (replay));
}

static void
cancel_loading (RdActions *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static GCancellable *
begin_loading (RdActions *self)
{
  cancel_loading (self);
  self->loading = g_cancellable_new ();

  return self->loading;
}

static void
load (RdActions *self, gint64 id, GAsyncReadyCallback callback)
{
  rd_library_load_async (self->library, id, begin_loading (self), callback, g_object_ref (self));
}

/* The caller owns the game, which is NULL if there is nothing more to do. */
static RdGame *
finish_loading (const RdActions *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_library_load_finish (self->library, result, &error);

  if (game == NULL)
    alert (self, _ ("Cannot Open the Game"), error);

  return rd_alert_find_window (GTK_WIDGET (self->navigator)) != NULL ? g_steal_pointer (&game)
                                                                     : NULL;
}

static void
continue_loaded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdActions) self = user_data;
  g_autoptr (RdGame) game = finish_loading (self, result);

  if (game != NULL)
    rd_session_switch (get_session (self), game, RD_SWITCH_CONTINUE);
}

static void
replay_loaded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdActions) self = user_data;
  g_autoptr (RdGame) game = finish_loading (self, result);

  if (game != NULL)
    show_replay (self, game, FALSE);
}

static void
rival_loaded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdActions) self = user_data;
  g_autoptr (RdGame) game = finish_loading (self, result);

  if (game != NULL)
    rd_challenge_race (GTK_WIDGET (self->navigator), self->library, game);
}

static void
export_loaded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdActions) self = user_data;
  g_autoptr (RdGame) game = finish_loading (self, result);

  if (game != NULL)
    rd_export_dialog_run (GTK_WIDGET (self->navigator), self->library, game, self->export_format,
                          TRUE);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  g_autoptr (RdGame) game = rd_session_deal (get_session (self));

  rd_session_switch (get_session (self), game, RD_SWITCH_NEW_GAME);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  const RdDeal deal = rd_deal_of_day (rd_day_today ());

  rd_challenge_start (GTK_WIDGET (self->navigator), self->library, &deal);
}

static void
enter_code_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_code_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->navigator))));
}

static void
start_code_cb (GSimpleAction *action, GVariant *code, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_challenge_start_code (GTK_WIDGET (self->navigator), self->library,
                           g_variant_get_string (code, NULL));
}

static void
show_progress_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_navigator_show (self->navigator, "progress",
                     G_OBJECT (rd_session_get_game (get_session (self))));
}

static void
show_games_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_navigator_show (self->navigator, "games", NULL);
}

static void
show_scores_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_navigator_show (self->navigator, "scores", NULL);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_navigator_go_back (self->navigator);
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->navigator)));

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  show_replay (self, rd_session_get_game (get_session (self)), FALSE);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  show_replay (self, rd_session_get_game (get_session (self)), TRUE);
}

static void
delete_game_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  const RdActions *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!rd_trash_delete (rd_library_get_trash (self->library), g_variant_get_int64 (id), &error))
    alert (self, _ ("Cannot Delete the Game"), error);
}

static void
star_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean starred;
  gint64 id;

  g_variant_get (parameter, "(xb)", &id, &starred);

  if (!rd_library_set_starred (self->library, id, starred, &error))
    alert (self, _ ("Cannot Star the Game"), error);
}

static void
name_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  g_autoptr (GError) error = NULL;
  const char *name;
  gint64 id;

  g_variant_get (parameter, "(x&s)", &id, &name);

  if (!rd_library_set_name (self->library, id, name, &error))
    alert (self, _ ("Cannot Name the Game"), error);
}

static void
undelete_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;
  g_autoptr (GError) error = NULL;

  if (rd_trash_restore (rd_library_get_trash (self->library), &error))
    return;

  if (error == NULL)
    rd_toaster_show_over (GTK_WIDGET (self->navigator), _ ("Restoring…"));
  else
    alert (self, _ ("Cannot Restore the Game Yet"), error);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_opener_choose_files (self->navigator);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_transfer_paste (self->navigator);
}

static void
retry_save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_library_catch_up (self->library);
}

static void
back_up_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_backup_dialog_back_up (GTK_WIDGET (self->navigator), self->library);
}

static void
restore_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_backup_dialog_restore (GTK_WIDGET (self->navigator), self->library);
}

static void
repair_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdActions *self = user_data;

  rd_backup_dialog_repair (GTK_WIDGET (self->navigator), self->library);
}

static void
previous_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdActions *self = user_data;

  if (rd_session_get_previous (get_session (self)) != NULL)
    rd_library_load_previous_async (self->library, begin_loading (self), continue_loaded_cb,
                                    g_object_ref (self));
}

static void
continue_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  load (self, g_variant_get_int64 (id), continue_loaded_cb);
}

static void
replay_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  load (self, g_variant_get_int64 (id), replay_loaded_cb);
}

static void
race_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  load (self, g_variant_get_int64 (id), rival_loaded_cb);
}

static void
export_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdActions *self = user_data;
  gint64 id;

  g_clear_pointer (&self->export_format, g_free);
  g_variant_get (parameter, "(xs)", &id, &self->export_format);
  load (self, id, export_loaded_cb);
}

static void
enable_default (RdActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->defaults), name)), enabled);
}

static void
game_changed_cb (RdActions *self)
{
  RdGame *game = rd_session_get_game (get_session (self));
  const gboolean has_moves = game != NULL && rd_game_get_length (game) > 0;

  g_signal_group_set_target (self->game_signals, game);
  enable_default (self, "replay", has_moves);
  enable_default (self, "review", has_moves);
}

/* Right after a deletion, Undo means that on every page. */
static void
route_cb (RdActions *self)
{
  g_autoptr (GSimpleActionGroup) first = g_simple_action_group_new ();
  RdPage *page = rd_navigator_get_page (self->navigator);

  if (rd_trash_get_latest (rd_library_get_trash (self->library)))
    g_action_map_add_action_entries (
        G_ACTION_MAP (first), &(GActionEntry){ .name = "undo", .activate = undelete_cb }, 1, self);

  rd_relay_set_sources (self->relay,
                        (GActionMap *[]){ G_ACTION_MAP (first), rd_page_get_actions (page),
                                          G_ACTION_MAP (self->defaults), NULL });
}

/* A dialog may lie inside the window, whose shortcut would take Ctrl+V from its entry. */
static void
focus_changed_cb (GtkWindow *window)
{
  GAction *paste = g_action_map_lookup_action (G_ACTION_MAP (window), "paste");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (paste),
                               !GTK_IS_EDITABLE (gtk_window_get_focus (window)));
}

static void
add_actions (RdActions *self, GActionMap *window)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "daily", .activate = daily_cb },
    { .name = "enter-code", .activate = enter_code_cb },
    { .name = "start-code", .activate = start_code_cb, .parameter_type = "s" },
    { .name = "previous-game", .activate = previous_game_cb },
    { .name = "show-games", .activate = show_games_cb },
    { .name = "show-scores", .activate = show_scores_cb },
    { .name = "back", .activate = back_cb },
    { .name = "fullscreen", .activate = fullscreen_cb },
    { .name = "continue-game", .activate = continue_game_cb, .parameter_type = "x" },
    { .name = "replay-game", .activate = replay_game_cb, .parameter_type = "x" },
    { .name = "race-game", .activate = race_game_cb, .parameter_type = "x" },
    { .name = "export-game", .activate = export_game_cb, .parameter_type = "(xs)" },
    { .name = "delete-game", .activate = delete_game_cb, .parameter_type = "x" },
    { .name = "star-game", .activate = star_game_cb, .parameter_type = "(xb)" },
    { .name = "name-game", .activate = name_game_cb, .parameter_type = "(xs)" },
    { .name = "undelete", .activate = undelete_cb },
    { .name = "open", .activate = open_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "retry-save", .activate = retry_save_cb },
    { .name = "move-aside", .activate = repair_cb },
    { .name = "backup", .activate = back_up_cb },
    { .name = "restore", .activate = restore_cb },
  };

  /* What these do is up to the page on show. */
  static const GActionEntry relayed[] = {
    { .name = "undo" },          { .name = "redo" },
    { .name = "hint" },          { .name = "autoplay" },
    { .name = "branch" },        { .name = "replay" },
    { .name = "review" },        { .name = "export", .parameter_type = "s" },
    { .name = "race" },          { .name = "race-again" },
    { .name = "pause" },         { .name = "share" },
    { .name = "show-progress" }, { .name = "solve" },
    { .name = "try-again" },     { .name = "play-on" },
  };
  static const GActionEntry defaults[] = {
    { .name = "replay", .activate = replay_cb },
    { .name = "review", .activate = review_cb },
    { .name = "show-progress", .activate = show_progress_cb },
  };
  static const char *const settings[] = { "odds", "replay-speed", "coach-speed" };
  g_autoptr (GAction) size = rd_settings_new_size_action ();

  g_action_map_add_action_entries (window, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self->defaults), defaults, G_N_ELEMENTS (defaults),
                                   self);
  rd_relay_add (self->relay, window, relayed, G_N_ELEMENTS (relayed));
  g_action_map_add_action (window, size);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self, 0);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GAction)
          action = g_settings_create_action (rd_install_get_settings (), settings[i]);

      g_action_map_add_action (window, action);
    }
}

static void
rd_actions_constructed (GObject *object)
{
  RdActions *self = RD_ACTIONS (object);

  G_OBJECT_CLASS (rd_actions_parent_class)->constructed (object);

  self->library = rd_navigator_get_library (self->navigator);
  add_actions (self, G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self->navigator))));

  g_signal_group_connect_swapped (self->game_signals, "notify::can-undo",
                                  G_CALLBACK (game_changed_cb), self);
  g_signal_connect_object (get_session (self), "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (self), "switched", G_CALLBACK (cancel_loading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->navigator, "notify::page", G_CALLBACK (cancel_loading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->navigator, "notify::page", G_CALLBACK (route_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_trash (self->library), "notify::latest",
                           G_CALLBACK (route_cb), self, G_CONNECT_SWAPPED);
  game_changed_cb (self);
  route_cb (self);
}

static void
rd_actions_dispose (GObject *object)
{
  RdActions *self = RD_ACTIONS (object);

  g_clear_pointer (&self->export_format, g_free);
  g_clear_object (&self->loading);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->relay);
  g_clear_object (&self->defaults);
  g_clear_object (&self->navigator);

  G_OBJECT_CLASS (rd_actions_parent_class)->dispose (object);
}

static void
rd_actions_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdActions *self = RD_ACTIONS (object);

  switch (prop_id)
    {
    case PROP_NAVIGATOR:
      g_value_set_object (value, self->navigator);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_actions_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdActions *self = RD_ACTIONS (object);

  switch (prop_id)
    {
    case PROP_NAVIGATOR:
      self->navigator = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_actions_class_init (RdActionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_actions_constructed;
  object_class->dispose = rd_actions_dispose;
  object_class->get_property = rd_actions_get_property;
  object_class->set_property = rd_actions_set_property;

  props[PROP_NAVIGATOR] = g_param_spec_object ("navigator", NULL, NULL, RD_TYPE_NAVIGATOR,
                                               G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                   G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_actions_init (RdActions *self)
{
  self->relay = rd_relay_new ();
  self->defaults = g_simple_action_group_new ();
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
}

RdActions *
rd_actions_new (RdNavigator *navigator)
{
  g_return_val_if_fail (RD_IS_NAVIGATOR (navigator), NULL);

  return g_object_new (RD_TYPE_ACTIONS, "navigator", navigator, NULL);
}

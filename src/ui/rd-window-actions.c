/* The window's actions. Their names and parameters are a contract, listed in the manual. */

#include "ui/rd-window-private.h"

#include "ui/rd-install.h"

#include <glib/gi18n.h>

static RdGame *
get_game (RdWindow *self)
{
  return rd_session_get_game (self->session);
}

static RdReplayPage *
get_replay_page (RdWindow *self)
{
  return RD_REPLAY_PAGE (self->pages[RD_PAGE_REPLAY]);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_new_game (self);
}

static void
previous_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdWindow *self = user_data;
  g_autoptr (RdGame) previous = g_steal_pointer (&self->previous_game);

  if (previous == NULL)
    return;

  /* Once it is saved, the store may know a later state of it. */
  if (rd_autosave_is_settled (self->autosave) && rd_game_get_receipt (previous)->id != 0)
    rd_window_fetch (self, rd_game_get_receipt (previous)->id, RD_ERRAND_CONTINUE, 0);
  else
    rd_window_play (self, previous, NULL);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdWindow *self = user_data;

  rd_autoplay_stop (self->autoplay);

  if (self->page == RD_PAGE_PLAY)
    rd_game_undo (get_game (self), 1);
  else
    rd_window_restore_games (self);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_redo (get_game (self), 1);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdWindow *self = user_data;

  if (self->page == RD_PAGE_REPLAY)
    rd_replay_page_hint (get_replay_page (self));
  else
    rd_play_page_hint (RD_PLAY_PAGE (self->pages[RD_PAGE_PLAY]));
}

static void
autoplay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdWindow *self = user_data;

  if (rd_autoplay_is_running (self->autoplay))
    return;

  rd_window_leave_game (self);
  rd_autoplay_start (self->autoplay);
}

static void
show_games_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_show_page (self, RD_PAGE_GAMES);
}

static void
show_scores_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_show_page (self, RD_PAGE_SCORES);
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_go_back (self);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_show_replay (self, get_game (self), RD_REPLAY_WATCH);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_show_replay (self, get_game (self), RD_REPLAY_REVIEW);
}

static void
branch_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RdGame *shown = rd_replay_page_get_game (get_replay_page (self));
  g_autoptr (RdGame) branch = rd_game_is_over (shown) ? NULL : rd_game_branch (shown);

  if (branch != NULL)
    rd_window_play (self, branch, _ ("Playing a new branch"));
}

static void
continue_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  rd_window_fetch (self, g_variant_get_int64 (id), RD_ERRAND_CONTINUE, 0);
}

static void
replay_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  rd_window_fetch (self, g_variant_get_int64 (id), RD_ERRAND_REPLAY, 0);
}

static void
export_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name;
  const RdExportFormat *format;
  gint64 id;

  g_variant_get (parameter, "(x&s)", &id, &name);

  format = rd_export_format_from_name (name);

  if (format != NULL)
    rd_window_fetch (self, id, RD_ERRAND_EXPORT, format);
}

static void
delete_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  rd_window_delete_game (self, g_variant_get_int64 (id));
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_choose_files (self);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_paste (self);
}

static void
export_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  RdWindow *self = user_data;
  const gboolean replaying = self->page == RD_PAGE_REPLAY;
  RdGame *game = replaying ? rd_replay_page_get_game (get_replay_page (self)) : get_game (self);
  const RdExportFormat *format = rd_export_format_from_name (g_variant_get_string (name, NULL));

  /* Where a replay happens to be paused matters only to a picture. */
  if (format != NULL)
    rd_window_export (self, game,
                      replaying && format->write_moves != NULL ? rd_game_get_length (game)
                                                               : rd_game_get_cursor (game),
                      format);
}

static void
retry_save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdWindow *self = user_data;

  rd_autosave_retry (self->autosave);
  rd_window_catch_up (self);
}

static void
move_aside_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_move_aside (self);
}

static void
enable (RdWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
rd_window_update_actions (RdWindow *self)
{
  RdGame *game = get_game (self);
  const gboolean playing = self->page == RD_PAGE_PLAY && game != NULL;
  const gboolean replaying = self->page == RD_PAGE_REPLAY;
  const gboolean can_move = playing && !rd_game_is_over (game);
  const gboolean has_moves = playing && rd_game_get_length (game) > 0;

  enable (self, "undo", self->page == RD_PAGE_GAMES || (playing && rd_game_get_cursor (game) > 0));
  enable (self, "redo", playing && rd_game_get_cursor (game) < rd_game_get_length (game));
  enable (self, "hint", can_move || replaying);
  enable (self, "autoplay", can_move);
  enable (self, "replay", has_moves);
  enable (self, "review", has_moves);
  enable (self, "branch", replaying);
  enable (self, "export", playing || replaying);
}

void
rd_window_install_actions (RdWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "previous-game", .activate = previous_game_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "autoplay", .activate = autoplay_cb },
    { .name = "show-games", .activate = show_games_cb },
    { .name = "show-scores", .activate = show_scores_cb },
    { .name = "fullscreen", .activate = fullscreen_cb },
    { .name = "back", .activate = back_cb },
    { .name = "replay", .activate = replay_cb },
    { .name = "review", .activate = review_cb },
    { .name = "branch", .activate = branch_cb },
    { .name = "continue-game", .activate = continue_game_cb, .parameter_type = "x" },
    { .name = "replay-game", .activate = replay_game_cb, .parameter_type = "x" },
    { .name = "export-game", .activate = export_game_cb, .parameter_type = "(xs)" },
    { .name = "delete-game", .activate = delete_game_cb, .parameter_type = "x" },
    { .name = "open", .activate = open_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "export", .activate = export_cb, .parameter_type = "s" },
    { .name = "retry-save", .activate = retry_save_cb },
    { .name = "move-aside", .activate = move_aside_cb },
  };
  static const char *const settings[] = { "size", "odds", "replay-speed" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GAction)
          action = g_settings_create_action (rd_install_get_settings (), settings[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }

  rd_window_update_actions (self);
}

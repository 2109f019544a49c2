#include "ui/actions/rd-actions.h"

#include "ui/actions/rd-challenge-actions.h"
#include "ui/app/rd-install.h"
#include "ui/app/rd-opener.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/dialogs/rd-backup-dialog.h"
#include "ui/dialogs/rd-code-dialog.h"
#include "ui/dialogs/rd-export-dialog.h"
#include "ui/pages/learn/rd-learn-page.h"
#include "ui/pages/library/rd-library-page.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

/* The navigator's GCancellable, for the game that the player last asked for. */
#define LOADING_KEY "rd-loading"

typedef enum
{
  TO_CONTINUE,
  TO_GO_BACK,
  TO_REPLAY,
  TO_RACE,
  TO_EXPORT,
} Purpose;

typedef struct
{
  RdNavigator *navigator;
  Purpose purpose;
  char *format; /* to export it in */
} Request;

static RdSession *
get_session (RdNavigator *navigator)
{
  return rd_library_get_session (rd_navigator_get_library (navigator));
}

static RdTrash *
get_trash (RdNavigator *navigator)
{
  return rd_library_get_trash (rd_navigator_get_library (navigator));
}

static Request *
request_new (RdNavigator *navigator, Purpose purpose, const char *format)
{
  return g_memdup2 (&(Request){ g_object_ref (navigator), purpose, g_strdup (format) },
                    sizeof (Request));
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdLibrary *library = RD_LIBRARY (source);
  g_autofree Request *request = user_data;
  g_autofree char *format = request->format;
  g_autoptr (RdNavigator) navigator = request->navigator;
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_library_load_finish (library, result, &error);
  GtkWidget *widget = GTK_WIDGET (navigator);

  if (rd_alert_find_window (widget) == NULL)
    return;

  if (game == NULL)
    rd_alert_show_error (widget, _ ("Cannot Open the Game"), error);
  else if (request->purpose == TO_CONTINUE)
    rd_session_switch (get_session (navigator), game, RD_SWITCH_CONTINUE);
  else if (request->purpose == TO_GO_BACK)
    rd_session_switch (get_session (navigator), game, RD_SWITCH_BACK);
  else if (request->purpose == TO_REPLAY)
    rd_navigator_show_replay (navigator, game, FALSE);
  else if (request->purpose == TO_RACE)
    rd_challenge_race (widget, library, game);
  else
    rd_export_dialog_run (widget, library, game, format, TRUE);
}

static void
cancel_loading (RdNavigator *navigator)
{
  g_cancellable_cancel (g_object_get_data (G_OBJECT (navigator), LOADING_KEY));
}

static GCancellable *
begin_loading (RdNavigator *navigator)
{
  GCancellable *loading = g_cancellable_new ();

  cancel_loading (navigator);
  g_object_set_data_full (G_OBJECT (navigator), LOADING_KEY, loading, g_object_unref);

  return loading;
}

static void
load (RdNavigator *navigator, gint64 id, Purpose purpose, const char *format)
{
  rd_library_load_async (rd_navigator_get_library (navigator), id, begin_loading (navigator),
                         loaded_cb, request_new (navigator, purpose, format));
}

static void
previous_game_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (rd_session_get_previous (get_session (navigator)) != NULL)
    rd_library_load_previous_async (rd_navigator_get_library (navigator), begin_loading (navigator),
                                    loaded_cb, request_new (navigator, TO_GO_BACK, NULL));
}

static void
continue_game_cb (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  load (navigator, g_variant_get_int64 (id), TO_CONTINUE, NULL);
}

static void
replay_game_cb (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  load (navigator, g_variant_get_int64 (id), TO_REPLAY, NULL);
}

static void
race_game_cb (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  load (navigator, g_variant_get_int64 (id), TO_RACE, NULL);
}

static void
export_game_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const char *format;
  gint64 id;

  g_variant_get (parameter, "(x&s)", &id, &format);
  load (navigator, id, TO_EXPORT, format);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  g_autoptr (RdGame) game = rd_session_deal (get_session (navigator));

  rd_session_switch (get_session (navigator), game, RD_SWITCH_NEW_GAME);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_challenge_start_daily (navigator, rd_navigator_get_library (navigator));
}

static void
enter_code_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_code_dialog_present (GTK_WINDOW (gtk_widget_get_root (navigator)));
}

static void
start_code_cb (GSimpleAction *action, GVariant *code, gpointer navigator)
{
  rd_challenge_start_code (navigator, rd_navigator_get_library (navigator),
                           g_variant_get_string (code, NULL));
}

static void
show_games_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_library_page_open (navigator, "games");
}

static void
show_scores_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_library_page_open (navigator, "scores");
}

static void
show_progress_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_library_page_open (navigator, "progress");
}

static void
learn_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_navigator_show (navigator, "learn", NULL);
}

static void
lesson_cb (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  rd_learn_page_start_lesson (navigator, g_variant_get_string (name, NULL));
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_navigator_go_back (navigator);
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (navigator));

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
delete_game_cb (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  g_autoptr (GError) error = NULL;

  if (!rd_trash_delete (get_trash (navigator), g_variant_get_int64 (id), &error))
    rd_alert_show_error (navigator, _ ("Cannot Delete the Game"), error);
}

static void
undelete_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  g_autoptr (GError) error = NULL;

  if (!rd_trash_restore (get_trash (navigator), &error))
    rd_alert_show_error (navigator, _ ("Cannot Restore the Game"), error);
}

static void
star_game_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  gboolean starred;
  gint64 id;

  g_variant_get (parameter, "(xb)", &id, &starred);

  if (!rd_library_set_starred (rd_navigator_get_library (navigator), id, starred, &error))
    rd_alert_show_error (navigator, _ ("Cannot Star the Game"), error);
}

static void
name_game_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  const char *name;
  gint64 id;

  g_variant_get (parameter, "(x&s)", &id, &name);

  if (!rd_library_set_name (rd_navigator_get_library (navigator), id, name, &error))
    rd_alert_show_error (navigator, _ ("Cannot Name the Game"), error);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_opener_choose_files (navigator);
}

static void
retry_save_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_library_catch_up (rd_navigator_get_library (navigator));
}

static void
back_up_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_backup_dialog_back_up (navigator, rd_navigator_get_library (navigator));
}

static void
restore_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_backup_dialog_restore (navigator, rd_navigator_get_library (navigator));
}

static void
repair_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_backup_dialog_repair (navigator, rd_navigator_get_library (navigator));
}

void
rd_actions_add (RdNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "daily", .activate = daily_cb },
    { .name = "enter-code", .activate = enter_code_cb },
    { .name = "start-code", .activate = start_code_cb, .parameter_type = "s" },
    { .name = "previous-game", .activate = previous_game_cb },
    { .name = "show-games", .activate = show_games_cb },
    { .name = "show-scores", .activate = show_scores_cb },
    { .name = "show-progress", .activate = show_progress_cb },
    { .name = "learn", .activate = learn_cb },
    { .name = "lesson", .activate = lesson_cb, .parameter_type = "s" },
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
    { .name = "retry-save", .activate = retry_save_cb },
    { .name = "move-aside", .activate = repair_cb },
    { .name = "backup", .activate = back_up_cb },
    { .name = "restore", .activate = restore_cb },
  };
  static const char *const settings[] = { "odds", "replay-speed", "coach-speed" };
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (navigator)));
  g_autoptr (GAction) size = rd_settings_new_size_action ();

  g_action_map_add_action_entries (window, entries, G_N_ELEMENTS (entries), navigator);
  g_action_map_add_action (window, size);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GAction)
          action = g_settings_create_action (rd_install_get_settings (), settings[i]);

      g_action_map_add_action (window, action);
    }

  g_signal_connect (navigator, "turned", G_CALLBACK (cancel_loading), NULL);
  g_signal_connect_object (get_session (navigator), "switched", G_CALLBACK (cancel_loading),
                           navigator, G_CONNECT_SWAPPED);
}

#include "ui/actions/rd-challenge-actions.h"

#include "ui/dialogs/rd-alert.h"
#include "ui/rd-compat.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

static void
race_confirmed_cb (GObject *dialog, const char *response, RdLibrary *library)
{
  rd_race_start (rd_library_get_race (library), g_object_get_data (dialog, "rival"), NULL);
}

/* For a race whose cost cannot be taken back. */
static void
confirm_race (GtkWidget *widget,
              RdLibrary *library,
              RdGame *rival,
              const char *question,
              const char *cost)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "race", N_ ("_Race"), ADW_RESPONSE_SUGGESTED },
  };
  GObject *dialog = rd_compat_present_alert (rd_alert_find_window (widget), question, cost,
                                             responses, G_N_ELEMENTS (responses));

  g_object_set_data_full (dialog, "rival", rd_game_copy (rival), g_object_unref);
  g_signal_connect_object (dialog, "response::race", G_CALLBACK (race_confirmed_cb), library, 0);
}

void
rd_challenge_race (GtkWidget *widget, RdLibrary *library, RdGame *rival)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (RD_IS_LIBRARY (library));

  if (!rd_race_check_rival (rival, &error))
    rd_alert_show_error (widget, _ ("Cannot Race This Game"), error);
  else if (!rd_settings_allow_help (RD_HELP_RACE, rival))
    rd_alert_show (widget, _ ("Cannot Race This Game"),
                   _ ("While undo and hints are off, a game can be raced only once it has ended."));
  else if (rd_help_would_be_first (rival))
    confirm_race (
        widget, library, rival, _ ("Race an Unfinished Game?"),
        _ ("A race shows the tiles that are still to come, so it counts as help for that game."));
  else if (rd_library_would_spend_today (library, rival))
    confirm_race (widget, library, rival, _ ("Race Before Playing Today’s Game?"),
                  _ ("This race has today’s tiles, so it uses up the attempt that counts. To keep "
                     "that, play Today’s Game first."));
  else
    rd_race_start (rd_library_get_race (library), rival, NULL);
}

static void
start (GtkWidget *widget, RdLibrary *library, const RdDeal *deal, guint64 score_to_beat)
{
  const gint64 attempt = rd_library_find_attempt (library, deal);
  RdGame *unsaved = rd_library_find_unsaved_attempt (library, deal);
  g_autoptr (RdGame) game = NULL;

  if (unsaved != NULL)
    {
      rd_session_switch (rd_library_get_session (library), unsaved, RD_SWITCH_CONTINUE);
      return;
    }

  if (attempt != 0)
    {
      gtk_widget_activate_action (widget, "win.continue-game", "x", attempt);
      return;
    }

  game = rd_library_deal (library, deal);
  rd_game_set_score_to_beat (game, score_to_beat);
  rd_session_switch (rd_library_get_session (library), game, RD_SWITCH_NEW_GAME);
}

void
rd_challenge_start_daily (GtkWidget *widget, RdLibrary *library)
{
  g_return_if_fail (RD_IS_LIBRARY (library));

  const RdDeal deal = rd_deal_of_day (rd_day_today ());
  const gint64 result = rd_library_find_todays_result (library);
  RdGame *game = rd_session_get_game (rd_library_get_session (library));

  if (result == 0 || (game != NULL && rd_game_has_deal (game, &deal) && rd_game_is_over (game)))
    start (widget, library, &deal, 0);
  else
    gtk_widget_activate_action (widget, "win.continue-game", "x", result);
}

static void
refuse_code (GtkWidget *widget)
{
  rd_alert_show (widget, _ ("Cannot Start the Game"),
                 _ ("This code has a wrong or missing character."));
}

void
rd_challenge_start_code (GtkWidget *widget, RdLibrary *library, const char *code)
{
  RdDeal deal;

  if (rd_deal_find_code (&deal, code) == RD_CODE_VALID)
    start (widget, library, &deal, rd_challenge_read_score (code));
  else
    refuse_code (widget);
}

gboolean
rd_challenge_open_text (GtkWidget *widget, RdLibrary *library, GBytes *text)
{
  RdDeal deal;
  const RdCodeState state = rd_challenge_read (text, &deal);
  g_autofree char *message = NULL;

  if (state == RD_CODE_ABSENT)
    return FALSE;

  message = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  rd_challenge_start_code (widget, library, message);

  return TRUE;
}

void
rd_challenge_share (GtkWidget *widget, RdLibrary *library, RdGame *game)
{
  g_return_if_fail (RD_IS_LIBRARY (library));

  const RdSummary summary = rd_summary_of_game (game);
  g_autofree char *text = rd_library_describe_result (library, game);
  g_autofree char *code = rd_library_get_code (library, &summary);
  /* Translators: %s is the code that starts a game with the same tiles. */
  g_autofree char *notice = code != NULL ? g_strdup_printf (_ ("Copied, with %s"), code)
                                         : g_strdup (_ ("Copied, without a code"));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  rd_toaster_show_over (widget, notice);
}

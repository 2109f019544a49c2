/* Which game the window plays: resuming, starting and fetching. */

#include "ui/rd-window-private.h"

#include "ui/rd-install.h"

#include <glib/gi18n.h>

typedef struct
{
  RdWindow *window;
  char *path;
  gint64 id;
  RdErrand errand;
  const RdExportFormat *format;
  RdReceipt shown; /* of the game on show when the fetch began */
  GCancellable *cancellable;
  RdGame *game;
} Fetch;

RdGame *
rd_window_deal (void)
{
  GSettings *settings = rd_install_get_settings ();
  const guint side = g_settings_get_uint (settings, "size");

  return rd_game_new (&(RdRules){ side, side, (RdOdds) g_settings_get_enum (settings, "odds") });
}

static RdReceipt
get_shown_receipt (RdWindow *self)
{
  RdGame *game = rd_session_get_game (self->session);

  return game != NULL ? *rd_game_get_receipt (game) : (RdReceipt){ 0 };
}

static gboolean
is_shown (RdWindow *self, const RdReceipt *receipt)
{
  const RdReceipt shown = get_shown_receipt (self);

  return shown.id == receipt->id && shown.revision == receipt->revision;
}

void
rd_window_leave_game (RdWindow *self)
{
  RdGame *game = rd_session_get_game (self->session);

  if (game != NULL && !rd_session_is_disposable (self->session))
    g_set_object (&self->previous_game, game);
}

void
rd_window_offer_way_back (RdWindow *self, const char *notice)
{
  if (self->previous_game != NULL)
    adw_toast_set_action_name (rd_window_notify (self, notice, _ ("_Go Back")),
                               "win.previous-game");
}

void
rd_window_play (RdWindow *self, RdGame *game, const char *notice)
{
  rd_autoplay_stop (self->autoplay);
  g_cancellable_cancel (self->fetching);
  rd_window_leave_game (self);
  rd_session_start (self->session, game);
  rd_window_show_page (self, RD_PAGE_PLAY);
  gtk_widget_grab_focus (self->pages[RD_PAGE_PLAY]);

  if (notice != NULL)
    rd_window_offer_way_back (self, notice);
}

void
rd_window_new_game (RdWindow *self)
{
  g_autoptr (RdGame) game = rd_window_deal ();

  rd_window_play (self, game, _ ("New game started"));
}

static void
fail_to_resume (RdWindow *self, gint64 id, const GError *error)
{
  if (error->domain != RD_STORE_ERROR || error->code == RD_STORE_ERROR_BAD_GAME ||
      error->code == RD_STORE_ERROR_NOT_FOUND)
    {
      self->damaged_id = id;
      rd_window_alert (self, _ ("Cannot Open the Game"), error);
    }
  else
    rd_autosave_report (self->autosave, error);

  if (g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT))
    rd_store_distrust (self->store);

  /* Give the player a board, but write nothing until it is played. */
  if (rd_session_get_game (self->session) == NULL)
    {
      g_autoptr (RdGame) game = rd_window_deal ();

      rd_session_resume (self->session, game);
    }
}

static void
run_errand (RdWindow *self, RdGame *game, RdErrand errand, const RdExportFormat *format)
{
  if (errand == RD_ERRAND_CONTINUE)
    rd_window_play (self, game, NULL);
  else if (errand == RD_ERRAND_REPLAY)
    rd_window_show_replay (self, game, RD_REPLAY_WATCH);
  else
    rd_window_export (self, game, rd_game_get_length (game), format);
}

static gboolean
fetch_work (gpointer job, const RdProgress *progress, GError **error)
{
  Fetch *fetch = job;
  g_autoptr (RdStore) store = rd_store_new (fetch->path, RD_PATIENCE_LONG);

  fetch->game = rd_store_load (store, fetch->id, progress, error);

  return fetch->game != NULL;
}

static void
fetch_done (gpointer job, const GError *error)
{
  const Fetch *fetch = job;
  RdWindow *self = fetch->window;

  if (fetch->errand == RD_ERRAND_RESUME)
    {
      self->catching_up = FALSE;

      if (error != NULL)
        fail_to_resume (self, fetch->id, error);
      else if (is_shown (self, &fetch->shown) && rd_autosave_is_settled (self->autosave))
        rd_session_resume (self->session, fetch->game);
    }
  else if (error != NULL)
    rd_window_report_failure (self, _ ("Cannot Open the Game"), error);
  else if (!g_cancellable_is_cancelled (fetch->cancellable))
    run_errand (self, fetch->game, fetch->errand, fetch->format);
}

static void
fetch_free (gpointer job)
{
  Fetch *fetch = job;

  g_clear_object (&fetch->game);
  g_object_unref (fetch->cancellable);
  g_free (fetch->path);
  g_free (fetch);
}

void
rd_window_fetch (RdWindow *self, gint64 id, RdErrand errand, const RdExportFormat *format)
{
  static const RdJobKind kind = { N_ ("Loading…"), fetch_work, fetch_done, fetch_free };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Fetch *fetch;

  if (errand != RD_ERRAND_RESUME)
    {
      RdGame *live = rd_session_find (self->session, id);

      g_cancellable_cancel (self->fetching);
      g_set_object (&self->fetching, cancellable);

      if (live != NULL)
        {
          run_errand (self, live, errand, format);
          return;
        }
    }

  fetch = g_new (Fetch, 1);
  *fetch = (Fetch){
    .window = self,
    .path = g_strdup (rd_store_get_path (self->store)),
    .id = id,
    .errand = errand,
    .format = format,
    .shown = get_shown_receipt (self),
    .cancellable = g_object_ref (cancellable),
  };
  rd_job_bar_run (self->jobs, &kind, fetch, cancellable);
}

void
rd_window_catch_up (RdWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = NULL;
  RdReceipt current;

  if (self->catching_up || !rd_autosave_is_settled (self->autosave))
    return;

  if (!rd_store_peek_current (self->store, &current, &error))
    {
      fail_to_resume (self, 0, error);
      return;
    }

  if (!rd_store_error_needs_new_file (rd_autosave_get_fault (self->autosave)))
    rd_autosave_report (self->autosave, NULL);

  if (current.id == 0 && rd_session_get_game (self->session) == NULL)
    rd_window_new_game (self);

  if (current.id == 0 || current.id == self->damaged_id || is_shown (self, &current))
    return;

  if (current.n_moves > RD_MANY_MOVES)
    {
      self->catching_up = TRUE;
      rd_window_fetch (self, current.id, RD_ERRAND_RESUME, 0);
      return;
    }

  /* Any ordinary game is there before the first frame, and before the first key. */
  game = rd_store_load (self->store, current.id, NULL, &error);

  if (game != NULL)
    rd_session_resume (self->session, game);
  else
    fail_to_resume (self, current.id, error);
}

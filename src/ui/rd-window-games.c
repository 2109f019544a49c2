/* Which game the window plays: resuming, starting, fetching and deleting. */

#include "ui/rd-window-private.h"

#include "ui/rd-install.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 8

typedef struct
{
  RdWindow *window;
  char *path;
  gint64 id;
  RdErrand errand;
  RdExport format;
  RdReceipt shown; /* of the game on show when the fetch began */
  RdGame *game;
} Fetch;

typedef struct
{
  char *path;
  GArray *ids;
} Purge;

static RdGame *
deal (void)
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
rd_window_offer_way_back (RdWindow *self, const char *notice)
{
  AdwToast *toast;

  if (self->previous_game == NULL || (rd_game_get_length (self->previous_game) == 0 &&
                                      !rd_game_get_facts (self->previous_game)->imported))
    return;

  toast = rd_window_notify (self, notice);
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_button_label (toast, _ ("_Go Back"));
  adw_toast_set_action_name (toast, "win.previous-game");
}

void
rd_window_play (RdWindow *self, RdGame *game, const char *notice)
{
  rd_autoplay_stop (self->autoplay);
  g_set_object (&self->previous_game, rd_session_get_game (self->session));
  rd_session_start (self->session, game);
  rd_window_show_page (self, RD_PAGE_PLAY);
  gtk_widget_grab_focus (self->pages[RD_PAGE_PLAY]);

  if (notice != NULL)
    rd_window_offer_way_back (self, notice);
}

void
rd_window_new_game (RdWindow *self)
{
  g_autoptr (RdGame) game = deal ();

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

  /* Give the player a board, but write nothing until it is played. */
  if (rd_session_get_game (self->session) == NULL)
    {
      g_autoptr (RdGame) game = deal ();

      rd_session_resume (self->session, game);
    }
}

static void
run_errand (const Fetch *fetch, const GError *error)
{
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
    {
      rd_window_alert (self, _ ("Cannot Open the Game"), error);

      if (rd_store_error_needs_new_file (error))
        rd_autosave_report (self->autosave, error);
    }
  else if (fetch->errand == RD_ERRAND_CONTINUE)
    rd_window_play (self, fetch->game, NULL);
  else if (fetch->errand == RD_ERRAND_REPLAY)
    rd_window_show_replay (self, fetch->game, RD_REPLAY_WATCH);
  else
    rd_window_export (self, fetch->game, rd_game_get_length (fetch->game), fetch->format);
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
  run_errand (job, error);
}

static void
fetch_free (gpointer job)
{
  Fetch *fetch = job;

  g_clear_object (&fetch->game);
  g_free (fetch->path);
  g_free (fetch);
}

void
rd_window_fetch (RdWindow *self, gint64 id, RdErrand errand, RdExport format)
{
  static const RdJobKind kind = { N_ ("Loading…"), fetch_work, fetch_done, fetch_free };
  Fetch fetch = { self, NULL, id, errand, format, get_shown_receipt (self), NULL };

  if (errand != RD_ERRAND_RESUME)
    fetch.game = rd_session_find (self->session, id);

  if (fetch.game != NULL)
    {
      run_errand (&fetch, NULL);
      return;
    }

  fetch.path = g_strdup (rd_store_get_path (self->store));
  rd_job_bar_run (self->jobs, &kind, g_memdup2 (&fetch, sizeof fetch), NULL);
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

static gboolean
purge_work (gpointer job, const RdProgress *progress, GError **error)
{
  const Purge *purge = job;
  g_autoptr (RdStore) store = rd_store_new (purge->path, RD_PATIENCE_LONG);

  for (guint i = 0; i < purge->ids->len; i++)
    if (!rd_store_purge (store, g_array_index (purge->ids, gint64, i), error))
      return FALSE;

  return TRUE;
}

static void
purge_free (gpointer job)
{
  Purge *purge = job;

  g_array_unref (purge->ids);
  g_free (purge->path);
  g_free (purge);
}

static void
deletion_dismissed_cb (RdWindow *self, AdwToast *toast)
{
  /* A game that cannot be purged now stays hidden, and the store's own tidying takes it later. */
  static const RdJobKind kind = { N_ ("Deleting…"), purge_work, NULL, purge_free };
  Purge *purge;

  if (toast != self->deletion)
    return;

  purge = g_new (Purge, 1);
  purge->path = g_strdup (rd_store_get_path (self->store));
  purge->ids = g_array_copy (self->deleted_ids);
  rd_job_bar_run (self->jobs, &kind, purge, NULL);

  g_clear_weak_pointer (&self->deletion);
  g_array_set_size (self->deleted_ids, 0);
}

/* Takes the toast down without ending the chance to undo. */
static void
withdraw_deletion (RdWindow *self)
{
  AdwToast *toast = self->deletion;

  g_clear_weak_pointer (&self->deletion);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
offer_to_restore (RdWindow *self)
{
  const guint count = self->deleted_ids->len;
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count),
                                           count);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  withdraw_deletion (self);
  g_set_weak_pointer (&self->deletion, toast);

  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  /* A toast is dismissed before its action runs, so the button is heard first. */
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (rd_window_restore_games), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (deletion_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
rd_window_delete_game (RdWindow *self, gint64 id)
{
  g_autoptr (GError) error = NULL;
  RdGame *live;

  if (!rd_store_set_deleted (self->store, id, TRUE, &error))
    {
      rd_window_alert (self, _ ("Cannot Delete the Game"), error);
      return;
    }

  live = rd_session_find (self->session, id);

  if (live != NULL)
    rd_session_forget (self->session, live);

  if (live != NULL && live == rd_session_get_game (self->session))
    {
      g_autoptr (RdGame) game = deal ();

      rd_session_start (self->session, game);
    }

  g_clear_object (&self->previous_game);
  g_array_append_val (self->deleted_ids, id);
  offer_to_restore (self);
  rd_window_refresh_page (self);
}

void
rd_window_restore_games (RdWindow *self)
{
  g_autoptr (GError) error = NULL;

  withdraw_deletion (self);

  while (self->deleted_ids->len > 0 &&
         rd_store_set_deleted (self->store, g_array_index (self->deleted_ids, gint64, 0), FALSE,
                               &error))
    g_array_remove_index (self->deleted_ids, 0);

  if (error != NULL)
    {
      rd_window_alert (self, _ ("Cannot Restore the Game"), error);
      offer_to_restore (self);
      adw_toast_set_timeout (self->deletion, 0);
    }

  rd_window_refresh_page (self);
}

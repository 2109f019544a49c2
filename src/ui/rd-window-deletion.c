/* Deleting games. They are only hidden for as long as a toast offers to restore them. */

#include "ui/rd-window-private.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  GArray *ids;
} Purge;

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

void
rd_window_purge_games (RdWindow *self)
{
  /* A game that cannot be purged now stays hidden, and the store's own tidying takes it later. */
  static const RdJobKind kind = { N_ ("Deleting…"), purge_work, NULL, purge_free };

  if (self->deleted_ids->len > 0 && rd_autosave_get_fault (self->autosave) == NULL)
    {
      Purge *purge = g_new (Purge, 1);

      purge->path = g_strdup (rd_store_get_path (self->store));
      purge->ids = g_array_copy (self->deleted_ids);
      rd_job_bar_run (self->jobs, &kind, purge, NULL);
    }

  g_array_set_size (self->deleted_ids, 0);
  g_clear_object (&self->deleted_in_play);
  g_clear_weak_pointer (&self->deletion);
}

static void
dismissed_cb (RdWindow *self, const AdwToast *toast)
{
  if (toast == self->deletion)
    rd_window_purge_games (self);
}

static void
offer_to_restore (RdWindow *self)
{
  const guint count = self->deleted_ids->len;
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count),
                                           count);

  /* The earlier toast goes without ending the chance to undo. */
  g_clear_weak_pointer (&self->deletion);
  g_set_weak_pointer (&self->deletion, rd_window_notify (self, text, _ ("_Undo")));

  g_signal_connect_object (self->deletion, "button-clicked", G_CALLBACK (rd_window_restore_games),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->deletion, "dismissed", G_CALLBACK (dismissed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
rd_window_delete_game (RdWindow *self, gint64 id)
{
  g_autoptr (GError) error = NULL;
  RdGame *live = rd_session_find (self->session, id);

  if (!rd_store_set_deleted (self->store, id, TRUE, &error))
    {
      rd_window_alert (self, _ ("Cannot Delete the Game"), error);
      return;
    }

  if (live != NULL)
    rd_session_forget (self->session, live);

  if (live != NULL && live == rd_session_get_game (self->session))
    {
      g_autoptr (RdGame) game = rd_window_deal ();

      g_set_object (&self->deleted_in_play, live);
      /* Not rd_session_start() alone: it might purge the game that can still be restored. */
      rd_session_resume (self->session, game);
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

  if (self->deleted_ids->len == 0)
    return;

  while (self->deleted_ids->len > 0 &&
         rd_store_set_deleted (self->store, g_array_index (self->deleted_ids, gint64, 0), FALSE,
                               &error))
    g_array_remove_index (self->deleted_ids, 0);

  g_clear_weak_pointer (&self->deletion);
  rd_toaster_dismiss (self->toaster);

  if (error != NULL)
    {
      rd_window_alert (self, _ ("Cannot Restore the Game"), error);
      offer_to_restore (self);
    }
  else
    {
      g_autoptr (RdGame) game = g_steal_pointer (&self->deleted_in_play);

      if (game != NULL && rd_session_is_disposable (self->session))
        rd_session_start (self->session, game);
    }

  rd_window_refresh_page (self);
}

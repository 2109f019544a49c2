#include "library/rd-library.h"

#include "library/session/rd-load.h"

struct _RdLibrary
{
  GObject parent_instance;

  RdStore *store;
  RdSession *session;
  RdJobs *jobs;

  /* Only in the foreground. */
  RdSaver *saver;
  RdTrash *trash;
  RdBestScore *best_score;
  RdHints *hints;
  RdAutoplay *autoplay;
  RdRace *race;
};

G_DEFINE_FINAL_TYPE (RdLibrary, rd_library, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit_changed (RdLibrary *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* For a change that was not the session's. */
static void
note_change (RdLibrary *self)
{
  rd_saver_note_write (self->saver);
  rd_best_score_reload (self->best_score);
  rd_race_reload (self->race);
  emit_changed (self);
}

static void
set_up_foreground (RdLibrary *self)
{
  self->saver = rd_saver_new (self->session, self->jobs);
  self->trash = rd_trash_new (self->session, self->jobs);
  self->best_score = rd_best_score_new (self->session);
  self->hints = rd_hints_new (self->session, self->jobs);
  self->autoplay = rd_autoplay_new (self->session, self->jobs);
  self->race = rd_race_new (self->session, self->jobs);

  g_signal_connect_object (self->saver, "saved", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->trash, "notify::n-games", G_CALLBACK (note_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->jobs, "changed-games", G_CALLBACK (note_change), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_library_dispose (GObject *object)
{
  RdLibrary *self = RD_LIBRARY (object);

  g_clear_object (&self->race);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->hints);
  g_clear_object (&self->best_score);
  g_clear_object (&self->trash);
  g_clear_object (&self->saver);
  g_clear_object (&self->jobs);
  g_clear_object (&self->session);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (rd_library_parent_class)->dispose (object);
}

static void
rd_library_class_init (RdLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_library_dispose;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_library_init (RdLibrary *self)
{
}

RdLibrary *
rd_library_new (const char *path, RdStoreRole role)
{
  RdLibrary *self = g_object_new (RD_TYPE_LIBRARY, NULL);

  self->store = rd_store_new (path, role);
  self->session = rd_session_new (self->store);
  self->jobs = rd_jobs_new (rd_store_get_path (self->store));

  if (role == RD_STORE_FOREGROUND)
    set_up_foreground (self);

  return self;
}

RdStore *
rd_library_get_store (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->store;
}

RdSession *
rd_library_get_session (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->session;
}

RdJobs *
rd_library_get_jobs (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->jobs;
}

RdSaver *
rd_library_get_saver (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->saver;
}

RdTrash *
rd_library_get_trash (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->trash;
}

RdBestScore *
rd_library_get_best_score (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->best_score;
}

RdHints *
rd_library_get_hints (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->hints;
}

RdAutoplay *
rd_library_get_autoplay (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->autoplay;
}

RdRace *
rd_library_get_race (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->race;
}

const GError *
rd_library_get_fault (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->saver != NULL ? rd_saver_get_fault (self->saver) : NULL;
}

static void
loaded_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const RdLibrary *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (RdGame) game = rd_load_finish (RD_JOBS (jobs), result, &error);
  RdGame *live;

  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  /* It may have come into play meanwhile. */
  live = rd_session_find (self->session, rd_game_get_receipt (game)->id);
  g_task_return_pointer (task, g_object_ref (live != NULL ? live : game), g_object_unref);
}

/* Returns @live from @task, or else the stored game. Takes @task. */
static void
load (RdLibrary *self, gint64 id, RdGame *live, GTask *task)
{
  if (live == NULL)
    {
      rd_load_async (self->jobs, id, g_task_get_cancellable (task), loaded_cb, task);
      return;
    }

  g_task_return_pointer (task, g_object_ref (live), g_object_unref);
  g_object_unref (task);
}

void
rd_library_load_async (RdLibrary *self,
                       gint64 id,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  load (self, id, rd_session_find (self->session, id),
        g_task_new (self, cancellable, callback, user_data));
}

void
rd_library_load_previous_async (RdLibrary *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  RdGame *previous;
  gint64 id;

  g_return_if_fail (RD_IS_LIBRARY (self));
  g_return_if_fail (rd_session_get_previous (self->session) != NULL);

  previous = rd_session_get_previous (self->session);
  id = rd_game_get_receipt (previous)->id;

  /* Once it is saved, the store may know a later state of it. */
  load (self, id, id != 0 && rd_saver_is_settled (self->saver) ? NULL : previous,
        g_task_new (self, cancellable, callback, user_data));
}

RdGame *
rd_library_load_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
rd_library_catch_up (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_saver_catch_up (self->saver);
  rd_best_score_reload (self->best_score);
  rd_race_reload (self->race);
  emit_changed (self);
}

gboolean
rd_library_needs_repair (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  return rd_store_error_needs_repair (rd_library_get_fault (self));
}

gboolean
rd_library_set_starred (RdLibrary *self, gint64 id, gboolean starred, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  if (!rd_store_set_starred (self->store, id, starred, error))
    return FALSE;

  note_change (self);

  return TRUE;
}

gboolean
rd_library_set_name (RdLibrary *self, gint64 id, const char *name, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  if (!rd_store_set_name (self->store, id, name, error))
    return FALSE;

  note_change (self);

  return TRUE;
}

void
rd_library_rest (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_session_set_paused (self->session, TRUE);
  rd_saver_checkpoint (self->saver);
}

void
rd_library_close (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_autoplay_stop (self->autoplay);
  rd_session_set_paused (self->session, TRUE);

  if (rd_library_get_fault (self) == NULL)
    rd_trash_empty (self->trash);

  rd_saver_stop (self->saver);
  rd_jobs_wind_down (self->jobs);
}

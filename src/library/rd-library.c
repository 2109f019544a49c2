#include "library/rd-library.h"

#include "library/rd-load.h"
#include "library/rd-resumer.h"
#include "library/rd-upkeep.h"

#define FLUSH_RETRY_MILLIS 100

struct _RdLibrary
{
  GObject parent_instance;

  RdStore *store;
  RdSession *session;
  RdJobQueue *jobs;

  /* Only in the foreground. */
  RdAutosave *autosave;
  RdResumer *resumer;
  RdUpkeep *upkeep;
  RdTrash *trash;
  RdBestScore *best_score;
  RdHints *hints;
  RdAutoplay *autoplay;
  RdRace *race;
};

G_DEFINE_FINAL_TYPE (RdLibrary, rd_library, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_STORE,
  PROP_SESSION,
  PROP_JOBS,
  PROP_FAULT,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_RESUME_FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
saved_cb (RdLibrary *self)
{
  rd_upkeep_note_write (self->upkeep);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
fault_changed_cb (RdLibrary *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FAULT]);
}

static void
resume_failed_cb (RdLibrary *self, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_RESUME_FAILED], 0, error);
}

/* The job may have met damage, in this file or in another. */
static void
job_failed_cb (RdLibrary *self)
{
  g_autoptr (GError) damage = NULL;

  if (!rd_store_ensure_undamaged (self->store, &damage))
    rd_autosave_report (self->autosave, damage);
}

static void
set_up_foreground (RdLibrary *self)
{
  self->autosave = rd_autosave_new (self->session, self->jobs);
  self->resumer = rd_resumer_new (self->session, self->autosave, self->jobs);
  self->upkeep = rd_upkeep_new (self->jobs);
  self->trash = rd_trash_new (self->session, self->jobs);
  self->best_score = rd_best_score_new (self->session);
  self->hints = rd_hints_new (self->session, self->jobs);
  self->autoplay = rd_autoplay_new (self->session, self->jobs);
  self->race = rd_race_new (self->session, self->jobs);

  g_signal_connect_object (self->autosave, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "notify::fault", G_CALLBACK (fault_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->resumer, "failed", G_CALLBACK (resume_failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->trash, "changed", G_CALLBACK (rd_library_note_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->trash, "notify::fault", G_CALLBACK (fault_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->jobs, "changed-games", G_CALLBACK (rd_library_note_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->jobs, "failed", G_CALLBACK (job_failed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_library_constructed (GObject *object)
{
  RdLibrary *self = RD_LIBRARY (object);

  G_OBJECT_CLASS (rd_library_parent_class)->constructed (object);

  self->session = rd_session_new (self->store);
  self->jobs = rd_job_queue_new (rd_store_get_path (self->store));

  if (rd_store_get_role (self->store) == RD_STORE_FOREGROUND)
    set_up_foreground (self);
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
  g_clear_object (&self->upkeep);
  g_clear_object (&self->resumer);
  g_clear_object (&self->autosave);
  g_clear_object (&self->jobs);
  g_clear_object (&self->session);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (rd_library_parent_class)->dispose (object);
}

static void
rd_library_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdLibrary *self = RD_LIBRARY (object);

  switch (prop_id)
    {
    case PROP_STORE:
      g_value_set_object (value, self->store);
      break;
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    case PROP_FAULT:
      g_value_set_boxed (value, rd_library_get_fault (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_library_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdLibrary *self = RD_LIBRARY (object);

  switch (prop_id)
    {
    case PROP_STORE:
      self->store = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_library_class_init (RdLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_library_constructed;
  object_class->dispose = rd_library_dispose;
  object_class->get_property = rd_library_get_property;
  object_class->set_property = rd_library_set_property;

  props[PROP_STORE] = g_param_spec_object ("store", NULL, NULL, RD_TYPE_STORE,
                                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                               G_PARAM_STATIC_STRINGS);
  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_FAULT] = g_param_spec_boxed ("fault", NULL, NULL, G_TYPE_ERROR,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RESUME_FAILED] = g_signal_new ("resume-failed", RD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST,
                                                0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rd_library_init (RdLibrary *self)
{
}

RdLibrary *
rd_library_new (const char *path, RdStoreRole role)
{
  g_autoptr (RdStore) store = rd_store_new (path, role);

  return g_object_new (RD_TYPE_LIBRARY, "store", store, NULL);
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

RdJobQueue *
rd_library_get_jobs (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->jobs;
}

RdAutosave *
rd_library_get_autosave (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return self->autosave;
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

  if (self->autosave == NULL)
    return NULL;

  if (rd_autosave_get_fault (self->autosave) != NULL)
    return rd_autosave_get_fault (self->autosave);

  return rd_trash_get_fault (self->trash);
}

static void
loaded_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const RdLibrary *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (RdGame) game = rd_load_finish (RD_JOB_QUEUE (jobs), result, &error);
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
  load (self, id, id != 0 && rd_autosave_is_settled (self->autosave) ? NULL : previous,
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

  rd_trash_retry (self->trash);
  rd_autosave_retry (self->autosave);
  rd_resumer_catch_up (self->resumer);
  rd_best_score_reload (self->best_score);
  rd_race_reload (self->race);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
rd_library_needs_repair (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  return rd_store_error_needs_repair (rd_library_get_fault (self));
}

void
rd_library_note_change (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_upkeep_note_write (self->upkeep);
  rd_best_score_reload (self->best_score);
  rd_race_reload (self->race);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
rd_library_rest (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_session_set_paused (self->session, TRUE);
  rd_upkeep_checkpoint (self->upkeep);
}

static void flush (gpointer task);

static void
flushed_cb (GObject *autosave, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  RdLibrary *self = g_task_get_source_object (task);
  g_autoptr (GPtrArray) games = rd_autosave_flush_finish (RD_AUTOSAVE (autosave), result);

  /* The trash waits out a passing lock too. */
  if (rd_trash_is_restoring (self->trash) && rd_library_get_fault (self) == NULL)
    {
      g_timeout_add_once (FLUSH_RETRY_MILLIS, flush, g_steal_pointer (&task));
      return;
    }

  g_ptr_array_extend_and_steal (games, rd_trash_list_wanted (self->trash));
  g_task_return_pointer (task, g_steal_pointer (&games), (GDestroyNotify) g_ptr_array_unref);
}

/* Takes @task. */
static void
flush (gpointer task)
{
  const RdLibrary *self = g_task_get_source_object (task);

  rd_trash_retry (self->trash);
  rd_autosave_flush_async (self->autosave, flushed_cb, task);
}

void
rd_library_flush_async (RdLibrary *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_autoplay_stop (self->autoplay);
  flush (g_task_new (self, NULL, callback, user_data));
}

GPtrArray *
rd_library_flush_finish (RdLibrary *self, GAsyncResult *result)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
rd_library_close (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_autoplay_stop (self->autoplay);
  rd_session_set_paused (self->session, TRUE);

  if (rd_library_get_fault (self) == NULL)
    rd_trash_empty (self->trash);

  rd_upkeep_stop (self->upkeep);
  rd_job_queue_wind_down (self->jobs);
}

#include "library/session/rd-saver.h"

#include "library/session/rd-load.h"
#include "store/backup/rd-daily.h"

#define LOCKED_RETRY_MILLIS 100
#define FAULT_RETRY_MILLIS 2000
#define PAUSE_MILLIS 1000

/* A lock may only mean that another program is committing, and is no fault until it lasts. */
#define LOCK_GRACE (1500 * G_TIME_SPAN_MILLISECOND)
#define LAST_WAIT (10 * G_TIME_SPAN_SECOND)

/* Play that never pauses, such as the coach's, is synced this often. */
#define LONGEST_UNSYNCED (30 * G_TIME_SPAN_SECOND)

/* Times are monotonic. */
struct _RdSaver
{
  GObject parent_instance;

  RdSession *session;
  RdJobs *jobs;

  GError *fault;
  gboolean saving;     /* in the background */
  gint64 locked_since; /* 0 unless another program kept the last save out */
  guint retry_id;
  GSList *flushes; /* GTasks that wait for the outcome */

  RdReceipt loading;  /* the current game, while it loads in the background */
  RdReceipt replaced; /* the game that was in play when that began */
  RdReceipt refused;  /* a current game that has been reported already */

  guint pause_id;
  gint64 unsynced_since; /* 0 if every write is synced, or being synced */
  gboolean log_in_use;   /* there have been writes since the last checkpoint */
  gboolean wants_checkpoint;
  gboolean syncing;
  gboolean backing_up;
  gboolean stopped;
};

G_DEFINE_FINAL_TYPE (RdSaver, rd_saver, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_FAULT,
  N_PROPS,
};

enum
{
  SIGNAL_SAVED,
  SIGNAL_RESUME_FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void save (RdSaver *self);
static void sync_file (RdSaver *self);

static gboolean
back_up_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  return rd_store_back_up_daily (store, today, progress, error);
}

static void
backed_up_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  /* After a failure, the next launch tries again: each pause would be too often. */
  RD_SAVER (object)->backing_up = !g_task_propagate_boolean (G_TASK (result), NULL);
}

/* @data says whether to checkpoint. */
static gboolean
sync_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  if (!rd_store_sync (store, error))
    return FALSE;

  if (GPOINTER_TO_INT (data))
    rd_store_checkpoint (store);

  return TRUE;
}

static void
synced_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, back_up_work };
  RdSaver *self = RD_SAVER (object);

  self->syncing = FALSE;

  if (g_task_propagate_boolean (G_TASK (result), NULL) && !self->backing_up && !self->stopped)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, backed_up_cb, NULL);

      self->backing_up = TRUE;
      rd_jobs_run (self->jobs, &kind, task);
    }

  /* A pause may have begun while the disk was busy. */
  if (self->wants_checkpoint || (self->unsynced_since != 0 && self->pause_id == 0))
    sync_file (self);
}

static void
sync_file (RdSaver *self)
{
  static const RdJobKind kind = { NULL, RD_JOB_ESSENTIAL, sync_work };
  g_autoptr (GTask) task = NULL;

  g_clear_handle_id (&self->pause_id, g_source_remove);

  if (self->syncing || self->stopped)
    return;

  task = g_task_new (self, NULL, synced_cb, NULL);
  g_task_set_task_data (task, GINT_TO_POINTER (self->wants_checkpoint), NULL);

  self->syncing = TRUE;
  self->unsynced_since = 0;
  self->log_in_use &= !self->wants_checkpoint;
  self->wants_checkpoint = FALSE;
  rd_jobs_run (self->jobs, &kind, task);
}

static void
paused_cb (gpointer user_data)
{
  RdSaver *self = user_data;

  self->pause_id = 0;
  sync_file (self);
}

static void
set_fault (RdSaver *self, const GError *fault)
{
  if (fault == self->fault ||
      (fault != NULL && self->fault != NULL && g_str_equal (fault->message, self->fault->message)))
    return;

  g_clear_error (&self->fault);
  self->fault = fault != NULL ? g_error_copy (fault) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FAULT]);
}

static void
end_flush (gpointer task)
{
  g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

static void
end_flushes_if_decided (RdSaver *self)
{
  if (rd_saver_is_settled (self) || (!self->saving && self->fault != NULL))
    g_slist_free_full (g_steal_pointer (&self->flushes), end_flush);
}

static void
retry_cb (gpointer user_data)
{
  RdSaver *self = user_data;

  self->retry_id = 0;
  save (self);
}

static void
conclude (RdSaver *self, const GError *error)
{
  const gint64 now = g_get_monotonic_time ();
  gboolean may_pass;

  if (!g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_LOCKED))
    self->locked_since = 0;
  else if (self->locked_since == 0)
    self->locked_since = now;

  may_pass = rd_store_error_is_lock (error) &&
             (self->locked_since == 0 || now - self->locked_since < LOCK_GRACE);

  if (!may_pass)
    set_fault (self, error);

  g_clear_handle_id (&self->retry_id, g_source_remove);

  if (error != NULL)
    {
      self->retry_id = g_timeout_add_once (rd_store_error_is_lock (error) ? LOCKED_RETRY_MILLIS
                                                                          : FAULT_RETRY_MILLIS,
                                           retry_cb, self);
      return;
    }

  rd_saver_note_write (self);
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

static void
saved_cb (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdSaver) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = rd_session_save_finish (RD_SESSION (session), result, &error);

  self->saving = FALSE;
  conclude (self, error);

  if (saved)
    save (self); /* for the moves made meanwhile */
  else
    end_flushes_if_decided (self);
}

static void
save (RdSaver *self)
{
  GPtrArray *unsaved = rd_session_get_unsaved (self->session);
  g_autoptr (GError) error = NULL;

  if (self->saving)
    return;

  if (rd_store_is_long_save (rd_session_get_store (self->session), unsaved))
    {
      self->saving = TRUE;
      rd_session_save_async (self->session, self->jobs, saved_cb, g_object_ref (self));
    }
  else if (unsaved->len > 0)
    {
      rd_session_save (self->session, NULL, &error);
      conclude (self, error);
    }

  end_flushes_if_decided (self);
}

static gboolean
is_same (const RdReceipt *a, const RdReceipt *b)
{
  return a->id == b->id && a->revision == b->revision;
}

static RdReceipt
get_receipt_in_play (const RdSaver *self)
{
  RdGame *game = rd_session_get_game (self->session);

  return game != NULL ? *rd_game_get_receipt (game) : (RdReceipt){ 0 };
}

static void
fail_to_resume (RdSaver *self, const RdReceipt *current, const GError *error)
{
  if (error->domain != RD_STORE_ERROR || error->code == RD_STORE_ERROR_BAD_GAME ||
      error->code == RD_STORE_ERROR_NOT_FOUND)
    {
      self->refused = *current;
      g_signal_emit (self, signals[SIGNAL_RESUME_FAILED], 0, error);
    }
  else if (error->code != RD_STORE_ERROR_BUSY)
    set_fault (self, error);

  /* Give the player a board, but write nothing until it is played. */
  if (rd_session_get_game (self->session) == NULL)
    {
      g_autoptr (RdGame) game = rd_session_deal (self->session);

      rd_session_resume (self->session, game);
    }
}

static void
loaded_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdSaver) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_load_finish (RD_JOBS (jobs), result, &error);
  const RdReceipt current = self->loading;
  const RdReceipt in_play = get_receipt_in_play (self);

  self->loading = (RdReceipt){ 0 };

  if (game == NULL)
    fail_to_resume (self, &current, error);
  else if (is_same (&in_play, &self->replaced) && rd_saver_is_settled (self))
    rd_session_resume (self->session, game);
}

static void
resume (RdSaver *self, const RdReceipt *current)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = NULL;

  if (current->n_moves > RD_MANY_MOVES)
    {
      self->loading = *current;
      self->replaced = get_receipt_in_play (self);
      rd_load_async (self->jobs, RD_CURRENT_GAME, NULL, loaded_cb, g_object_ref (self));
      return;
    }

  /* Any ordinary game is there before the first frame, and before the first key. */
  game = rd_store_load (rd_session_get_store (self->session), RD_CURRENT_GAME, NULL, &error);

  if (game != NULL)
    rd_session_resume (self->session, game);
  else
    fail_to_resume (self, current, error);
}

/* The job may have met damage, in this file or in another. */
static void
job_failed_cb (RdSaver *self)
{
  g_autoptr (GError) damage = NULL;

  if (!rd_store_ensure_undamaged (rd_session_get_store (self->session), &damage))
    set_fault (self, damage);
}

/* A restore may have mended the game that was refused. */
static void
games_changed_cb (RdSaver *self)
{
  self->refused = (RdReceipt){ 0 };
}

static void
rd_saver_finalize (GObject *object)
{
  RdSaver *self = RD_SAVER (object);

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (rd_saver_parent_class)->finalize (object);
}

static void
rd_saver_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_FAULT)
    g_value_set_boxed (value, RD_SAVER (object)->fault);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_saver_class_init (RdSaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_saver_finalize;
  object_class->get_property = rd_saver_get_property;

  props[PROP_FAULT] = g_param_spec_boxed ("fault", NULL, NULL, G_TYPE_ERROR,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_SAVED] = g_signal_new ("saved", RD_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RESUME_FAILED] = g_signal_new ("resume-failed", RD_TYPE_SAVER, G_SIGNAL_RUN_LAST,
                                                0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rd_saver_init (RdSaver *self)
{
}

RdSaver *
rd_saver_new (RdSession *session, RdJobs *jobs)
{
  RdSaver *self = g_object_new (RD_TYPE_SAVER, NULL);

  self->session = g_object_ref (session);
  self->jobs = g_object_ref (jobs);

  g_signal_connect_object (session, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (jobs, "failed", G_CALLBACK (job_failed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (jobs, "changed-games", G_CALLBACK (games_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const GError *
rd_saver_get_fault (RdSaver *self)
{
  g_return_val_if_fail (RD_IS_SAVER (self), NULL);

  return self->fault;
}

gboolean
rd_saver_is_settled (RdSaver *self)
{
  g_return_val_if_fail (RD_IS_SAVER (self), FALSE);

  return !self->saving && rd_session_get_unsaved (self->session)->len == 0;
}

void
rd_saver_catch_up (RdSaver *self)
{
  g_return_if_fail (RD_IS_SAVER (self));

  RdStore *store = rd_session_get_store (self->session);
  g_autoptr (GError) error = NULL;
  RdReceipt in_play;
  RdReceipt current;

  save (self);

  if (self->loading.id != 0 || !rd_saver_is_settled (self))
    return;

  if (!rd_store_peek_current (store, &current, &error))
    {
      fail_to_resume (self, &current, error);
      return;
    }

  /* A damaged file may still give its current game. */
  rd_store_ensure_undamaged (store, &error);
  set_fault (self, error);
  in_play = get_receipt_in_play (self);

  /* Turning away from a game that the file has lost would be the end of it. */
  if (rd_session_rescue (self->session))
    rd_session_start (self->session, rd_session_get_game (self->session));
  else if (current.id == 0 && rd_session_get_game (self->session) == NULL)
    {
      g_autoptr (RdGame) game = rd_session_deal (self->session);

      rd_session_start (self->session, game);
    }
  else if (current.id != 0 && !is_same (&current, &in_play) && !is_same (&current, &self->refused))
    resume (self, &current);
}

void
rd_saver_note_write (RdSaver *self)
{
  g_return_if_fail (RD_IS_SAVER (self));

  self->log_in_use = TRUE;
  self->stopped = FALSE;

  if (self->unsynced_since == 0)
    self->unsynced_since = g_get_monotonic_time ();

  g_clear_handle_id (&self->pause_id, g_source_remove);

  if (g_get_monotonic_time () - self->unsynced_since > LONGEST_UNSYNCED)
    sync_file (self);
  else
    self->pause_id = g_timeout_add_once (PAUSE_MILLIS, paused_cb, self);
}

void
rd_saver_checkpoint (RdSaver *self)
{
  g_return_if_fail (RD_IS_SAVER (self));

  if (!self->log_in_use)
    return;

  self->wants_checkpoint = TRUE;
  sync_file (self);
}

void
rd_saver_stop (RdSaver *self)
{
  g_return_if_fail (RD_IS_SAVER (self));

  self->stopped = TRUE;
  g_clear_handle_id (&self->pause_id, g_source_remove);
}

void
rd_saver_flush_async (RdSaver *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (RD_IS_SAVER (self));

  self->flushes = g_slist_append (self->flushes, g_task_new (self, NULL, callback, user_data));
  rd_session_rescue (self->session);
  save (self);
}

GPtrArray *
rd_saver_flush_finish (RdSaver *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  const GPtrArray *unsaved = rd_session_get_unsaved (self->session);
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < unsaved->len; i++)
    {
      const RdReceipt *receipt = rd_game_get_receipt (unsaved->pdata[i]);

      if ((receipt->deleted ? 0 : receipt->n_moves) < rd_game_get_length (unsaved->pdata[i]))
        g_ptr_array_add (games, g_object_ref (unsaved->pdata[i]));
    }

  return games;
}

/* It runs no main loop, in which GTK would end the process as soon as the display had gone. */
gboolean
rd_saver_save_last (RdSaver *self)
{
  const gint64 deadline = g_get_monotonic_time () + LAST_WAIT;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (RD_IS_SAVER (self), TRUE);

  if (self->saving)
    return FALSE;

  rd_session_rescue (self->session);

  while (!rd_session_save (self->session, NULL, &error) && rd_store_error_is_lock (error) &&
         g_get_monotonic_time () < deadline)
    {
      g_clear_error (&error);
      g_usleep (LOCKED_RETRY_MILLIS * G_TIME_SPAN_MILLISECOND);
    }

  return TRUE;
}

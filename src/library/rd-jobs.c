#include "library/rd-jobs.h"

#include <glib/gi18n.h>

/* After quitting, a job that reports nothing for this long has stalled. */
#define STALL_MILLIS 2000

struct _RdJobs
{
  GObject parent_instance;

  char *path;
  GSList *runs; /* newest first */
  guint stall_id;
};

typedef struct
{
  RdJobs *jobs;
  const RdJobKind *kind;
  RdJob job;
  GTask *task;
  gboolean awaited; /* quitting waits for it, unless it stalls */
  int active;       /* atomic; it has reported since the last look */
} Run;

G_DEFINE_FINAL_TYPE (RdJobs, rd_jobs, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_BUSY,
  PROP_SHOWN,
  N_PROPS,
};

enum
{
  SIGNAL_FAILED,
  SIGNAL_CHANGED_GAMES,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
run_free (Run *run)
{
  g_object_unref (run->task);
  g_clear_object (&run->job.cancellable);
  g_object_unref (run->jobs);
  g_free (run);
}

double
rd_job_get_fraction (const RdJob *job)
{
  return g_atomic_int_get (&job->permille) / 1000.0;
}

static void
progress_cb (double fraction, gpointer user_data)
{
  Run *run = user_data;

  g_atomic_int_set (&run->job.permille, (int) (fraction * 1000));
  g_atomic_int_set (&run->active, TRUE);
}

static void
work_in_thread (GTask *thread, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Run *run = task_data;
  const RdProgress progress = { progress_cb, run, run->job.cancellable };
  RdStore *store = rd_store_new (run->jobs->path, RD_STORE_BACKGROUND);
  GError *error = NULL;
  const gboolean done = run->kind->work (g_task_get_task_data (run->task), store, &progress,
                                         &error);

  /* Closed first, so that the file is at rest once the job is over. */
  g_object_unref (store);

  if (done)
    g_task_return_boolean (thread, TRUE);
  else
    g_task_return_error (thread, error);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Run *run = user_data;
  RdJobs *self = run->jobs;
  GError *error = NULL;

  self->runs = g_slist_remove (self->runs, run);

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (run->kind->flags & RD_JOB_CHANGES_GAMES)
        g_signal_emit (self, signals[SIGNAL_CHANGED_GAMES], 0);

      g_task_return_boolean (run->task, TRUE);
    }
  else
    {
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
      g_task_return_error (run->task, error);
    }

  if (run->kind->label != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWN]);

  /* Only now, as the callback may have started the next job. */
  if (self->runs == NULL)
    {
      g_clear_handle_id (&self->stall_id, g_source_remove);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
    }

  run_free (run);
}

static gboolean
cancel_stalled_cb (gpointer user_data)
{
  const RdJobs *self = user_data;

  for (const GSList *link = self->runs; link != NULL; link = link->next)
    {
      Run *run = link->data;

      if (run->awaited && !g_atomic_int_exchange (&run->active, FALSE))
        g_cancellable_cancel (run->job.cancellable);
    }

  return G_SOURCE_CONTINUE;
}

static void
rd_jobs_finalize (GObject *object)
{
  g_free (RD_JOBS (object)->path);

  G_OBJECT_CLASS (rd_jobs_parent_class)->finalize (object);
}

static void
rd_jobs_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdJobs *self = RD_JOBS (object);

  switch (prop_id)
    {
    case PROP_BUSY:
      g_value_set_boolean (value, rd_jobs_get_busy (self));
      break;
    case PROP_SHOWN:
      g_value_set_pointer (value, (gpointer) rd_jobs_get_shown (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_jobs_class_init (RdJobsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_jobs_finalize;
  object_class->get_property = rd_jobs_get_property;

  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_SHOWN] = g_param_spec_pointer ("shown", NULL, NULL,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_FAILED] = g_signal_new ("failed", RD_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[SIGNAL_CHANGED_GAMES] = g_signal_new ("changed-games", RD_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0,
                                                NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_jobs_init (RdJobs *self)
{
}

RdJobs *
rd_jobs_new (const char *path)
{
  RdJobs *self = g_object_new (RD_TYPE_JOBS, NULL);

  self->path = g_strdup (path);

  return self;
}

void
rd_jobs_run (RdJobs *self, const RdJobKind *kind, GTask *task)
{
  g_autoptr (GCancellable) cancellable = NULL;
  g_autoptr (GTask) thread = NULL;
  Run *run;

  g_return_if_fail (RD_IS_JOBS (self));

  if (g_task_get_cancellable (task) != NULL)
    cancellable = g_object_ref (g_task_get_cancellable (task));
  else if (!(kind->flags & RD_JOB_ESSENTIAL))
    cancellable = g_cancellable_new ();

  /* Work that has changed something must not be reported as cancelled. */
  g_task_set_check_cancellable (task, (kind->flags & RD_JOB_DISPOSABLE) != 0);

  run = g_new0 (Run, 1);
  run->jobs = g_object_ref (self);
  run->kind = kind;
  run->job.label = kind->label != NULL ? _ (kind->label) : NULL;
  run->job.cancellable = g_steal_pointer (&cancellable);
  run->task = g_object_ref (task);
  self->runs = g_slist_prepend (self->runs, run);

  /* A second task, which owns nothing: so no object can meet its end on the other thread. */
  thread = g_task_new (NULL, NULL, finished_cb, run);
  g_task_set_task_data (thread, run, NULL);
  g_task_run_in_thread (thread, work_in_thread);

  if (self->runs->next == NULL)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);

  if (kind->label != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWN]);
}

gboolean
rd_jobs_get_busy (RdJobs *self)
{
  g_return_val_if_fail (RD_IS_JOBS (self), FALSE);

  return self->runs != NULL;
}

gboolean
rd_jobs_is_running (RdJobs *self, const RdJobKind *kind)
{
  g_return_val_if_fail (RD_IS_JOBS (self), FALSE);

  for (const GSList *link = self->runs; link != NULL; link = link->next)
    if (((const Run *) link->data)->kind == kind)
      return TRUE;

  return FALSE;
}

const RdJob *
rd_jobs_get_shown (RdJobs *self)
{
  g_return_val_if_fail (RD_IS_JOBS (self), NULL);

  for (const GSList *link = self->runs; link != NULL; link = link->next)
    {
      const Run *run = link->data;

      if (run->kind->label != NULL)
        return &run->job;
    }

  return NULL;
}

void
rd_jobs_wind_down (RdJobs *self)
{
  g_return_if_fail (RD_IS_JOBS (self));

  for (const GSList *link = self->runs; link != NULL; link = link->next)
    {
      Run *run = link->data;

      if (run->kind->flags & RD_JOB_DISPOSABLE)
        g_cancellable_cancel (run->job.cancellable);
      else
        run->awaited = TRUE;
    }

  if (self->runs != NULL && self->stall_id == 0)
    self->stall_id = g_timeout_add (STALL_MILLIS, cancel_stalled_cb, self);
}

#include "library/rd-upkeep.h"

#include "store/rd-store-backup.h"

#define PAUSE_MILLIS 1000

/* Play that never pauses, such as the coach's, is synced this often. */
#define LONGEST_UNSYNCED (30 * G_TIME_SPAN_SECOND)

struct _RdUpkeep
{
  GObject parent_instance;

  RdJobQueue *jobs;
  guint timer_id;
  gint64 unsynced_since; /* monotonic; 0 if every write is synced, or being synced */
  gboolean log_in_use;   /* there have been writes since the last checkpoint */
  gboolean wants_checkpoint;
  gboolean syncing;
  gboolean backing_up;
  gboolean stopped;
};

G_DEFINE_FINAL_TYPE (RdUpkeep, rd_upkeep, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_JOBS,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void begin (RdUpkeep *self);

static gboolean
back_up_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  return rd_store_back_up_daily (store, today, progress, error);
}

/* @data says whether to checkpoint. */
static gboolean
sync_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  if (!rd_store_sync (store, error) || !rd_store_sweep (store, error))
    return FALSE;

  if (GPOINTER_TO_INT (data))
    rd_store_checkpoint (store);

  return TRUE;
}

static void
backed_up_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  /* After a failure, the next launch tries again: each pause would be too often. */
  RD_UPKEEP (object)->backing_up = !g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
synced_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, back_up_work };
  RdUpkeep *self = RD_UPKEEP (object);

  self->syncing = FALSE;

  if (g_task_propagate_boolean (G_TASK (result), NULL) && !self->backing_up && !self->stopped)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, backed_up_cb, NULL);

      self->backing_up = TRUE;
      rd_job_queue_run (self->jobs, &kind, task);
    }

  /* A pause may have begun while the disk was busy. */
  if (self->wants_checkpoint || (self->unsynced_since != 0 && self->timer_id == 0))
    begin (self);
}

static void
begin (RdUpkeep *self)
{
  static const RdJobKind kind = { NULL, RD_JOB_ESSENTIAL, sync_work };
  g_autoptr (GTask) task = NULL;

  g_clear_handle_id (&self->timer_id, g_source_remove);

  if (self->syncing || self->stopped)
    return;

  task = g_task_new (self, NULL, synced_cb, NULL);
  g_task_set_task_data (task, GINT_TO_POINTER (self->wants_checkpoint), NULL);

  self->syncing = TRUE;
  self->unsynced_since = 0;
  self->log_in_use &= !self->wants_checkpoint;
  self->wants_checkpoint = FALSE;
  rd_job_queue_run (self->jobs, &kind, task);
}

static void
paused_cb (gpointer user_data)
{
  RdUpkeep *self = user_data;

  self->timer_id = 0;
  begin (self);
}

static void
rd_upkeep_dispose (GObject *object)
{
  RdUpkeep *self = RD_UPKEEP (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_upkeep_parent_class)->dispose (object);
}

static void
rd_upkeep_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdUpkeep *self = RD_UPKEEP (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_upkeep_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdUpkeep *self = RD_UPKEEP (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_upkeep_class_init (RdUpkeepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_upkeep_dispose;
  object_class->get_property = rd_upkeep_get_property;
  object_class->set_property = rd_upkeep_set_property;

  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_upkeep_init (RdUpkeep *self)
{
}

RdUpkeep *
rd_upkeep_new (RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_UPKEEP, "jobs", jobs, NULL);
}

void
rd_upkeep_note_write (RdUpkeep *self)
{
  g_return_if_fail (RD_IS_UPKEEP (self));

  self->log_in_use = TRUE;
  self->stopped = FALSE;

  if (self->unsynced_since == 0)
    self->unsynced_since = g_get_monotonic_time ();

  g_clear_handle_id (&self->timer_id, g_source_remove);

  if (g_get_monotonic_time () - self->unsynced_since > LONGEST_UNSYNCED)
    begin (self);
  else
    self->timer_id = g_timeout_add_once (PAUSE_MILLIS, paused_cb, self);
}

void
rd_upkeep_checkpoint (RdUpkeep *self)
{
  g_return_if_fail (RD_IS_UPKEEP (self));

  if (!self->log_in_use)
    return;

  self->wants_checkpoint = TRUE;
  begin (self);
}

void
rd_upkeep_stop (RdUpkeep *self)
{
  g_return_if_fail (RD_IS_UPKEEP (self));

  self->stopped = TRUE;
  g_clear_handle_id (&self->timer_id, g_source_remove);
}

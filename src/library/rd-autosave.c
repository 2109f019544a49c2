#include "library/rd-autosave.h"

#define LOCKED_RETRY_MILLIS 100
#define FAULT_RETRY_MILLIS 2000

struct _RdAutosave
{
  GObject parent_instance;

  RdSession *session;
  RdJobQueue *jobs;

  GError *fault;
  gboolean saving;      /* in the background */
  gint64 failing_since; /* monotonic; 0 if the last save worked */
  guint timer_id;       /* the next retry */
  GSList *flushes;      /* GTasks that wait for the outcome */
};

G_DEFINE_FINAL_TYPE (RdAutosave, rd_autosave, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SESSION,
  PROP_JOBS,
  PROP_FAULT,
  N_PROPS,
};

enum
{
  SIGNAL_SAVED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
rd_autosave_constructed (GObject *object)
{
  RdAutosave *self = RD_AUTOSAVE (object);

  G_OBJECT_CLASS (rd_autosave_parent_class)->constructed (object);

  g_signal_connect_object (self->session, "changed", G_CALLBACK (rd_autosave_retry), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_autosave_finalize (GObject *object)
{
  RdAutosave *self = RD_AUTOSAVE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (rd_autosave_parent_class)->finalize (object);
}

static void
rd_autosave_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdAutosave *self = RD_AUTOSAVE (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    case PROP_FAULT:
      g_value_set_boxed (value, self->fault);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_autosave_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdAutosave *self = RD_AUTOSAVE (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      self->session = g_value_dup_object (value);
      break;
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_autosave_class_init (RdAutosaveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_autosave_constructed;
  object_class->finalize = rd_autosave_finalize;
  object_class->get_property = rd_autosave_get_property;
  object_class->set_property = rd_autosave_set_property;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  props[PROP_FAULT] = g_param_spec_boxed ("fault", NULL, NULL, G_TYPE_ERROR,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_SAVED] = g_signal_new ("saved", RD_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
}

static void
rd_autosave_init (RdAutosave *self)
{
}

RdAutosave *
rd_autosave_new (RdSession *session, RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_AUTOSAVE, "session", session, "jobs", jobs, NULL);
}

const GError *
rd_autosave_get_fault (RdAutosave *self)
{
  g_return_val_if_fail (RD_IS_AUTOSAVE (self), NULL);

  return self->fault;
}

gboolean
rd_autosave_is_settled (RdAutosave *self)
{
  g_return_val_if_fail (RD_IS_AUTOSAVE (self), FALSE);

  return !self->saving && rd_session_get_unsaved (self->session)->len == 0;
}

void
rd_autosave_report (RdAutosave *self, const GError *fault)
{
  g_return_if_fail (RD_IS_AUTOSAVE (self));

  if (rd_store_error_equal (fault, self->fault))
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
end_flushes_if_decided (RdAutosave *self)
{
  if (rd_autosave_is_settled (self) || (!self->saving && self->fault != NULL))
    g_slist_free_full (g_steal_pointer (&self->flushes), end_flush);
}

static void
timer_cb (gpointer user_data)
{
  RdAutosave *self = user_data;

  self->timer_id = 0;
  rd_autosave_retry (self);
}

static void
conclude (RdAutosave *self, const GError *error)
{
  guint delay = FAULT_RETRY_MILLIS;

  if (error == NULL)
    self->failing_since = 0;
  else if (self->failing_since == 0)
    self->failing_since = g_get_monotonic_time ();

  if (rd_store_error_may_pass (error, self->failing_since))
    delay = LOCKED_RETRY_MILLIS;
  else
    rd_autosave_report (self, error);

  g_clear_handle_id (&self->timer_id, g_source_remove);

  if (error != NULL)
    self->timer_id = g_timeout_add_once (delay, timer_cb, self);
  else
    g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}

static void
saved_cb (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdAutosave) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = rd_session_save_finish (RD_SESSION (session), result, &error);

  self->saving = FALSE;
  conclude (self, error);

  if (saved)
    rd_autosave_retry (self); /* for the moves made meanwhile */
  else
    end_flushes_if_decided (self);
}

static void
save (RdAutosave *self)
{
  g_autoptr (GError) error = NULL;

  if (rd_store_is_long_save (rd_session_get_store (self->session),
                             rd_session_get_unsaved (self->session)))
    {
      self->saving = TRUE;
      rd_session_save_async (self->session, self->jobs, saved_cb, g_object_ref (self));
      return;
    }

  rd_session_save (self->session, NULL, &error);
  conclude (self, error);
}

void
rd_autosave_retry (RdAutosave *self)
{
  g_return_if_fail (RD_IS_AUTOSAVE (self));

  if (!self->saving && !rd_autosave_is_settled (self))
    save (self);

  end_flushes_if_decided (self);
}

void
rd_autosave_flush_async (RdAutosave *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (RD_IS_AUTOSAVE (self));

  self->flushes = g_slist_append (self->flushes, g_task_new (self, NULL, callback, user_data));
  rd_session_rescue (self->session);
  rd_autosave_retry (self);
}

GPtrArray *
rd_autosave_flush_finish (RdAutosave *self, GAsyncResult *result)
{
  const GPtrArray *unsaved;
  GPtrArray *games;

  g_return_val_if_fail (RD_IS_AUTOSAVE (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  unsaved = rd_session_get_unsaved (self->session);
  games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < unsaved->len; i++)
    if (rd_game_get_receipt (unsaved->pdata[i])->n_moves < rd_game_get_length (unsaved->pdata[i]))
      g_ptr_array_add (games, g_object_ref (unsaved->pdata[i]));

  return games;
}

#include "store/rd-autosave.h"

#define CHECKPOINT_MILLIS 1000
#define LOCKED_RETRY_MILLIS 100
#define FAULT_RETRY_MILLIS 2000

/* A lock is normal while another writer commits. It is a fault only once it lasts. */
#define LOCK_GRACE (1500 * G_TIME_SPAN_MILLISECOND)

struct _RdAutosave
{
  GObject parent_instance;

  RdSession *session;
  GError *fault;
  gboolean busy;
  gint64 failing_since; /* monotonic; 0 if the last save worked */
  guint timer_id;       /* the next retry or checkpoint */
};

G_DEFINE_FINAL_TYPE (RdAutosave, rd_autosave, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_FAULT,
  PROP_BUSY,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
rd_autosave_finalize (GObject *object)
{
  RdAutosave *self = RD_AUTOSAVE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->session);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (rd_autosave_parent_class)->finalize (object);
}

static void
rd_autosave_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdAutosave *self = RD_AUTOSAVE (object);

  switch (prop_id)
    {
    case PROP_FAULT:
      g_value_set_boxed (value, self->fault);
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, self->busy);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_autosave_class_init (RdAutosaveClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_autosave_finalize;
  object_class->get_property = rd_autosave_get_property;

  props[PROP_FAULT] = g_param_spec_boxed ("fault", NULL, NULL, G_TYPE_ERROR, flags);
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_autosave_init (RdAutosave *self)
{
}

RdAutosave *
rd_autosave_new (RdSession *session)
{
  RdAutosave *self = g_object_new (RD_TYPE_AUTOSAVE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (rd_autosave_retry), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const GError *
rd_autosave_get_fault (RdAutosave *self)
{
  return self->fault;
}

gboolean
rd_autosave_is_settled (RdAutosave *self)
{
  return !self->busy && rd_session_get_unsaved (self->session)->len == 0;
}

void
rd_autosave_report (RdAutosave *self, const GError *fault)
{
  if (g_strcmp0 (fault != NULL ? fault->message : NULL,
                 self->fault != NULL ? self->fault->message : NULL) == 0)
    return;

  g_clear_error (&self->fault);
  self->fault = fault != NULL ? g_error_copy (fault) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FAULT]);
}

static void
set_busy (RdAutosave *self, gboolean busy)
{
  self->busy = busy;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
}

static void
timer_cb (gpointer user_data)
{
  RdAutosave *self = user_data;

  self->timer_id = 0;

  if (rd_autosave_is_settled (self))
    rd_store_checkpoint (rd_session_get_store (self->session));
  else
    rd_autosave_retry (self);
}

static void
conclude (RdAutosave *self, const GError *error)
{
  const gint64 now = g_get_monotonic_time ();
  guint delay = error == NULL ? CHECKPOINT_MILLIS : FAULT_RETRY_MILLIS;

  if (error == NULL)
    self->failing_since = 0;
  else if (self->failing_since == 0)
    self->failing_since = now;

  if (g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_LOCKED) &&
      now - self->failing_since < LOCK_GRACE)
    delay = LOCKED_RETRY_MILLIS;
  else
    rd_autosave_report (self, error);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (delay, timer_cb, self);
}

static void
saved_cb (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdAutosave) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = rd_session_save_finish (RD_SESSION (session), result, &error);

  set_busy (self, FALSE);
  conclude (self, error);

  if (saved)
    rd_autosave_retry (self); /* for the moves made meanwhile */
}

void
rd_autosave_retry (RdAutosave *self)
{
  g_autoptr (GError) error = NULL;

  if (self->busy || rd_autosave_is_settled (self))
    return;

  rd_session_save (self->session, NULL, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      set_busy (self, TRUE);
      rd_session_save_async (self->session, saved_cb, g_object_ref (self));
    }
  else
    conclude (self, error);
}

gboolean
rd_autosave_flush (RdAutosave *self)
{
  rd_autosave_retry (self);

  /* A passing lock is waited out too: it is not yet a fault. */
  while (self->busy || (!rd_autosave_is_settled (self) && self->fault == NULL))
    g_main_context_iteration (NULL, TRUE);

  return rd_autosave_is_settled (self);
}

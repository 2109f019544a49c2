#include "library/rd-job.h"

struct _RdJob
{
  GObject parent_instance;

  char *label;
  GCancellable *cancellable;
  RdProgress progress;

  int permille; /* atomic */
  int active;   /* atomic */
};

G_DEFINE_FINAL_TYPE (RdJob, rd_job, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LABEL,
  PROP_CANCELLABLE,
  PROP_FRACTION,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
progress_cb (double fraction, gpointer user_data)
{
  RdJob *self = user_data;

  g_atomic_int_set (&self->permille, (int) (fraction * 1000));
  g_atomic_int_set (&self->active, TRUE);
}

static void
rd_job_constructed (GObject *object)
{
  RdJob *self = RD_JOB (object);

  G_OBJECT_CLASS (rd_job_parent_class)->constructed (object);

  self->progress = (RdProgress){ progress_cb, self, self->cancellable };
}

static void
rd_job_finalize (GObject *object)
{
  RdJob *self = RD_JOB (object);

  g_clear_pointer (&self->label, g_free);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (rd_job_parent_class)->finalize (object);
}

static void
rd_job_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdJob *self = RD_JOB (object);

  switch (prop_id)
    {
    case PROP_LABEL:
      g_value_set_string (value, self->label);
      break;
    case PROP_CANCELLABLE:
      g_value_set_object (value, self->cancellable);
      break;
    case PROP_FRACTION:
      g_value_set_double (value, rd_job_get_fraction (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_job_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdJob *self = RD_JOB (object);

  switch (prop_id)
    {
    case PROP_LABEL:
      self->label = g_value_dup_string (value);
      break;
    case PROP_CANCELLABLE:
      self->cancellable = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_job_class_init (RdJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_job_constructed;
  object_class->finalize = rd_job_finalize;
  object_class->get_property = rd_job_get_property;
  object_class->set_property = rd_job_set_property;

  props[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL,
                                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                               G_PARAM_STATIC_STRINGS);
  props[PROP_CANCELLABLE] = g_param_spec_object ("cancellable", NULL, NULL, G_TYPE_CANCELLABLE,
                                                 G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                     G_PARAM_STATIC_STRINGS);
  props[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_job_init (RdJob *self)
{
}

RdJob *
rd_job_new (const char *label, GCancellable *cancellable)
{
  return g_object_new (RD_TYPE_JOB, "label", label, "cancellable", cancellable, NULL);
}

const char *
rd_job_get_label (RdJob *self)
{
  g_return_val_if_fail (RD_IS_JOB (self), NULL);

  return self->label;
}

GCancellable *
rd_job_get_cancellable (RdJob *self)
{
  g_return_val_if_fail (RD_IS_JOB (self), NULL);

  return self->cancellable;
}

double
rd_job_get_fraction (RdJob *self)
{
  g_return_val_if_fail (RD_IS_JOB (self), 0);

  return g_atomic_int_get (&self->permille) / 1000.0;
}

const RdProgress *
rd_job_get_progress (RdJob *self)
{
  g_return_val_if_fail (RD_IS_JOB (self), NULL);

  return &self->progress;
}

gboolean
rd_job_take_activity (RdJob *self)
{
  g_return_val_if_fail (RD_IS_JOB (self), FALSE);

  return g_atomic_int_exchange (&self->active, FALSE);
}

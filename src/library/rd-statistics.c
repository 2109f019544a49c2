#include "library/rd-statistics.h"

#include <glib/gi18n.h>

struct _RdStatistics
{
  GObject parent_instance;

  RdLibrary *library;
  gboolean active;
  RdRules rules;

  GArray *tables;
  RdTrend *trend;
  GError *error;
  gboolean measured; /* that has been tried since it became active */
};

G_DEFINE_FINAL_TYPE (RdStatistics, rd_statistics, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ACTIVE,
  N_PROPS,
};

enum
{
  SIGNAL_LOADED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
measure_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  return rd_store_measure_results (store, progress, error);
}

/* The job tells the library of a change, and so brings another reading. */
static void
measure (RdStatistics *self)
{
  static const RdJobKind kind = { N_ ("Timing older games…"),
                                  RD_JOB_DISPOSABLE | RD_JOB_CHANGES_GAMES, measure_work };
  RdJobQueue *jobs = rd_library_get_jobs (self->library);
  g_autoptr (GTask) task = NULL;

  if (self->measured || rd_job_queue_is_running (jobs, &kind))
    return;

  self->measured = TRUE;
  task = g_task_new (self, NULL, NULL, NULL);
  rd_job_queue_run (jobs, &kind, task);
}

static void
clear (RdStatistics *self)
{
  g_clear_pointer (&self->tables, g_array_unref);
  g_clear_pointer (&self->trend, rd_trend_free);
  g_clear_error (&self->error);
}

static void
load (RdStatistics *self)
{
  RdStore *store = rd_library_get_store (self->library);
  g_autoptr (RdResults) results = NULL;

  if (!self->active)
    return;

  clear (self);
  self->tables = rd_store_list_rankings (store, NULL);
  results = rd_store_read_results (store, &(RdRanking){ .rules = self->rules }, &self->error);

  if (results != NULL)
    self->trend = rd_trend_new (results, rd_rules_get_first_big_tile (&self->rules));

  if (results != NULL && results->n_unmeasured > 0)
    measure (self);

  g_signal_emit (self, signals[SIGNAL_LOADED], 0);
}

static void
rd_statistics_constructed (GObject *object)
{
  RdStatistics *self = RD_STATISTICS (object);

  G_OBJECT_CLASS (rd_statistics_parent_class)->constructed (object);

  g_signal_connect_object (self->library, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
}

static void
rd_statistics_dispose (GObject *object)
{
  RdStatistics *self = RD_STATISTICS (object);

  clear (self);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_statistics_parent_class)->dispose (object);
}

static void
rd_statistics_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdStatistics *self = RD_STATISTICS (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, self->active);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_statistics_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdStatistics *self = RD_STATISTICS (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ACTIVE:
      rd_statistics_set_active (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_statistics_class_init (RdStatisticsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_statistics_constructed;
  object_class->dispose = rd_statistics_dispose;
  object_class->get_property = rd_statistics_get_property;
  object_class->set_property = rd_statistics_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                 G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_LOADED] = g_signal_new ("loaded", RD_TYPE_STATISTICS, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_statistics_init (RdStatistics *self)
{
  self->rules = RD_RULES_DEFAULT;
}

RdStatistics *
rd_statistics_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_STATISTICS, "library", library, NULL);
}

void
rd_statistics_set_active (RdStatistics *self, gboolean active)
{
  g_return_if_fail (RD_IS_STATISTICS (self));

  if (self->active == !!active)
    return;

  self->active = !!active;
  self->measured = FALSE;
  load (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVE]);
}

const RdRules *
rd_statistics_get_rules (RdStatistics *self)
{
  g_return_val_if_fail (RD_IS_STATISTICS (self), NULL);

  return &self->rules;
}

void
rd_statistics_set_rules (RdStatistics *self, const RdRules *rules)
{
  g_return_if_fail (RD_IS_STATISTICS (self));

  self->rules = *rules;
  load (self);
}

const GArray *
rd_statistics_get_tables (RdStatistics *self)
{
  g_return_val_if_fail (RD_IS_STATISTICS (self), NULL);

  return self->tables;
}

const RdTrend *
rd_statistics_get_trend (RdStatistics *self)
{
  g_return_val_if_fail (RD_IS_STATISTICS (self), NULL);

  return self->trend;
}

const GError *
rd_statistics_get_error (RdStatistics *self)
{
  g_return_val_if_fail (RD_IS_STATISTICS (self), NULL);

  return self->error;
}

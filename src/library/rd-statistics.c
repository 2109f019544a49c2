#include "library/rd-statistics.h"

#include <glib/gi18n.h>

struct _RdStatistics
{
  RdQuery parent_instance;

  RdRules rules;

  GArray *tables;
  RdTrend *trend;
  gboolean measured; /* that has been tried since it became active */
};

G_DEFINE_FINAL_TYPE (RdStatistics, rd_statistics, RD_TYPE_QUERY)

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
  RdJobQueue *jobs = rd_library_get_jobs (rd_query_get_library (RD_QUERY (self)));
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
}

static void
rd_statistics_load (RdQuery *query, RdStore *store, gboolean opening, GError **error)
{
  RdStatistics *self = RD_STATISTICS (query);
  g_autoptr (RdResults)
      results = rd_store_read_results (store, &(RdRanking){ .rules = self->rules }, error);

  clear (self);
  self->tables = rd_store_list_rankings (store, NULL);

  if (opening)
    self->measured = FALSE;

  if (results == NULL)
    return;

  self->trend = rd_trend_new (results, rd_rules_get_first_big_tile (&self->rules));

  if (results->n_unmeasured > 0)
    measure (self);
}

static void
rd_statistics_finalize (GObject *object)
{
  clear (RD_STATISTICS (object));

  G_OBJECT_CLASS (rd_statistics_parent_class)->finalize (object);
}

static void
rd_statistics_class_init (RdStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_statistics_finalize;
  RD_QUERY_CLASS (klass)->load = rd_statistics_load;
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
  rd_query_reload (RD_QUERY (self));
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

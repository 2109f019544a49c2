#include "library/coaching/rd-solve.h"

#include "coach/solver/rd-perfect.h"

#include <glib/gi18n.h>

static gboolean
solve_work (gpointer rules, RdStore *store, const RdProgress *progress, GError **error)
{
  return rd_perfect_prepare (rules, progress, NULL, error);
}

static const RdJobKind solve_kind = { N_ ("Solving…"), RD_JOB_DISPOSABLE, solve_work };

gboolean
rd_solve_is_on_offer (RdJobs *jobs, const RdRules *rules)
{
  g_return_val_if_fail (RD_IS_JOBS (jobs), FALSE);

  return !rd_jobs_is_running (jobs, &solve_kind) && rd_perfect_is_on_offer (rules);
}

void
rd_solve_async (RdJobs *jobs,
                const RdRules *rules,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_JOBS (jobs));
  g_return_if_fail (rd_perfect_is_possible (rules));

  task = g_task_new (jobs, NULL, callback, user_data);
  g_task_set_task_data (task, g_memdup2 (rules, sizeof *rules), g_free);
  rd_jobs_run (jobs, &solve_kind, task);
}

gboolean
rd_solve_finish (RdJobs *jobs, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, jobs), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

#include "library/session/rd-load.h"

#include <glib/gi18n.h>

typedef struct
{
  gint64 id;
  RdGame *game;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_object (&load->game);
  g_free (load);
}

static gboolean
load_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Load *load = data;

  load->game = rd_store_load (store, load->id, progress, error);

  return load->game != NULL;
}

void
rd_load_async (RdJobs *jobs,
               gint64 id,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Loading…"), RD_JOB_DISPOSABLE, load_work };
  g_autoptr (GTask) task = NULL;
  Load *load;

  g_return_if_fail (RD_IS_JOBS (jobs));

  load = g_new0 (Load, 1);
  load->id = id;

  task = g_task_new (jobs, cancellable, callback, user_data);
  g_task_set_task_data (task, load, load_free);
  rd_jobs_run (jobs, &kind, task);
}

RdGame *
rd_load_finish (RdJobs *jobs, GAsyncResult *result, GError **error)
{
  Load *load;

  g_return_val_if_fail (g_task_is_valid (result, jobs), NULL);

  load = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? g_steal_pointer (&load->game) : NULL;
}

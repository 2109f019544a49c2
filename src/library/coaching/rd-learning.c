#include "library/coaching/rd-learning.h"

#include "coach/rd-shape.h"

/* Before 64, a board has no settled corner. */
#define SMALLEST_SETTLED_TILE 6

static gboolean
read_habits_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  RdHabitReport *report = data;

  return rd_training_read_habits (store, &report->recent, &report->earlier, progress, error);
}

void
rd_library_read_habits_async (RdLibrary *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, read_habits_work };
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (RdHabitReport, 1), g_free);
  rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

const RdHabitReport *
rd_library_read_habits_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_boolean (G_TASK (result), error) ? g_task_get_task_data (G_TASK (result))
                                                           : NULL;
}

static gboolean
list_due_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  return rd_training_add_due (data, store, rd_day_today (), progress, error);
}

void
rd_library_list_due_async (RdLibrary *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, list_due_work };
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, g_array_new (FALSE, FALSE, sizeof (RdDrill)),
                        (GDestroyNotify) g_array_unref);
  rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

GArray *
rd_library_list_due_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_boolean (G_TASK (result), error) ? g_task_get_task_data (G_TASK (result))
                                                           : NULL;
}

RdSymmetry
rd_library_find_symmetry (RdLibrary *self)
{
  g_autoptr (GArray) games = rd_store_filter (rd_library_get_store (self), &(RdGameFilter){ 0 },
                                              2 * RD_RECENT_GAMES, NULL, NULL);
  guint votes[RD_N_SYMMETRIES] = { 0 };
  RdSymmetry usual = RD_SYMMETRY_NONE;

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      const RdBoard *board = &g_array_index (games, RdSummary, i).at_end.board;
      RdSymmetry symmetry;

      if (rd_board_best_tile (board) >= SMALLEST_SETTLED_TILE &&
          rd_shape_find_symmetry (board, &symmetry) && ++votes[symmetry] > votes[usual])
        usual = symmetry;
    }

  return usual;
}

#include "library/rd-reviewer.h"

#include <glib/gi18n.h>

#define POINTS_PER_JOB 4

/* One job runs at a time, and only it touches this. The reviewer takes its results in between. */
typedef struct
{
  RdHistory *history;
  RdOdds odds;
  RdFindings findings;
  GArray *outlook;
  guint n_unknown; /* the leading points that have no chance yet */
  gboolean has_last_good;
  guint last_good;
} Work;

struct _RdReviewer
{
  GObject parent_instance;

  RdJobQueue *jobs;
  GCancellable *cancellable;
  Work work;

  GArray *outlook; /* a copy, made once the findings are known and will not change again */
  gboolean complete;
};

G_DEFINE_FINAL_TYPE (RdReviewer, rd_reviewer, G_TYPE_OBJECT)

enum
{
  SIGNAL_FOUND,
  SIGNAL_ESTIMATED,
  SIGNAL_CANCELLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
find_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Work *work = data;

  if (!rd_mistakes_find (work->history, work->odds, progress, &work->findings, error))
    return FALSE;

  work->outlook = rd_outlook_plan (work->history, work->findings.mistakes);
  work->n_unknown = work->outlook->len;

  return TRUE;
}

static gboolean
estimate_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Work *work = data;

  for (guint i = 0; i < POINTS_PER_JOB && work->n_unknown > 0; i++)
    {
      RdOutlookPoint *point = &g_array_index (work->outlook, RdOutlookPoint, --work->n_unknown);
      const RdPosition position = rd_history_position_at (work->history, point->move);

      if (!rd_progress_report (progress, i, POINTS_PER_JOB, error))
        return FALSE;

      point->chance = rd_outlook_estimate (&position.board, work->odds);
    }

  if (work->n_unknown == 0)
    work->has_last_good = rd_outlook_find_last_good (work->outlook, work->findings.mistakes,
                                                     work->history, work->odds, &work->last_good);

  return TRUE;
}

static const RdJobKind find_kind = { N_ ("Reviewing…"), RD_JOB_DISPOSABLE, find_work };
static const RdJobKind estimate_kind = { NULL, RD_JOB_DISPOSABLE, estimate_work };

static void done_cb (GObject *object, GAsyncResult *result, gpointer user_data);

static void
run (RdReviewer *self, const RdJobKind *kind)
{
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, done_cb, NULL);

  g_task_set_task_data (task, &self->work, NULL);
  rd_job_queue_run (self->jobs, kind, task);
}

static void
done_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdReviewer *self = RD_REVIEWER (object);
  const gboolean first = self->outlook == NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_signal_emit (self, signals[SIGNAL_CANCELLED], 0);
      return;
    }

  g_clear_pointer (&self->outlook, g_array_unref);
  self->outlook = g_array_copy (self->work.outlook);
  self->complete = !first && self->work.n_unknown == 0;

  if (!self->complete)
    run (self, &estimate_kind);

  g_signal_emit (self, signals[first ? SIGNAL_FOUND : SIGNAL_ESTIMATED], 0);
}

static void
rd_reviewer_finalize (GObject *object)
{
  RdReviewer *self = RD_REVIEWER (object);

  rd_findings_clear (&self->work.findings);
  g_clear_pointer (&self->work.history, rd_history_free);
  g_clear_pointer (&self->work.outlook, g_array_unref);
  g_clear_pointer (&self->outlook, g_array_unref);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_reviewer_parent_class)->finalize (object);
}

static void
rd_reviewer_class_init (RdReviewerClass *klass)
{
  static const char *const names[N_SIGNALS] = { "found", "estimated", "cancelled" };

  G_OBJECT_CLASS (klass)->finalize = rd_reviewer_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], RD_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
rd_reviewer_init (RdReviewer *self)
{
  self->cancellable = g_cancellable_new ();
}

RdReviewer *
rd_reviewer_new (void)
{
  return g_object_new (RD_TYPE_REVIEWER, NULL);
}

void
rd_reviewer_start (RdReviewer *self, RdJobQueue *jobs, RdGame *game)
{
  g_return_if_fail (RD_IS_REVIEWER (self) && self->jobs == NULL);
  g_return_if_fail (RD_IS_JOB_QUEUE (jobs));
  g_return_if_fail (RD_IS_GAME (game));

  self->jobs = g_object_ref (jobs);
  self->work.history = rd_history_copy (rd_game_get_history (game), rd_game_get_length (game));
  self->work.odds = rd_game_get_facts (game)->odds;
  run (self, &find_kind);
}

void
rd_reviewer_cancel (RdReviewer *self)
{
  g_return_if_fail (RD_IS_REVIEWER (self));

  g_cancellable_cancel (self->cancellable);
}

const RdFindings *
rd_reviewer_get_findings (RdReviewer *self)
{
  g_return_val_if_fail (RD_IS_REVIEWER (self), NULL);

  return self->outlook != NULL ? &self->work.findings : NULL;
}

const GArray *
rd_reviewer_get_outlook (RdReviewer *self)
{
  g_return_val_if_fail (RD_IS_REVIEWER (self), NULL);

  return self->outlook;
}

gboolean
rd_reviewer_get_last_good (RdReviewer *self, guint *n_moves)
{
  g_return_val_if_fail (RD_IS_REVIEWER (self), FALSE);

  if (!self->complete || !self->work.has_last_good)
    return FALSE;

  *n_moves = self->work.last_good;

  return TRUE;
}

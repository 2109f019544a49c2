#include "library/coaching/rd-advisor.h"

#include "coach/solver/rd-perfect.h"

#include <glib/gi18n.h>

typedef struct
{
  RdAdvisor *advisor; /* NULL once it has lost interest; not for the job's thread */
  RdBoard board;
  RdOdds odds;
  RdAdvice advice;
} Question;

static gboolean
think_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Question *question = data;

  return rd_coach_advise (&question->board, question->odds, progress->cancellable,
                          &question->advice, error);
}

static void
answered_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  const Question *question = user_data;
  const gboolean answered = g_task_propagate_boolean (G_TASK (result), NULL);
  RdAdvisor *self = question->advisor;

  if (self == NULL)
    return;

  g_clear_object (&self->open);
  self->answer (self->owner, answered ? &question->advice : NULL);
}

static gboolean
is_asking (const RdAdvisor *self, const RdBoard *board, RdOdds odds)
{
  const Question *question = self->open != NULL ? g_task_get_task_data (self->open) : NULL;

  return question != NULL && rd_board_equal (&question->board, board) && question->odds == odds &&
         !g_cancellable_is_cancelled (g_task_get_cancellable (self->open));
}

void
rd_advisor_ask (RdAdvisor *self, RdJobs *jobs, RdGame *game)
{
  static const RdJobKind think_kind = { NULL, RD_JOB_DISPOSABLE, think_work };
  static const RdJobKind solve_kind = { N_ ("Solving…"), RD_JOB_DISPOSABLE, think_work };
  const RdRules rules = rd_game_get_rules (game);
  const RdBoard *board = &rd_game_get_position (game)->board;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Question *question;

  /* Asking again must not start a solve over. */
  if (is_asking (self, board, rules.odds))
    return;

  rd_advisor_cancel (self);
  question = g_new (Question, 1);
  *question = (Question){ .advisor = self, .board = *board, .odds = rules.odds };

  self->open = g_task_new (NULL, cancellable, answered_cb, question);
  g_task_set_task_data (self->open, question, g_free);
  rd_jobs_run (jobs, rd_perfect_is_due (&rules) ? &solve_kind : &think_kind, self->open);
}

void
rd_advisor_cancel (RdAdvisor *self)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->open);

  if (task == NULL)
    return;

  ((Question *) g_task_get_task_data (task))->advisor = NULL;
  g_cancellable_cancel (g_task_get_cancellable (task));
}

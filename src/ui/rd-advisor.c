#include "ui/rd-advisor.h"

#include "coach/rd-coach.h"

struct _RdAdvisor
{
  GObject parent_instance;

  GSignalGroup *game_signals;
  GCancellable *cancellable;
};

typedef struct
{
  RdBoard board;
  RdOdds odds;
} Question;

G_DEFINE_FINAL_TYPE (RdAdvisor, rd_advisor, G_TYPE_OBJECT)

static guint advised_signal;

static void
think_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;
  GError *error = NULL;
  RdDirection direction;

  if (rd_coach_choose (&question->board, question->odds, RD_EFFORT_NORMAL, cancellable, &direction,
                       &error))
    g_task_return_int (task, direction);
  else
    g_task_return_error (task, error);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* This fails if the question was cancelled, even after the thread had finished. */
  const gssize direction = g_task_propagate_int (G_TASK (result), NULL);

  if (direction >= 0)
    g_signal_emit (user_data, advised_signal, 0, (guint) direction);
}

void
rd_advisor_cancel (RdAdvisor *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

void
rd_advisor_ask (RdAdvisor *self, RdGame *game)
{
  const Question question = { rd_game_get_position (game)->board, rd_game_get_facts (game)->odds };
  g_autoptr (GTask) task = NULL;

  rd_advisor_cancel (self);
  self->cancellable = g_cancellable_new ();
  g_signal_group_set_target (self->game_signals, game);

  task = g_task_new (NULL, self->cancellable, answered_cb, self);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, think_in_thread);
}

static void
rd_advisor_dispose (GObject *object)
{
  RdAdvisor *self = RD_ADVISOR (object);

  rd_advisor_cancel (self);
  g_clear_object (&self->game_signals);

  G_OBJECT_CLASS (rd_advisor_parent_class)->dispose (object);
}

static void
rd_advisor_class_init (RdAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_advisor_dispose;

  advised_signal = g_signal_new ("advised", RD_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_advisor_init (RdAdvisor *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (rd_advisor_cancel), self);
}

RdAdvisor *
rd_advisor_new (void)
{
  return g_object_new (RD_TYPE_ADVISOR, NULL);
}

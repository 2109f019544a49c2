#include "library/rd-advisor.h"

#include "coach/rd-perfect.h"

#include <glib/gi18n.h>

struct _RdAdvisor
{
  GObject parent_instance;

  RdJobQueue *jobs;
  GSignalGroup *game_signals;
  GCancellable *cancellable; /* NULL unless a question is open */
};

typedef struct
{
  RdBoard board;
  RdOdds odds;
  RdAdvice answer;
} Question;

G_DEFINE_FINAL_TYPE (RdAdvisor, rd_advisor, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_JOBS,
  N_PROPS,
};

enum
{
  SIGNAL_ADVISED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
think_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Question *question = data;

  return rd_coach_advise (&question->board, question->odds, progress->cancellable,
                          &question->answer, error);
}

static void
answered_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdAdvisor *self = RD_ADVISOR (object);
  const Question *question = g_task_get_task_data (G_TASK (result));
  const gboolean answered = g_task_propagate_boolean (G_TASK (result), NULL);

  if (g_task_get_cancellable (G_TASK (result)) != self->cancellable)
    return;

  g_clear_object (&self->cancellable);

  if (answered)
    g_signal_emit (self, signals[SIGNAL_ADVISED], 0, &question->answer);
  else
    g_signal_emit (self, signals[SIGNAL_FAILED], 0);
}

static void
rd_advisor_dispose (GObject *object)
{
  RdAdvisor *self = RD_ADVISOR (object);

  g_clear_object (&self->cancellable);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_advisor_parent_class)->dispose (object);
}

static void
rd_advisor_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdAdvisor *self = RD_ADVISOR (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_advisor_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdAdvisor *self = RD_ADVISOR (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_advisor_class_init (RdAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_advisor_dispose;
  object_class->get_property = rd_advisor_get_property;
  object_class->set_property = rd_advisor_set_property;

  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_ADVISED] = g_signal_new ("advised", RD_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", RD_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_advisor_init (RdAdvisor *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (rd_advisor_cancel), self);
}

RdAdvisor *
rd_advisor_new (RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_ADVISOR, "jobs", jobs, NULL);
}

void
rd_advisor_ask (RdAdvisor *self, RdGame *game)
{
  static const RdJobKind think_kind = { NULL, RD_JOB_DISPOSABLE, think_work };
  static const RdJobKind solve_kind = { N_ ("Solving…"), RD_JOB_DISPOSABLE, think_work };
  const RdRules rules = rd_game_get_rules (game);
  const Question question = { .board = rd_game_get_position (game)->board,
                              .odds = rd_game_get_facts (game)->odds };
  g_autoptr (RdGame) asked = NULL;
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_ADVISOR (self));

  /* Asking again must not start a solve over. */
  asked = g_signal_group_dup_target (self->game_signals);

  if (asked == game && self->cancellable != NULL && !g_cancellable_is_cancelled (self->cancellable))
    return;

  rd_advisor_cancel (self);
  self->cancellable = g_cancellable_new ();
  g_signal_group_set_target (self->game_signals, game);

  task = g_task_new (self, self->cancellable, answered_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  rd_job_queue_run (self->jobs, rd_perfect_is_due (&rules) ? &solve_kind : &think_kind, task);
}

void
rd_advisor_cancel (RdAdvisor *self)
{
  g_return_if_fail (RD_IS_ADVISOR (self));

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

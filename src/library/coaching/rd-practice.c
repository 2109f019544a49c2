#include "library/coaching/rd-practice.h"

#include "coach/practice/rd-lessons.h"

struct _RdPractice
{
  GObject parent_instance;

  RdLibrary *library;
  GArray *drills;
  guint index;
  gboolean missed;

  RdSitting sitting;
  RdGame *game;
};

G_DEFINE_FINAL_TYPE (RdPractice, rd_practice, G_TYPE_OBJECT)

enum
{
  SIGNAL_DEALT,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
enter_phase (RdPractice *self, RdPhase phase)
{
  self->sitting.phase = phase;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Shows the start of @history, and takes that. */
static void
deal (RdPractice *self, RdHistory *history)
{
  g_autoptr (RdGame)
      game = rd_game_new_imported (history, self->sitting.exercise.odds, RD_TIME_UNKNOWN);

  rd_game_seek (game, 0);
  g_set_object (&self->game, game);
  g_signal_emit (self, signals[SIGNAL_DEALT], 0);
}

static RdHistory *
new_history (const RdPractice *self)
{
  return rd_history_new (&(RdPosition){ .board = self->sitting.exercise.board });
}

static void
append_forced_move (RdHistory *history, RdOdds odds)
{
  RdBoard board = rd_history_get_end (history)->board;
  RdDirection direction = 0;

  while (!rd_board_slide (&board, direction, NULL))
    direction++;

  rd_history_append (history, &(RdMove){ (guint8) direction, rd_spawn_pick (&board, odds, 0, 1),
                                         RD_MILLIS_UNKNOWN });
}

static void
show_move (RdPractice *self, RdDirection direction, gboolean forces_another)
{
  const RdExercise *exercise = &self->sitting.exercise;
  RdHistory *history = new_history (self);

  rd_history_append (history,
                     &(RdMove){ (guint8) direction, rd_exercise_choose_spawn (exercise, direction),
                                RD_MILLIS_UNKNOWN });

  if (forces_another)
    append_forced_move (history, exercise->odds);

  deal (self, history);
  rd_game_seek (self->game, 1);
}

/* Only the first try counts. If the store cannot note it, the exercise is merely due once more. */
static void
note (RdPractice *self, gboolean got)
{
  if (self->missed)
    return;

  self->missed = !got;

  if (got)
    self->sitting.n_got++;
  else
    self->sitting.last_miss = self->sitting.exercise.reason;

  if (!self->sitting.is_lesson &&
      rd_training_note (rd_library_get_store (self->library),
                        &g_array_index (self->drills, RdDrill, self->index), got, rd_day_today (),
                        NULL))
    rd_saver_note_write (rd_library_get_saver (self->library));
}

static void
begin (RdPractice *self, guint index)
{
  const RdDrill *drill = &g_array_index (self->drills, RdDrill, index);
  RdSitting *sitting = &self->sitting;

  self->index = index;
  self->missed = FALSE;

  sitting->number = sitting->is_lesson ? index : index + 1;
  sitting->length = sitting->is_lesson ? self->drills->len - 1 : self->drills->len;
  sitting->is_back = drill->card.misses > 0;
  sitting->exercise = drill->exercise;
  sitting->reason = rd_exercise_explain (&drill->exercise, drill->exercise.best);

  deal (self, new_history (self));
  enter_phase (self, sitting->number == 0 ? RD_PHASE_EXAMPLE : RD_PHASE_ASKING);
}

static void
rd_practice_finalize (GObject *object)
{
  RdPractice *self = RD_PRACTICE (object);

  g_object_unref (self->game);
  g_array_unref (self->drills);
  g_object_unref (self->library);

  G_OBJECT_CLASS (rd_practice_parent_class)->finalize (object);
}

static void
rd_practice_class_init (RdPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_practice_finalize;

  signals[SIGNAL_DEALT] = g_signal_new ("dealt", RD_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_practice_init (RdPractice *self)
{
}

static RdPractice *
start (RdLibrary *library, GArray *drills, RdSitting sitting)
{
  RdPractice *self = g_object_new (RD_TYPE_PRACTICE, NULL);

  self->library = g_object_ref (library);
  self->drills = g_array_ref (drills);
  self->sitting = sitting;
  begin (self, 0);

  return self;
}

RdPractice *
rd_practice_new (RdLibrary *library, GArray *drills)
{
  g_return_val_if_fail (drills->len > 0, NULL);

  return start (library, drills, (RdSitting){ .is_lesson = FALSE });
}

RdPractice *
rd_practice_new_lesson (RdLibrary *library, guint lesson, RdSymmetry symmetry)
{
  g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));

  g_return_val_if_fail (lesson < RD_N_LESSONS, NULL);

  for (guint i = 0; i < RD_LESSON_LENGTH; i++)
    {
      const RdExercise upright = rd_lesson_get_exercise (lesson, i);
      const RdDrill drill = { .exercise = rd_exercise_turn (&upright, symmetry) };

      g_array_append_val (drills, drill);
    }

  return start (library, drills, (RdSitting){ .is_lesson = TRUE, .lesson = lesson });
}

const RdSitting *
rd_practice_get_sitting (RdPractice *self)
{
  g_return_val_if_fail (RD_IS_PRACTICE (self), NULL);

  return &self->sitting;
}

RdGame *
rd_practice_get_game (RdPractice *self)
{
  g_return_val_if_fail (RD_IS_PRACTICE (self), NULL);

  return self->game;
}

static gboolean
is_asking (const RdPractice *self)
{
  const RdPhase phase = self->sitting.phase;

  return phase == RD_PHASE_ASKING || phase == RD_PHASE_GOING_ON || phase == RD_PHASE_REWOUND ||
         phase == RD_PHASE_REVEALED;
}

static void
take_back_wrong_move (RdPractice *self)
{
  if (self->sitting.phase != RD_PHASE_WRONG)
    return;

  rd_game_seek (self->game, 0);
  enter_phase (self, RD_PHASE_REWOUND);
}

static void
show_answer (RdPractice *self)
{
  self->sitting.reason = rd_exercise_explain (&self->sitting.exercise, self->sitting.exercise.best);
  enter_phase (self, RD_PHASE_REVEALED);
}

gboolean
rd_practice_move (RdPractice *self, RdDirection direction)
{
  g_return_val_if_fail (RD_IS_PRACTICE (self), FALSE);

  RdSitting *sitting = &self->sitting;
  const gboolean right = rd_exercise_passes (&sitting->exercise, direction);

  take_back_wrong_move (self);

  if (!is_asking (self) || !rd_board_can_slide (&sitting->exercise.board, direction))
    return FALSE;

  sitting->reason = rd_exercise_explain (&sitting->exercise, direction);
  show_move (self, direction, !right && sitting->reason.kind == RD_REASON_FORCED_OUT);

  if (!right || !rd_exercise_go_on (&sitting->exercise, direction))
    {
      note (self, right);
      enter_phase (self, right ? RD_PHASE_RIGHT : RD_PHASE_WRONG);
    }
  else if (sitting->phase == RD_PHASE_REVEALED)
    show_answer (self);
  else
    enter_phase (self, RD_PHASE_GOING_ON);

  return TRUE;
}

void
rd_practice_play_out (RdPractice *self)
{
  g_return_if_fail (RD_IS_PRACTICE (self));

  if (self->sitting.phase == RD_PHASE_WRONG && rd_game_redo (self->game, 1) > 0)
    enter_phase (self, RD_PHASE_WRONG);
  else
    take_back_wrong_move (self);
}

void
rd_practice_reveal (RdPractice *self)
{
  g_return_if_fail (RD_IS_PRACTICE (self));

  take_back_wrong_move (self);

  if (!is_asking (self))
    return;

  note (self, FALSE);
  show_answer (self);
}

void
rd_practice_next (RdPractice *self)
{
  g_return_if_fail (RD_IS_PRACTICE (self));

  if (self->sitting.phase != RD_PHASE_EXAMPLE && self->sitting.phase != RD_PHASE_RIGHT)
    return;

  if (self->index + 1 < self->drills->len)
    begin (self, self->index + 1);
  else
    enter_phase (self, RD_PHASE_FINISHED);
}

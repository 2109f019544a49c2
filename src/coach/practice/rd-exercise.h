/* A position in which to find a good move, where the answer is clear. Safe on any thread. */

#pragma once

#include "coach/rd-reason.h"
#include "core/rd-transform.h"

G_BEGIN_DECLS

/* A plain value. At least one legal move passes, and at least one does not. */
typedef struct
{
  RdBoard board;
  RdOdds odds;
  guint pass; /* a bit for each RdDirection that is accepted */
  RdDirection best;
  RdDirection played; /* the wrong move that it is about */
  RdReasonKind reason;
} RdExercise;

/* FALSE unless the hint faults the @played move, every move that it faults has a reason, and those
 * are clearly worse than all the others. It takes some milliseconds. */
gboolean rd_exercise_make (RdExercise *self, const RdBoard *board, RdOdds odds, RdDirection played);

/* Whether the steady player mostly lasts after each right move, and by @gap more often than after
 * any wrong one. Off 4x4 there is nobody to ask, so the hint's ratings stand. */
gboolean rd_exercise_has_gap (const RdExercise *self, double gap);

RdExercise rd_exercise_turn (const RdExercise *self, RdSymmetry symmetry);

static inline gboolean
rd_exercise_passes (const RdExercise *self, RdDirection direction)
{
  return (self->pass >> direction & 1) != 0;
}

/* Why a legal move is wrong, against the best; or why it is right, against the played one. */
RdReason rd_exercise_explain (const RdExercise *self, RdDirection direction);

/* The new tile to show after a legal move: the one that shows its harm, or else the least welcome.
 */
RdSpawn rd_exercise_choose_spawn (const RdExercise *self, RdDirection direction);

/* For a sure tile, the whole way must be played. This goes on past a right move and its new
 * tile, or returns FALSE if that move made it. */
gboolean rd_exercise_go_on (RdExercise *self, RdDirection direction);

G_END_DECLS

#include "coach/practice/rd-exercise.h"

#include "coach/rd-coach.h"
#include "coach/rd-shape.h"
#include "coach/review/rd-steady-player.h"
#include "coach/search/rd-network-search.h"

/* Between the steady player's chances of lasting after the worst right move and the best wrong one.
 */
#define CLEAR_GAP 0.04

/* Below this chance, the position is too far gone for any move to be right. */
#define LEAST_CHANCE 0.7

/* In the network's points. A right move may lose the first. A move that gives up a sure tile for
 * less than the second may be just as good. */
#define MOST_LOSS_OF_RIGHT_MOVE 1500
#define CLEAR_LOSS_OF_SURE_TILE 5000

/* The lessons teach the corner, so no answer may give it up where a wrong move keeps it. */
static gboolean
goes_against_the_corner (const RdExercise *self)
{
  gboolean right_leaves = FALSE;
  gboolean wrong_keeps = FALSE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdBoard slid = self->board;

      if (!rd_board_slide (&slid, direction, NULL))
        continue;

      right_leaves |= rd_exercise_passes (self, direction) && rd_shape_find_corner (&slid) < 0;
      wrong_keeps |= !rd_exercise_passes (self, direction) && rd_shape_find_corner (&slid) >= 0;
    }

  return right_leaves && wrong_keeps;
}

gboolean
rd_exercise_has_gap (const RdExercise *self, double gap)
{
  double worst_right = 1;
  double best_wrong = 0;

  if (!rd_steady_player_can_play (&self->board))
    return TRUE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (&self->board, direction))
      {
        const double chance = rd_steady_player_try_move (&self->board, direction, self->odds);

        if (rd_exercise_passes (self, direction))
          worst_right = MIN (worst_right, chance);
        else
          best_wrong = MAX (best_wrong, chance);
      }

  return worst_right >= LEAST_CHANCE && worst_right - best_wrong >= gap;
}

gboolean
rd_exercise_make (RdExercise *self, const RdBoard *board, RdOdds odds, RdDirection played)
{
  gboolean costly = TRUE;
  RdAdvice advice;

  if (!rd_board_can_slide (board, played) || !rd_coach_advise (board, odds, NULL, &advice, NULL) ||
      advice.moves[played].rating < RD_RATING_RISKY)
    return FALSE;

  *self = (RdExercise){ *board, odds, 0, advice.best, played, advice.moves[played].reason.kind };

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const RdRatedMove *move = &advice.moves[direction];
      const gboolean good = move->rating < RD_RATING_RISKY;

      if (!move->legal)
        continue;

      if (good ? move->loss > MOST_LOSS_OF_RIGHT_MOVE : move->reason.kind == RD_REASON_NONE)
        return FALSE;

      /* Where a tile is sure, making it must be the one thing that counts. */
      if (good != (rd_sure_count_moves (board, odds, direction) > 0) &&
          (!good || self->reason == RD_REASON_SURE_TILE))
        return FALSE;

      self->pass |= (guint) good << direction;
      costly = costly && (good || move->loss >= CLEAR_LOSS_OF_SURE_TILE);
    }

  if (goes_against_the_corner (self))
    return FALSE;

  return (self->reason == RD_REASON_SURE_TILE && costly &&
          rd_board_best_tile (board) + 1 >= RD_COACH_FIRST_SURE_TILE) ||
         rd_exercise_has_gap (self, CLEAR_GAP);
}

RdExercise
rd_exercise_turn (const RdExercise *self, RdSymmetry symmetry)
{
  RdExercise turned = { rd_board_turn (&self->board, symmetry),
                        self->odds,
                        0,
                        rd_direction_turn (self->best, symmetry),
                        rd_direction_turn (self->played, symmetry),
                        self->reason };

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_exercise_passes (self, direction))
      turned.pass |= 1U << rd_direction_turn (direction, symmetry);

  return turned;
}

RdReason
rd_exercise_explain (const RdExercise *self, RdDirection direction)
{
  const gboolean right = rd_exercise_passes (self, direction);
  const RdDirection played = right ? self->played : direction;
  const RdDirection better = right ? direction : self->best;
  const RdReason reason = right && self->reason == RD_REASON_SURE_TILE
                              ? rd_reason_find_sure_tile (&self->board, self->odds, better)
                              : rd_reason_try (self->reason, &self->board, self->odds, played,
                                               better);

  return reason.kind != RD_REASON_NONE ? reason
                                       : rd_reason_find (&self->board, self->odds, played, better);
}

RdSpawn
rd_exercise_choose_spawn (const RdExercise *self, RdDirection direction)
{
  RdBoard board = self->board;
  RdSpawn spawn = { 0 };
  double least = G_MAXDOUBLE;

  if (!rd_exercise_passes (self, direction))
    spawn = rd_exercise_explain (self, direction).harm;

  if (spawn.tile != RD_TILE_NONE)
    return spawn;

  rd_board_slide (&board, direction, NULL);

  for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
    if (board.cells[cell] == RD_TILE_NONE)
      {
        double values[RD_N_DIRECTIONS] = { 0 };
        double best = 0;

        board.cells[cell] = 1;
        rd_network_value_moves (&board, self->odds, 1, values);
        board.cells[cell] = RD_TILE_NONE;

        for (guint i = 0; i < RD_N_DIRECTIONS; i++)
          best = MAX (best, values[i]);

        if (best < least)
          {
            least = best;
            spawn = (RdSpawn){ (guint8) cell, 1 };
          }
      }

  return spawn;
}

gboolean
rd_exercise_go_on (RdExercise *self, RdDirection direction)
{
  RdSpawn spawn;

  if (self->reason != RD_REASON_SURE_TILE ||
      rd_sure_count_moves (&self->board, self->odds, direction) <= 1)
    return FALSE;

  spawn = rd_exercise_choose_spawn (self, direction);
  rd_board_slide (&self->board, direction, NULL);
  self->board.cells[spawn.cell] = spawn.tile;
  self->pass = 0;
  rd_sure_find_quickest (&self->board, self->odds, &self->best);

  for (RdDirection next = 0; next < RD_N_DIRECTIONS; next++)
    if (rd_sure_count_moves (&self->board, self->odds, next) > 0)
      self->pass |= 1U << next;

  return TRUE;
}

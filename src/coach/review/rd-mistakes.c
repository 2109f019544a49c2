/* A quick look at every move finds suspects. The costliest of those are put to the hint itself. On
 * 4x4 they must also have a reason, and make a difference to the steady player. */

#include "coach/review/rd-mistakes.h"

#include "coach/rd-coach.h"
#include "coach/rd-shape.h"
#include "coach/review/rd-steady-player.h"
#include "coach/search/rd-network-search.h"
#include "coach/search/rd-risk.h"
#include "coach/solver/rd-perfect.h"

/* Where moves have values, a game has no more mistakes than this. */
#define MOST_MISTAKES 4

/* In the network's points. Small losses are a matter of style, so they are shown only to a player
 * who would otherwise have fewer than FEWEST_MISTAKES to learn from. */
#define SUSPECT_LOSS 2000
#define SMALL_LOSS 3500
#define CLEAR_LOSS 6500
#define FEWEST_MISTAKES 2

/* On 4x4, a mistake within so many moves of a costlier one is part of the same trouble. */
#define EPISODE_MOVES 10

/* These bound the time that a game of any length takes after its quick look. */
#define MOST_HINTS 32
#define MOST_TRIALS 12

/* In the steady player's chance of lasting. */
#define CLEAR_GAIN 0.02

#define SMALLEST_LOST_CORNER 7
#define FEWEST_MOVES_WITHOUT_CORNER 20

typedef struct
{
  const RdHistory *history;
  RdOdds odds;
  GCancellable *cancellable;
  GArray *suspects; /* of RdMistake, each with a first idea of its loss and no better move */
  RdFindings *findings;
} Review;

static gint
compare_losses (gconstpointer a, gconstpointer b)
{
  const double one = ((const RdMistake *) a)->loss;
  const double other = ((const RdMistake *) b)->loss;

  return (one < other) - (one > other);
}

static gint
compare_moves (gconstpointer a, gconstpointer b)
{
  const guint one = ((const RdMistake *) a)->move;
  const guint other = ((const RdMistake *) b)->move;

  return (one > other) - (one < other);
}

static RdBoard
get_board (const Review *self, const RdMistake *mistake)
{
  return rd_history_position_at (self->history, mistake->move - 1).board;
}

static RdCost
measure_cost (const double values[RD_N_DIRECTIONS], RdDirection played)
{
  const RdDirection best = rd_values_find_best (values, played);

  return (RdCost){ best, values[best] - values[played] };
}

static gboolean
is_turning_point (const RdBoard *board, RdOdds odds, RdDirection played)
{
  const RdRisk turning = rd_risk_get_turning (odds);
  const RdRisk taken = rd_risk_of_move (board, played, odds, RD_RISK_MAX_HORIZON);

  for (RdDirection other = 0; taken >= turning && other < RD_N_DIRECTIONS; other++)
    if (other != played && rd_board_can_slide (board, other) &&
        rd_risk_of_move (board, other, odds, RD_RISK_MAX_HORIZON) + turning <= taken)
      return TRUE;

  return FALSE;
}

static void
screen_move (Review *self, const RdBoard *board, guint number)
{
  RdMistake suspect = { .move = number,
                        .played = rd_history_get_move (self->history, number - 1)->direction };
  double values[RD_N_DIRECTIONS];

  if (rd_perfect_value_moves (board, self->odds, self->cancellable, values))
    {
      const RdCost cost = measure_cost (values, suspect.played);

      g_array_append_val (self->findings->costs, cost);
      suspect.judge = RD_JUDGE_TABLE;
      suspect.loss = cost.loss;

      if (suspect.loss <= 0)
        return;
    }
  else if (rd_network_value_moves (board, self->odds, 1, values))
    {
      suspect.judge = RD_JUDGE_NETWORK;

      if (measure_cost (values, suspect.played).loss < SUSPECT_LOSS)
        return;

      rd_network_value_moves (board, self->odds, 2, values);
      suspect.loss = measure_cost (values, suspect.played).loss;

      if (suspect.loss < SMALL_LOSS)
        return;
    }
  else if (is_turning_point (board, self->odds, suspect.played))
    suspect.judge = RD_JUDGE_RISK;
  else
    return;

  g_array_append_val (self->suspects, suspect);
}

/* Whether the hint faults the move, in a way that is worth showing. Completes the @suspect. */
static gboolean
ask_for_hint (const Review *self, RdMistake *suspect)
{
  const RdBoard board = get_board (self, suspect);
  RdAdvice advice;

  if (!rd_coach_advise (&board, self->odds, self->cancellable, &advice, NULL) ||
      advice.moves[suspect->played].rating < RD_RATING_RISKY ||
      rd_sure_count_moves (&board, self->odds, suspect->played) > 0)
    return FALSE;

  suspect->better = advice.best;
  suspect->loss = advice.moves[suspect->played].loss;
  suspect->reason = advice.moves[suspect->played].reason;

  return suspect->judge != RD_JUDGE_NETWORK || suspect->reason.kind != RD_REASON_NONE;
}

/* Of the moves that gave up the tile which the game never made, takes the one with the shortest way
 * to it, and of those the last. */
static void
find_lost_tile (Review *self)
{
  const RdTile best = rd_board_best_tile (&rd_history_get_end (self->history)->board);
  RdMistake lost = { .judge = RD_JUDGE_NETWORK };
  guint fewest = RD_SURE_MAX_MOVES;

  if (best + 1 < RD_COACH_FIRST_SURE_TILE)
    return;

  const guint first = rd_history_find_tile (self->history, best)->n_moves;
  RdPosition position = rd_history_position_at (self->history, first);

  for (guint i = first; i < rd_history_get_length (self->history); i++)
    {
      const RdMove *move = rd_history_get_move (self->history, i);
      RdDirection quickest;
      const guint n_moves = rd_sure_count_moves (&position.board, self->odds, move->direction) == 0
                                ? rd_sure_find_quickest (&position.board, self->odds, &quickest)
                                : 0;

      if (n_moves > 0 && n_moves <= fewest)
        {
          fewest = n_moves;
          lost.move = i + 1;
          lost.played = move->direction;
        }

      rd_position_apply (&position, move, NULL);
    }

  if (lost.move > 0 && ask_for_hint (self, &lost))
    {
      g_array_append_val (self->findings->mistakes, lost);
      self->findings->lost_tile = lost.move;
    }
}

/* Call it for each move in turn. */
static void
follow_corner (RdLostCorner *lost, guint number, const RdBoard *before, const RdBoard *after)
{
  if (rd_shape_find_corner (after) >= 0)
    *lost = (RdLostCorner){ 0 };
  else if (rd_shape_find_corner (before) >= 0 &&
           rd_board_best_tile (before) >= SMALLEST_LOST_CORNER)
    *lost = (RdLostCorner){ number, rd_board_best_tile (after), rd_shape_is_forced_out (before),
                            rd_board_best_tile (after) > rd_board_best_tile (before) };
}

/* Some moves are better only in the coach's hands. These reasons hold in anyone's. */
static gboolean
needs_trial (const Review *self, const RdMistake *mistake)
{
  const RdBoard board = get_board (self, mistake);
  const RdReason *reason = &mistake->reason;

  return reason->kind != RD_REASON_LAST_CELL && reason->kind != RD_REASON_STUCK &&
         (reason->kind != RD_REASON_SURE_TILE || reason->tile < RD_COACH_FIRST_SURE_TILE) &&
         rd_steady_player_can_play (&board);
}

static gboolean
is_worth_showing (const GArray *shown, const RdMistake *suspect)
{
  if (suspect->judge != RD_JUDGE_NETWORK)
    return TRUE;

  for (guint i = 0; i < shown->len; i++)
    if (ABS ((gint64) g_array_index (shown, RdMistake, i).move - suspect->move) <= EPISODE_MOVES)
      return FALSE;

  return suspect->loss >= (shown->len < FEWEST_MISTAKES ? SMALL_LOSS : CLEAR_LOSS);
}

/* A move that makes little difference to the steady player is kept in @reserve, unless it lost the
 * corner for good. */
static void
try_suspect (const Review *self, const RdMistake *suspect, GArray *reserve)
{
  const RdBoard board = get_board (self, suspect);
  const double gain = rd_steady_player_try_move (&board, suspect->better, self->odds) -
                      rd_steady_player_try_move (&board, suspect->played, self->odds);

  if (gain <= 0)
    return;

  if (gain >= CLEAR_GAIN || suspect->move == self->findings->lost_corner.move)
    g_array_append_vals (self->findings->mistakes, suspect, 1);
  else
    g_array_append_vals (reserve, suspect, 1);
}

static void
fill_from_reserve (GArray *mistakes, const GArray *reserve)
{
  for (guint i = 0; i < reserve->len && mistakes->len < FEWEST_MISTAKES; i++)
    if (is_worth_showing (mistakes, &g_array_index (reserve, RdMistake, i)))
      g_array_append_vals (mistakes, &g_array_index (reserve, RdMistake, i), 1);
}

static gboolean
confirm_suspects (Review *self, const RdProgress *progress, GError **error)
{
  GArray *mistakes = self->findings->mistakes;
  g_autoptr (GArray) reserve = g_array_new (FALSE, FALSE, sizeof (RdMistake));
  guint n_hints = 0;
  guint n_trials = 0;

  g_array_sort (self->suspects, compare_losses);

  for (guint i = 0; i < self->suspects->len; i++)
    {
      RdMistake *suspect = &g_array_index (self->suspects, RdMistake, i);

      if (!rd_progress_report (progress, i, self->suspects->len, error))
        return FALSE;

      if (suspect->judge != RD_JUDGE_RISK &&
          (mistakes->len >= MOST_MISTAKES || !is_worth_showing (mistakes, suspect)))
        continue;

      if (suspect->judge == RD_JUDGE_NETWORK && ++n_hints > MOST_HINTS)
        continue;

      if (!ask_for_hint (self, suspect) || !is_worth_showing (mistakes, suspect))
        continue;

      if (!needs_trial (self, suspect))
        g_array_append_vals (mistakes, suspect, 1);
      else if (++n_trials <= MOST_TRIALS)
        try_suspect (self, suspect, reserve);
    }

  fill_from_reserve (mistakes, reserve);
  g_array_sort (mistakes, compare_moves);

  return rd_progress_report (progress, 1, 1, error);
}

gboolean
rd_mistakes_find (const RdHistory *history,
                  RdOdds odds,
                  const RdProgress *progress,
                  RdFindings *findings,
                  GError **error)
{
  const guint length = rd_history_get_length (history);
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (RdMistake));
  Review review = { history, odds, rd_progress_get_cancellable (progress), suspects, findings };
  RdPosition position = *rd_history_get_start (history);
  RdProgressPart part;

  *findings = (RdFindings){ .mistakes = g_array_new (FALSE, FALSE, sizeof (RdMistake)),
                            .costs = g_array_new (FALSE, FALSE, sizeof (RdCost)) };

  for (guint i = 0; i < length; i++)
    {
      const RdBoard before = position.board;

      if (!rd_progress_report (rd_progress_part (&part, progress, 0, 2), i, length, error))
        return FALSE;

      screen_move (&review, &before, i + 1);
      rd_position_apply (&position, rd_history_get_move (history, i), NULL);
      follow_corner (&findings->lost_corner, i + 1, &before, &position.board);
    }

  if (length - findings->lost_corner.move < FEWEST_MOVES_WITHOUT_CORNER)
    findings->lost_corner = (RdLostCorner){ 0 };

  if (findings->costs->len < length)
    g_array_set_size (findings->costs, 0);

  find_lost_tile (&review);

  return confirm_suspects (&review, rd_progress_part (&part, progress, 1, 2), error);
}

const RdMistake *
rd_findings_get_mistake (const RdFindings *self, guint move)
{
  for (guint i = 0; i < self->mistakes->len; i++)
    if (g_array_index (self->mistakes, RdMistake, i).move == move)
      return &g_array_index (self->mistakes, RdMistake, i);

  return NULL;
}

const RdMistake *
rd_findings_get_costliest (const RdFindings *self)
{
  const RdMistake *costliest = NULL;

  for (guint i = 0; i < self->mistakes->len; i++)
    if (costliest == NULL || g_array_index (self->mistakes, RdMistake, i).loss >= costliest->loss)
      costliest = &g_array_index (self->mistakes, RdMistake, i);

  return costliest;
}

RdReasonKind
rd_findings_get_main_reason (const RdFindings *self)
{
  const RdMistake *costliest = rd_findings_get_costliest (self);

  if (self->lost_corner.move > 0 && !self->lost_corner.outgrown)
    return self->lost_corner.forced ? RD_REASON_FORCED_OUT : RD_REASON_CORNER;

  if (self->lost_tile > 0)
    return RD_REASON_SURE_TILE;

  return costliest != NULL ? costliest->reason.kind : RD_REASON_NONE;
}

double
rd_findings_get_total_loss (const RdFindings *self)
{
  double total = 0;

  for (guint i = 0; i < self->costs->len; i++)
    total += g_array_index (self->costs, RdCost, i).loss;

  return total;
}

void
rd_findings_clear (RdFindings *self)
{
  g_clear_pointer (&self->mistakes, g_array_unref);
  g_clear_pointer (&self->costs, g_array_unref);
}

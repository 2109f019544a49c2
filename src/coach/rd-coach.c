#include "coach/rd-coach.h"

#include "coach/search/rd-network-search.h"
#include "coach/search/rd-plain-search.h"
#include "coach/search/rd-risk.h"
#include "coach/solver/rd-perfect.h"

#include <glib/gi18n.h>

/* How many spawns ahead the network compares the moves. */
#define RATING_DEPTH 2

/* As shares of the points that the best move expects. Where moves have no values, a losing one
 * gives up this share of the best move's chance to survive. */
#define RISKY_SHARE 0.07
#define LOSING_SHARE 0.5

static RdRating
rate (gboolean best, gboolean risky, double share_lost)
{
  if (best)
    return RD_RATING_BEST;

  if (share_lost >= LOSING_SHARE)
    return RD_RATING_LOSING;

  return risky ? RD_RATING_RISKY : RD_RATING_FINE;
}

/* @values are the points that each move expects. */
static void
rate_by_values (const RdBoard *board, const double values[RD_N_DIRECTIONS], RdAdvice *advice)
{
  const double expected = values[advice->best];

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      {
        const double loss = MAX (expected - values[direction], 0);
        const double share = loss / MAX (expected, 1);
        const RdRating rating = rate (direction == advice->best, share >= RISKY_SHARE, share);

        advice->moves[direction] = (RdRatedMove){ .legal = TRUE, .rating = rating, .loss = loss };
      }
}

static gboolean
advise_by_table (const RdBoard *board, RdOdds odds, GCancellable *cancellable, RdAdvice *advice)
{
  double values[RD_N_DIRECTIONS];
  double best = -1;

  if (!rd_perfect_value_moves (board, odds, cancellable, values))
    return FALSE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (values[direction] > best && rd_board_can_slide (board, direction))
      {
        best = values[direction];
        advice->best = direction;
      }

  advice->exact = TRUE;
  rate_by_values (board, values, advice);

  return TRUE;
}

/* If some move makes a big tile for sure, a bit for each one that does not. */
static guint
find_unsure_moves (const RdBoard *board, RdOdds odds)
{
  guint unsure = 0;

  if (rd_board_best_tile (board) + 1 < RD_COACH_FIRST_SURE_TILE)
    return 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_sure_count_moves (board, odds, direction) == 0)
      unsure |= 1U << direction;

  return unsure == (1U << RD_N_DIRECTIONS) - 1 ? 0 : unsure;
}

static gboolean
advise_by_network (const RdBoard *board, RdOdds odds, GCancellable *cancellable, RdAdvice *advice)
{
  const guint unsure = find_unsure_moves (board, odds);
  double values[RD_N_DIRECTIONS];

  if (!rd_network_search (board, odds, RD_EFFORT_NORMAL, unsure, cancellable, &advice->best))
    return FALSE;

  rd_network_value_moves (board, odds, RATING_DEPTH, values);
  rate_by_values (board, values, advice);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (unsure >> direction & 1 && advice->moves[direction].legal)
      advice->moves[direction].rating = MAX (advice->moves[direction].rating, RD_RATING_RISKY);

  return TRUE;
}

/* The plain search does not count points. So what getting stuck forfeits is taken to be the points
 * for building the best tile once more, from 2s, and merging the two. */
static double
estimate_stake (const RdBoard *board)
{
  const RdTile best = rd_board_best_tile (board);

  return (double) rd_tile_value (best) * (best + 1);
}

/* Where some move would be a turning point, the search chooses only among the safest. */
static void
advise_by_risk (const RdBoard *board, RdOdds odds, GCancellable *cancellable, RdAdvice *advice)
{
  const RdRisk turning = rd_risk_get_turning (odds);
  RdRisk risks[RD_N_DIRECTIONS] = { 0 };
  RdRisk least = G_MAXUINT64;
  RdRisk most = 0;
  guint shunned = 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      {
        risks[direction] = rd_risk_of_move (board, direction, odds, RD_RISK_MAX_HORIZON);
        least = MIN (least, risks[direction]);
        most = MAX (most, risks[direction]);
      }

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (most - least >= turning && risks[direction] > least)
      shunned |= 1U << direction;

  advice->best = rd_plain_search (board, odds, RD_EFFORT_NORMAL, shunned, cancellable);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      {
        const RdRisk added = risks[direction] - MIN (risks[direction], risks[advice->best]);
        const double chance = rd_risk_to_chance (added, odds);
        const double left = 1 - rd_risk_to_chance (risks[advice->best], odds);
        const RdRating rating = rate (direction == advice->best, added >= turning,
                                      added > 0 ? chance / left : 0);

        advice->moves[direction] = (RdRatedMove){ .legal = TRUE,
                                                  .rating = rating,
                                                  .loss = chance * estimate_stake (board) };
      }
}

static void
explain (const RdBoard *board, RdOdds odds, RdAdvice *advice)
{
  guint least;

  advice->reason = rd_reason_find_sure_tile (board, odds, advice->best);
  least = advice->reason.kind != RD_REASON_NONE ? 0 : G_MAXUINT;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdRatedMove *move = &advice->moves[direction];
      guint order;

      if (!move->legal || direction == advice->best)
        continue;

      move->reason = rd_reason_find (board, odds, direction, advice->best);
      order = move->reason.kind + (move->rating < RD_RATING_RISKY ? RD_N_REASONS : 0);

      if (move->reason.kind != RD_REASON_NONE && order < least)
        {
          least = order;
          advice->reason = move->reason;
        }
    }
}

static gboolean
check_has_move (const RdBoard *board, GError **error)
{
  if (!rd_board_is_over (board))
    return TRUE;

  /* Translators: the answer to asking for a hint when there is no move to suggest. */
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("The game is over: no move is left"));

  return FALSE;
}

gboolean
rd_coach_choose (const RdBoard *board,
                 RdOdds odds,
                 RdEffort effort,
                 GCancellable *cancellable,
                 RdDirection *direction,
                 GError **error)
{
  RdAdvice advice = { 0 };

  g_return_val_if_fail (effort == RD_EFFORT_QUICK || effort == RD_EFFORT_NORMAL, FALSE);

  if (!check_has_move (board, error))
    return FALSE;

  if (!advise_by_table (board, odds, cancellable, &advice) &&
      !rd_network_search (board, odds, effort,
                          effort == RD_EFFORT_NORMAL ? find_unsure_moves (board, odds) : 0,
                          cancellable, &advice.best))
    {
      if (effort == RD_EFFORT_QUICK)
        advice.best = rd_plain_search (board, odds, effort, 0, cancellable);
      else
        advise_by_risk (board, odds, cancellable, &advice);
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  *direction = advice.best;

  return TRUE;
}

gboolean
rd_coach_advise (const RdBoard *board,
                 RdOdds odds,
                 GCancellable *cancellable,
                 RdAdvice *advice,
                 GError **error)
{
  if (!check_has_move (board, error))
    return FALSE;

  *advice = (RdAdvice){ 0 };

  if (!advise_by_table (board, odds, cancellable, advice) &&
      !advise_by_network (board, odds, cancellable, advice))
    advise_by_risk (board, odds, cancellable, advice);

  explain (board, odds, advice);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

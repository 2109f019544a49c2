#include "coach/rd-review.h"

#include "coach/rd-risk.h"

#define MOVES_PER_REPORT 64

G_STATIC_ASSERT (RD_REVIEW_HORIZON <= RD_RISK_MAX_HORIZON);

gboolean
rd_review_examine_move (const RdBoard *board, RdOdds odds, RdTurningPoint *point)
{
  const RdRisk threshold = rd_risk_get_turning (odds);
  const RdRisk taken = rd_risk_of_move (board, point->played, odds, RD_REVIEW_HORIZON);
  RdRisk least = taken;

  if (taken < threshold)
    return FALSE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS && least > 0; direction++)
    if (direction != point->played && rd_board_can_slide (board, direction))
      {
        const RdRisk risk = rd_risk_of_move (board, direction, odds, RD_REVIEW_HORIZON);

        if (risk < least)
          {
            least = risk;
            point->better = direction;
          }
      }

  point->risk_played = rd_risk_to_chance (taken, odds);
  point->risk_better = rd_risk_to_chance (least, odds);

  return taken - least >= threshold;
}

/* One crowded move can take long, so a cancellation is looked for more often than progress is told.
 */
static gboolean
report_progress (const RdProgress *progress, guint done, guint total, GError **error)
{
  if (progress != NULL && done % MOVES_PER_REPORT != 0)
    return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);

  return rd_progress_report (progress, done, total, error);
}

GArray *
rd_review_find_turning_points (const RdHistory *history,
                               guint n_moves,
                               RdOdds odds,
                               const RdProgress *progress,
                               GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (RdTurningPoint));
  RdPosition position = *rd_history_get_start (history);

  g_return_val_if_fail (n_moves <= rd_history_get_length (history), NULL);

  for (guint i = 0; i < n_moves; i++)
    {
      const RdMove *move = rd_history_get_move (history, i);
      RdTurningPoint point = { .move = i + 1, .played = move->direction };

      if (!report_progress (progress, i, n_moves, error))
        return NULL;

      if (rd_review_examine_move (&position.board, odds, &point))
        g_array_append_val (points, point);

      rd_position_apply (&position, move, NULL);
    }

  return rd_progress_report (progress, n_moves, n_moves, error) ? g_steal_pointer (&points) : NULL;
}

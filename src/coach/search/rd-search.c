#include "coach/search/rd-search.h"

/* Most positions are leaves, which are not worth remembering. */
#define POSITIONS_PER_MEMO 8

/* A depth seldom costs less than this many times the one before. */
#define LEAST_GROWTH 3

typedef struct
{
  RdDirection direction;
  int value;
} Candidate;

/* Returns how many of the @candidates are within @margin of the best, and leaves those first, with
 * the best at the front. */
static guint
narrow_down (Candidate *candidates, guint n_candidates, int margin)
{
  for (guint i = 1; i < n_candidates; i++)
    for (guint j = i; j > 0 && candidates[j].value > candidates[j - 1].value; j--)
      {
        const Candidate better = candidates[j];

        candidates[j] = candidates[j - 1];
        candidates[j - 1] = better;
      }

  while ((gint64) candidates[0].value - candidates[n_candidates - 1].value > margin)
    n_candidates--;

  return n_candidates;
}

RdDirection
rd_search_run (const RdBoard *board,
               RdOdds odds,
               const RdSearchLimits *limits,
               GCancellable *cancellable,
               RdAppraiseFunc appraise,
               gconstpointer user_data)
{
  const guint memo_bits = g_bit_storage ((gulong) limits->budget / POSITIONS_PER_MEMO);
  g_autofree RdMemo *memos = g_new0 (RdMemo, (gsize) 1 << memo_bits);
  RdSearch search = {
    rd_odds_chance_of_four (odds), cancellable, limits->budget, memos, memo_bits,
  };
  Candidate candidates[RD_N_DIRECTIONS] = { 0 };
  guint n_candidates = 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (!(limits->shunned >> direction & 1) && rd_board_can_slide (board, direction))
      candidates[n_candidates++].direction = direction;

  for (guint depth = 1; depth <= limits->max_depth && n_candidates > 1; depth++)
    {
      const int before = search.budget;

      for (guint i = 0; i < n_candidates; i++)
        candidates[i].value = appraise (&search, candidates[i].direction, depth, user_data);

      if (search.budget < 0)
        break;

      n_candidates = narrow_down (candidates, n_candidates, limits->margin);

      if ((before - search.budget) * LEAST_GROWTH > search.budget)
        break;
    }

  return candidates[0].direction;
}

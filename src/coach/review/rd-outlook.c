#include "coach/review/rd-outlook.h"

#include "coach/review/rd-steady-player.h"
#include "coach/search/rd-risk.h"

#define N_PLAYOUTS 100

#define MOST_EVEN_POINTS 80
#define LEAST_SPACING 10

/* A position is good if it has this share of the best chance that the game had of its last goal.
 * Even odds are always good enough. */
#define GOOD_SHARE 0.7
#define ALWAYS_GOOD 0.5

/* A goal whose chance stays below this tells little. Then a position is good if the steady player
 * is likely to last for a while. */
#define REMOTE_CHANCE 0.2
#define LASTING_MOVES 50
#define LASTING_CHANCE 0.75

/* Without an outlook, the search for a safe position goes back no further. */
#define MOST_MOVES_BACK 100

double
rd_outlook_estimate (const RdBoard *board, RdOdds odds)
{
  return rd_steady_player_try (board, odds, N_PLAYOUTS);
}

static gint
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

GArray *
rd_outlook_plan (const RdHistory *history, const GArray *mistakes)
{
  const guint length = rd_history_get_length (history);
  const guint spacing = MAX (length / MOST_EVEN_POINTS + 1, LEAST_SPACING);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *points = g_array_new (FALSE, FALSE, sizeof (RdOutlookPoint));

  for (guint n_moves = 0; n_moves < length; n_moves += spacing)
    g_array_append_val (numbers, n_moves);

  for (guint i = 0; i < mistakes->len; i++)
    {
      const guint move = g_array_index (mistakes, RdMistake, i).move;
      const guint sides[] = { move - 1, move };

      g_array_append_vals (numbers, sides, G_N_ELEMENTS (sides));
    }

  g_array_append_val (numbers, length);
  g_array_sort (numbers, compare_numbers);

  for (guint i = 0; i < numbers->len; i++)
    {
      const guint n_moves = g_array_index (numbers, guint, i);
      const RdBoard board = rd_history_position_at (history, n_moves).board;
      const RdOutlookPoint point = { n_moves, rd_steady_player_get_goal (&board), -1 };

      if ((i == 0 || n_moves != g_array_index (numbers, guint, i - 1)) &&
          rd_steady_player_can_play (&board))
        g_array_append_val (points, point);
    }

  return points;
}

static gboolean
is_likely_to_last (const RdHistory *history, guint n_moves, RdOdds odds)
{
  const RdBoard board = rd_history_position_at (history, n_moves).board;

  return rd_steady_player_try_to_last (&board, LASTING_MOVES, odds, N_PLAYOUTS) >= LASTING_CHANCE;
}

static gboolean
find_last_promising (const GArray *outlook, const RdHistory *history, RdOdds odds, guint *n_moves)
{
  const RdOutlookPoint *points = (gconstpointer) outlook->data;
  double peak = 0;

  if (outlook->len == 0 || points[outlook->len - 1].move != rd_history_get_length (history))
    return FALSE;

  for (guint i = 0; i < outlook->len; i++)
    if (points[i].tile == points[outlook->len - 1].tile)
      peak = MAX (peak, points[i].chance);

  for (guint i = outlook->len; i-- > 0;)
    if (peak < REMOTE_CHANCE ? is_likely_to_last (history, points[i].move, odds)
                             : points[i].chance >= MIN (peak * GOOD_SHARE, ALWAYS_GOOD))
      {
        *n_moves = points[i].move;
        return TRUE;
      }

  return FALSE;
}

static gboolean
has_safe_move (const RdBoard *board, RdOdds odds)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction) &&
        rd_risk_of_move (board, direction, odds, RD_RISK_MAX_HORIZON) == 0)
      return TRUE;

  return FALSE;
}

/* The last position, up to that of the last mistake, with a move that has no risk at all. */
static guint
find_last_safe (const GArray *mistakes, const RdHistory *history, RdOdds odds)
{
  guint n_moves = rd_history_get_length (history) - 1;

  if (mistakes->len > 0)
    n_moves = g_array_index (mistakes, RdMistake, mistakes->len - 1).move - 1;

  for (guint i = 0; i < MOST_MOVES_BACK && n_moves > 0; i++, n_moves--)
    {
      const RdBoard board = rd_history_position_at (history, n_moves).board;

      if (has_safe_move (&board, odds))
        break;
    }

  return n_moves;
}

gboolean
rd_outlook_find_last_good (const GArray *outlook,
                           const GArray *mistakes,
                           const RdHistory *history,
                           RdOdds odds,
                           guint *n_moves)
{
  if (rd_history_get_length (history) == 0 ||
      !rd_board_is_over (&rd_history_get_end (history)->board))
    return FALSE;

  if (!find_last_promising (outlook, history, odds, n_moves))
    *n_moves = find_last_safe (mistakes, history, odds);

  return TRUE;
}

#include "coach/practice/rd-habits.h"

#include "coach/search/rd-network-search.h"

/* In the network's points, one spawn ahead. */
#define COSTLY_LOSS 1500

/* The rates are a little below those of a careful simulated player. Without them, missed pairs
 * would always come first: any slip on a full board tends to miss one. */
static const struct
{
  RdReasonKind kind;
  double usual_rate;
} known[] = {
  { RD_REASON_SURE_TILE, 0.10 }, { RD_REASON_LAST_CELL, 0.06 }, { RD_REASON_CORNER, 0.001 },
  { RD_REASON_LINE_UP, 0.08 },   { RD_REASON_FULL_ROW, 0.01 },
};

/* A bit for the first kind that holds. A sure tile is often lost through another habit, so it hides
 * none. */
static guint
find_habits (const RdBoard *board, RdOdds odds, RdDirection played, RdDirection better)
{
  const guint sure = 1U << RD_REASON_SURE_TILE;
  guint kinds = 0;

  for (guint i = 0; i < G_N_ELEMENTS (known) && (kinds & ~sure) == 0; i++)
    if (rd_reason_try (known[i].kind, board, odds, played, better).kind != RD_REASON_NONE)
      kinds |= 1U << known[i].kind;

  return kinds;
}

static void
add_move (RdHabits *self, const RdBoard *board, RdOdds odds, RdDirection played)
{
  double values[RD_N_DIRECTIONS];
  guint possible = 0;
  guint shown = 0;

  if (!rd_network_value_moves (board, odds, 1, values))
    return;

  const RdDirection best = rd_values_find_best (values, played);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (values[best] - values[direction] >= COSTLY_LOSS && rd_board_can_slide (board, direction))
      {
        const guint kinds = find_habits (board, odds, direction, best);

        possible |= kinds;

        if (direction == played && rd_sure_count_moves (board, odds, played) == 0)
          shown = kinds;
      }

  for (RdReasonKind kind = 1; kind < RD_N_REASONS; kind++)
    {
      self->habits[kind].n_chances += possible >> kind & 1;

      if (shown >> kind & 1)
        {
          self->habits[kind].n_times++;
          self->habits[kind].loss += values[best] - values[played];
        }
    }
}

gboolean
rd_habits_add (RdHabits *self,
               const RdHistory *history,
               RdOdds odds,
               const RdProgress *progress,
               GError **error)
{
  const RdHabits before = *self;
  RdPosition position = *rd_history_get_start (history);
  const RdBoard *board = &position.board;

  if (board->columns != RD_BITBOARD_SIDE || board->rows != RD_BITBOARD_SIDE)
    return TRUE;

  for (guint i = 0; i < rd_history_get_length (history); i++)
    {
      const RdMove *move = rd_history_get_move (history, i);

      if (!rd_progress_report (progress, i, rd_history_get_length (history), error))
        return FALSE;

      add_move (self, board, odds, move->direction);
      rd_position_apply (&position, move, NULL);
    }

  self->n_games++;

  for (RdReasonKind kind = 1; kind < RD_N_REASONS; kind++)
    self->habits[kind].n_games += self->habits[kind].n_times > before.habits[kind].n_times;

  return TRUE;
}

double
rd_habit_get_rate (const RdHabit *self)
{
  return (double) self->n_times / MAX (self->n_chances, 1);
}

double
rd_habits_weigh (const RdHabits *self, RdReasonKind kind)
{
  const double rate = rd_habit_get_rate (&self->habits[kind]);

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i].kind == kind && rate > known[i].usual_rate)
      return self->habits[kind].loss * (1 - known[i].usual_rate / rate);

  return 0;
}

RdReasonKind
rd_habits_get_focus (const RdHabits *self)
{
  RdReasonKind focus = RD_REASON_NONE;

  for (RdReasonKind kind = 1; self->n_games >= RD_HABITS_FEWEST_GAMES && kind < RD_N_REASONS;
       kind++)
    if (rd_habits_weigh (self, kind) > rd_habits_weigh (self, focus))
      focus = kind;

  return focus;
}

#include "coach/review/rd-reason.h"

#include "coach/search/rd-risk.h"

/* Below 32, the best tile is soon made again anywhere. */
#define SMALLEST_CORNER_TILE 5

/* A tile of up to 8 is buried if every neighbour is at least four times as large. */
#define LARGEST_BURIED_TILE 3
#define BURYING_MARGIN 2

typedef struct
{
  RdBoard board;
  RdSlide slide;
} Outcome;

static Outcome
try_move (const RdBoard *board, RdDirection direction)
{
  Outcome outcome = { .board = *board };

  rd_board_slide (&outcome.board, direction, &outcome.slide);

  return outcome;
}

static gboolean
is_corner (const RdBoard *board, guint cell)
{
  const guint column = cell % board->columns;
  const guint row = cell / board->columns;

  return (column == 0 || column == board->columns - 1U) && (row == 0 || row == board->rows - 1U);
}

/* The corner that holds a best tile, or -1. */
static int
find_best_corner (const RdBoard *board)
{
  const RdTile best = rd_board_best_tile (board);

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    if (board->cells[cell] == best && is_corner (board, cell))
      return (int) cell;

  return -1;
}

static gboolean
explain_corner (const RdBoard *board,
                const Outcome *played,
                const Outcome *better,
                RdReason *reason)
{
  const int corner = find_best_corner (board);

  if (corner < 0 || board->cells[corner] < SMALLEST_CORNER_TILE ||
      better->slide.to[corner] != corner || find_best_corner (&played->board) >= 0)
    return FALSE;

  /* It may have stayed, and been outgrown by a merge elsewhere; or merged as it left. */
  if (is_corner (board, played->slide.to[corner]) ||
      rd_slide_merged_at (&played->slide, played->slide.to[corner]))
    return FALSE;

  *reason = (RdReason){ .kind = RD_REASON_CORNER,
                        .tile = board->cells[corner],
                        .cell = played->slide.to[corner] };

  return TRUE;
}

static gboolean
is_buried (const RdBoard *board, guint cell)
{
  const RdTile tile = board->cells[cell];
  const guint columns = board->columns;
  const int least = tile + BURYING_MARGIN;
  guint column;

  g_assert (columns >= RD_MIN_SIDE);
  column = cell % columns;

  return tile != RD_TILE_NONE && tile <= LARGEST_BURIED_TILE &&
         (column == 0 || board->cells[cell - 1] >= least) &&
         (column == columns - 1 || board->cells[cell + 1] >= least) &&
         (cell < columns || board->cells[cell - columns] >= least) &&
         (cell + columns >= rd_board_n_cells (board) || board->cells[cell + columns] >= least);
}

static guint
count_buried (const RdBoard *board)
{
  guint count = 0;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    count += is_buried (board, cell) ? 1 : 0;

  return count;
}

static gboolean
explain_buried (const RdBoard *board,
                const Outcome *played,
                const Outcome *better,
                RdReason *reason)
{
  if (count_buried (&played->board) <= count_buried (&better->board))
    return FALSE;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    {
      const guint to = played->slide.to[cell];

      if (board->cells[cell] != RD_TILE_NONE && !is_buried (board, cell) &&
          is_buried (&played->board, to) && !is_buried (&better->board, better->slide.to[cell]))
        {
          *reason =
              (RdReason){ .kind = RD_REASON_BURIED, .tile = played->board.cells[to], .cell = to };
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
explain_risk (const RdBoard *board,
              RdOdds odds,
              RdDirection played,
              RdDirection better,
              RdReason *reason)
{
  const RdRisk taken = rd_risk_of_move (board, played, odds, RD_RISK_MAX_HORIZON);
  RdRisk left;

  if (taken < rd_risk_get_turning (odds))
    return FALSE;

  left = rd_risk_of_move (board, better, odds, RD_RISK_MAX_HORIZON);

  if (taken < left + rd_risk_get_turning (odds))
    return FALSE;

  *reason = (RdReason){ .kind = RD_REASON_STUCK,
                        .risk_played = rd_risk_to_chance (taken, odds),
                        .risk_better = rd_risk_to_chance (left, odds) };

  return TRUE;
}

RdReason
rd_reason_find (const RdBoard *board, RdOdds odds, RdDirection played, RdDirection better)
{
  const Outcome after_played = try_move (board, played);
  const Outcome after_better = try_move (board, better);
  RdReason reason = { .kind = RD_REASON_NONE };

  if (!explain_risk (board, odds, played, better, &reason) &&
      !explain_corner (board, &after_played, &after_better, &reason))
    explain_buried (board, &after_played, &after_better, &reason);

  return reason;
}

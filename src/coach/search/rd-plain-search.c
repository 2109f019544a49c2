#include "coach/search/rd-plain-search.h"

#include "coach/search/rd-search.h"

/* What counts against a board, and for it. The first two are per unit of heft. */
#define COST_OF_TILE 2
#define COST_OF_ZIGZAG 4
#define WORTH_OF_EMPTY_CELL 100
#define WORTH_OF_PAIR 150

/* Per unit of the best tile's heft, so that it outweighs the mess that an escape makes. */
#define COST_OF_LOSING 16

/* For each spawn that the search would still have looked at. Every spawn makes a board worse, so
 * without this an early loss would look better than a late one. */
#define COST_OF_SPAWN_MISSED 1000

/* Positions cost time by their size, so these budgets are in cells. */
static const int budgets[] = {
  [RD_EFFORT_QUICK] = 20000,
  [RD_EFFORT_NORMAL] = 500000,
};

static const guint max_depths[] = {
  [RD_EFFORT_QUICK] = 5,
  [RD_EFFORT_NORMAL] = 10,
};

/* It grows slowly enough that merging two large tiles is always a relief. */
static int
heft (RdTile tile)
{
  return tile * tile * tile;
}

/* A good line has few tiles, which only rise or only fall, with equal ones side by side. */
static int
judge_line (const RdTile *cell, gsize stride, guint length)
{
  RdTile last_tile = RD_TILE_NONE;
  int last_heft = heft (*cell);
  int rise = 0;
  int fall = 0;
  int value = 0;

  for (guint i = 0; i < length; i++, cell += stride)
    {
      const int this_heft = heft (*cell);

      rise += MAX (this_heft - last_heft, 0);
      fall += MAX (last_heft - this_heft, 0);
      last_heft = this_heft;

      if (*cell == RD_TILE_NONE)
        {
          value += WORTH_OF_EMPTY_CELL;
          continue;
        }

      value += (*cell == last_tile ? WORTH_OF_PAIR : 0) - COST_OF_TILE * this_heft;
      last_tile = *cell;
    }

  return value - COST_OF_ZIGZAG * MIN (rise, fall);
}

static int
judge_board (const RdBoard *board)
{
  int value = 0;

  for (gsize row = 0; row < board->rows; row++)
    value += judge_line (&board->cells[row * board->columns], 1, board->columns);

  for (gsize column = 0; column < board->columns; column++)
    value += judge_line (&board->cells[column], board->columns, board->rows);

  return value;
}

/* FNV-1a, to stand for the board among the memos. A clash could do no more than weaken a hint. */
static guint64
hash_board (const RdBoard *board)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    hash = (hash ^ board->cells[cell]) * G_GUINT64_CONSTANT (0x100000001b3);

  return hash;
}

static int value_spawns (RdSearch *search, const RdBoard *slid, guint depth);

static int
value_replies (RdSearch *search, const RdBoard *board, guint depth)
{
  int best = G_MININT;

  if (!rd_search_visit (search))
    return 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdBoard slid = *board;

      if (rd_board_slide (&slid, direction, NULL))
        {
          const int value = depth > 0 ? value_spawns (search, &slid, depth) : judge_board (&slid);

          best = MAX (best, value);
        }
    }

  if (best == G_MININT)
    return judge_board (board) - COST_OF_LOSING * heft (rd_board_best_tile (board)) -
           COST_OF_SPAWN_MISSED * (int) (depth + 1);

  return best;
}

static int
value_spawns (RdSearch *search, const RdBoard *slid, guint depth)
{
  const guint64 key = hash_board (slid);
  RdMemo *memo = rd_search_find_memo (search, key);
  RdBoard board = *slid;
  gint64 twos = 0;
  gint64 fours = 0;
  int value;

  if (memo->key == key && memo->depth == depth)
    return memo->value;

  for (guint cell = 0; cell < rd_board_n_cells (slid); cell++)
    if (slid->cells[cell] == RD_TILE_NONE)
      {
        board.cells[cell] = 1;
        twos += value_replies (search, &board, depth - 1);
        board.cells[cell] = 2;
        fours += value_replies (search, &board, depth - 1);
        board.cells[cell] = RD_TILE_NONE;
      }

  value = rd_search_weigh_spawns (search, twos, fours, rd_board_count_empty (slid));
  *memo = (RdMemo){ key, value, depth };

  return value;
}

static int
appraise (RdSearch *search, RdDirection direction, guint depth, gconstpointer user_data)
{
  RdBoard slid = *(const RdBoard *) user_data;

  rd_board_slide (&slid, direction, NULL);

  return value_spawns (search, &slid, depth);
}

RdDirection
rd_plain_search (const RdBoard *board,
                 RdOdds odds,
                 RdEffort effort,
                 guint shunned,
                 GCancellable *cancellable)
{
  const int n_cells = (int) rd_board_n_cells (board);
  const int first_depth = RD_N_DIRECTIONS * n_cells * 2; /* every move, then every spawn */
  const RdSearchLimits limits = {
    .budget = MAX (budgets[effort] / n_cells, first_depth),
    .max_depth = max_depths[effort],
    .margin = G_MAXINT,
    .shunned = shunned,
  };

  return rd_search_run (board, odds, &limits, cancellable, appraise, board);
}

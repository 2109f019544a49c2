#include "coach/search/rd-sure.h"

#include "coach/rd-bitboard.h"

#define MEMO_BITS 12

typedef struct
{
  RdBitboard slid;
  guint n_moves;
  gboolean sure;
} Memo;

typedef struct
{
  const RdRowSlide *rows;
  RdBitboard root;
  RdTile goal;
  RdTile largest_spawn;
  Memo *memos; /* for a free choice of moves */
} Search;

static gboolean
search_init (Search *self, const RdBoard *board, RdOdds odds)
{
  *self = (Search){ .goal = (RdTile) (rd_board_best_tile (board) + 1),
                    .largest_spawn = rd_odds_chance_of_four (odds).numerator > 0 ? 2 : 1 };

  if (self->goal > RD_BITBOARD_MAX_TILE || !rd_bitboard_pack (board, &self->root))
    return FALSE;

  self->rows = rd_row_slides_get ();

  return TRUE;
}

/* A tile doubles at most once a move, so smaller ones cannot be part of the goal in time. This
 * takes every new tile to be a 2, as it may be. */
static gboolean
has_enough (const Search *self, RdBitboard board, guint n_moves)
{
  const guint smallest = (guint) MAX (self->goal - (int) n_moves, 1);
  guint64 sum = smallest == 1 ? 2 * n_moves : 0;

  for (; board != 0; board >>= 4)
    if (rd_bitboard_get (board, 0) >= smallest)
      sum += rd_tile_value (rd_bitboard_get (board, 0));

  return sum >= rd_tile_value (self->goal);
}

static gboolean is_sure (Search *self, RdBitboard slid, guint n_moves, const RdDirection *line);

static gboolean
has_sure_reply (Search *self, RdBitboard board, guint n_moves, const RdDirection *line)
{
  const RdBitboardSlides slides = rd_bitboard_slide (board, self->rows);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (slides.boards[direction] != board && (line == NULL || direction == *line) &&
        is_sure (self, slides.boards[direction], n_moves - 1, line != NULL ? line + 1 : NULL))
      return TRUE;

  return FALSE;
}

/* With @n_moves still to make: those of @line or, if that is NULL, any. */
static gboolean
is_sure (Search *self, RdBitboard slid, guint n_moves, const RdDirection *line)
{
  Memo *memo = NULL;
  gboolean sure = TRUE;

  if (rd_bitboard_find (slid, self->goal) != 0)
    return TRUE;

  if (n_moves == 0 || !has_enough (self, slid, n_moves))
    return FALSE;

  if (line == NULL)
    memo = &self->memos[rd_bitboard_hash (slid + n_moves, MEMO_BITS)];

  if (memo != NULL && memo->slid == slid && memo->n_moves == n_moves)
    return memo->sure;

  for (guint64 empty = rd_bitboard_find_empty (slid); sure && empty != 0; empty &= empty - 1)
    for (RdTile tile = 1; sure && tile <= self->largest_spawn; tile++)
      sure = has_sure_reply (self, slid | (empty & -empty) * tile, n_moves, line);

  if (memo != NULL)
    *memo = (Memo){ slid, n_moves, sure };

  return sure;
}

guint
rd_sure_count_moves (const RdBoard *board, RdOdds odds, RdDirection direction)
{
  g_autofree Memo *memos = NULL;
  Search search;
  RdBitboard slid;

  if (!search_init (&search, board, odds) || !has_enough (&search, search.root, RD_SURE_MAX_MOVES))
    return 0;

  slid = rd_bitboard_slide (search.root, search.rows).boards[direction];
  memos = g_new0 (Memo, 1 << MEMO_BITS);
  search.memos = memos;

  for (guint n_moves = 1; slid != search.root && n_moves <= RD_SURE_MAX_MOVES; n_moves++)
    if (is_sure (&search, slid, n_moves - 1, NULL))
      return n_moves;

  return 0;
}

guint
rd_sure_find_quickest (const RdBoard *board, RdOdds odds, RdDirection *quickest)
{
  guint fewest = 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const guint n_moves = rd_sure_count_moves (board, odds, direction);

      if (n_moves > 0 && (fewest == 0 || n_moves < fewest))
        {
          fewest = n_moves;
          *quickest = direction;
        }
    }

  return fewest;
}

gboolean
rd_sure_find_line (const RdBoard *board, RdOdds odds, guint n_moves, RdDirection *line)
{
  Search search;

  g_return_val_if_fail (n_moves >= 1 && n_moves <= RD_SURE_MAX_MOVES, FALSE);

  if (!search_init (&search, board, odds))
    return FALSE;

  /* Each two bits of @choice are one of the later moves. */
  for (guint choice = 0; choice < 1U << 2 * (n_moves - 1); choice++)
    {
      for (guint i = 1; i < n_moves; i++)
        line[i] = choice >> 2 * (i - 1) & 3;

      if (has_sure_reply (&search, search.root, n_moves, line))
        return TRUE;
    }

  return FALSE;
}

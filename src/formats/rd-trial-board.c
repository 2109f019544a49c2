#include "formats/rd-trial-board.h"

/* The loops below are unrolled so that the lines stay in registers, and nothing branches on a tile
 * or a direction: wrongly predicted branches are what makes a plain slide slow. */

typedef gint8 TwoLines __attribute__ ((vector_size (2 * RD_MAX_SIDE)));
typedef guint64 TwoWords __attribute__ ((vector_size (2 * RD_MAX_SIDE)));

G_STATIC_ASSERT (RD_MAX_SIDE == 8 && RD_TILE_MAX <= G_MAXINT8);

void
rd_trial_board_init (RdTrialBoard *self, const RdBoard *board)
{
  *self = (RdTrialBoard){ .n_columns = board->columns, .n_rows = board->rows };

  for (guint y = 0; y < board->rows; y++)
    for (guint x = 0; x < board->columns; x++)
      self->rows[y][x] = self->columns[x][y] = (gint8) board->cells[y * board->columns + x];
}

/* Interleaves the first half of the 64 tiles with the second. */
static inline void
interleave (TwoLines *to, const TwoLines *from)
{
#pragma GCC unroll 2
  for (gsize i = 0; i < 2; i++)
    {
      to[2 * i] = __builtin_shufflevector (from[i], from[i + 2], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                           5, 21, 6, 22, 7, 23);
      to[2 * i + 1] = __builtin_shufflevector (from[i], from[i + 2], 8, 24, 9, 25, 10, 26, 11, 27,
                                               12, 28, 13, 29, 14, 30, 15, 31);
    }
}

/* Interleaving rotates the six bits of a tile's index by one, so three rounds swap x and y. */
static inline void
transpose (RdTrialLine *to, const RdTrialLine *from)
{
  TwoLines a[RD_MAX_SIDE / 2];
  TwoLines b[RD_MAX_SIDE / 2];

#pragma GCC unroll 4
  for (gsize i = 0; i < RD_MAX_SIDE / 2; i++)
    a[i] = (TwoLines) (TwoWords){ (guint64) from[2 * i], (guint64) from[2 * i + 1] };

  interleave (b, a);
  interleave (a, b);
  interleave (b, a);

#pragma GCC unroll 8
  for (gsize i = 0; i < RD_MAX_SIDE; i++)
    to[i] = (RdTrialLine) ((TwoWords) b[i / 2])[i % 2];
}

/* In the bytes of @mask, where line @first is empty, moves every later line back by one. */
static inline void
close_gap (RdTrialLine *lines, guint first, RdTrialLine mask)
{
#pragma GCC unroll 8
  for (guint i = first; i < RD_MAX_SIDE - 1; i++)
    {
      const RdTrialLine moving = lines[i + 1] & mask;

      lines[i] += moving;
      lines[i + 1] -= moving;
    }
}

/* Gaps are closed from the far end, so that every mask is known beforehand and none is waited for.
 */
static inline void
slide_to_first_line (RdTrialLine *lines)
{
  RdTrialLine absorbed[RD_MAX_SIDE] = { { 0 } }; /* where a line merges into the one before */

#pragma GCC unroll 8
  for (guint i = RD_MAX_SIDE - 1; i > 0; i--)
    close_gap (lines, i - 1, lines[i - 1] == 0);

#pragma GCC unroll 8
  for (guint i = 1; i < RD_MAX_SIDE; i++)
    absorbed[i] = (lines[i] == lines[i - 1]) & (lines[i] > 0) & ~absorbed[i - 1];

#pragma GCC unroll 8
  for (guint i = RD_MAX_SIDE - 1; i > 0; i--)
    {
      lines[i - 1] -= absorbed[i];
      lines[i] &= ~absorbed[i];
      close_gap (lines, i, absorbed[i]);
    }
}

/* Slides toward the last of the @n_lines in use if @backward, or else the first. Counting wraps
 * around, so the unused lines, which are empty, come last either way. */
static gboolean
slide (RdTrialLine *board, guint n_lines, gboolean backward)
{
  const guint step = 1 - 2 * (guint) backward;
  const guint edge = (n_lines - 1) * (guint) backward;
  RdTrialLine lines[RD_MAX_SIDE];
  RdTrialLine changes = { 0 };

#pragma GCC unroll 8
  for (guint i = 0; i < RD_MAX_SIDE; i++)
    lines[i] = board[(edge + i * step) % RD_MAX_SIDE];

  slide_to_first_line (lines);

#pragma GCC unroll 8
  for (guint i = 0; i < RD_MAX_SIDE; i++)
    {
      RdTrialLine *line = &board[(edge + i * step) % RD_MAX_SIDE];

      changes |= *line ^ lines[i];
      *line = lines[i];
    }

  return (guint64) changes != 0;
}

RdVerdict
rd_trial_board_apply (RdTrialBoard *self, const RdMove *move)
{
  static const RdTrialLine indexes = { 0, 1, 2, 3, 4, 5, 6, 7 };
  const RdDirection direction = move->direction;
  const gboolean sideways = direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT;
  const gboolean backward = direction == RD_DIRECTION_DOWN || direction == RD_DIRECTION_RIGHT;

  /* A slide up or down moves tiles from row to row, and one sideways from column to column. */
  const guint sides[] = { self->n_rows, self->n_columns };
  const guint spawn[] = { move->spawn.cell / self->n_columns, move->spawn.cell % self->n_columns };
  RdTrialLine *const ways[] = { self->rows, self->columns };
  RdTrialLine *line;
  RdTrialLine cell;

  if (direction >= RD_N_DIRECTIONS || spawn[0] >= self->n_rows || move->spawn.tile < 1 ||
      move->spawn.tile > 2)
    return RD_VERDICT_MALFORMED;

  if (!slide (ways[sideways], sides[sideways], backward))
    return RD_VERDICT_MOVES_NOTHING;

  line = &ways[sideways][spawn[sideways]];
  cell = indexes == (gint8) spawn[!sideways];

  if ((guint64) (*line & cell) != 0)
    return RD_VERDICT_CELL_TAKEN;

  *line |= cell & (gint8) move->spawn.tile;
  transpose (ways[!sideways], ways[sideways]);

  return RD_VERDICT_LEGAL;
}

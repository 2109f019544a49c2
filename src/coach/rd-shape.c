#include "coach/rd-shape.h"

#define LARGEST_BURIED_TILE 3
#define BURYING_MARGIN 2

/* The next cell toward @direction, or -1 at the edge. */
static int
step (const RdBoard *board, int cell, RdDirection direction)
{
  const int columns = board->columns;

  g_assert (columns >= RD_MIN_SIDE);

  switch (direction)
    {
    case RD_DIRECTION_UP:
      return cell >= columns ? cell - columns : -1;
    case RD_DIRECTION_DOWN:
      return cell / columns < board->rows - 1 ? cell + columns : -1;
    case RD_DIRECTION_LEFT:
      return cell % columns > 0 ? cell - 1 : -1;
    case RD_DIRECTION_RIGHT:
    default:
      return cell % columns < columns - 1 ? cell + 1 : -1;
    }
}

guint64
rd_shape_find_tiles (const RdBoard *board, RdTile tile)
{
  guint64 cells = 0;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    if (board->cells[cell] == tile)
      cells |= RD_CELL_BIT (cell);

  return cells;
}

int
rd_shape_find_corner (const RdBoard *board)
{
  const int n_cells = (int) rd_board_n_cells (board);
  const int corners[] = { 0, board->columns - 1, n_cells - board->columns, n_cells - 1 };
  const RdTile best = rd_board_best_tile (board);

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    if (board->cells[corners[i]] == best)
      return corners[i];

  return -1;
}

gboolean
rd_shape_is_forced_out (const RdBoard *board)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdBoard slid = *board;

      if (rd_board_slide (&slid, direction, NULL) &&
          (rd_shape_find_corner (&slid) >= 0 ||
           rd_board_best_tile (&slid) > rd_board_best_tile (board)))
        return FALSE;
    }

  return !rd_board_is_over (board);
}

/* A @tile with an @other next to it, or with only free cells between them if @across_gaps. */
static guint64
find_two (const RdBoard *board, RdTile tile, RdTile other, gboolean across_gaps)
{
  for (int cell = 0; cell < (int) rd_board_n_cells (board); cell++)
    for (RdDirection way = 0; board->cells[cell] == tile && way < RD_N_DIRECTIONS; way++)
      {
        int next = step (board, cell, way);

        while (across_gaps && next >= 0 && board->cells[next] == RD_TILE_NONE)
          next = step (board, next, way);

        if (next >= 0 && board->cells[next] == other)
          return RD_CELL_BIT (cell) | RD_CELL_BIT (next);
      }

  return 0;
}

guint64
rd_shape_find_pair (const RdBoard *board, RdTile tile)
{
  return find_two (board, tile, tile, TRUE);
}

guint64
rd_shape_find_touching (const RdBoard *board, RdTile tile, RdTile other)
{
  return find_two (board, tile, other, FALSE);
}

guint64
rd_shape_find_buried (const RdBoard *board)
{
  guint64 cells = 0;

  for (int cell = 0; cell < (int) rd_board_n_cells (board); cell++)
    {
      const RdTile tile = board->cells[cell];
      gboolean buried = tile != RD_TILE_NONE && tile <= LARGEST_BURIED_TILE;

      for (RdDirection way = 0; buried && way < RD_N_DIRECTIONS; way++)
        {
          const int next = step (board, cell, way);

          buried = next < 0 || board->cells[next] >= tile + BURYING_MARGIN;
        }

      if (buried)
        cells |= RD_CELL_BIT (cell);
    }

  return cells;
}

/* Adds the cells from @corner toward @way to @cells, and returns the sum of their tiles. */
static guint64
follow_edge (const RdBoard *board, guint corner, RdDirection way, guint64 *cells)
{
  guint64 sum = 0;

  for (int cell = step (board, (int) corner, way); cell >= 0; cell = step (board, cell, way))
    {
      *cells |= RD_CELL_BIT (cell);
      sum += rd_tile_value (board->cells[cell]);
    }

  return sum;
}

guint64
rd_shape_find_home_row (const RdBoard *board, guint corner, gboolean *is_column)
{
  guint64 row = RD_CELL_BIT (corner);
  guint64 column = row;
  const guint64 across = follow_edge (board, corner, RD_DIRECTION_LEFT, &row) +
                         follow_edge (board, corner, RD_DIRECTION_RIGHT, &row);
  const guint64 down = follow_edge (board, corner, RD_DIRECTION_UP, &column) +
                       follow_edge (board, corner, RD_DIRECTION_DOWN, &column);

  *is_column = down > across;

  return *is_column ? column : row;
}

gboolean
rd_shape_find_symmetry (const RdBoard *board, RdSymmetry *symmetry)
{
  const int corner = rd_shape_find_corner (board);
  gboolean is_column;

  if (corner < 0)
    return FALSE;

  rd_shape_find_home_row (board, (guint) corner, &is_column);
  *symmetry = (step (board, corner, RD_DIRECTION_RIGHT) < 0 ? RD_SYMMETRY_MIRROR : 0) |
              (step (board, corner, RD_DIRECTION_DOWN) < 0 ? RD_SYMMETRY_FLIP : 0) |
              (is_column ? RD_SYMMETRY_SWAP : 0);

  return TRUE;
}

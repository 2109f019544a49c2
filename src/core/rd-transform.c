#include "core/rd-transform.h"

RdBoard
rd_board_turn (const RdBoard *self, RdSymmetry symmetry)
{
  const gboolean swap = (symmetry & RD_SYMMETRY_SWAP) != 0;
  RdBoard turned;

  rd_board_init (&turned, swap ? self->rows : self->columns, swap ? self->columns : self->rows);

  for (guint row = 0; row < turned.rows; row++)
    for (guint column = 0; column < turned.columns; column++)
      {
        const guint x = symmetry & RD_SYMMETRY_MIRROR ? turned.columns - 1 - column : column;
        const guint y = symmetry & RD_SYMMETRY_FLIP ? turned.rows - 1 - row : row;

        turned.cells[row * turned.columns + column] =
            self->cells[swap ? x * self->columns + y : y * self->columns + x];
      }

  return turned;
}

/* Of a direction's two bits, the high one is the axis and the low one the way along it. */
RdDirection
rd_direction_turn (RdDirection direction, RdSymmetry symmetry)
{
  const RdDirection swapped = (symmetry & RD_SYMMETRY_SWAP) ? direction ^ 2 : direction;
  const RdSymmetry reversing = swapped >= RD_DIRECTION_LEFT ? RD_SYMMETRY_MIRROR : RD_SYMMETRY_FLIP;

  return (symmetry & reversing) ? swapped ^ 1 : swapped;
}

RdBoard
rd_board_rotate (const RdBoard *self)
{
  return rd_board_turn (self, RD_SYMMETRY_SWAP | RD_SYMMETRY_MIRROR);
}

RdBoard
rd_board_mirror (const RdBoard *self)
{
  return rd_board_turn (self, RD_SYMMETRY_MIRROR);
}

RdBoard
rd_board_resize (const RdBoard *self, guint columns, guint rows)
{
  RdBoard result;

  rd_board_init (&result, columns, rows);

  for (guint y = 0; y < MIN (rows, self->rows); y++)
    for (guint x = 0; x < MIN (columns, self->columns); x++)
      result.cells[y * columns + x] = self->cells[y * self->columns + x];

  return result;
}

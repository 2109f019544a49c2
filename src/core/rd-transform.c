#include "core/rd-transform.h"

RdBoard
rd_board_rotate (const RdBoard *self)
{
  RdBoard result;

  rd_board_init (&result, self->rows, self->columns);

  for (guint y = 0; y < self->rows; y++)
    for (guint x = 0; x < self->columns; x++)
      result.cells[x * self->rows + self->rows - 1 - y] = self->cells[y * self->columns + x];

  return result;
}

RdBoard
rd_board_mirror (const RdBoard *self)
{
  RdBoard result = *self;

  for (guint y = 0; y < self->rows; y++)
    for (guint x = 0; x < self->columns; x++)
      result.cells[y * self->columns + self->columns - 1 - x] = self->cells[y * self->columns + x];

  return result;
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

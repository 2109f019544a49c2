#include "coach/solver/rd-small-board.h"

/* The cell in the bitboard that is number @index of the shape, row by row. */
static guint
locate (RdShape shape, guint index)
{
  return index / shape.columns * RD_BITBOARD_SIDE + index % shape.columns;
}

guint64
rd_shape_get_cells (RdShape self)
{
  guint64 cells = 0;

  for (guint i = 0; i < self.columns * self.rows; i++)
    cells |= G_GUINT64_CONSTANT (1) << 4 * locate (self, i);

  return cells;
}

/* The fullest board holds each tile from 4 to the largest, which sum to less than twice that. */
guint
rd_shape_count_layers (RdShape self)
{
  return 1U << rd_shape_get_max_tile (self);
}

guint
rd_small_board_get_layer (RdBitboard board)
{
  guint layer = 0;

  for (; board != 0; board >>= 4)
    layer += (1U << rd_bitboard_get (board, 0)) / 2;

  return layer;
}

RdBitboard
rd_small_board_pack (const RdBoard *board)
{
  const RdShape upright = { board->columns, board->rows };
  RdBitboard packed = 0;

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    packed |= (RdBitboard) board->cells[i] << 4 * locate (upright, i);

  return board->rows > board->columns ? rd_bitboard_transpose (packed) : packed;
}

/* The cells are the key's digits. The first is left out, since the layer gives it away. */
guint32
rd_small_board_to_key (RdBitboard board, RdShape shape)
{
  const guint base = rd_shape_get_max_tile (shape) + 1U;
  guint32 key = 0;

  for (guint row = shape.rows; row-- > 0;)
    for (guint column = shape.columns; column-- > 0 && row + column > 0;)
      key = key * base + rd_bitboard_get (board, row * RD_BITBOARD_SIDE + column);

  return key;
}

RdBitboard
rd_small_board_from_key (guint32 key, RdShape shape, guint layer)
{
  const guint base = rd_shape_get_max_tile (shape) + 1U;
  RdBitboard board = 0;
  guint rest;

  for (guint row = 0; row < shape.rows; row++)
    for (guint column = row == 0 ? 1 : 0; column < shape.columns; column++, key /= base)
      board |= (RdBitboard) (key % base) << 4 * (row * RD_BITBOARD_SIDE + column);

  rest = layer - rd_small_board_get_layer (board);

  return rest > 0 ? board | g_bit_storage (rest) : board;
}

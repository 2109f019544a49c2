#include "coach/rd-bitboard.h"

#define N_ROWS 65536

static guint16
mirror_row (guint row)
{
  return (guint16) rd_bitboard_mirror (row);
}

/* The rules are asked, so that they are written down only once. */
static void
fill_row (RdRowSlide *table, guint row)
{
  RdBoard board;
  RdSlide slide;
  guint slid = 0;

  rd_board_init (&board, RD_BITBOARD_SIDE, RD_MIN_SIDE);

  for (guint cell = 0; cell < RD_BITBOARD_SIDE; cell++)
    board.cells[cell] = rd_bitboard_get (row, cell);

  rd_board_slide (&board, RD_DIRECTION_LEFT, &slide);

  for (guint cell = 0; cell < RD_BITBOARD_SIDE; cell++)
    slid |= (guint) MIN (board.cells[cell], RD_BITBOARD_MAX_TILE) << 4 * cell;

  table[row].left = (guint16) slid;
  table[row].points = (guint32) slide.points;
  table[mirror_row (row)].right = mirror_row (slid);
}

const RdRowSlide *
rd_row_slides_get (void)
{
  static RdRowSlide table[N_ROWS];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint row = 0; row < N_ROWS; row++)
        fill_row (table, row);

      g_once_init_leave (&filled, TRUE);
    }

  return table;
}

gboolean
rd_bitboard_pack (const RdBoard *board, RdBitboard *packed)
{
  if (board->columns != RD_BITBOARD_SIDE || board->rows != RD_BITBOARD_SIDE ||
      rd_board_best_tile (board) > RD_BITBOARD_MAX_TILE)
    return FALSE;

  *packed = 0;

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    *packed |= (RdBitboard) board->cells[cell] << 4 * cell;

  return TRUE;
}

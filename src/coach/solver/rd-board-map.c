#include "coach/solver/rd-board-map.h"

void
rd_board_map_reset (RdBoardMap *self, guint expected)
{
  rd_board_map_clear (self);

  self->bits = g_bit_storage (expected) + 1;
  self->boards = g_new0 (RdBitboard, rd_board_map_count_slots (self));
  self->values = g_new (double, rd_board_map_count_slots (self));
}

void
rd_board_map_clear (RdBoardMap *self)
{
  g_free (self->boards);
  g_free (self->values);
  *self = (RdBoardMap){ 0 };
}

void
rd_board_map_grow (RdBoardMap *self)
{
  RdBoardMap larger = { 0 };

  rd_board_map_reset (&larger, self->length);

  for (gsize from = 0; from < rd_board_map_count_slots (self); from++)
    if (self->boards[from] != 0)
      {
        const gsize to = rd_board_map_find (&larger, self->boards[from]);

        larger.boards[to] = self->boards[from];
        larger.values[to] = self->values[from];
      }

  larger.length = self->length;
  rd_board_map_clear (self);
  *self = larger;
}

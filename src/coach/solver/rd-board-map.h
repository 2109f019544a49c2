/* A hash table from bitboards, other than the empty one, to values. The solver spends most of its
 * time here, so it is flat and inlined. A zeroed map is not ready: call rd_board_map_reset(). */

#pragma once

#include "coach/rd-bitboard.h"

G_BEGIN_DECLS

typedef struct
{
  RdBitboard *boards; /* 0 in a free slot */
  double *values;
  guint bits; /* there are 2^bits slots */
  guint length;
} RdBoardMap;

/* Empties the map, and makes room for @expected boards. It grows if there are more. */
void rd_board_map_reset (RdBoardMap *self, guint expected);
void rd_board_map_clear (RdBoardMap *self);
void rd_board_map_grow (RdBoardMap *self);

static inline gsize
rd_board_map_count_slots (const RdBoardMap *self)
{
  return (gsize) 1 << self->bits;
}

static inline gsize
rd_board_map_hash (const RdBoardMap *self, RdBitboard board)
{
  return rd_bitboard_hash (board ^ board >> 21, self->bits);
}

/* Says that @board will soon be asked for. */
static inline void
rd_board_map_prefetch (const RdBoardMap *self, RdBitboard board)
{
  __builtin_prefetch (&self->boards[rd_board_map_hash (self, board)]);
}

/* The slot that holds @board, or else the one where it belongs. */
static inline gsize
rd_board_map_find (const RdBoardMap *self, RdBitboard board)
{
  gsize slot = rd_board_map_hash (self, board);

  while (self->boards[slot] != board && self->boards[slot] != 0)
    slot = (slot + 1) & (rd_board_map_count_slots (self) - 1);

  return slot;
}

/* @board must be there. */
static inline double
rd_board_map_get (const RdBoardMap *self, RdBitboard board)
{
  return self->values[rd_board_map_find (self, board)];
}

/* Does nothing if @board is there already. */
static inline void
rd_board_map_add (RdBoardMap *self, RdBitboard board, double value)
{
  const gsize slot = rd_board_map_find (self, board);

  if (self->boards[slot] == board)
    return;

  self->boards[slot] = board;
  self->values[slot] = value;

  if (++self->length > rd_board_map_count_slots (self) / 2)
    rd_board_map_grow (self);
}

G_END_DECLS

/* The n-tuple network, which estimates the points still to be scored from a 4x4 board that has
 * slid and awaits its spawn. Each tuple is a shape of five cells with a weight for every way to
 * fill it; the estimate sums the weights of all tuples, laid on the board in all eight ways. */

#pragma once

#include "coach/rd-bitboard.h"

G_BEGIN_DECLS

#define RD_NETWORK_TUPLES 5
#define RD_NETWORK_SYMMETRIES 8
#define RD_NETWORK_FEATURES 40 /* tuples times symmetries */
#define RD_NETWORK_TUPLE_BITS 20
#define RD_NETWORK_WEIGHTS (RD_NETWORK_TUPLES << RD_NETWORK_TUPLE_BITS)

/* The points that one unit of a stored weight stands for. */
#define RD_NETWORK_UNIT 4

typedef struct
{
  gint16 weights[RD_NETWORK_WEIGHTS];
} RdNetwork;

/* The file form is a run of blocks of 64 weights: a 64-bit mask of those that are not zero, then
 * only those, all little-endian. The caller owns both results. Decoding returns NULL if @bytes has
 * the wrong length for its masks. */
GBytes *rd_network_encode (const RdNetwork *self);
RdNetwork *rd_network_decode (GBytes *bytes);

/* Where the weight is for the tuple that takes @length cells from @first on, and the rest of its
 * five from @second on. */
static inline guint32
rd_network_locate (RdBitboard board, guint tuple, guint first, guint length, guint second)
{
  const guint32 head = (1U << 4 * length) - 1;
  const guint32 tail = (1U << RD_NETWORK_TUPLE_BITS) - 1 - head;

  return tuple << RD_NETWORK_TUPLE_BITS | ((guint32) (board >> 4 * first) & head) |
         ((guint32) (board >> 4 * (second - length)) & tail);
}

/* Finds the weights that count for @board. The tuples are:
 *
 *   # # # #   . . . .   # # # .   . . . .   # # # .
 *   # . . .   # # # #   # # . .   # # # .   . # # .
 *   . . . .   # . . .   . . . .   # # . .   . . . .
 *   . . . .   . . . .   . . . .   . . . .   . . . .
 */
G_ALWAYS_INLINE static inline void
rd_network_find_features (RdBitboard board, guint32 features[RD_NETWORK_FEATURES])
{
#pragma GCC unroll 8
  for (gsize i = 0; i < RD_NETWORK_SYMMETRIES; i++)
    {
      guint32 *found = &features[i * RD_NETWORK_TUPLES];

      found[0] = rd_network_locate (board, 0, 0, 4, 4);
      found[1] = rd_network_locate (board, 1, 4, 4, 8);
      found[2] = rd_network_locate (board, 2, 0, 3, 4);
      found[3] = rd_network_locate (board, 3, 4, 3, 8);
      found[4] = rd_network_locate (board, 4, 0, 3, 5);

      /* These two reflections, taken in turn, pass through all eight symmetries. */
      board = i % 2 == 0 ? rd_bitboard_flip (board) : rd_bitboard_transpose (board);
    }
}

static inline int
rd_network_estimate (const RdNetwork *self, RdBitboard board)
{
  guint32 features[RD_NETWORK_FEATURES];
  int sum = 0;

  rd_network_find_features (board, features);

#pragma GCC unroll 40
  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    sum += self->weights[features[i]];

  return sum * RD_NETWORK_UNIT;
}

G_END_DECLS

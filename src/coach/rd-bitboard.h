/* A 4x4 board in one word, whose slides are table lookups: what the search and the trainer play
 * on. Cell i, counted as in RdBoard, is bits 4i to 4i + 3. */

#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

#define RD_BITBOARD_SIDE 4
#define RD_BITBOARD_CELLS 16
#define RD_BITBOARD_CORNERS G_GUINT64_CONSTANT (0x1001000000001001) /* their lowest bits */
#define RD_BITBOARD_MAX_TILE 15 /* two of these merge into a third */

typedef guint64 RdBitboard;

typedef struct
{
  guint16 left;
  guint16 right;
  guint32 points; /* the same either way */
} RdRowSlide;

/* What becomes of each of the 65,536 rows. The table is filled on the first call, from any thread,
 * and is never freed. */
const RdRowSlide *rd_row_slides_get (void);

/* FALSE unless @board is 4x4 and holds nothing above RD_BITBOARD_MAX_TILE. */
gboolean rd_bitboard_pack (const RdBoard *board, RdBitboard *packed);

static inline RdTile
rd_bitboard_get (RdBitboard self, guint cell)
{
  return self >> 4 * cell & 0xf;
}

/* The lowest bit of each empty cell. Times a tile, one such bit is that tile in that cell. */
static inline guint64
rd_bitboard_find_empty (RdBitboard self)
{
  self |= self >> 2;
  self |= self >> 1;

  return ~self & 0x1111111111111111;
}

/* The lowest bit of each cell that holds @tile. */
static inline guint64
rd_bitboard_find (RdBitboard self, RdTile tile)
{
  return rd_bitboard_find_empty (self ^ tile * G_GUINT64_CONSTANT (0x1111111111111111));
}

static inline RdTile
rd_bitboard_best_tile (RdBitboard self)
{
  RdTile tile = RD_BITBOARD_MAX_TILE;

  while (tile > 0 && rd_bitboard_find (self, tile) == 0)
    tile--;

  return tile;
}

/* The board must hold a tile: the product sums the cells in four bits. */
static inline guint
rd_bitboard_count_empty (RdBitboard self)
{
  return (guint) (rd_bitboard_find_empty (self) * 0x1111111111111111 >> 60);
}

/* A number of so many @bits, for a slot in a table. */
static inline gsize
rd_bitboard_hash (guint64 key, guint bits)
{
  return (gsize) (key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - bits));
}

/* How many different tiles there are. */
static inline guint
rd_bitboard_count_kinds (RdBitboard self)
{
  guint present = 0;

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    present |= 1U << rd_bitboard_get (self, cell);

  return (guint) __builtin_popcount (present >> 1);
}

/* Swaps the bits under @mask with those @distance places above them. */
static inline RdBitboard
rd_bitboard_swap (RdBitboard self, guint64 mask, guint distance)
{
  const guint64 difference = (self ^ self >> distance) & mask;

  return self ^ difference ^ difference << distance;
}

static inline RdBitboard
rd_bitboard_transpose (RdBitboard self)
{
  return rd_bitboard_swap (rd_bitboard_swap (self, 0x0000f0f00000f0f0, 12), 0x00000000ff00ff00, 24);
}

/* Left to right. */
static inline RdBitboard
rd_bitboard_mirror (RdBitboard self)
{
  return rd_bitboard_swap (rd_bitboard_swap (self, 0x0f0f0f0f0f0f0f0f, 4), 0x00ff00ff00ff00ff, 8);
}

/* Top to bottom. */
static inline RdBitboard
rd_bitboard_flip (RdBitboard self)
{
  return rd_bitboard_swap (self << 32 | self >> 32, 0x0000ffff0000ffff, 16);
}

/* All four slides of a board, by direction. One that moves nothing equals the board. */
typedef struct
{
  RdBitboard boards[RD_N_DIRECTIONS];
  guint32 points[RD_N_DIRECTIONS];
} RdBitboardSlides;

static inline RdBitboardSlides
rd_bitboard_slide (RdBitboard self, const RdRowSlide *table)
{
  const RdBitboard transposed = rd_bitboard_transpose (self);
  RdBitboard up = 0, down = 0, left = 0, right = 0;
  guint32 vertical = 0, horizontal = 0;

#pragma GCC unroll 4
  for (guint shift = 0; shift < 64; shift += 16)
    {
      const RdRowSlide *row = &table[self >> shift & 0xffff];
      const RdRowSlide *column = &table[transposed >> shift & 0xffff];

      up |= (RdBitboard) column->left << shift;
      down |= (RdBitboard) column->right << shift;
      vertical += column->points;
      left |= (RdBitboard) row->left << shift;
      right |= (RdBitboard) row->right << shift;
      horizontal += row->points;
    }

  return (RdBitboardSlides){
    { rd_bitboard_transpose (up), rd_bitboard_transpose (down), left, right },
    { vertical, vertical, horizontal, horizontal },
  };
}

G_END_DECLS

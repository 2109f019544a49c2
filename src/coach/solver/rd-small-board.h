/* A board of up to nine cells, held in the top left corner of an RdBitboard, with its longer side
 * across. Mirror images play alike, so one of them, the canonical one, stands for all. */

#pragma once

#include "coach/rd-bitboard.h"
#include "core/rd-rules.h"

G_BEGIN_DECLS

#define RD_SMALL_BOARD_MAX_CELLS 9

typedef struct
{
  guint columns;
  guint rows; /* no more than the columns */
} RdShape;

static inline RdShape
rd_shape_of (guint columns, guint rows)
{
  return (RdShape){ MAX (columns, rows), MIN (columns, rows) };
}

/* No game can make a larger tile. */
static inline RdTile
rd_shape_get_max_tile (RdShape self)
{
  return (RdTile) (self.columns * self.rows + 1);
}

/* The lowest bit of each cell. */
guint64 rd_shape_get_cells (RdShape self);

/* A spawn adds 2 or 4 to the sum of the tiles, and a slide keeps it. So boards fall into layers,
 * numbered by half of that sum, and play only ever leads to higher ones. */
guint rd_shape_count_layers (RdShape self);
guint rd_small_board_get_layer (RdBitboard board);

/* @board may hold no tile above its shape's largest. */
RdBitboard rd_small_board_pack (const RdBoard *board);

/* A number that tells a board from the others of its layer. Numbers are small, to be stored. */
guint32 rd_small_board_to_key (RdBitboard board, RdShape shape);
RdBitboard rd_small_board_from_key (guint32 key, RdShape shape, guint layer);

static inline RdBitboardSlides
rd_small_board_slide (RdBitboard board, RdShape shape, const RdRowSlide *table)
{
  RdBitboardSlides slides = rd_bitboard_slide (board, table);

  slides.boards[RD_DIRECTION_DOWN] >>= 16 * (RD_BITBOARD_SIDE - shape.rows);
  slides.boards[RD_DIRECTION_RIGHT] >>= 4 * (RD_BITBOARD_SIDE - shape.columns);

  return slides;
}

static inline RdBitboard
rd_small_board_least_reflection (RdBitboard board, RdShape shape)
{
  const guint above = 16 * (RD_BITBOARD_SIDE - shape.rows);
  const RdBitboard mirrored = rd_bitboard_mirror (board) >> 4 * (RD_BITBOARD_SIDE - shape.columns);
  const RdBitboard flipped = rd_bitboard_flip (board) >> above;
  const RdBitboard turned = rd_bitboard_flip (mirrored) >> above;

  return MIN (MIN (board, mirrored), MIN (flipped, turned));
}

static inline RdBitboard
rd_small_board_make_canonical (RdBitboard board, RdShape shape)
{
  const RdBitboard least = rd_small_board_least_reflection (board, shape);
  RdBitboard transposed;

  if (shape.columns != shape.rows)
    return least;

  transposed = rd_small_board_least_reflection (rd_bitboard_transpose (board), shape);

  return MIN (least, transposed);
}

G_END_DECLS

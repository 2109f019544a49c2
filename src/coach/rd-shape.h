/* What a player sees in a board: corners, pairs, neighbours and buried tiles. A set of cells is one
 * bit for each. */

#pragma once

#include "core/rd-transform.h"

G_BEGIN_DECLS

#define RD_CELL_BIT(cell) (G_GUINT64_CONSTANT (1) << (cell))

/* The cells that hold @tile, which may be RD_TILE_NONE. */
guint64 rd_shape_find_tiles (const RdBoard *board, RdTile tile);

/* A corner that holds a best tile, or -1. */
int rd_shape_find_corner (const RdBoard *board);

/* Whether there is a move, and each leaves the best tile outside the corners and no larger. */
gboolean rd_shape_is_forced_out (const RdBoard *board);

/* Two of @tile that one slide would merge, or no cells. */
guint64 rd_shape_find_pair (const RdBoard *board, RdTile tile);

/* A @tile and an @other that touch, or no cells. */
guint64 rd_shape_find_touching (const RdBoard *board, RdTile tile, RdTile other);

/* The tiles of up to 8 whose neighbours are all at least four times as large. */
guint64 rd_shape_find_buried (const RdBoard *board);

/* The row through @corner or, if its tiles are larger, the column. */
guint64 rd_shape_find_home_row (const RdBoard *board, guint corner, gboolean *is_column);

/* Finds what would turn the top left corner into that of the best tile, and the top row into its
 * home row. FALSE if the best tile is in no corner. */
gboolean rd_shape_find_symmetry (const RdBoard *board, RdSymmetry *symmetry);

G_END_DECLS

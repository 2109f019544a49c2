/* The board, and how its tiles slide and merge. Boards are plain values: copy them freely. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_MIN_SIDE 2
#define RD_MAX_SIDE 8
#define RD_MAX_CELLS 64

/* A tile is held as the exponent of its face value: 1 is a 2, 11 is a 2048, 0 is no tile. */
typedef guint8 RdTile;

#define RD_TILE_NONE 0
#define RD_TILE_WINNING 11
#define RD_TILE_MAX_START 30 /* the largest that a starting board may hold */
#define RD_TILE_MAX 62       /* beyond what 2^32 moves can make from any starting board */

typedef enum
{
  RD_DIRECTION_UP,
  RD_DIRECTION_DOWN,
  RD_DIRECTION_LEFT,
  RD_DIRECTION_RIGHT,
} RdDirection;

#define RD_N_DIRECTIONS 4

typedef struct
{
  guint8 columns;
  guint8 rows;
  RdTile cells[RD_MAX_CELLS]; /* row by row, top first; the unused rest is empty */
} RdBoard;

/* What one slide did, for those who draw or describe it. */
typedef struct
{
  guint8 to[RD_MAX_CELLS]; /* where the tile of each occupied cell went */
  guint64 merged;          /* one bit for each cell that ends with a merged tile */
  guint64 points;
} RdSlide;

static inline guint64
rd_tile_value (RdTile tile)
{
  return tile == RD_TILE_NONE ? 0 : G_GUINT64_CONSTANT (1) << tile;
}

static inline guint
rd_board_n_cells (const RdBoard *self)
{
  return (guint) self->columns * self->rows;
}

static inline gboolean
rd_slide_merged_at (const RdSlide *self, guint cell)
{
  return (self->merged >> cell & 1) != 0;
}

/* FALSE unless @value is 0 or a power of two from 2 to 2^RD_TILE_MAX_START. */
gboolean rd_tile_from_value (guint64 value, RdTile *tile);

/* Directions are written U, D, L and R, and read in either case. */
char rd_direction_to_letter (RdDirection direction);
gboolean rd_direction_from_letter (char letter, RdDirection *direction);

/* The translated name: "Left". */
const char *rd_direction_get_label (RdDirection direction);

void rd_board_init (RdBoard *self, guint columns, guint rows);
gboolean rd_board_equal (const RdBoard *self, const RdBoard *other);
guint rd_board_count_empty (const RdBoard *self);
RdTile rd_board_best_tile (const RdBoard *self);

/* Packs and merges every line toward @direction, and spawns nothing. Returns whether the board
 * changed. @slide may be NULL. */
gboolean rd_board_slide (RdBoard *self, RdDirection direction, RdSlide *slide);
gboolean rd_board_can_slide (const RdBoard *self, RdDirection direction);
gboolean rd_board_is_over (const RdBoard *self);

G_END_DECLS

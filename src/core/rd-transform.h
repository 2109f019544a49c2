/* Boards turned, mirrored and resized. */

#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* The eight ways to turn and mirror a board. Its rows and columns are swapped first. */
typedef enum
{
  RD_SYMMETRY_NONE = 0,
  RD_SYMMETRY_MIRROR = 1 << 0, /* left and right */
  RD_SYMMETRY_FLIP = 1 << 1,   /* top and bottom */
  RD_SYMMETRY_SWAP = 1 << 2,
} RdSymmetry;

#define RD_N_SYMMETRIES 8

RdBoard rd_board_turn (const RdBoard *self, RdSymmetry symmetry);
RdDirection rd_direction_turn (RdDirection direction, RdSymmetry symmetry);

/* A quarter turn clockwise. */
RdBoard rd_board_rotate (const RdBoard *self);

/* Left and right change places. */
RdBoard rd_board_mirror (const RdBoard *self);

/* Keeps the tiles that fit, counted from the top left. */
RdBoard rd_board_resize (const RdBoard *self, guint columns, guint rows);

G_END_DECLS

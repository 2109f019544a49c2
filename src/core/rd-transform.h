/* Boards turned, mirrored and resized. */

#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A quarter turn clockwise. */
RdBoard rd_board_rotate (const RdBoard *self);

/* Left and right change places. */
RdBoard rd_board_mirror (const RdBoard *self);

/* Keeps the tiles that fit, counted from the top left. */
RdBoard rd_board_resize (const RdBoard *self, guint columns, guint rows);

G_END_DECLS

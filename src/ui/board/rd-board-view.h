/* Shows a game's board, animates its moves, and speaks them to a screen reader. It only watches:
 * the game never waits for it, and a new move cuts the last one's motion short.
 *
 * Its draw function paints the board at rest, and runs only when that changes. In a move, pictures
 * of the tiles that take part slide above it. */

#pragma once

#include "render/rd-marks.h"
#include "render/rd-paint.h"
#include "ui/input/rd-keys.h"

G_BEGIN_DECLS

#define RD_TYPE_BOARD_VIEW (rd_board_view_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardView, rd_board_view, RD, BOARD_VIEW, GtkDrawingArea)

/* @game may be NULL. */
void rd_board_view_set_game (RdBoardView *self, RdGame *game);

/* Width divided by height. */
double rd_board_view_get_aspect (RdBoardView *self);

/* For moves that come by themselves every @millis: they are fitted into that time, and not
 * spoken. 0 returns to normal. */
void rd_board_view_set_tempo (RdBoardView *self, guint millis);

/* Shows the position with @marks, until it changes. NULL removes any. */
void rd_board_view_set_marks (RdBoardView *self, const RdMarks *marks);

/* The same with the marks of @advice, which it also speaks. */
void rd_board_view_show_hint (RdBoardView *self, const RdAdvice *advice);

/* The same, but shows what the slide toward @direction leaves, before its new tile. */
void rd_board_view_preview (RdBoardView *self, RdDirection direction, const RdMarks *marks);

/* Celebrates the best tile until the next move, unless the player wants no motion. */
void rd_board_view_celebrate (RdBoardView *self);

/* Whatever is said in one turn of the main loop is spoken together. */
void rd_board_view_say (RdBoardView *self, const char *text);

/* Handles the keys that read the board aloud. */
gboolean rd_board_view_handle_key (RdBoardView *self, const RdKey *key);

G_END_DECLS

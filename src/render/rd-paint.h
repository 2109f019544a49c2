/* Paints a board with Cairo: at rest, or at one instant of a move. Needs no display. */

#pragma once

#include "model/rd-game.h"
#include "render/rd-palette.h"

#include <cairo.h>

G_BEGIN_DECLS

/* At normal speed. The slide takes the first 100 ms; then merges pop and the spawn grows. */
#define RD_STEP_MILLIS 180

/* Where a board lies, and how it looks. */
typedef struct
{
  RdTheme theme;
  guint columns;
  double x, y, width, height;
  double tile; /* the side of a tile */
  double gap;
} RdCanvas;

typedef enum
{
  RD_ARROW_ADVICE,
  RD_ARROW_MISTAKE,
} RdArrowKind;

/* Centres @board in an area, with every edge on a device pixel, of which there are @scale to the
 * unit. */
RdCanvas
rd_canvas_fit (const RdBoard *board, RdTheme theme, double width, double height, int scale);

/* Width divided by height. */
double rd_canvas_aspect (const RdBoard *board);

void rd_paint_set_color (cairo_t *cr, RdColor color, double alpha);
void rd_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);

/* One tile of side @size, centred on (@x, @y). */
void rd_paint_tile (cairo_t *cr, RdTheme theme, RdTile tile, double x, double y, double size);

void rd_paint_board (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board);

/* @time runs from 0, the board before the move, to 1, the board after it. */
void rd_paint_step (cairo_t *cr, const RdCanvas *canvas, const RdStep *step, double time);

/* Marks the edge that @direction moves toward. Advice is solid and a mistake hollow, so that
 * colour is not the only difference. */
void rd_paint_arrow (cairo_t *cr, const RdCanvas *canvas, RdDirection direction, RdArrowKind kind);

G_END_DECLS

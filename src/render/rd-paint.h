/* Paints a board and its parts with Cairo. Needs no display. */

#pragma once

#include "model/rd-game.h"
#include "render/rd-palette.h"

#include <cairo.h>

G_BEGIN_DECLS

/* Of a tile's corners, as a share of its side. */
#define RD_TILE_RADIUS 0.13

/* Where a board lies, and how it looks. */
typedef struct
{
  RdTheme theme;
  double x, y, width, height;
  double tile; /* the side of a tile */
  double gap;
  double scale; /* device pixels to the unit */
} RdCanvas;

/* Centres @board in an area, with every edge on a device pixel, of which there are @scale to the
 * unit. */
RdCanvas
rd_canvas_fit (const RdBoard *board, RdTheme theme, double width, double height, double scale);

gboolean rd_canvas_equal (const RdCanvas *a, const RdCanvas *b);

/* Width divided by height. */
double rd_canvas_aspect (const RdBoard *board);

/* The centre of a cell, and the radius of the tray's corners. */
double rd_canvas_get_x (const RdCanvas *self, double column);
double rd_canvas_get_y (const RdCanvas *self, double row);
double rd_canvas_get_radius (const RdCanvas *self);

void rd_paint_set_color (cairo_t *cr, RdColor color, double alpha);
void rd_paint_stroke (cairo_t *cr, RdColor color, double alpha, double width);
void rd_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);

/* One tile of side @size, centred on (@x, @y). RD_TILE_NONE is an empty cell. */
void rd_paint_tile (cairo_t *cr, RdTheme theme, RdTile tile, double x, double y, double size);

/* Lightens the tile that was painted there, as when it has just merged. */
void rd_paint_flash (cairo_t *cr, double x, double y, double size, double alpha);

/* How far a tile's glow reaches beyond its edge, as a share of its side. */
double rd_paint_get_reach (RdTheme theme, RdTile tile);

void rd_paint_tray (cairo_t *cr, const RdCanvas *canvas);
void rd_paint_board (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board);

G_END_DECLS

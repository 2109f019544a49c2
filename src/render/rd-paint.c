#include "render/rd-paint.h"

#include "render/rd-numeral.h"

#include <math.h>

/* As shares of a tile's side. */
#define GAP 0.115
#define LIP 0.05 /* the darker edge below, which gives a tile its depth */
#define GLOW 0.1 /* how far it reaches, which is less than to the next tile */

#define N_GLOW_RINGS 6
#define WARM_LIGHT 0xffe98a

/* Below this side a numeral is a smudge. */
#define SMALLEST_LEGIBLE_TILE 12
#define SMALLEST_GLOWING_TILE 30

static double
span (guint n_tiles)
{
  return n_tiles + (n_tiles + 1) * GAP;
}

double
rd_canvas_aspect (const RdBoard *board)
{
  return span (board->columns) / span (board->rows);
}

RdCanvas
rd_canvas_fit (const RdBoard *board, RdTheme theme, double width, double height, double scale)
{
  /* All in device pixels. */
  const double across = floor (width * scale);
  const double down = floor (height * scale);
  const double ideal = MIN (across / span (board->columns), down / span (board->rows));
  const double gap = MAX (round (ideal * GAP), 1);
  const double pitch =
      MAX (floor (MIN ((across - gap) / board->columns, (down - gap) / board->rows)), gap + 1);
  const double tray_width = board->columns * pitch + gap;
  const double tray_height = board->rows * pitch + gap;

  return (RdCanvas){
    .theme = theme,
    .x = floor ((across - tray_width) / 2) / scale,
    .y = floor ((down - tray_height) / 2) / scale,
    .width = tray_width / scale,
    .height = tray_height / scale,
    .tile = (pitch - gap) / scale,
    .gap = gap / scale,
    .scale = scale,
  };
}

gboolean
rd_canvas_equal (const RdCanvas *a, const RdCanvas *b)
{
  return a->theme == b->theme && a->scale == b->scale && a->tile == b->tile && a->x == b->x &&
         a->y == b->y && a->width == b->width && a->height == b->height;
}

void
rd_paint_set_color (cairo_t *cr, RdColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

void
rd_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

/* The outline of a tile, or a parallel to it @inset further in. */
static void
trace_square (cairo_t *cr, double x, double y, double size, double inset)
{
  const double half = size / 2 - inset;

  rd_paint_rounded (cr, x - half, y - half, 2 * half, 2 * half,
                    MAX (size * RD_TILE_RADIUS - inset, size * RD_TILE_RADIUS / 2));
}

void
rd_paint_stroke (cairo_t *cr, RdColor color, double alpha, double width)
{
  rd_paint_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* From 0 to 1. Only 2048 and the tiles beyond it glow. */
static double
get_glow (RdTheme theme, RdTile tile)
{
  if (tile < RD_TILE_WINNING || (theme & RD_THEME_HIGH_CONTRAST))
    return 0;

  return tile == RD_TILE_WINNING ? 1 : 0.8;
}

double
rd_paint_get_reach (RdTheme theme, RdTile tile)
{
  return get_glow (theme, tile) > 0 ? GLOW : 0;
}

/* Rings that fade outward from the tile's edge. */
static void
paint_glow (cairo_t *cr, RdColor color, double alpha, double x, double y, double size)
{
  const double step = size * GLOW / N_GLOW_RINGS;

  for (guint i = 0; i < N_GLOW_RINGS; i++)
    {
      const double left = 1 - (i + 0.5) / N_GLOW_RINGS;

      trace_square (cr, x, y, size, -step * (i + 0.5));
      rd_paint_stroke (cr, color, alpha * left * left, step);
    }
}

static void
add_stop (cairo_pattern_t *pattern, double offset, RdColor color)
{
  cairo_pattern_add_color_stop_rgb (pattern, offset, (color >> 16) / 255.0,
                                    (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
}

/* The light fades before it reaches the numeral, which so keeps its contrast. */
static void
paint_face (cairo_t *cr, RdColor color, double shine, double x, double y, double size)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (0, y - size / 2, 0, y);

  add_stop (light, 0, rd_color_mix (color, 0xffffff, shine));
  add_stop (light, 0.8, color);
  rd_paint_rounded (cr, x - size / 2, y - size / 2, size, size * (1 - LIP), size * RD_TILE_RADIUS);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}

void
rd_paint_tile (cairo_t *cr, RdTheme theme, RdTile tile, double x, double y, double size)
{
  const double glow = size >= SMALLEST_GLOWING_TILE ? get_glow (theme, tile) : 0;
  const RdColor color = tile != RD_TILE_NONE ? rd_palette_tile (theme, tile)
                                             : rd_palette_get (theme)->cell;
  const gboolean flat = tile == RD_TILE_NONE || size < SMALLEST_LEGIBLE_TILE;

  /* On the light tray, a glow in the tile's own colour would only blur its edge. */
  if (glow > 0)
    paint_glow (cr, theme & RD_THEME_DARK ? color : WARM_LIGHT, glow, x, y, size);

  trace_square (cr, x, y, size, 0);
  rd_paint_set_color (cr, flat ? color : rd_color_mix (color, 0x1e0a00, 0.2), 1);
  cairo_fill (cr);

  if (flat)
    return;

  paint_face (cr, color, tile == RD_TILE_WINNING ? 0.55 : 0.1, x, y, size);

  if (theme & RD_THEME_HIGH_CONTRAST)
    {
      const double width = ceil (size / 50);

      trace_square (cr, x, y, size, width / 2);
      rd_paint_stroke (cr, rd_palette_get (theme)->ink, 1, width);
    }

  rd_numeral_trace (cr, tile, x, y - size * LIP / 2, size);
  rd_paint_set_color (cr, rd_palette_numeral (theme, tile), 1);
  cairo_fill (cr);
}

void
rd_paint_flash (cairo_t *cr, double x, double y, double size, double alpha)
{
  trace_square (cr, x, y, size, 0);
  rd_paint_set_color (cr, 0xffffff, alpha);
  cairo_fill (cr);
}

double
rd_canvas_get_x (const RdCanvas *self, double column)
{
  return self->x + (column + 1) * (self->tile + self->gap) - self->tile / 2;
}

double
rd_canvas_get_y (const RdCanvas *self, double row)
{
  return self->y + (row + 1) * (self->tile + self->gap) - self->tile / 2;
}

double
rd_canvas_get_radius (const RdCanvas *self)
{
  return self->tile * RD_TILE_RADIUS + self->gap * 0.7;
}

void
rd_paint_tray (cairo_t *cr, const RdCanvas *canvas)
{
  rd_paint_rounded (cr, canvas->x, canvas->y, canvas->width, canvas->height,
                    rd_canvas_get_radius (canvas));
  rd_paint_set_color (cr, rd_palette_get (canvas->theme)->board, 1);
  cairo_fill (cr);
}

void
rd_paint_board (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board)
{
  rd_paint_tray (cr, canvas);

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      rd_paint_tile (cr, canvas->theme, board->cells[row * board->columns + column],
                     rd_canvas_get_x (canvas, column), rd_canvas_get_y (canvas, row), canvas->tile);
}

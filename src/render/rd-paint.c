#include "render/rd-paint.h"

#include "render/rd-numeral.h"

#include <math.h>

/* As shares of a tile's side. */
#define GAP 0.115
#define RADIUS 0.1
#define POP 0.17

/* Below this side a numeral is a smudge. */
#define SMALLEST_LEGIBLE_TILE 12

/* As shares of a step's time. */
#define SLIDE_END (100.0 / RD_STEP_MILLIS)
#define SPAWN_START 0.4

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
rd_canvas_fit (const RdBoard *board, RdTheme theme, double width, double height, int scale)
{
  const double columns = board->columns;
  const double rows = board->rows;
  const double ideal = MIN (width / span (board->columns), height / span (board->rows));
  RdCanvas canvas = { .theme = theme, .columns = board->columns };

  canvas.gap = MAX (round (ideal * GAP * scale), 1) / scale;
  canvas.tile = MIN ((width - canvas.gap) / columns, (height - canvas.gap) / rows) - canvas.gap;
  canvas.tile = MAX (floor (canvas.tile * scale), 1) / scale;
  canvas.width = columns * (canvas.tile + canvas.gap) + canvas.gap;
  canvas.height = rows * (canvas.tile + canvas.gap) + canvas.gap;
  canvas.x = floor ((width - canvas.width) / 2 * scale) / scale;
  canvas.y = floor ((height - canvas.height) / 2 * scale) / scale;

  return canvas;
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
                    MAX (size * RADIUS - inset, size * RADIUS / 2));
}

static void
stroke (cairo_t *cr, RdColor color, double alpha, double width)
{
  rd_paint_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
rd_paint_tile (cairo_t *cr, RdTheme theme, RdTile tile, double x, double y, double size)
{
  trace_square (cr, x, y, size, 0);
  rd_paint_set_color (cr, rd_palette_tile (theme, tile), 1);
  cairo_fill (cr);

  if (size < SMALLEST_LEGIBLE_TILE)
    return;

  if (theme & RD_THEME_HIGH_CONTRAST)
    {
      const double width = ceil (size / 50);

      trace_square (cr, x, y, size, width / 2);
      stroke (cr, rd_palette_get (theme)->ink, 1, width);
    }
  else if (tile >= RD_TILE_WINNING)
    {
      /* A bright inlay is the medal of a winning tile. */
      trace_square (cr, x, y, size, size * 0.04);
      stroke (cr, 0xffffff, tile == RD_TILE_WINNING ? 0.85 : 0.35, size * 0.018);
    }

  rd_numeral_trace (cr, tile, x, y, size);
  rd_paint_set_color (cr, rd_palette_numeral (theme, tile), 1);
  cairo_fill (cr);
}

static double
cell_x (const RdCanvas *canvas, guint cell)
{
  return canvas->x + (cell % canvas->columns + 1) * (canvas->tile + canvas->gap) - canvas->tile / 2;
}

static double
cell_y (const RdCanvas *canvas, guint cell)
{
  const guint row = cell / canvas->columns;

  return canvas->y + (row + 1) * (canvas->tile + canvas->gap) - canvas->tile / 2;
}

static void
paint_tile_in (cairo_t *cr, const RdCanvas *canvas, RdTile tile, guint cell, double scale)
{
  if (tile != RD_TILE_NONE && scale > 0.01)
    rd_paint_tile (cr, canvas->theme, tile, cell_x (canvas, cell), cell_y (canvas, cell),
                   canvas->tile * scale);
}

/* Paints the tray, and the cells that no resting tile of @resting will hide. */
static void
paint_tray (cairo_t *cr, const RdCanvas *canvas, const RdBoard *resting)
{
  const RdPalette *palette = rd_palette_get (canvas->theme);

  rd_paint_rounded (cr, canvas->x, canvas->y, canvas->width, canvas->height,
                    canvas->tile * RADIUS + canvas->gap * 0.7);
  rd_paint_set_color (cr, palette->board, 1);
  cairo_fill (cr);

  rd_paint_set_color (cr, palette->cell, 1);

  for (guint cell = 0; cell < rd_board_n_cells (resting); cell++)
    if (resting->cells[cell] == RD_TILE_NONE)
      {
        trace_square (cr, cell_x (canvas, cell), cell_y (canvas, cell), canvas->tile, 0);
        cairo_fill (cr);
      }
}

void
rd_paint_board (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board)
{
  paint_tray (cr, canvas, board);

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    paint_tile_in (cr, canvas, board->cells[cell], cell, 1);
}

/* How far @time is through the phase from @start to @end. */
static double
phase (double time, double start, double end)
{
  return CLAMP ((time - start) / (end - start), 0, 1);
}

static double
ease_out (double t)
{
  return 1 - (1 - t) * (1 - t);
}

static void
paint_spawn (cairo_t *cr, const RdCanvas *canvas, const RdStep *step, double time)
{
  paint_tile_in (cr, canvas, step->move.spawn.tile, step->move.spawn.cell,
                 ease_out (phase (time, SPAWN_START, 1)));
}

static void
paint_sliding (cairo_t *cr, const RdCanvas *canvas, const RdStep *step, double time)
{
  const double linear = phase (time, 0, SLIDE_END);
  /* Tiles set off fast and land softly, whichever way time runs. */
  const double travelled = step->backward ? 1 - ease_out (1 - linear) : ease_out (linear);
  RdBoard resting = step->before;

  for (guint cell = 0; cell < rd_board_n_cells (&resting); cell++)
    if (step->slide.to[cell] != cell)
      resting.cells[cell] = RD_TILE_NONE;

  rd_paint_board (cr, canvas, &resting);
  paint_spawn (cr, canvas, step, time);

  for (guint from = 0; from < rd_board_n_cells (&resting); from++)
    {
      const guint to = step->slide.to[from];
      const double x = cell_x (canvas, from);
      const double y = cell_y (canvas, from);

      if (step->before.cells[from] != resting.cells[from])
        rd_paint_tile (cr, canvas->theme, step->before.cells[from],
                       x + (cell_x (canvas, to) - x) * travelled,
                       y + (cell_y (canvas, to) - y) * travelled, canvas->tile);
    }
}

static void
paint_landed (cairo_t *cr, const RdCanvas *canvas, const RdStep *step, double time)
{
  const double pop = 1 + POP * sin (G_PI * phase (time, SLIDE_END, 1));
  RdBoard slid = step->after;

  slid.cells[step->move.spawn.cell] = RD_TILE_NONE;
  paint_tray (cr, canvas, &slid);
  paint_spawn (cr, canvas, step, time);

  for (guint cell = 0; cell < rd_board_n_cells (&slid); cell++)
    paint_tile_in (cr, canvas, slid.cells[cell], cell,
                   rd_slide_merged_at (&step->slide, cell) ? pop : 1);
}

void
rd_paint_step (cairo_t *cr, const RdCanvas *canvas, const RdStep *step, double time)
{
  if (time < SLIDE_END)
    paint_sliding (cr, canvas, step, time);
  else
    paint_landed (cr, canvas, step, time);
}

void
rd_paint_arrow (cairo_t *cr, const RdCanvas *canvas, RdDirection direction, RdArrowKind kind)
{
  static const double angles[RD_N_DIRECTIONS] = { -G_PI_2, G_PI_2, G_PI, 0 };
  const gboolean vertical = direction == RD_DIRECTION_UP || direction == RD_DIRECTION_DOWN;
  const RdPalette *palette = rd_palette_get (canvas->theme);
  const RdColor color = kind == RD_ARROW_ADVICE ? palette->advice : palette->danger;
  const RdColor ink = kind == RD_ARROW_ADVICE ? 0xffffff : color;
  const double radius = MAX (canvas->tile * 0.26, 11);
  const double pitch = canvas->tile + canvas->gap;
  const long n_lines = lround (((vertical ? canvas->width : canvas->height) - canvas->gap) / pitch);
  const double edge = (vertical ? canvas->height : canvas->width) / 2;
  const double side = (vertical ? canvas->width : canvas->height) - canvas->tile / 2;

  cairo_save (cr);
  cairo_translate (cr, canvas->x + canvas->width / 2, canvas->y + canvas->height / 2);
  cairo_rotate (cr, angles[direction]);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_move_to (cr, edge - canvas->gap / 2, -side / 2);
  cairo_rel_line_to (cr, 0, side);
  stroke (cr, color, 1, canvas->gap * 0.45);

  /* Between two tiles, where it hides no numeral. */
  cairo_translate (cr, edge - radius * 1.06, n_lines % 2 == 0 ? 0 : pitch / 2);
  cairo_scale (cr, radius, radius);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  rd_paint_set_color (cr, kind == RD_ARROW_ADVICE ? color : 0xffffff, 1);
  cairo_fill_preserve (cr);
  stroke (cr, ink, 1, 0.1);

  cairo_move_to (cr, -0.48, 0);
  cairo_line_to (cr, 0.48, 0);
  cairo_move_to (cr, 0.08, -0.42);
  cairo_line_to (cr, 0.5, 0);
  cairo_line_to (cr, 0.08, 0.42);
  stroke (cr, ink, 1, 0.2);

  cairo_restore (cr);
}

#include "render/rd-marks.h"

#include "captions/rd-coach-captions.h"
#include "coach/rd-shape.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define WHITE 0xffffff
#define AMBER 0xf6d32d
#define DARK_INK 0x241f00
#define STOP_RED 0xc01c28

/* As a share of a tile's side. */
#define RADIUS 0.195

#define DIMMING 0.4

/* The marks of the other moves are this much of the best one's size. */
#define LESSER_SCALE 0.88

static const double angles[RD_N_DIRECTIONS] = { -G_PI_2, G_PI_2, G_PI, 0 };

/* Where the mark of a move goes. */
typedef struct
{
  double x, y;
  double radius;
} Place;

static gboolean
is_vertical (RdDirection direction)
{
  return direction == RD_DIRECTION_UP || direction == RD_DIRECTION_DOWN;
}

/* Between two tiles, and at the top and the bottom within the margin above the widest numeral. */
static Place
find_place (const RdCanvas *canvas, RdDirection direction, double scale)
{
  const double length = is_vertical (direction) ? canvas->width : canvas->height;
  const double depth = is_vertical (direction) ? canvas->height : canvas->width;
  const double radius = canvas->tile * RADIUS * scale;
  const double pitch = canvas->tile + canvas->gap;
  const double out = depth / 2 - radius * 1.06;
  const double aside = lround ((length - canvas->gap) / pitch) % 2 == 0 ? 0 : pitch / 2;
  const double angle = angles[direction];

  return (Place){
    canvas->x + canvas->width / 2 + out * cos (angle) - aside * sin (angle),
    canvas->y + canvas->height / 2 + out * sin (angle) + aside * cos (angle),
    radius,
  };
}

/* Until the next cairo_restore(), the mark is the unit circle. */
static void
enter_place (cairo_t *cr, const Place *place)
{
  cairo_save (cr);
  cairo_translate (cr, place->x, place->y);
  cairo_scale (cr, place->radius, place->radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
}

static void
fill_and_outline (cairo_t *cr, RdColor fill, RdColor outline)
{
  rd_paint_set_color (cr, fill, 1);
  cairo_fill_preserve (cr);
  rd_paint_stroke (cr, outline, 1, 0.1);
}

static void
trace_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
paint_edge (cairo_t *cr, const RdCanvas *canvas, RdDirection direction, RdColor color)
{
  const double edge = ((is_vertical (direction) ? canvas->height : canvas->width) - canvas->gap) /
                      2;
  const double side = (is_vertical (direction) ? canvas->width : canvas->height) - canvas->tile / 2;

  cairo_save (cr);
  cairo_translate (cr, canvas->x + canvas->width / 2, canvas->y + canvas->height / 2);
  cairo_rotate (cr, angles[direction]);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_line (cr, edge, -side / 2, edge, side / 2);
  rd_paint_stroke (cr, color, 1, canvas->gap * 0.45);
  cairo_restore (cr);
}

static void
paint_arrow (cairo_t *cr, const RdCanvas *canvas, RdDirection direction, gboolean good)
{
  const RdPalette *palette = rd_palette_get (canvas->theme);
  const RdColor color = good ? palette->advice : palette->danger;
  const RdColor ink = good ? WHITE : color;
  const Place place = find_place (canvas, direction, 1);

  paint_edge (cr, canvas, direction, color);

  enter_place (cr, &place);
  cairo_rotate (cr, angles[direction]);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  fill_and_outline (cr, good ? color : WHITE, ink);
  trace_line (cr, -0.48, 0, 0.48, 0);
  trace_line (cr, 0.08, -0.42, 0.5, 0);
  cairo_line_to (cr, 0.08, 0.42);
  rd_paint_stroke (cr, ink, 1, 0.2);
  cairo_restore (cr);
}

static void
paint_tick (cairo_t *cr, RdColor color)
{
  cairo_arc (cr, 0, 0, 0.9, 0, 2 * G_PI);
  fill_and_outline (cr, WHITE, color);
  trace_line (cr, -0.42, 0.04, -0.12, 0.34);
  cairo_line_to (cr, 0.42, -0.3);
  rd_paint_stroke (cr, color, 1, 0.2);
}

static void
paint_warning (cairo_t *cr)
{
  trace_line (cr, 0, -1, 1.05, 0.85);
  cairo_line_to (cr, -1.05, 0.85);
  cairo_close_path (cr);
  fill_and_outline (cr, AMBER, DARK_INK);
  trace_line (cr, 0, -0.3, 0, 0.18);
  trace_line (cr, 0, 0.54, 0, 0.54);
  rd_paint_stroke (cr, DARK_INK, 1, 0.22);
}

static void
paint_stop (cairo_t *cr)
{
  for (guint i = 0; i < 8; i++)
    cairo_line_to (cr, 1.08 * cos ((i + 0.5) * G_PI_4), 1.08 * sin ((i + 0.5) * G_PI_4));

  cairo_close_path (cr);
  fill_and_outline (cr, STOP_RED, WHITE);
  trace_line (cr, -0.36, -0.36, 0.36, 0.36);
  trace_line (cr, -0.36, 0.36, 0.36, -0.36);
  rd_paint_stroke (cr, WHITE, 1, 0.22);
}

/* On the inner side of the mark, along the gap between the tiles. */
static void
paint_label (cairo_t *cr, const Place *place, RdDirection direction, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans Bold");
  PangoRectangle ink;
  double width, height, x, y;

  pango_font_description_set_absolute_size (font, MAX (place->radius * 0.75, 10) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  height = MAX (place->radius * 1.1, 15);
  width = MAX (ink.width + height * 0.7, height);
  x = place->x - cos (angles[direction]) * (place->radius * 1.15 + width / 2);
  y = place->y - sin (angles[direction]) * (place->radius * 1.15 + height / 2);

  rd_paint_rounded (cr, x - width / 2, y - height / 2, width, height, height / 2);
  rd_paint_set_color (cr, DARK_INK, 0.85);
  cairo_fill (cr);

  cairo_move_to (cr, round (x - ink.x - ink.width / 2.0), round (y - ink.y - ink.height / 2.0));
  rd_paint_set_color (cr, WHITE, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_cost (cairo_t *cr, const Place *place, RdDirection direction, double loss)
{
  g_autofree char *points = rd_caption_points (loss);
  g_autofree char *text = g_strconcat (g_str_equal (points, "0") ? "" : "−", points, NULL);

  paint_label (cr, place, direction, text);
}

static void
paint_advice (cairo_t *cr, const RdCanvas *canvas, const RdAdvice *advice)
{
  const Place best = find_place (canvas, advice->best, 1);

  paint_arrow (cr, canvas, advice->best, TRUE);

  if (advice->exact)
    /* Translators: one short word on the board, beside a move that is known to be the best. */
    paint_label (cr, &best, advice->best, C_ ("hint", "Exact"));

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const RdRatedMove *move = &advice->moves[direction];
      const Place place = find_place (canvas, direction, LESSER_SCALE);

      if (!move->legal || direction == advice->best)
        continue;

      enter_place (cr, &place);

      if (move->rating == RD_RATING_LOSING)
        paint_stop (cr);
      else if (move->rating == RD_RATING_RISKY)
        paint_warning (cr);
      else
        paint_tick (cr, rd_palette_get (canvas->theme)->advice);

      cairo_restore (cr);

      if (advice->exact)
        paint_cost (cr, &place, direction, move->loss);
    }
}

/* Adds the outline of each of @cells to the path, @margin outside it. */
static void
trace_cells (cairo_t *cr, const RdCanvas *canvas, guint64 cells, double margin)
{
  const double pitch = canvas->tile + canvas->gap;
  const guint columns = (guint) lround ((canvas->width - canvas->gap) / pitch);
  const guint rows = (guint) lround ((canvas->height - canvas->gap) / pitch);
  const double half = canvas->tile / 2 + margin;

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      if (cells >> (row * columns + column) & 1)
        rd_paint_rounded (cr, rd_canvas_get_x (canvas, column) - half,
                          rd_canvas_get_y (canvas, row) - half, 2 * half, 2 * half,
                          canvas->tile * RD_TILE_RADIUS + margin);
}

/* Under a hint the player is about to move, and must see every tile. */
static void
paint_lights (cairo_t *cr, const RdCanvas *canvas, guint64 lit, gboolean dims_others)
{
  const RdPalette *palette = rd_palette_get (canvas->theme);
  const double width = MAX (canvas->gap * 0.42, 1.5);

  if (dims_others && lit != 0 && !(canvas->theme & RD_THEME_HIGH_CONTRAST))
    {
      trace_cells (cr, canvas, ~lit, 0);
      rd_paint_set_color (cr, palette->cell, DIMMING);
      cairo_fill (cr);
    }

  trace_cells (cr, canvas, lit, width / 2);
  rd_paint_stroke (cr, palette->light, 1, width);
}

void
rd_marks_paint (cairo_t *cr, const RdCanvas *canvas, const RdMarks *marks)
{
  paint_lights (cr, canvas, marks->lit, !marks->has_advice);

  if (marks->has_advice)
    paint_advice (cr, canvas, &marks->advice);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if ((marks->good | marks->bad) >> direction & 1)
      paint_arrow (cr, canvas, direction, (marks->good >> direction & 1) != 0);
}

RdMarks
rd_marks_of_advice (const RdAdvice *advice)
{
  return (RdMarks){ .has_advice = TRUE, .advice = *advice, .lit = advice->reason.tiles };
}

RdMarks
rd_marks_of_choice (const RdReason *reason)
{
  return (
      RdMarks){ .good = 1U << reason->better, .bad = 1U << reason->played, .lit = reason->tiles };
}

RdMarks
rd_marks_of_outcome (const RdReason *reason, const RdBoard *before, gboolean better)
{
  const RdDirection direction = better ? reason->better : reason->played;
  RdMarks marks = { .lit = better ? 0 : reason->gaps };
  RdBoard after = *before;
  RdSlide slide;

  rd_board_slide (&after, direction, &slide);
  *(better ? &marks.good : &marks.bad) = 1U << direction;

  /* Where the harm is a free cell, the tiles would only distract from it. */
  for (guint64 tiles = marks.lit == 0 ? reason->tiles : 0; tiles != 0; tiles &= tiles - 1)
    marks.lit |= RD_CELL_BIT (slide.to[__builtin_ctzll (tiles)]);

  return marks;
}

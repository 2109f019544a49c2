#include "render/rd-confetti.h"

#include "coach/rd-shape.h"

#include <math.h>

#define N_FLAKES 110
#define N_RAYS 14
#define SWELLING 0.55

/* As a share of the time: until the tile has slid into place. */
#define DELAY 0.06

enum
{
  TRAIT_X,
  TRAIT_Y,
  TRAIT_SPIN,
  TRAIT_SIZE,
};

/* From 0 to 1. A flake's flight is a function of its number, so there is no state to keep. */
static double
trait (guint flake, guint which)
{
  return (double) (rd_random_at (flake, which) >> 48) / 0xffff;
}

static void
paint_flakes (cairo_t *cr, const RdCanvas *canvas, double x, double y, double time)
{
  const double reach = MIN (canvas->width, canvas->height);
  const double burst = 1 - exp (-5 * time); /* slowed by the air */
  const double fall = 0.35 * time * time;

  for (guint i = 0; i < N_FLAKES; i++)
    {
      /* Each flies toward some point of the board, so that few are lost from a corner. */
      const double to_x = canvas->x + canvas->width * trait (i, TRAIT_X);
      const double to_y = canvas->y + canvas->height * (trait (i, TRAIT_Y) * 0.9 - 0.1);
      const double spin = (trait (i, TRAIT_SPIN) - 0.5) * 24 * time;
      const double size = reach * (0.016 + 0.018 * trait (i, TRAIT_SIZE));

      cairo_save (cr);
      cairo_translate (cr, x + (to_x - x) * burst, y + (to_y - y) * burst + reach * fall);
      cairo_rotate (cr, i + spin);
      rd_paint_rounded (cr, -size / 2, -size / 2, size, size * (0.7 + 0.3 * cos (spin)), size / 6);
      rd_paint_set_color (
          cr, rd_palette_tile (canvas->theme, (RdTile) MIN (3 + i % 12, RD_TILE_WINNING)),
          MIN (3 * (1 - time), 1));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
paint_rays (cairo_t *cr, const RdCanvas *canvas, double x, double y, double time, double strength)
{
  const double length = hypot (canvas->width, canvas->height) * MIN (3 * time, 1);

  for (guint i = 0; i < N_RAYS; i++)
    {
      const double angle = 2 * G_PI * i / N_RAYS + 0.5 * time;

      cairo_move_to (cr, x, y);
      cairo_arc (cr, x, y, length, angle, angle + G_PI / N_RAYS);
    }

  rd_paint_set_color (cr, rd_palette_tile (canvas->theme, RD_TILE_WINNING), 0.3 * strength);
  cairo_fill (cr);
}

/* Moves a tile of side @size in from the edges, as far as it has swollen past them. */
static double
keep_inside (double centre, double size, double start, double length, double gap)
{
  return CLAMP (centre, start + gap + size / 2, start + length - gap - size / 2);
}

void
rd_confetti_paint (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board, double time)
{
  const RdTile tile = rd_board_best_tile (board);
  const guint cell = (guint) __builtin_ctzll (rd_shape_find_tiles (board, tile));
  const guint row = cell / board->columns;
  const double since = (time - DELAY) / (1 - DELAY);
  const double strength = sin (G_PI_2 * MIN (MIN (8 * since, 4 * (1 - since)), 1));
  const double size = canvas->tile * (1 + SWELLING * strength);
  const double x = keep_inside (rd_canvas_get_x (canvas, cell % board->columns), size, canvas->x,
                                canvas->width, canvas->gap);
  const double y = keep_inside (rd_canvas_get_y (canvas, row), size, canvas->y, canvas->height,
                                canvas->gap);

  if (since <= 0)
    return;

  cairo_save (cr);
  rd_paint_rounded (cr, canvas->x, canvas->y, canvas->width, canvas->height,
                    rd_canvas_get_radius (canvas));
  cairo_clip (cr);
  rd_paint_set_color (cr, rd_palette_get (canvas->theme)->page, 0.45 * strength);
  cairo_paint (cr);
  paint_rays (cr, canvas, x, y, since, strength);
  cairo_restore (cr);

  paint_flakes (cr, canvas, x, y, since);
  rd_paint_tile (cr, canvas->theme, tile, x, y, size);
}

#include "render/rd-confetti.h"

#include <math.h>

#define N_FLAKES 110

enum
{
  TRAIT_ANGLE,
  TRAIT_SPEED,
  TRAIT_SPIN,
  TRAIT_SIZE,
};

/* From 0 to 1. A flake's flight is a function of its number, so there is no state to keep. */
static double
trait (guint flake, guint which)
{
  return (double) (rd_random_at (flake, which) >> 48) / 0xffff;
}

void
rd_confetti_paint (cairo_t *cr, const RdCanvas *canvas, double time)
{
  const double reach = MIN (canvas->width, canvas->height);
  const double burst = 1 - exp (-6 * time); /* slowed by the air */
  const double fall = 0.45 * time * time;

  for (guint i = 0; i < N_FLAKES; i++)
    {
      const double angle = 2 * G_PI * trait (i, TRAIT_ANGLE);
      const double distance = 0.52 * sqrt (trait (i, TRAIT_SPEED)) * burst;
      const double spin = (trait (i, TRAIT_SPIN) - 0.5) * 24 * time;
      const double size = reach * (0.016 + 0.018 * trait (i, TRAIT_SIZE));

      cairo_save (cr);
      cairo_translate (cr, canvas->x + canvas->width / 2 + reach * distance * cos (angle),
                       canvas->y + canvas->height * 0.45 + reach * (distance * sin (angle) + fall));
      cairo_rotate (cr, angle + spin);
      rd_paint_rounded (cr, -size / 2, -size / 2, size, size * (0.7 + 0.3 * cos (spin)), size / 6);
      rd_paint_set_color (cr, rd_palette_tile (RD_THEME_LIGHT, (RdTile) (5 + i % 12)),
                          MIN (3 * (1 - time), 1));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

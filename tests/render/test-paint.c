#include "render/rd-captions.h"
#include "render/rd-numeral.h"
#include "render/rd-paint.h"
#include "support/rd-test.h"

#include <math.h>

#define N_THEMES 4
#define TILE_131072 17
#define SIDE 200

static void
test_numerals_have_contrast (void)
{
  g_assert_cmpfloat_with_epsilon (rd_color_contrast (0x000000, 0xffffff), 21, 1e-9);
  g_assert_cmpfloat_with_epsilon (rd_color_contrast (0xffffff, 0x767676), 4.54, 0.01);

  for (RdTheme theme = 0; theme < N_THEMES; theme++)
    for (RdTile tile = 1; tile <= RD_TILE_MAX; tile++)
      g_assert_cmpfloat (
          rd_color_contrast (rd_palette_tile (theme, tile), rd_palette_numeral (theme, tile)), >=,
          theme & RD_THEME_HIGH_CONTRAST ? 4.5 : 3);
}

static double
lab_curve (double value)
{
  return value > 0.008856 ? cbrt (value) : 7.787 * value + 16.0 / 116;
}

static void
to_lab (RdColor color, double lab[3])
{
  double rgb[3];
  double x, y, z;

  for (int i = 0; i < 3; i++)
    rgb[i] = pow (((color >> (16 - 8 * i) & 0xff) / 255.0 + 0.055) / 1.055, 2.4);

  x = lab_curve ((0.4124 * rgb[0] + 0.3576 * rgb[1] + 0.1805 * rgb[2]) / 0.9505);
  y = lab_curve (0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2]);
  z = lab_curve ((0.0193 * rgb[0] + 0.1192 * rgb[1] + 0.9505 * rgb[2]) / 1.089);

  lab[0] = 116 * y - 16;
  lab[1] = 500 * (x - y);
  lab[2] = 200 * (y - z);
}

/* CIE76, where about 2.3 is just noticeable. */
static double
distance (RdColor a, RdColor b)
{
  double p[3], q[3];

  to_lab (a, p);
  to_lab (b, q);

  return hypot (hypot (p[0] - q[0], p[1] - q[1]), p[2] - q[2]);
}

static void
test_tiles_are_told_apart (void)
{
  for (RdTheme theme = 0; theme < N_THEMES; theme++)
    for (RdTile tile = 1; tile <= TILE_131072; tile++)
      {
        g_assert_cmpfloat (distance (rd_palette_tile (theme, tile), rd_palette_get (theme)->cell),
                           >, 7);

        /* The 2 and the 4 keep their colours of 2014, which are closer. */
        for (RdTile other = 1; other < tile; other++)
          g_assert_cmpfloat (
              distance (rd_palette_tile (theme, tile), rd_palette_tile (theme, other)), >,
              tile == 2 ? 7 : 14);
      }
}

static void
test_every_value_fits_its_tile (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *longest = rd_numeral_text (19);
  g_autofree char *shortened = rd_numeral_text (31);

  g_assert_cmpstr (longest, ==, "524288");
  g_assert_cmpstr (shortened, ==, "2G");

  for (RdTile tile = 1; tile <= RD_TILE_MAX; tile++)
    {
      double left, top, right, bottom;

      cairo_new_path (cr);
      rd_numeral_trace (cr, tile, 50, 50, 100);
      cairo_fill_extents (cr, &left, &top, &right, &bottom);

      g_assert_cmpfloat (MIN (left, top), >, 7);
      g_assert_cmpfloat (MAX (right, bottom), <, 93);
      g_assert_cmpfloat (bottom - top, >, 10);
    }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_edges_fall_on_device_pixels (void)
{
  const RdBoard board = rd_test_parse_board ("2,0,0,0,0/0,0,0,0,0/0,0,0,0,2");

  for (int scale = 1; scale <= 3; scale++)
    for (int width = 140; width < 1000; width += 37)
      {
        const RdCanvas canvas = rd_canvas_fit (&board, RD_THEME_LIGHT, width, 401, scale);
        const double lengths[] = { canvas.x, canvas.y, canvas.tile, canvas.gap };

        g_assert_true (canvas.x >= 0 && canvas.x + canvas.width <= width + 1e-9);
        g_assert_true (canvas.y >= 0 && canvas.y + canvas.height <= 401 + 1e-9);

        for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
          g_assert_cmpfloat_with_epsilon (lengths[i] * scale, round (lengths[i] * scale), 1e-9);
      }
}

/* Paints @step at @time, or else @board at rest. */
static GBytes *
paint (const RdBoard *board, const RdStep *step, double time)
{
  const gsize size = (gsize) SIDE * SIDE * 4;
  guint8 *pixels = g_malloc0 (size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, SIDE,
                                                                  SIDE, SIDE * 4);
  cairo_t *cr = cairo_create (surface);
  const RdCanvas canvas = rd_canvas_fit (board, RD_THEME_LIGHT, SIDE, SIDE, 1);

  if (step != NULL)
    rd_paint_step (cr, &canvas, step, time);
  else
    rd_paint_board (cr, &canvas, board);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return g_bytes_new_take (pixels, size);
}

/* Only antialiased corners may differ, by what lies under them. */
static gboolean
look_alike (GBytes *a, GBytes *b)
{
  const guint8 *p = g_bytes_get_data (a, NULL);
  const guint8 *q = g_bytes_get_data (b, NULL);

  for (gsize i = 0; i < g_bytes_get_size (a); i++)
    if (ABS (p[i] - q[i]) > 12)
      return FALSE;

  return TRUE;
}

static void
stepped_cb (RdGame *game, const RdStep *step, guint *count)
{
  g_autoptr (GBytes) before = paint (&step->before, NULL, 0);
  g_autoptr (GBytes) after = paint (&step->after, NULL, 0);
  g_autoptr (GBytes) first = paint (&step->before, step, 0);
  g_autoptr (GBytes) middle = paint (&step->before, step, 0.3);
  g_autoptr (GBytes) last = paint (&step->before, step, 1);

  g_assert_true (look_alike (first, before));
  g_assert_true (look_alike (last, after));
  g_assert_false (look_alike (middle, before) || look_alike (middle, after));
  (*count)++;
}

static void
test_motion_joins_its_two_boards (void)
{
  g_autoptr (RdGame) game = rd_game_new_seeded (&RD_RULES_DEFAULT, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint count = 0;

  g_signal_connect (game, "stepped", G_CALLBACK (stepped_cb), &count);
  rd_test_play (game, rand, 20);
  rd_game_undo (game, 1);
  g_assert_cmpuint (count, ==, 21);
}

static void
test_only_certainty_reads_as_certain (void)
{
  g_autofree char *almost = rd_caption_turning_point (RD_DIRECTION_LEFT, 0.999, RD_DIRECTION_UP,
                                                      0.001, 6);
  g_autofree char *certain = rd_caption_turning_point (RD_DIRECTION_LEFT, 1, RD_DIRECTION_UP, 0, 6);

  g_assert_cmpstr (almost, ==,
                   "Left had a 99% chance of ending the game within 6 moves. Up had 1%.");
  g_assert_cmpstr (certain, ==,
                   "Left had a 100% chance of ending the game within 6 moves. Up had 0%.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint/numerals-have-contrast", test_numerals_have_contrast);
  g_test_add_func ("/paint/tiles-are-told-apart", test_tiles_are_told_apart);
  g_test_add_func ("/paint/every-value-fits-its-tile", test_every_value_fits_its_tile);
  g_test_add_func ("/paint/edges-fall-on-device-pixels", test_edges_fall_on_device_pixels);
  g_test_add_func ("/paint/motion-joins-its-two-boards", test_motion_joins_its_two_boards);
  g_test_add_func ("/captions/only-certainty-reads-as-certain",
                   test_only_certainty_reads_as_certain);

  return g_test_run ();
}

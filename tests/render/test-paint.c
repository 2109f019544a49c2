#include "captions/rd-captions.h"
#include "render/rd-numeral.h"
#include "render/rd-paint.h"
#include "render/rd-scene.h"
#include "support/rd-test.h"

#include <math.h>

#define TILE_131072 17

static void
test_numerals_have_contrast (void)
{
  g_assert_cmpfloat_with_epsilon (rd_color_contrast (0x000000, 0xffffff), 21, 1e-9);
  g_assert_cmpfloat_with_epsilon (rd_color_contrast (0xffffff, 0x767676), 4.54, 0.01);

  for (RdTheme theme = 0; theme < RD_N_THEMES; theme++)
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

/* How linear RGB looks to an eye. The two dichromats are Viénot, Brettel and Mollon's of 1999. */
typedef struct
{
  double rows[3][3];
} Eye;

static const Eye usual = { { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } };
static const Eye protanope = {
  { { 0.1124, 0.8876, 0 }, { 0.1124, 0.8876, 0 }, { 0.004, -0.004, 1 } }
};
static const Eye deuteranope = {
  { { 0.2928, 0.7072, 0 }, { 0.2928, 0.7072, 0 }, { -0.0223, 0.0223, 1 } }
};

static void
to_lab (const Eye *eye, RdColor color, double lab[3])
{
  double rgb[3] = { 0 };
  double x, y, z;

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      rgb[i] += eye->rows[i][j] *
                pow (((color >> (16 - 8 * j) & 0xff) / 255.0 + 0.055) / 1.055, 2.4);

  x = lab_curve ((0.4124 * rgb[0] + 0.3576 * rgb[1] + 0.1805 * rgb[2]) / 0.9505);
  y = lab_curve (0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2]);
  z = lab_curve ((0.0193 * rgb[0] + 0.1192 * rgb[1] + 0.9505 * rgb[2]) / 1.089);

  lab[0] = 116 * y - 16;
  lab[1] = 500 * (x - y);
  lab[2] = 200 * (y - z);
}

/* CIE76, where about 2.3 is just noticeable. */
static double
distance (const Eye *eye, RdColor a, RdColor b)
{
  double p[3], q[3];

  to_lab (eye, a, p);
  to_lab (eye, b, q);

  return hypot (hypot (p[0] - q[0], p[1] - q[1]), p[2] - q[2]);
}

static void
test_tiles_are_told_apart (void)
{
  for (RdTheme theme = 0; theme < RD_N_THEMES; theme++)
    for (RdTile tile = 1; tile <= TILE_131072; tile++)
      {
        const RdColor color = rd_palette_tile (theme, tile);

        g_assert_cmpfloat (distance (&usual, color, rd_palette_get (theme)->cell), >, 7);

        for (RdTile other = 1; other < tile; other++)
          g_assert_cmpfloat (distance (&usual, color, rd_palette_tile (theme, other)), >, 14);
      }
}

static void
test_neighbours_differ_without_red_or_green (void)
{
  /* This red and this green are far apart only to the usual eye. */
  g_assert_cmpfloat (distance (&usual, 0xd05030, 0x689428), >, 60);
  g_assert_cmpfloat (distance (&deuteranope, 0xd05030, 0x689428), <, 10);

  for (RdTheme theme = 0; theme < RD_N_THEMES; theme++)
    for (RdTile tile = 2; tile <= TILE_131072; tile++)
      {
        const RdColor color = rd_palette_tile (theme, tile);
        const RdColor half = rd_palette_tile (theme, tile - 1);

        g_assert_cmpfloat (distance (&protanope, color, half), >, 12);
        g_assert_cmpfloat (distance (&deuteranope, color, half), >, 12);
      }
}

static void
test_prominence_rises_with_value (void)
{
  for (RdTheme theme = 0; theme < RD_N_THEMES; theme++)
    for (RdTile tile = 2; tile < RD_TILE_WINNING; tile++)
      {
        const RdColor page = rd_palette_get (theme)->page;

        g_assert_cmpfloat (rd_color_contrast (rd_palette_tile (theme, tile), page), >,
                           rd_color_contrast (rd_palette_tile (theme, tile - 1), page));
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

  for (int quarters = 4; quarters <= 12; quarters++)
    for (int width = 140; width < 1000; width += 37)
      {
        const double scale = quarters / 4.0;
        const RdCanvas canvas = rd_canvas_fit (&board, RD_THEME_LIGHT, width, 401, scale);
        const double lengths[] = { canvas.x, canvas.y, canvas.tile, canvas.gap };

        g_assert_true (canvas.x >= 0 && canvas.x + canvas.width <= width + 1e-9);
        g_assert_true (canvas.y >= 0 && canvas.y + canvas.height <= 401 + 1e-9);

        for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
          g_assert_cmpfloat_with_epsilon (lengths[i] * scale, round (lengths[i] * scale), 1e-9);
      }
}

/* The board that @scene shows, which must have every tile in a cell and at its usual size. */
static RdBoard
settle (const RdScene *scene)
{
  RdBoard board = scene->resting;

  for (guint i = 0; i < scene->n_sprites; i++)
    {
      const RdSprite *sprite = &scene->sprites[i];
      const long cell = lround (sprite->row) * board.columns + lround (sprite->column);

      g_assert_cmpfloat_with_epsilon (sprite->row * board.columns + sprite->column, (double) cell,
                                      1e-9);
      g_assert_cmpfloat_with_epsilon (sprite->scale, 1, 1e-9);
      g_assert_cmpuint (board.cells[cell], ==, RD_TILE_NONE);
      board.cells[cell] = sprite->tile;
    }

  return board;
}

static void
stepped_cb (RdGame *game, const RdStep *step, guint *count)
{
  const RdSprite *last;
  RdScene scene;
  RdBoard board;

  rd_scene_init_step (&scene, step, 0);
  board = settle (&scene);
  g_assert_true (rd_board_equal (&board, &step->before));

  rd_scene_init_step (&scene, step, 1);
  board = settle (&scene);
  g_assert_true (rd_board_equal (&board, &step->after));

  /* What rests does so throughout, and the last sprite is one that slides. */
  board = scene.resting;
  rd_scene_init_step (&scene, step, 0.3);
  g_assert_true (rd_board_equal (&board, &scene.resting));
  g_assert_cmpuint (scene.n_sprites, >, 0);
  last = &scene.sprites[scene.n_sprites - 1];
  g_assert_cmpfloat (fmod (last->row + last->column, 1), >, 0.01);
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
  static const struct
  {
    double share;
    const char *text;
  } shares[] = { { 0, "0%" }, { 0.001, "1%" }, { 0.999, "99%" }, { 1, "100%" } };

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      g_autofree char *text = rd_caption_percent (shares[i].share);

      g_assert_cmpstr (text, ==, shares[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint/numerals-have-contrast", test_numerals_have_contrast);
  g_test_add_func ("/paint/tiles-are-told-apart", test_tiles_are_told_apart);
  g_test_add_func ("/paint/neighbours-differ-without-red-or-green",
                   test_neighbours_differ_without_red_or_green);
  g_test_add_func ("/paint/prominence-rises-with-value", test_prominence_rises_with_value);
  g_test_add_func ("/paint/every-value-fits-its-tile", test_every_value_fits_its_tile);
  g_test_add_func ("/paint/edges-fall-on-device-pixels", test_edges_fall_on_device_pixels);
  g_test_add_func ("/paint/motion-joins-its-two-boards", test_motion_joins_its_two_boards);
  g_test_add_func ("/captions/only-certainty-reads-as-certain",
                   test_only_certainty_reads_as_certain);

  return g_test_run ();
}

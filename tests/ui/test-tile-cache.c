#include "ui/rd-test-window.h"
#include "ui/widgets/rd-tile-cache.h"

static cairo_t *
new_image (int side, int scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * scale,
                                                         side * scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  return cr;
}

/* Takes both. Only antialiased edges may differ, by rounding. */
static void
assert_alike (cairo_t *a, cairo_t *b)
{
  cairo_surface_t *surface = cairo_get_target (a);
  const guint8 *p = cairo_image_surface_get_data (surface);
  const guint8 *q = cairo_image_surface_get_data (cairo_get_target (b));
  const int size = cairo_image_surface_get_stride (surface) *
                   cairo_image_surface_get_height (surface);

  for (int i = 0; i < size; i++)
    g_assert_cmpint (ABS (p[i] - q[i]), <=, 24);

  cairo_destroy (a);
  cairo_destroy (b);
}

static void
test_it_shows_what_painting_would (void)
{
  const RdBoard board = rd_test_parse_board ("2,0,2048/128,2,0/0,131072,16");
  RdTileCache *cache = rd_tile_cache_new ();
  RdScene scene;

  rd_scene_init (&scene, &board);

  /* Each round changes one of size, scale and theme, and the cache has to notice. */
  for (guint i = 0; i < 12; i++)
    {
      const int side = 200 + (int) (i + 2) / 3 * 17;
      const int scale = 1 + (int) (i + 1) / 3 % 2;
      const RdCanvas canvas = rd_canvas_fit (&board, (RdTheme) (i / 3), side, side, scale);
      cairo_t *painted = new_image (side, scale);
      cairo_t *cached = new_image (side, scale);
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      GskRenderNode *node;

      rd_paint_board (painted, &canvas, &board);
      rd_tile_cache_snapshot (cache, snapshot, &canvas, scale, &scene);
      node = gtk_snapshot_free_to_node (snapshot);
      gsk_render_node_draw (node, cached);
      gsk_render_node_unref (node);
      assert_alike (painted, cached);
    }

  rd_tile_cache_free (cache);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);
  g_test_add_func ("/tile-cache/it-shows-what-painting-would", test_it_shows_what_painting_would);

  return rd_test_window_run ();
}

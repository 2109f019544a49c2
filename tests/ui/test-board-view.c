/* The board is a drawing area, whose draw function paints what the player sees. */

#include "ui/board/rd-board-view.h"
#include "ui/board/rd-raster.h"
#include "ui/rd-test-window.h"

#include <math.h>

#if !GTK_CHECK_VERSION(4, 14, 0)
#include <gsk/gl/gskglrenderer.h>
#endif

#define START "2,0,2048/128,2,2/0,131072,16"

static GtkWidget *
open_board (RdGame *game)
{
  RdWindow *window = rd_test_window_open (517, 623);
  g_autoptr (GPtrArray) views = rd_test_find_widgets (window, RD_TYPE_BOARD_VIEW);

  rd_session_switch (rd_library_get_session (rd_test_window_get_library ()), game,
                     RD_SWITCH_CONTINUE);
  rd_test_window_wait_for_frame (window);

  return views->pdata[0];
}

static RdWindow *
get_window (GtkWidget *view)
{
  return RD_WINDOW (gtk_widget_get_root (view));
}

/* The caller owns what the view hands to GTK. */
static GskRenderNode *
snapshot_view (GtkWidget *view)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);

  return gtk_snapshot_free_to_node (snapshot);
}

/* The screen's pixels under @canvas. */
static cairo_t *
new_image (const RdCanvas *canvas)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) lround (canvas->width * canvas->scale),
                                  (int) lround (canvas->height * canvas->scale));
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, canvas->scale, canvas->scale);
  cairo_translate (cr, -canvas->x, -canvas->y);

  return cr;
}

/* Takes @node. Only antialiased edges may differ, by rounding. */
static void
assert_shows (GskRenderNode *node, const RdCanvas *canvas, const RdBoard *board)
{
  cairo_t *shown = new_image (canvas);
  cairo_t *painted = new_image (canvas);
  cairo_surface_t *surface = cairo_get_target (shown);
  const guint8 *p = cairo_image_surface_get_data (surface);
  const guint8 *q = cairo_image_surface_get_data (cairo_get_target (painted));
  const int size = cairo_image_surface_get_stride (surface) *
                   cairo_image_surface_get_height (surface);

  gsk_render_node_draw (node, shown);
  rd_paint_board (painted, canvas, board);

  for (int i = 0; i < size; i++)
    g_assert_cmpint (ABS (p[i] - q[i]), <=, 24);

  gsk_render_node_unref (node);
  cairo_destroy (shown);
  cairo_destroy (painted);
}

static void
assert_shows_game (GtkWidget *view, RdGame *game)
{
  const RdBoard *board = &rd_game_get_position (game)->board;

  rd_test_window_wait_for_frame (get_window (view));

  const RdCanvas canvas = rd_raster_fit (view, board);

  assert_shows (snapshot_view (view), &canvas, board);
}

static void
test_it_follows_game_theme_and_size (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (RdGame) game = rd_test_game_from (START);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GtkWidget *view = open_board (game);
  const int width = gtk_widget_get_width (view);

  assert_shows_game (view, game);

  rd_test_play (game, rand, 5);
  rd_game_seek (game, 2);
  assert_shows_game (view, game);

  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);
  assert_shows_game (view, game);
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);

  gtk_widget_set_margin_start (view, 37);
  rd_test_wait_until (gtk_widget_get_width (view) != width);
  assert_shows_game (view, game);

  rd_test_window_close (get_window (view));
}

typedef struct
{
  RdBoard board;
  guint n_calls;
} Painter;

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  Painter *painter = user_data;
  const RdCanvas canvas = rd_raster_fit (GTK_WIDGET (area), &painter->board);

  rd_paint_board (cr, &canvas, &painter->board);
  painter->n_calls++;
}

/* With a draw function that paints another board, that one must be all there is to see. */
static void
test_the_draw_function_paints_only_changes (void)
{
  g_autoptr (RdGame) game = rd_test_game_from (START);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GtkWidget *view = open_board (game);
  Painter painter = { rd_test_parse_board ("4,8,0/0,0,64/32,0,0"), 0 };
  const RdCanvas canvas = rd_raster_fit (view, &painter.board);

  g_assert_true (GTK_IS_DRAWING_AREA (view));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (view), draw_cb, &painter, NULL);

  /* Once without the tiles that move, and once when all are at rest. */
  rd_test_play (game, rand, 1);
  gsk_render_node_unref (snapshot_view (view));
  g_assert_cmpuint (painter.n_calls, ==, 1);
  rd_test_wait_until (painter.n_calls > 1);

  gtk_widget_queue_draw (view);
  rd_test_window_wait_for_frame (get_window (view));
  assert_shows (snapshot_view (view), &canvas, &painter.board);
  g_assert_cmpuint (painter.n_calls, ==, 2);

  rd_test_window_close (get_window (view));
}

/* As a move begins, the tiles that take part lie where they did, as pictures above the board. */
static void
test_moving_tiles_look_like_resting_ones (void)
{
  g_autoptr (RdGame) game = rd_test_game_from (START);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const RdBoard before = rd_game_get_position (game)->board;
  GtkWidget *view = open_board (game);
  const RdCanvas canvas = rd_raster_fit (view, &before);
  GskRenderNode *node;

  rd_test_play (game, rand, 1);
  node = snapshot_view (view);
  g_assert_cmpint (gsk_render_node_get_node_type (node), ==, GSK_CONTAINER_NODE);
  assert_shows (node, &canvas, &before);

  rd_test_window_close (get_window (view));
}

static void
assert_sharp_at_any_scale (GskRenderer *renderer, GskRenderNodeType type)
{
  const RdBoard board = rd_test_parse_board (START);

  for (int quarters = 4; quarters <= 8; quarters++)
    {
      RdCanvas canvas = rd_canvas_fit (&board, RD_THEME_LIGHT, 300, 310, quarters / 4.0);
      GskRenderNode *drawing = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, 301, 311));
      cairo_t *cr = gsk_cairo_node_get_draw_context (drawing);
      GskRenderNode *picture;

      /* As in a widget that begins within a pixel. */
      canvas.x += 0.4;
      canvas.y += 0.2;
      rd_paint_board (cr, &canvas, &board);
      cairo_destroy (cr);

      picture = rd_raster_paint (renderer, &canvas, drawing);
      g_assert_cmpint (gsk_render_node_get_node_type (picture), ==, type);
      assert_shows (picture, &canvas, &board);
    }
}

static void
test_pictures_are_sharp_and_suit_the_renderer (void)
{
  g_autoptr (GskRenderer) cpu = gsk_cairo_renderer_new ();
  g_autoptr (GskRenderer) gpu = gsk_gl_renderer_new ();

  assert_sharp_at_any_scale (cpu, GSK_CAIRO_NODE);
  assert_sharp_at_any_scale (gpu, GSK_TEXTURE_NODE);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);
  g_test_add_func ("/board-view/it-follows-game-theme-and-size",
                   test_it_follows_game_theme_and_size);
  g_test_add_func ("/board-view/the-draw-function-paints-only-changes",
                   test_the_draw_function_paints_only_changes);
  g_test_add_func ("/board-view/moving-tiles-look-like-resting-ones",
                   test_moving_tiles_look_like_resting_ones);
  g_test_add_func ("/board-view/pictures-are-sharp-and-suit-the-renderer",
                   test_pictures_are_sharp_and_suit_the_renderer);

  return rd_test_window_run ();
}

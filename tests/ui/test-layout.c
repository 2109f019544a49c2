/* The board stays large and still, and nothing covers it. */

#include "ui/app/rd-install.h"
#include "ui/board/rd-board-view.h"
#include "ui/rd-test-window.h"
#include "ui/widgets/rd-job-bar.h"
#include "ui/widgets/rd-toaster.h"

typedef struct
{
  const char *name;
  int width;
  int height;
  int in_play; /* the least side of the painted board */
  int in_review;
  gboolean beside;
} Size;

static const Size sizes[] = {
  { "/layout/phone", 370, 640, 330, 330, FALSE },
  { "/layout/default", 520, 620, 390, 340, FALSE },
  { "/layout/short-and-wide", 900, 450, 350, 350, TRUE },
  { "/layout/full-screen", 1920, 1080, 800, 800, TRUE },
};

static graphene_rect_t
get_bounds (RdWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));

  return bounds;
}

/* A stage takes a second frame to restyle itself. */
static graphene_rect_t
find_board (RdWindow *window)
{
  g_autoptr (GPtrArray) boards = NULL;

  rd_test_window_wait_for_frame (window);
  rd_test_window_wait_for_frame (window);
  boards = rd_test_find_widgets (window, RD_TYPE_BOARD_VIEW);
  g_assert_cmpuint (boards->len, ==, 1);

  return get_bounds (window, boards->pdata[0]);
}

static void
assert_side (const graphene_rect_t *area, int least)
{
  RdBoard board;

  rd_board_init (&board, 4, 4);
  g_assert_cmpfloat (
      rd_canvas_fit (&board, RD_THEME_LIGHT, area->size.width, area->size.height, 1).width, >=,
      least);
}

/* The board is at @expected, and every button is inside the window and clear of it. */
static void
assert_steady (RdWindow *window, const graphene_rect_t *expected)
{
  const graphene_rect_t board = find_board (window);
  const graphene_rect_t whole = get_bounds (window, GTK_WIDGET (window));
  g_autoptr (GPtrArray) buttons = rd_test_find_widgets (window, GTK_TYPE_BUTTON);

  g_assert_cmpfloat (board.origin.x, ==, expected->origin.x);
  g_assert_cmpfloat (board.origin.y, ==, expected->origin.y);
  g_assert_cmpfloat (board.size.width, ==, expected->size.width);
  g_assert_cmpfloat (board.size.height, ==, expected->size.height);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_ancestor (buttons->pdata[i], ADW_TYPE_TOAST_OVERLAY) == NULL)
      {
        const graphene_rect_t button = get_bounds (window, buttons->pdata[i]);

        g_assert_true (graphene_rect_contains_rect (&whole, &button));
        g_assert_false (graphene_rect_intersection (&board, &button, NULL));
      }
}

/* @notice is alone in its page's notice area, which clips it. */
static void
assert_covers_nothing (RdWindow *window, GtkWidget *notice)
{
  GtkWidget *area = GTK_WIDGET (
      rd_page_get_notice_area (rd_navigator_get_page (rd_window_get_navigator (window))));
  g_autoptr (GPtrArray) widgets = NULL;
  graphene_rect_t covered;

  g_assert_true (gtk_widget_is_ancestor (notice, area));
  rd_test_window_wait_for_frame (window);
  covered = get_bounds (window, area);
  g_assert_cmpfloat (covered.size.height, >=, 30);

  widgets = rd_test_find_widgets (window, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      const GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
      graphene_rect_t bounds;

      /* A list stands for its rows, which go on beyond its edge. */
      if (list != NULL && list != widget)
        continue;

      if (gtk_widget_get_focusable (widget) && !GTK_IS_WINDOW (widget) &&
          !gtk_widget_is_ancestor (widget, area) &&
          gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds))
        g_assert_cmpstr (graphene_rect_intersection (&covered, &bounds, NULL)
                             ? G_OBJECT_TYPE_NAME (widget)
                             : NULL,
                         ==, NULL);
    }
}

static void
show_toast (RdWindow *window)
{
  static guint n_toasts;
  g_autofree char *text = g_strdup_printf ("Toast %u", ++n_toasts);

  rd_toaster_show_with_button (GTK_WIDGET (window), text, "Go Back", "win.back");
  rd_test_wait_until (rd_test_find_label (window, text) != NULL);
  assert_covers_nothing (window, rd_test_find_label (window, text));
}

static void
show_job_bar (RdWindow *window, const graphene_rect_t *board)
{
  AdwBin *area = rd_page_get_notice_area (rd_navigator_get_page (rd_window_get_navigator (window)));
  GtkWidget *bar = gtk_widget_get_last_child (adw_bin_get_child (area));

  g_assert_true (RD_IS_JOB_BAR (bar));
  gtk_widget_set_visible (bar, TRUE);
  assert_covers_nothing (window, bar);
  assert_steady (window, board);
  gtk_widget_set_visible (bar, FALSE);
}

static void
test_size (gconstpointer data)
{
  const Size *size = data;
  RdWindow *window = rd_test_window_open (size->width, size->height);
  g_autoptr (RdGame) game = rd_test_game_from ("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,131072");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const int height = gtk_widget_get_height (GTK_WIDGET (window));
  graphene_rect_t board;
  graphene_rect_t tool;

  g_settings_reset (rd_install_get_settings (), "show-clock");
  g_settings_reset (rd_install_get_settings (), "show-tips");
  rd_session_switch (rd_library_get_session (rd_test_window_get_library ()), game,
                     RD_SWITCH_CONTINUE);
  rd_test_wait_until (rd_test_find_label (window, "Review") == NULL); /* the last game's result */
  board = find_board (window);
  assert_side (&board, size->in_play);

  tool = get_bounds (window, rd_test_find_label (window, "Hint"));
  g_assert_cmpint (tool.origin.x > board.origin.x + board.size.width, ==, size->beside);

  rd_test_window_activate (window, "win.hint");
  assert_steady (window, &board);
  show_toast (window);
  assert_steady (window, &board);
  show_job_bar (window, &board);

  g_settings_set_boolean (rd_install_get_settings (), "show-clock", TRUE);
  rd_test_play (game, rand, 20);
  g_assert_null (rd_test_find_label (window, "Game Over"));
  assert_steady (window, &board);

  rd_test_play (game, rand, G_MAXUINT);
  rd_test_wait_until (rd_test_find_label (window, "Review") != NULL);
  g_assert_nonnull (rd_test_find_label (window, "Game Over"));
  assert_steady (window, &board);
  show_toast (window);

  rd_test_window_activate (window, "win.replay");

  if (!size->beside)
    board = find_board (window);

  assert_side (&board, size->in_review);
  assert_steady (window, &board);
  rd_test_window_activate (window, "win.review");
  show_toast (window);
  rd_test_window_activate (window, "win.hint"); /* leaves the story */

  if (!size->beside)
    board = find_board (window);

  show_toast (window);
  assert_steady (window, &board);
  show_job_bar (window, &board);

  rd_test_window_activate (window, "win.show-games");
  show_toast (window);
  rd_test_window_activate (window, "win.show-scores");
  show_toast (window);

  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), ==, height);
  rd_test_window_close (window);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_test_add_data_func (sizes[i].name, &sizes[i], test_size);

  return rd_test_window_run ();
}

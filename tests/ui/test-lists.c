/* Games and High Scores keep the player's place while the library changes. */

#include "ui/pages/games/rd-game-row.h"
#include "ui/pages/scores/rd-score-row.h"
#include "ui/rd-test-window.h"

#define N_GAMES 60

/* A job may hold the file's lock, and then a write would fail or be put off. */
static void
wait_for_jobs (void)
{
  rd_test_wait_until (!rd_jobs_get_busy (rd_library_get_jobs (rd_test_window_get_library ())));
}

/* Adds a game that started at @hour, and has twice @tile as its score. */
static void
add_game (gint64 hour, guint tile)
{
  RdSession *session = rd_library_get_session (rd_test_window_get_library ());
  g_autofree char *board = g_strdup_printf ("%u,%u,0,0/0,0,0,0/0,0,0,0/0,0,0,0", tile, tile);
  g_autoptr (RdGame) dealt = rd_test_game_from (board);
  RdFacts facts = *rd_game_get_facts (dealt);
  g_autoptr (RdGame) game = NULL;

  facts.started = hour * 3600;
  game = rd_game_new_full (rd_history_copy (rd_game_get_history (dealt), 0), &facts, 0);
  rd_game_play (game, RD_DIRECTION_LEFT, 100);
  wait_for_jobs ();
  rd_session_start (session, game);
}

static gpointer
find (RdWindow *window, GType type)
{
  g_autoptr (GPtrArray) found = rd_test_find_widgets (window, type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static void
wait_for_rows (RdWindow *window, guint n_rows)
{
  GtkListView *view;

  rd_test_wait_until ((view = find (window, GTK_TYPE_LIST_VIEW)) != NULL);
  rd_test_wait_until (g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (view))) ==
                      n_rows);
  rd_test_window_wait_for_frame (window);
}

static const RdSummary *
get_focused_game (RdWindow *window)
{
  GtkWidget *row = gtk_widget_get_first_child (gtk_root_get_focus (GTK_ROOT (window)));

  g_assert_true (RD_IS_GAME_ROW (row));

  return rd_game_row_get_game (RD_GAME_ROW (row));
}

/* How far the row with the focus lies below the top of the list. */
static int
get_focused_offset (RdWindow *window)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (gtk_root_get_focus (GTK_ROOT (window)),
                                            find (window, GTK_TYPE_LIST_VIEW), &bounds));

  return (int) bounds.origin.y;
}

static void
test_games_keep_focus_and_place (void)
{
  RdLibrary *library = rd_test_window_get_library ();
  RdWindow *window = rd_test_window_open (600, 700);
  int offset;

  for (guint i = 1; i <= N_GAMES; i++)
    add_game (2 * (gint64) i, 2);

  rd_test_window_activate (window, "win.show-games");
  wait_for_rows (window, N_GAMES);
  g_assert_cmpint (get_focused_game (window)->date / 3600, ==, 120);

  while (get_focused_game (window)->date / 3600 > 60)
    {
      gtk_widget_grab_focus (gtk_widget_get_next_sibling (gtk_root_get_focus (GTK_ROOT (window))));
      gtk_widget_activate_action (find (window, GTK_TYPE_LIST_VIEW), "list.scroll-to-item", "u",
                                  (guint) (N_GAMES - get_focused_game (window)->date / 7200));
      rd_test_window_wait_for_frame (window);
    }

  offset = get_focused_offset (window);
  wait_for_jobs ();
  g_assert_true (rd_library_set_starred (library, get_focused_game (window)->id, TRUE, NULL));
  rd_test_wait_until (get_focused_game (window)->starred);
  rd_test_window_wait_for_frame (window);

  for (guint i = 1; i <= N_GAMES; i++)
    add_game (2 * (gint64) i - 1, 2);

  wait_for_rows (window, 2 * N_GAMES);
  g_assert_cmpint (get_focused_game (window)->date / 3600, ==, 60);
  g_assert_cmpint (ABS (get_focused_offset (window) - offset), <=, 2);
  rd_test_window_close (window);
}

static void
test_the_newest_game_comes_back_into_sight (void)
{
  RdTrash *trash = rd_library_get_trash (rd_test_window_get_library ());
  RdWindow *window = rd_test_window_open (600, 700);
  g_autoptr (GArray) games = NULL;

  for (guint i = 1; i <= 20; i++)
    add_game (1000 + i, 2);

  games = rd_store_list (rd_library_get_store (rd_test_window_get_library ()), NULL, NULL);
  rd_test_window_activate (window, "win.show-games");
  wait_for_rows (window, games->len);
  wait_for_jobs ();
  g_assert_true (rd_trash_delete (trash, get_focused_game (window)->id, NULL));
  wait_for_rows (window, games->len - 1);
  g_assert_cmpint (get_focused_game (window)->date / 3600, ==, 1019);

  wait_for_jobs ();
  g_assert_true (rd_trash_restore (trash, NULL));
  wait_for_rows (window, games->len);
  g_assert_cmpint (get_focused_game (window)->date / 3600, ==, 1020);
  g_assert_cmpint (get_focused_offset (window), >=, 0);
  rd_test_window_close (window);
}

static void
test_ranks_follow_their_rows (void)
{
  RdWindow *window = rd_test_window_open (800, 700);
  GtkWidget *row;

  add_game (1, 64);
  rd_test_window_activate (window, "win.show-scores");
  rd_test_wait_until (rd_test_find_label (window, "128") != NULL);
  row = gtk_widget_get_ancestor (rd_test_find_label (window, "128"), RD_TYPE_SCORE_ROW);
  g_assert_nonnull (rd_test_find_label (row, "1"));

  add_game (2, 256);
  add_game (3, 128);
  rd_test_wait_until (rd_test_find_label (window, "256") != NULL &&
                      rd_test_find_label (window, "512") != NULL);
  row = gtk_widget_get_ancestor (rd_test_find_label (window, "128"), RD_TYPE_SCORE_ROW);
  g_assert_nonnull (rd_test_find_label (row, "3"));
  rd_test_window_close (window);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);

  g_test_add_func ("/lists/games-keep-focus-and-place", test_games_keep_focus_and_place);
  g_test_add_func ("/lists/the-newest-game-comes-back-into-sight",
                   test_the_newest_game_comes_back_into_sight);
  g_test_add_func ("/lists/ranks-follow-their-rows", test_ranks_follow_their_rows);

  return rd_test_window_run ();
}

#include "library/rd-game-list.h"
#include "library/rd-labels.h"
#include "library/rd-score-list.h"
#include "store/rd-test-store.h"

static guint
count (RdSummaryList *rows)
{
  return g_list_model_get_n_items (G_LIST_MODEL (rows));
}

static void
test_games_follow_the_library_while_active (void)
{
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdGameList *games = rd_game_list_new (library);
  RdSummaryList *rows = rd_game_list_get_rows (games);

  rd_query_set_active (RD_QUERY (games), TRUE);
  g_assert_cmpuint (count (rows), ==, 0);
  rd_test_diverge (session);
  g_assert_cmpuint (count (rows), ==, 1);

  rd_query_set_active (RD_QUERY (games), FALSE);
  rd_test_start (session, 5, 1, 10);
  g_assert_cmpuint (count (rows), ==, 1);

  rd_query_set_active (RD_QUERY (games), TRUE);
  g_assert_cmpuint (rd_summary_list_get (rows, 0)->length, ==, 10);
  g_assert_true (rd_trash_delete (rd_library_get_trash (library), 1, NULL));
  g_assert_cmpuint (count (rows), ==, 1);

  g_assert_finalize_object (games);
  rd_test_close (library);
}

static void
assert_rows (RdGameList *games, RdGameFilter filter, const char *expected)
{
  RdSummaryList *rows = rd_game_list_get_rows (games);
  g_autoptr (GString) ids = g_string_new (NULL);

  rd_game_list_set_filter (games, &filter);

  for (guint i = 0; i < count (rows); i++)
    g_string_append_printf (ids, "%" G_GINT64_FORMAT, rd_summary_list_get (rows, i)->id);

  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_games_are_filtered_and_sorted (void)
{
  /* After Left: over; won and over; won; and neither. */
  static const char *const boards[] = { "8,8,64/128,32,8/8,16,32", "32,32/8,16",
                                        "128,128,0/0,0,0/0,0,0", "2,2/0,0" };
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdGameList *games = rd_game_list_new (library);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (RdGame) game = rd_test_game_from (boards[i]);

      rd_session_start (session, game);
      rd_session_move (session, RD_DIRECTION_LEFT, 100);
    }

  rd_query_set_active (RD_QUERY (games), TRUE);
  assert_rows (games, (RdGameFilter){ 0 }, "5432");
  assert_rows (games, (RdGameFilter){ .order = RD_GAMES_BY_SCORE }, "4325");
  assert_rows (games, (RdGameFilter){ .state = RD_GAMES_WON }, "43");
  assert_rows (games, (RdGameFilter){ .state = RD_GAMES_FINISHED }, "32");
  assert_rows (games, (RdGameFilter){ .state = RD_GAMES_IN_PROGRESS }, "54");
  assert_rows (games, (RdGameFilter){ 2, 2, RD_GAMES_ALL, RD_GAMES_BY_SCORE }, "35");
  g_assert_cmpuint (rd_game_list_get_sizes (games)->len, ==, 2);

  g_assert_true (rd_library_set_starred (library, 3, TRUE, NULL));
  assert_rows (games, (RdGameFilter){ .state = RD_GAMES_STARRED }, "3");
  g_assert_cmpuint (rd_game_list_find (games, 5)->at_end.score, ==, 4);
  g_assert_null (rd_game_list_find (games, 6));

  assert_rows (games, (RdGameFilter){ .columns = 4, .rows = 2 }, "");
  g_assert_cmpuint (rd_game_list_get_n_games (games), ==, 4);
  g_assert_cmpuint (g_array_index (rd_game_list_get_sizes (games), RdRules, 1).columns, ==, 4);

  g_assert_finalize_object (games);
  rd_test_close (library);
}

static void
test_a_long_list_shows_its_latest_games_first (void)
{
  const guint n_games = 210;
  g_autoptr (RdSession) session = rd_test_session ();
  RdLibrary *library;
  RdGameList *games;
  gint64 first;

  for (guint i = 0; i < n_games; i++)
    rd_test_start (session, 4, i, 2);

  rd_test_save (session);
  library = rd_test_library ();
  games = rd_game_list_new (library);
  rd_query_set_active (RD_QUERY (games), TRUE);
  first = rd_summary_list_get (rd_game_list_get_rows (games), 0)->id;
  g_assert_cmpuint (rd_game_list_get_n_games (games), <, n_games);

  rd_test_wait_until (count (rd_game_list_get_rows (games)) == n_games);
  g_assert_cmpint (rd_summary_list_get (rd_game_list_get_rows (games), 0)->id, ==, first);

  g_assert_finalize_object (games);
  rd_test_close (library);
}

static void
test_scores_show_the_chosen_table (void)
{
  g_autoptr (RdGame) small = rd_test_store_game (4, 1, 30);
  g_autoptr (RdGame) large G_GNUC_UNUSED = rd_test_store_game (5, 2, 30);
  RdLibrary *library = rd_test_library ();
  RdScoreList *scores = rd_score_list_new (library);
  RdSummaryList *rows = rd_score_list_get_rows (scores);

  rd_query_set_active (RD_QUERY (scores), TRUE);
  g_assert_cmpint (rd_summary_list_get (rows, 0)->id, ==, rd_test_id (small));
  g_assert_cmpuint (rd_score_list_get_tables (scores)->len, ==, 2);

  rd_score_list_set_rules (scores, &(RdRules){ 5, 5, RD_ODDS_BRISK });
  g_assert_false (rd_score_list_has_new_record (scores));
  rd_test_diverge (rd_library_get_session (library));
  rd_library_catch_up (library);
  g_assert_cmpuint (rd_summary_list_get (rows, 0)->length, ==, 31);
  g_assert_true (rd_score_list_has_new_record (scores));

  rd_score_list_set_rules (scores, &(RdRules){ 3, 3, RD_ODDS_BRISK });
  g_assert_cmpuint (count (rows), ==, 0);
  g_assert_cmpuint (rd_score_list_get_tables (scores)->len, ==, 2);

  g_assert_finalize_object (scores);
  rd_test_close (library);
}

static void
test_a_row_has_its_labels_and_its_parent (void)
{
  g_autoptr (RdGame) game G_GNUC_UNUSED = rd_test_store_game (4, 1, 30);
  RdLibrary *library = rd_test_library ();
  RdGameList *games = rd_game_list_new (library);
  const RdSummary *branch;

  rd_game_undo (rd_test_get_game (library), 25);
  rd_test_diverge (rd_library_get_session (library));
  rd_query_set_active (RD_QUERY (games), TRUE);
  g_assert_true (rd_library_set_starred (library, 2, TRUE, NULL));
  g_assert_true (rd_library_set_name (library, 2,
                                      " Jo's\n<b>; DROP 第二局 and on and on and on and on", NULL));

  branch = rd_summary_list_get (rd_game_list_get_rows (games), 0);
  g_assert_true (branch->starred);
  g_assert_cmpstr (branch->name, ==, "Jo's <b>; DROP 第二局 and on and on and on");
  g_assert_cmpint (branch->parent, ==, 1);
  g_assert_cmpuint (branch->facts.fork, ==, 5);

  g_assert_finalize_object (games);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/lists/a-long-list-shows-its-latest-games-first",
                     test_a_long_list_shows_its_latest_games_first);
  rd_test_store_add ("/lists/games-follow-the-library-while-active",
                     test_games_follow_the_library_while_active);
  rd_test_store_add ("/lists/games-are-filtered-and-sorted", test_games_are_filtered_and_sorted);
  rd_test_store_add ("/lists/scores-show-the-chosen-table", test_scores_show_the_chosen_table);
  rd_test_store_add ("/lists/a-row-has-its-labels-and-its-parent",
                     test_a_row_has_its_labels_and_its_parent);

  return rd_test_store_run ();
}

#include "library/lists/rd-list.h"
#include "store/rd-test-store.h"

static RdList *
follow (RdLibrary *library, RdListKind kind)
{
  RdList *list = rd_list_new (library, kind);

  rd_list_follow (list);

  return list;
}

static guint
count (RdList *list)
{
  return g_list_model_get_n_items (rd_list_get_rows (list));
}

/* It belongs to the list. */
static RdListRow *
get_row (RdList *list, guint index)
{
  g_autoptr (RdListRow) row = g_list_model_get_item (rd_list_get_rows (list), index);

  return row;
}

static const RdSummary *
get_game (RdList *list, guint index)
{
  return rd_list_row_get_game (get_row (list, index));
}

static void
settle (RdLibrary *library, RdList *list)
{
  /* The top comes first, and then the whole. */
  for (guint i = 0; i < 2; i++)
    {
      rd_test_wait_for_jobs (library);
      rd_list_finish_rows (list);
    }

  g_assert_no_error (rd_list_get_reading (list)->error);
}

static void
assert_rows (RdLibrary *library, RdList *list, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  settle (library, list);

  for (guint i = 0; i < count (list); i++)
    g_string_append_printf (ids, "%" G_GINT64_FORMAT, get_game (list, i)->id);

  g_assert_cmpstr (ids->str, ==, expected);
}

static void
assert_filtered (RdLibrary *library, RdList *list, RdGameFilter filter, const char *expected)
{
  rd_list_set_query (list, &(RdQuery){ .filter = filter });
  assert_rows (library, list, expected);
}

static void
test_games_follow_the_library_unless_paused (void)
{
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdList *list = follow (library, RD_LIST_GAMES);

  assert_rows (library, list, "");
  rd_test_diverge (session);
  assert_rows (library, list, "1");

  rd_list_pause (list);
  rd_test_start (session, 5, 1, 10);
  assert_rows (library, list, "1");

  rd_list_follow (list);
  assert_rows (library, list, "21");
  g_assert_true (rd_trash_delete (rd_library_get_trash (library), 1, NULL));
  assert_rows (library, list, "2");

  g_assert_finalize_object (list);
  rd_test_close (library);
}

static void
test_games_are_filtered_and_sorted (void)
{
  /* After Left: over; won and over; won; and neither. */
  static const char *const boards[] = { "8,8,64/128,32,8/8,16,32", "32,32/8,16",
                                        "128,128,0/0,0,0/0,0,0", "2,2/0,0" };
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdList *list = follow (library, RD_LIST_GAMES);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (RdGame) game = rd_test_game_from (boards[i]);

      rd_session_start (session, game);
      rd_session_move (session, RD_DIRECTION_LEFT, 100);
    }

  assert_rows (library, list, "5432");
  assert_filtered (library, list, (RdGameFilter){ .order = RD_GAMES_BY_SCORE }, "4325");
  assert_filtered (library, list, (RdGameFilter){ .state = RD_GAMES_WON }, "43");
  assert_filtered (library, list, (RdGameFilter){ .state = RD_GAMES_FINISHED }, "32");
  assert_filtered (library, list, (RdGameFilter){ .state = RD_GAMES_IN_PROGRESS }, "54");
  assert_filtered (library, list, (RdGameFilter){ 2, 2, RD_GAMES_ALL, RD_GAMES_BY_SCORE }, "35");

  g_assert_true (rd_library_set_starred (library, 3, TRUE, NULL));
  assert_filtered (library, list, (RdGameFilter){ .state = RD_GAMES_STARRED }, "3");

  /* The answer to a query that has been replaced is never shown. */
  rd_list_set_query (list, &(RdQuery){ 0 });
  assert_filtered (library, list, (RdGameFilter){ .columns = 4, .rows = 2 }, "");
  g_assert_cmpuint (rd_list_get_reading (list)->choices->len, ==, 2);
  g_assert_cmpuint (g_array_index (rd_list_get_reading (list)->choices, RdRules, 1).columns, ==, 3);

  g_assert_finalize_object (list);
  rd_test_close (library);
}

typedef struct
{
  guint n_removed;
  guint most_added;
} Changes;

static void
items_changed_cb (Changes *changes, guint position, guint n_removed, guint n_added)
{
  changes->n_removed += n_removed;
  changes->most_added = MAX (changes->most_added, n_added);
}

static void
test_interleaved_games_come_a_few_at_a_time (void)
{
  const guint n_games = 240;
  g_autoptr (RdSession) session = rd_test_session ();
  Changes changes = { 0 };
  RdLibrary *library;
  RdList *list;

  for (guint i = 0; i < n_games; i++)
    rd_test_start (session, 4, i, 2);

  rd_test_execute ("UPDATE games SET started = id, starred = id % 2");
  library = rd_test_library ();
  list = follow (library, RD_LIST_GAMES);
  g_signal_connect_swapped (rd_list_get_rows (list), "items-changed", G_CALLBACK (items_changed_cb),
                            &changes);
  rd_list_set_query (list, &(RdQuery){ .filter.state = RD_GAMES_STARRED });
  rd_test_wait_until (count (list) == n_games / 2);

  rd_test_execute ("UPDATE games SET starred = 1");
  rd_library_catch_up (library);
  rd_test_wait_until (count (list) == n_games);

  for (guint i = 0; i < n_games; i++)
    g_assert_cmpint (get_game (list, i)->id, ==, n_games - i);

  g_assert_cmpuint (changes.n_removed, ==, 1); /* the top row, for the one above it */
  g_assert_cmpuint (changes.most_added, <=, 8);

  /* Every row moves. */
  rd_test_execute ("UPDATE games SET started = (id * 7) % 240");
  rd_library_catch_up (library);
  settle (library, list);
  g_assert_cmpuint (count (list), ==, n_games);

  for (guint i = 0; i < n_games; i++)
    g_assert_cmpint (get_game (list, i)->id * 7 % n_games, ==, n_games - 1 - i);

  g_assert_finalize_object (list);
  rd_test_close (library);
}

static void
test_scores_show_the_chosen_table (void)
{
  g_autoptr (RdGame) small G_GNUC_UNUSED = rd_test_store_game (4, 1, 30);
  g_autoptr (RdGame) large G_GNUC_UNUSED = rd_test_store_game (5, 2, 30);
  RdLibrary *library = rd_test_library ();
  RdList *list = follow (library, RD_LIST_SCORES);

  assert_rows (library, list, "1");
  g_assert_cmpuint (rd_list_get_reading (list)->choices->len, ==, 2);

  rd_list_set_query (list, &(RdQuery){ .ranking.rules = { 5, 5, RD_ODDS_BRISK } });
  assert_rows (library, list, "2");
  g_assert_false (rd_list_row_is_new_record (get_row (list, 0)));
  rd_test_diverge (rd_library_get_session (library));
  assert_rows (library, list, "2");
  g_assert_cmpuint (get_game (list, 0)->length, ==, 31);
  g_assert_true (rd_list_row_is_new_record (get_row (list, 0)));

  rd_list_set_query (list, &(RdQuery){ .ranking.rules = { 3, 3, RD_ODDS_BRISK } });
  assert_rows (library, list, "");
  g_assert_cmpuint (rd_list_get_reading (list)->choices->len, ==, 2);

  g_assert_finalize_object (list);
  rd_test_close (library);
}

static void
test_a_row_has_its_labels_and_its_parent (void)
{
  g_autoptr (RdGame) game G_GNUC_UNUSED = rd_test_store_game (4, 1, 30);
  RdLibrary *library = rd_test_library ();
  RdList *list = follow (library, RD_LIST_GAMES);

  rd_game_undo (rd_test_get_game (library), 25);
  rd_test_diverge (rd_library_get_session (library));
  g_assert_true (rd_library_set_starred (library, 2, TRUE, NULL));
  g_assert_true (rd_library_set_name (library, 2,
                                      " Jo's\n<b>; DROP 第二局 and on and on and on and on", NULL));

  assert_rows (library, list, "1");
  g_assert_cmpuint (get_game (list, 0)->n_folded, ==, 1);
  rd_list_toggle_fold (list, get_game (list, 0)->facts.family);
  assert_rows (library, list, "12");
  g_assert_true (get_game (list, 1)->follows);
  g_assert_true (get_game (list, 1)->starred);
  g_assert_cmpstr (get_game (list, 1)->name, ==, "Jo's <b>; DROP 第二局 and on and on and on");
  g_assert_cmpint (get_game (list, 1)->parent, ==, 1);
  g_assert_cmpuint (get_game (list, 1)->facts.fork, ==, 5);
  g_assert_null (get_game (list, 1)->parent_name);

  g_assert_true (rd_library_set_name (library, 1, "First", NULL));
  assert_rows (library, list, "12");
  g_assert_cmpstr (get_game (list, 1)->parent_name, ==, "First");

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), 1, NULL));
  assert_rows (library, list, "2");
  g_assert_cmpint (get_game (list, 0)->parent, ==, 0);

  g_assert_finalize_object (list);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/lists/games-follow-the-library-unless-paused",
                     test_games_follow_the_library_unless_paused);
  rd_test_store_add ("/lists/games-are-filtered-and-sorted", test_games_are_filtered_and_sorted);
  rd_test_store_add ("/lists/interleaved-games-come-a-few-at-a-time",
                     test_interleaved_games_come_a_few_at_a_time);
  rd_test_store_add ("/lists/scores-show-the-chosen-table", test_scores_show_the_chosen_table);
  rd_test_store_add ("/lists/a-row-has-its-labels-and-its-parent",
                     test_a_row_has_its_labels_and_its_parent);

  return rd_test_store_run ();
}

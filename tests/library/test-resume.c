#include "store/rd-test-store.h"

static void
test_the_first_launch_deals_by_the_rules (void)
{
  RdLibrary *library = rd_library_new (NULL, RD_STORE_FOREGROUND);

  rd_session_set_rules (rd_library_get_session (library), &(RdRules){ 6, 6, RD_ODDS_CLASSIC });
  rd_library_catch_up (library);

  g_assert_cmpuint (rd_game_get_rules (rd_test_get_game (library)).columns, ==, 6);
  g_assert_cmpint (rd_test_current_id (), ==, 1);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_an_ordinary_game_is_there_at_once (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (4, 1, 50);
  RdLibrary *library = rd_test_library ();

  rd_assert_same_history (rd_test_get_game (library), stored);
  rd_test_close (library);
}

static void
test_a_long_game_loads_in_the_background (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (8, 1, RD_MANY_MOVES + 1);
  RdLibrary *library = rd_test_library ();

  g_assert_null (rd_test_get_game (library));
  rd_test_wait_until (rd_test_get_game (library) != NULL);
  rd_assert_same_history (rd_test_get_game (library), stored);
  rd_test_close (library);
}

static void
test_a_game_begun_meanwhile_is_not_displaced (void)
{
  g_autoptr (RdGame) stored G_GNUC_UNUSED = rd_test_store_game (8, 1, RD_MANY_MOVES + 1);
  RdLibrary *library = rd_test_library ();
  const RdGame *begun = rd_test_start (rd_library_get_session (library), 4, 2, 3);

  rd_test_wait_for_jobs (library);
  g_assert_true (rd_test_get_game (library) == begun);
  rd_test_close (library);
}

static void
test_outside_changes_are_taken_in (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) other = rd_test_store_game (5, 1, 20);
  const RdGame *resumed;

  rd_library_catch_up (library);
  resumed = rd_test_get_game (library);
  rd_assert_same_history (rd_test_get_game (library), other);

  rd_library_catch_up (library);
  g_assert_true (rd_test_get_game (library) == resumed);
  rd_test_close (library);
}

static void
test_a_bad_current_game_is_reported_once (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (4, 1, 20);
  RdLibrary *library = rd_library_new (NULL, RD_STORE_FOREGROUND);
  guint n_failures = 0;

  rd_test_execute ("DELETE FROM moves WHERE number = 2");
  g_signal_connect_swapped (rd_library_get_saver (library), "resume-failed",
                            G_CALLBACK (rd_test_count_cb), &n_failures);
  rd_library_catch_up (library);
  rd_library_catch_up (library);

  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_null (rd_library_get_fault (library));
  g_assert_true (rd_game_is_blank (rd_test_get_game (library)));
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (stored));
  rd_test_close (library);
}

static void
test_going_back_gives_the_latest_state (void)
{
  g_autoptr (RdGame) first = rd_test_store_game (4, 1, 20);
  g_autoptr (RdSession) script = rd_test_session ();
  g_autoptr (RdGame) previous = NULL;
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);

  /* The blank game in between is not one to go back to. */
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (RdGame) next = rd_session_deal (session);

      rd_session_switch (session, next, RD_SWITCH_NEW_GAME);
    }

  rd_session_visit (script, first);
  rd_test_diverge (script);
  rd_test_save (script);

  rd_library_load_previous_async (library, NULL, rd_test_done_cb, NULL);
  previous = rd_library_load_finish (library, rd_test_wait (), NULL);
  rd_assert_same_history (previous, first);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/resume/the-first-launch-deals-by-the-rules",
                     test_the_first_launch_deals_by_the_rules);
  rd_test_store_add ("/resume/an-ordinary-game-is-there-at-once",
                     test_an_ordinary_game_is_there_at_once);
  rd_test_store_add ("/resume/a-long-game-loads-in-the-background",
                     test_a_long_game_loads_in_the_background);
  rd_test_store_add ("/resume/a-game-begun-meanwhile-is-not-displaced",
                     test_a_game_begun_meanwhile_is_not_displaced);
  rd_test_store_add ("/resume/outside-changes-are-taken-in", test_outside_changes_are_taken_in);
  rd_test_store_add ("/resume/a-bad-current-game-is-reported-once",
                     test_a_bad_current_game_is_reported_once);
  rd_test_store_add ("/resume/going-back-gives-the-latest-state",
                     test_going_back_gives_the_latest_state);

  return rd_test_store_run ();
}

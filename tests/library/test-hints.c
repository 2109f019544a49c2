#include "library/coaching/rd-replay.h"
#include "store/rd-test-store.h"

static void
ask (RdLibrary *library)
{
  rd_hints_ask (rd_library_get_hints (library), rd_test_get_game (library), NULL);
  rd_test_wait_for_jobs (library);
}

static guint
count_hints (RdGame *game)
{
  g_autoptr (RdGame) stored = rd_test_load (rd_test_id (game));

  return rd_game_get_facts (stored)->hints;
}

static void
test_a_position_counts_once (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  RdLibrary *library = rd_test_library ();
  guint n_shown = 0;

  g_signal_connect_swapped (rd_library_get_hints (library), "hinted", G_CALLBACK (rd_test_count_cb),
                            &n_shown);
  ask (library);
  ask (library);
  g_assert_cmpuint (n_shown, ==, 2);
  g_assert_cmpuint (count_hints (game), ==, 1);

  rd_test_diverge (rd_library_get_session (library));
  ask (library);
  g_assert_cmpuint (count_hints (game), ==, 2);
  rd_test_close (library);
}

static void
test_an_answer_that_a_move_overtakes_is_free (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  RdLibrary *library = rd_test_library ();

  rd_hints_ask (rd_library_get_hints (library), rd_test_get_game (library), NULL);
  rd_test_diverge (rd_library_get_session (library));
  rd_test_wait_for_jobs (library);
  g_assert_cmpuint (count_hints (game), ==, 0);
  rd_test_close (library);
}

static guint
count_after_replay (guint n_moves)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, n_moves);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, rd_test_get_game (library));

  rd_replay_ask_hint (replay);
  rd_test_wait_for_jobs (library);
  g_assert_finalize_object (replay);
  rd_test_close (library);

  return count_hints (game);
}

static void
test_a_replay_counts_only_while_its_game_goes_on (void)
{
  g_assert_cmpuint (count_after_replay (10), ==, 1);
  g_assert_cmpuint (count_after_replay (G_MAXUINT), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/hints/a-position-counts-once", test_a_position_counts_once);
  rd_test_store_add ("/hints/an-answer-that-a-move-overtakes-is-free",
                     test_an_answer_that_a_move_overtakes_is_free);
  rd_test_store_add ("/hints/a-replay-counts-only-while-its-game-goes-on",
                     test_a_replay_counts_only_while_its_game_goes_on);

  return rd_test_store_run ();
}

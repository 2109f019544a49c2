#include "store/rd-test-store.h"

/* Starts a ranked 2x2 game, in which Left scores twice @tile. */
static void
start_with (RdLibrary *library, guint tile)
{
  g_autofree char *board = g_strdup_printf ("%u,%u/0,0", tile, tile);
  g_autoptr (RdGame) game = rd_test_game_from (board);

  rd_session_start (rd_library_get_session (library), game);
}

static void
merge (RdLibrary *library)
{
  g_assert_true (rd_session_move (rd_library_get_session (library), RD_DIRECTION_LEFT, 100));
}

static void
test_only_passing_another_game_is_a_record (void)
{
  RdLibrary *library = rd_test_library ();
  RdBestScore *best = rd_library_get_best_score (library);
  guint n_beaten = 0;

  g_signal_connect_swapped (best, "beaten", G_CALLBACK (rd_test_count_cb), &n_beaten);

  start_with (library, 16);
  merge (library);
  g_assert_cmpuint (rd_best_score_get_score (best), ==, 32);
  g_assert_false (rd_best_score_get_record (best));

  /* A tie is not enough. */
  start_with (library, 16);
  merge (library);
  g_assert_cmpuint (rd_best_score_get_score (best), ==, 32);
  g_assert_false (rd_best_score_get_record (best));
  g_assert_cmpuint (n_beaten, ==, 0);

  start_with (library, 64);
  merge (library);
  rd_game_undo (rd_test_get_game (library), 1);
  merge (library);
  g_assert_cmpuint (rd_best_score_get_score (best), ==, 128);
  g_assert_true (rd_best_score_get_record (best));
  g_assert_cmpuint (n_beaten, ==, 1);
  g_assert_cmpuint (rd_best_score_get_record_family (best), ==,
                    rd_game_get_facts (rd_test_get_game (library))->family);
  rd_test_close (library);
}

static void
test_an_unranked_game_beats_nothing (void)
{
  RdLibrary *library = rd_test_library ();

  start_with (library, 16);
  merge (library);
  start_with (library, 64);
  rd_game_unrank (rd_test_get_game (library));
  merge (library);

  g_assert_cmpuint (rd_best_score_get_score (rd_library_get_best_score (library)), ==, 32);
  g_assert_false (rd_best_score_get_record (rd_library_get_best_score (library)));
  rd_test_close (library);
}

static void
test_it_follows_deleting_and_restoring (void)
{
  RdLibrary *library = rd_test_library ();
  RdBestScore *best = rd_library_get_best_score (library);
  gint64 id;

  start_with (library, 16);
  merge (library);
  id = rd_test_id (rd_test_get_game (library));
  start_with (library, 2);
  merge (library);

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), id, NULL));
  g_assert_cmpuint (rd_best_score_get_score (best), ==, 4);
  g_assert_true (rd_trash_restore (rd_library_get_trash (library), NULL));
  g_assert_cmpuint (rd_best_score_get_score (best), ==, 32);
  rd_test_close (library);
}

static void
test_a_games_own_best_stands_after_an_undo (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (6, 1, 100);
  RdLibrary *library = rd_test_library ();
  RdBestScore *best = rd_library_get_best_score (library);

  rd_game_undo (rd_test_get_game (library), 20);
  rd_test_diverge (rd_library_get_session (library));
  g_assert_cmpuint (rd_best_score_get_score (best), ==, rd_game_get_position (game)->score);

  rd_library_catch_up (library);
  g_assert_cmpuint (rd_best_score_get_score (best), ==, rd_game_get_position (game)->score);
  g_assert_false (rd_best_score_get_record (best));
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/best-score/only-passing-another-game-is-a-record",
                     test_only_passing_another_game_is_a_record);
  rd_test_store_add ("/best-score/an-unranked-game-beats-nothing",
                     test_an_unranked_game_beats_nothing);
  rd_test_store_add ("/best-score/it-follows-deleting-and-restoring",
                     test_it_follows_deleting_and_restoring);
  rd_test_store_add ("/best-score/a-games-own-best-stands-after-an-undo",
                     test_a_games_own_best_stands_after_an_undo);

  return rd_test_store_run ();
}

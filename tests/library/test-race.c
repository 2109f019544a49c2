#include "library/rd-library.h"
#include "store/games/rd-store-deals.h"
#include "store/rd-test-store.h"

static RdGame *
start_race (RdLibrary *library, RdGame *rival)
{
  g_assert_true (rd_race_start (rd_library_get_race (library), rival, NULL));

  return rd_test_get_game (library);
}

static RdDirection
get_direction (RdGame *game, guint index)
{
  return rd_history_get_move (rd_game_get_history (game), index)->direction;
}

/* Repeats the next @n_moves of @rival, each in @millis. */
static void
copy_moves (RdLibrary *library, RdGame *rival, guint n_moves, guint32 millis)
{
  for (guint i = 0; i < n_moves; i++)
    g_assert_true (rd_session_move (
        rd_library_get_session (library),
        get_direction (rival, rd_game_get_cursor (rd_test_get_game (library))), millis));
}

/* A finished game on a board of @side, whose every move took @millis. */
static RdGame *
store_rival (guint side, guint32 millis)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_game_new_seeded (&(RdRules){ side, side, RD_ODDS_CLASSIC }, 7);

  rd_session_start (session, game);

  for (guint i = 0; !rd_game_is_over (game); i++)
    rd_session_move (session, i % RD_N_DIRECTIONS, millis);

  rd_test_save (session);

  return game;
}

static void
test_the_same_moves_get_the_same_tiles (void)
{
  g_autoptr (RdGame) rival = rd_test_store_game (4, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();
  RdGame *race = start_race (library, rival);

  copy_moves (library, rival, rd_game_get_length (rival), 100);
  g_assert_true (
      rd_board_equal (&rd_game_get_position (race)->board, &rd_game_get_position (rival)->board));
  g_assert_false (rd_game_get_facts (race)->ranked);
  rd_assert_stored (race);
  rd_test_close (library);
}

static void
test_a_rival_without_a_seed_gives_only_its_start (void)
{
  g_autoptr (RdGame) played = rd_test_random_game (&RD_RULES_DEFAULT, 1, 50);
  g_autoptr (RdGame) rival =
      rd_game_new_imported (rd_history_copy (rd_game_get_history (played), 50), RD_ODDS_CLASSIC, 0);
  g_autoptr (RdGame) race = rd_game_new_race (rival);

  g_assert_true (rd_race_check_rival (rival, NULL));
  g_assert_false (rd_game_get_facts (race)->seeded);
  g_assert_cmpint (rd_game_get_facts (race)->odds, ==, RD_ODDS_CLASSIC);
  g_assert_true (rd_board_equal (&rd_game_get_position (race)->board,
                                 &rd_history_get_start (rd_game_get_history (played))->board));
}

static void
test_an_untimed_game_is_refused (void)
{
  g_autoptr (RdGame) rival = store_rival (3, RD_MILLIS_UNKNOWN);
  g_autoptr (GError) error = NULL;

  g_assert_false (rd_race_check_rival (rival, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

static void
test_the_rival_keeps_its_pace_on_the_players_clock (void)
{
  g_autoptr (RdGame) rival = store_rival (4, 50000);
  RdLibrary *library = rd_test_library ();
  RdRace *race = rd_library_get_race (library);
  RdGame *game = start_race (library, rival);

  g_assert_cmpuint (rd_game_get_cursor (rd_race_get_rival (race)), ==, 0);

  /* Both first moves start the clock, and five more of ours take as long as two of theirs. */
  copy_moves (library, rival, 6, 20000);
  g_assert_cmpuint (rd_game_get_cursor (rd_race_get_rival (race)), ==, 3);

  rd_game_undo (game, 2);
  g_assert_cmpuint (rd_game_get_cursor (rd_race_get_rival (race)), ==, 2);
  rd_test_close (library);
}

static void
test_the_rival_moves_by_itself_until_a_pause (void)
{
  g_autoptr (RdGame) rival = store_rival (5, 20);
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdRace *race = rd_library_get_race (library);
  guint64 stopped_at;
  gint64 since;

  start_race (library, rival);
  rd_session_set_paused (session, TRUE);
  g_assert_false (rd_session_get_paused (session));

  copy_moves (library, rival, 1, 0);
  rd_test_wait_until (rd_game_get_cursor (rd_race_get_rival (race)) > 3);

  rd_library_rest (library);
  stopped_at = rd_race_get_millis (race);
  g_assert_cmpuint (stopped_at, >=, 60);

  for (since = g_get_monotonic_time (); g_get_monotonic_time () - since < 5000;)
    g_main_context_iteration (NULL, FALSE);

  /* The move ends the pause, and none of that counts. */
  g_assert_true (rd_session_move_now (session, get_direction (rival, 1)));
  g_assert_false (rd_session_get_paused (session));
  g_assert_cmpuint (
      rd_history_get_move (rd_game_get_history (rd_test_get_game (library)), 1)->millis, ==,
      stopped_at);
  rd_test_close (library);
}

static void
test_passing_the_final_score_wins_at_once (void)
{
  g_autoptr (RdGame) rival = rd_test_store_game (4, 1, 12);
  RdLibrary *library = rd_test_library ();
  RdRace *race = rd_library_get_race (library);

  start_race (library, rival);
  copy_moves (library, rival, 12, 50000);

  for (guint i = 0; rd_game_get_position (rd_test_get_game (library))->score <=
                    rd_game_get_position (rival)->score;
       i++)
    {
      g_assert_cmpint (rd_race_get_outcome (race), ==, RD_OUTCOME_OPEN);
      rd_session_move (rd_library_get_session (library), i % RD_N_DIRECTIONS, 50000);
    }

  g_assert_false (rd_game_is_over (rd_test_get_game (library)));
  g_assert_cmpint (rd_race_get_outcome (race), ==, RD_OUTCOME_WON);
  rd_test_close (library);
}

static void
test_a_race_resumes_paused_and_outlives_its_rival (void)
{
  g_autoptr (RdGame) rival = store_rival (4, 1000);
  RdLibrary *library = rd_test_library ();
  RdRace *race;

  start_race (library, rival);
  copy_moves (library, rival, 11, 2000);
  rd_test_close (library);

  library = rd_test_library ();
  race = rd_library_get_race (library);
  rd_test_wait_until (rd_race_get_rival (race) != NULL);
  g_assert_true (rd_session_get_paused (rd_library_get_session (library)));
  g_assert_cmpuint (rd_race_get_millis (race), ==, 20000);
  g_assert_cmpuint (rd_game_get_cursor (rd_race_get_rival (race)), ==, 21);

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (rival), NULL));
  rd_test_close (library);

  library = rd_test_library ();
  rd_test_wait_for_jobs (library);
  g_assert_null (rd_race_get_rival (rd_library_get_race (library)));
  copy_moves (library, rival, 5, 100);
  g_assert_cmpuint (rd_game_get_length (rd_test_get_game (library)), ==, 16);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_the_higher_score_wins_once_the_game_is_over (void)
{
  g_autoptr (RdGame) rival = store_rival (3, 100);
  const guint64 target = rd_game_get_position (rival)->score;
  RdLibrary *library = rd_test_library ();
  RdRace *race = rd_library_get_race (library);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_outcomes[RD_OUTCOME_TIED + 1] = { 0 };

  start_race (library, rival);
  copy_moves (library, rival, rd_game_get_length (rival) - 1, 50);
  g_assert_cmpint (rd_race_get_outcome (race), ==, RD_OUTCOME_OPEN);
  copy_moves (library, rival, 1, 50);
  g_assert_cmpint (rd_race_get_outcome (race), ==, RD_OUTCOME_TIED);

  for (guint i = 0; i < 30; i++)
    {
      RdGame *game = start_race (library, rival);

      rd_test_play (game, rand, G_MAXUINT);
      n_outcomes[rd_race_get_outcome (race)]++;
      g_assert_cmpint (rd_race_get_outcome (race) == RD_OUTCOME_WON, ==,
                       rd_game_get_position (game)->score > target);
      g_assert_cmpint (rd_race_get_outcome (race) == RD_OUTCOME_LOST, ==,
                       rd_game_get_position (game)->score < target);
    }

  g_assert_cmpuint (n_outcomes[RD_OUTCOME_WON], >, 0);
  g_assert_cmpuint (n_outcomes[RD_OUTCOME_LOST], >, 0);
  rd_test_close (library);
}

static void
test_the_best_attempt_is_shown (void)
{
  g_autoptr (RdGame) rival = store_rival (4, 1000);
  RdLibrary *library = rd_test_library ();
  const guint64 best = rd_history_position_at (rd_game_get_history (rival), 40).score;
  g_autoptr (GArray) games = NULL;

  start_race (library, rival);
  copy_moves (library, rival, 40, 100);
  g_assert_cmpuint (rd_race_get_best_attempt (rd_library_get_race (library)), ==, 0);

  start_race (library, rival);
  copy_moves (library, rival, 10, 100);
  g_assert_cmpuint (rd_race_get_best_attempt (rd_library_get_race (library)), ==, best);

  games = rd_store_list (rd_library_get_store (library), NULL, NULL);
  g_assert_cmpint (g_array_index (games, RdSummary, 0).rival, ==, rd_test_id (rival));
  g_assert_cmpuint (g_array_index (games, RdSummary, 2).best_attempt, ==, best);
  rd_test_close (library);
}

static void
test_racing_an_unfinished_game_is_help_for_it (void)
{
  g_autoptr (RdGame) finished = rd_test_store_game (3, 1, G_MAXUINT);
  g_autoptr (RdGame) going = rd_test_store_game (4, 2, 30);
  RdLibrary *library = rd_test_library ();
  const gint64 ids[] = { rd_test_id (finished), rd_test_id (going) };

  start_race (library, finished);
  start_race (library, going);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (RdGame) stored = rd_test_load (ids[i]);

      g_assert_cmpint (rd_game_get_facts (stored)->helped, ==, i == 1);
    }

  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_test_top_score (FALSE));
  rd_test_close (library);
}

static void
test_the_line_that_was_raced_stays_the_rival (void)
{
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  g_autoptr (RdGame) rival = g_object_ref (rd_test_start (session, 4, 1, 60));
  g_autoptr (RdGame) raced = rd_game_copy (rival);
  const RdRival key = rd_game_get_facts (start_race (library, rival))->rival;
  g_autoptr (RdGame) found = NULL;

  rd_session_start (session, rival);
  rd_game_undo (rival, 16);
  rd_test_diverge (session);

  found = rd_test_load (rd_store_find_rival (rd_library_get_store (library), &key));
  rd_assert_same_history (found, raced);
  rd_test_close (library);
}

static void
test_a_rival_that_plays_on_is_raced_as_it_was (void)
{
  g_autoptr (RdGame) rival = rd_test_store_game (5, 1, 40);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint64 score = rd_game_get_position (rival)->score;
  RdLibrary *library = rd_test_library ();
  RdRace *race = rd_library_get_race (library);
  g_autoptr (RdGame) game = g_object_ref (start_race (library, rival));

  copy_moves (library, rival, 5, 100);
  rd_session_start (rd_library_get_session (library), rival);
  rd_test_play (rival, rand, 40);
  rd_session_start (rd_library_get_session (library), game);

  rd_test_wait_until (rd_race_get_rival (race) != NULL);
  g_assert_cmpuint (rd_history_get_end (rd_game_get_history (rd_race_get_rival (race)))->score, ==,
                    score);
  rd_test_close (library);
}

static void
test_only_time_away_from_the_board_is_free (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  guint millis;

  rd_test_start (session, 4, 1, 5);
  g_usleep (20000);
  rd_session_set_away (session, TRUE);
  millis = rd_session_get_pause_millis (session);
  g_usleep (5000);
  g_assert_cmpuint (rd_session_get_pause_millis (session), ==, millis);

  rd_session_set_away (session, FALSE);
  g_assert_cmpuint (rd_session_get_pause_millis (session), >=, 20);
}

static void
test_a_backup_keeps_races_stars_and_names (void)
{
  g_autoptr (RdGame) rival = store_rival (4, 1000);
  g_autofree char *backup = rd_test_path ("backup");
  g_autofree char *path = rd_test_store_path ();
  RdLibrary *library = rd_test_library ();
  g_autoptr (GArray) games = NULL;
  RdRestored restored;

  start_race (library, rival);
  copy_moves (library, rival, 10, 100);
  g_assert_true (rd_library_set_name (library, rd_test_id (rival), "Ann’s", NULL));
  g_assert_true (rd_library_set_starred (library, rd_test_id (rival), TRUE, NULL));
  rd_test_close (library);
  rd_test_back_up (backup);

  /* In another library, where they get other numbers. */
  rd_test_remove (path);
  g_object_unref (rd_test_store_game (3, 1, 5));
  g_object_unref (rd_test_store_game (3, 2, 5));
  g_assert_true (rd_test_restore (backup, &restored, NULL));

  library = rd_test_library ();
  games = rd_store_list (rd_library_get_store (library), NULL, NULL);
  g_assert_cmpuint (games->len, ==, 4);

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      g_assert_cmpint (game->rival, ==, game->id == 4 ? 3 : 0);
      g_assert_cmpint (game->starred, ==, game->id == 3);
      g_assert_cmpstr (game->name, ==, game->id == 3 ? "Ann’s" : "");
    }

  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/race/the-same-moves-get-the-same-tiles",
                     test_the_same_moves_get_the_same_tiles);
  rd_test_store_add ("/race/a-rival-without-a-seed-gives-only-its-start",
                     test_a_rival_without_a_seed_gives_only_its_start);
  rd_test_store_add ("/race/an-untimed-game-is-refused", test_an_untimed_game_is_refused);
  rd_test_store_add ("/race/the-rival-keeps-its-pace-on-the-players-clock",
                     test_the_rival_keeps_its_pace_on_the_players_clock);
  rd_test_store_add ("/race/the-rival-moves-by-itself-until-a-pause",
                     test_the_rival_moves_by_itself_until_a_pause);
  rd_test_store_add ("/race/passing-the-final-score-wins-at-once",
                     test_passing_the_final_score_wins_at_once);
  rd_test_store_add ("/race/a-race-resumes-paused-and-outlives-its-rival",
                     test_a_race_resumes_paused_and_outlives_its_rival);
  rd_test_store_add ("/race/the-higher-score-wins-once-the-game-is-over",
                     test_the_higher_score_wins_once_the_game_is_over);
  rd_test_store_add ("/race/the-best-attempt-is-shown", test_the_best_attempt_is_shown);
  rd_test_store_add ("/race/racing-an-unfinished-game-is-help-for-it",
                     test_racing_an_unfinished_game_is_help_for_it);
  rd_test_store_add ("/race/the-line-that-was-raced-stays-the-rival",
                     test_the_line_that_was_raced_stays_the_rival);
  rd_test_store_add ("/race/a-rival-that-plays-on-is-raced-as-it-was",
                     test_a_rival_that_plays_on_is_raced_as_it_was);
  rd_test_store_add ("/race/only-time-away-from-the-board-is-free",
                     test_only_time_away_from_the_board_is_free);
  rd_test_store_add ("/race/a-backup-keeps-races-stars-and-names",
                     test_a_backup_keeps_races_stars_and_names);

  return rd_test_store_run ();
}

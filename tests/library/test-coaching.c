/* The coach in the background: reviews, retries, watching it play, and solving. */

#include "library/coaching/rd-replay.h"
#include "library/coaching/rd-solve.h"
#include "library/lists/rd-standing.h"
#include "store/rd-test-store.h"

static void
count (gpointer object, const char *signal, guint *n_emissions)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (rd_test_count_cb), n_emissions);
}

static guint
count_unknown (const GArray *outlook)
{
  guint n_unknown = 0;

  for (guint i = 0; i < outlook->len; i++)
    n_unknown += g_array_index (outlook, RdOutlookPoint, i).chance < 0;

  return n_unknown;
}

static void
cancel_shown_job (RdLibrary *library)
{
  const RdJob *job = rd_jobs_get_shown (rd_library_get_jobs (library));

  g_assert_nonnull (job);
  g_cancellable_cancel (job->cancellable);
}

static void
test_mistakes_come_first_and_the_outlook_fills_in (void)
{
  g_autoptr (RdGame) lost = rd_test_store_game (4, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, lost);
  guint n_reviews = 0;
  guint n_changes = 0;
  guint last_good;

  count (replay, "reviewed", &n_reviews);
  count (replay, "outlook-changed", &n_changes);
  rd_replay_set_reviewing (replay, TRUE);
  g_assert_null (rd_replay_get_findings (replay));

  rd_test_wait_until (n_reviews > 0);
  g_assert_nonnull (rd_findings_get_costliest (rd_replay_get_findings (replay)));
  g_assert_cmpuint (count_unknown (rd_replay_get_outlook (replay)), >, 0);
  g_assert_false (rd_replay_get_last_good (replay, &last_good));

  rd_test_wait_until (rd_replay_get_last_good (replay, &last_good));
  g_assert_cmpuint (count_unknown (rd_replay_get_outlook (replay)), ==, 0);
  g_assert_cmpuint (n_changes, >, 1);
  g_assert_cmpuint (n_reviews, ==, 1);

  rd_game_seek (rd_replay_get_game (replay), rd_game_get_length (lost));
  rd_replay_try_again (replay);
  g_assert_true (rd_game_get_facts (rd_test_get_game (library))->branch);
  g_assert_cmpuint (rd_game_get_cursor (rd_test_get_game (library)), ==, last_good);

  g_assert_finalize_object (replay);
  rd_test_close (library);
}

static void
test_stops_visit_every_key_moment (void)
{
  g_autoptr (RdGame) lost = rd_test_store_game (4, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, lost);
  guint n_mistakes = 0;
  guint n_good = 0;
  guint stop;

  rd_replay_set_reviewing (replay, TRUE);
  rd_test_wait_for_jobs (library);
  rd_game_seek (rd_replay_get_game (replay), rd_game_get_length (lost));
  g_assert_false (rd_replay_find_stop (replay, TRUE, &stop));

  while (rd_replay_find_stop (replay, FALSE, &stop))
    {
      rd_game_seek (rd_replay_get_game (replay), stop);
      n_mistakes += rd_replay_get_current_mistake (replay) != NULL;
      n_good += rd_replay_is_at_last_good (replay) ? 1 : 0;
    }

  g_assert_cmpuint (n_mistakes, ==, rd_replay_get_findings (replay)->mistakes->len);
  g_assert_cmpuint (n_good, ==, 1);

  g_assert_finalize_object (replay);
  rd_test_close (library);
}

static void
test_a_cancelled_review_turns_itself_off (void)
{
  g_autoptr (RdGame) lost = rd_test_store_game (4, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, lost);

  rd_replay_set_reviewing (replay, TRUE);
  cancel_shown_job (library);
  rd_test_wait_for_jobs (library);
  g_assert_false (rd_replay_get_reviewing (replay));

  /* A replay may also go while its review runs. */
  rd_replay_set_reviewing (replay, TRUE);
  g_assert_finalize_object (replay);
  rd_test_close (library);
}

static void
play_well (RdLibrary *library, guint cursor)
{
  RdGame *game = rd_test_get_game (library);

  while (rd_game_get_cursor (game) < cursor)
    {
      RdDirection direction = RD_DIRECTION_UP;

      g_assert_true (rd_coach_choose (&rd_game_get_position (game)->board,
                                      rd_game_get_facts (game)->odds, RD_EFFORT_QUICK, NULL,
                                      &direction, NULL));
      rd_session_move (rd_library_get_session (library), direction, 100);
    }

  rd_test_wait_for_jobs (library);
}

/* What a branch from move 10 of a game of up to @n_moves aims for. */
static RdTile
find_aim (guint n_moves, RdTile *best)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, n_moves);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, game);
  RdTile aim;

  rd_game_seek (rd_replay_get_game (replay), 10);
  rd_replay_try_again (replay);
  g_assert_cmpuint (rd_game_get_cursor (rd_test_get_game (library)), ==, 10);
  aim = rd_library_find_aim (library, rd_test_get_game (library));
  *best = rd_board_best_tile (&rd_game_get_position (game)->board);

  g_assert_finalize_object (replay);
  rd_test_close (library);

  return aim;
}

static void
test_a_retry_aims_beyond_a_finished_game (void)
{
  RdTile best;
  const RdTile unfinished = find_aim (20, &best);
  const RdTile finished = find_aim (G_MAXUINT, &best);

  g_assert_cmpuint (unfinished, ==, RD_TILE_NONE);
  g_assert_cmpuint (finished, ==, best + 1);
}

static void
test_the_coach_pauses_and_steps (void)
{
  g_autoptr (RdGame) own G_GNUC_UNUSED = rd_test_store_game (4, 1, 10);
  RdLibrary *library = rd_test_library ();
  RdAutoplay *autoplay = rd_library_get_autoplay (library);
  guint n_advised = 0;

  count (autoplay, "advised", &n_advised);
  g_object_set (autoplay, "speed", 1000, NULL);
  rd_autoplay_start (autoplay);
  rd_autoplay_set_paused (autoplay, TRUE);
  rd_test_wait_until (n_advised == 1);
  g_assert_cmpuint (rd_game_get_cursor (rd_test_get_game (library)), ==, 11);

  rd_autoplay_step (autoplay);
  rd_autoplay_step (autoplay);
  rd_test_wait_until (n_advised == 2);
  g_assert_cmpuint (rd_game_get_cursor (rd_test_get_game (library)), ==, 13);

  rd_autoplay_set_paused (autoplay, FALSE);
  rd_test_wait_until (rd_game_get_cursor (rd_test_get_game (library)) > 20);

  rd_autoplay_step (autoplay);
  g_assert_true (rd_autoplay_get_paused (autoplay));
  rd_autoplay_stop (autoplay);
  g_assert_false (rd_autoplay_get_paused (autoplay) || rd_autoplay_get_running (autoplay));
  g_assert_false (rd_game_get_facts (rd_test_get_game (library))->ranked);
  rd_test_close (library);
}

static void
start (RdLibrary *library, const RdRules *rules)
{
  g_autoptr (RdGame) game = rd_test_random_game (rules, 1, 3);

  rd_session_switch (rd_library_get_session (library), game, RD_SWITCH_NEW_GAME);
}

static void
test_a_first_hint_shows_its_solve_and_keeps_it (void)
{
  RdLibrary *library = rd_test_library ();
  RdJobs *jobs = rd_library_get_jobs (library);
  RdHints *hints = rd_library_get_hints (library);
  guint n_hints = 0;
  const RdJob *job;

  count (hints, "hinted", &n_hints);
  start (library, &(RdRules){ 3, 2, RD_ODDS_BRISK });
  rd_hints_ask (hints, rd_test_get_game (library), NULL);
  job = rd_jobs_get_shown (jobs);
  g_assert_nonnull (job);

  rd_hints_ask (hints, rd_test_get_game (library), NULL);
  g_assert_true (rd_jobs_get_shown (jobs) == job);
  g_assert_false (g_cancellable_is_cancelled (job->cancellable));
  rd_test_wait_for_jobs (library);
  g_assert_cmpuint (n_hints, ==, 1);

  rd_hints_ask (hints, rd_test_get_game (library), NULL);
  g_assert_null (rd_jobs_get_shown (jobs));
  rd_test_wait_until (n_hints == 2);
  rd_test_close (library);
}

static void
test_cancelling_its_solve_stops_the_coach (void)
{
  RdLibrary *library = rd_test_library ();

  start (library, &(RdRules){ 4, 2, RD_ODDS_BRISK });
  rd_autoplay_start (rd_library_get_autoplay (library));
  cancel_shown_job (library);
  rd_test_wait_for_jobs (library);
  g_assert_false (rd_autoplay_get_running (rd_library_get_autoplay (library)));
  rd_test_close (library);
}

static void
test_3x3_is_offered_again_after_a_cancel (void)
{
  const RdRules rules = { 3, 3, RD_ODDS_CLASSIC };
  RdLibrary *library = rd_test_library ();
  RdJobs *jobs = rd_library_get_jobs (library);
  g_autoptr (GError) error = NULL;

  g_assert_true (rd_solve_is_on_offer (jobs, &rules));
  rd_solve_async (jobs, &rules, rd_test_done_cb, NULL);
  g_assert_false (rd_solve_is_on_offer (jobs, &rules));

  cancel_shown_job (library);
  g_assert_false (rd_solve_finish (jobs, rd_test_wait (), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (rd_solve_is_on_offer (jobs, &rules));
  rd_test_close (library);
}

static void
test_playing_on_from_a_ranked_games_last_move_is_no_branch (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (6, 1, 20);
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) game = g_object_ref (rd_test_get_game (library));
  RdReplay *replay = rd_replay_new (library, game);

  rd_game_seek (rd_replay_get_game (replay), 19);
  rd_replay_play_on (replay);
  g_assert_true (rd_game_get_facts (rd_test_get_game (library))->branch);

  rd_game_seek (rd_replay_get_game (replay), 20);
  rd_replay_play_on (replay);
  g_assert_true (rd_test_get_game (library) == game);

  play_well (library, 40);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (stored));
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (game)->score);
  g_object_unref (replay);
  rd_test_close (library);
}

static void
test_playing_on_in_a_deleted_game_is_a_branch (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (6, 1, 20);
  RdLibrary *library = rd_test_library ();
  RdReplay *replay = rd_replay_new (library, game);

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (game), NULL));
  rd_game_seek (rd_replay_get_game (replay), 20);
  rd_replay_play_on (replay);
  g_assert_true (rd_game_get_facts (rd_test_get_game (library))->branch);

  g_object_unref (replay);
  rd_test_close (library);
}

static void
test_a_branch_of_a_record_has_its_games_help (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (6, 1, 40);
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  g_autoptr (GArray) table = NULL;
  g_autoptr (RdGame) record = NULL;
  RdReplay *replay;

  rd_game_undo (rd_test_get_game (library), 15);
  rd_test_diverge (session);
  rd_session_count_hint (session, rd_test_get_game (library));
  table = rd_store_rank (rd_library_get_store (library), &(RdRanking){ .unassisted = TRUE }, 1,
                         NULL);
  record = rd_test_load (g_array_index (table, RdSummary, 0).id);
  rd_assert_same_history (record, stored);
  g_assert_cmpuint (rd_game_get_facts (record)->undos, ==, 0);

  replay = rd_replay_new (library, record);
  rd_game_seek (rd_replay_get_game (replay), 40);
  rd_replay_play_on (replay);
  g_assert_true (rd_game_get_facts (rd_test_get_game (library))->branch);
  g_assert_cmpuint (rd_game_get_facts (rd_test_get_game (library))->undos, ==, 15);
  g_assert_cmpuint (rd_game_get_facts (rd_test_get_game (library))->hints, ==, 1);

  g_object_unref (replay);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/coaching/mistakes-come-first-and-the-outlook-fills-in",
                     test_mistakes_come_first_and_the_outlook_fills_in);
  rd_test_store_add ("/coaching/stops-visit-every-key-moment", test_stops_visit_every_key_moment);
  rd_test_store_add ("/coaching/a-cancelled-review-turns-itself-off",
                     test_a_cancelled_review_turns_itself_off);
  rd_test_store_add ("/coaching/a-retry-aims-beyond-a-finished-game",
                     test_a_retry_aims_beyond_a_finished_game);
  rd_test_store_add ("/coaching/the-coach-pauses-and-steps", test_the_coach_pauses_and_steps);
  rd_test_store_add ("/coaching/a-first-hint-shows-its-solve-and-keeps-it",
                     test_a_first_hint_shows_its_solve_and_keeps_it);
  rd_test_store_add ("/coaching/cancelling-its-solve-stops-the-coach",
                     test_cancelling_its_solve_stops_the_coach);
  rd_test_store_add ("/coaching/3x3-is-offered-again-after-a-cancel",
                     test_3x3_is_offered_again_after_a_cancel);
  rd_test_store_add ("/coaching/playing-on-from-a-ranked-games-last-move-is-no-branch",
                     test_playing_on_from_a_ranked_games_last_move_is_no_branch);
  rd_test_store_add ("/coaching/playing-on-in-a-deleted-game-is-a-branch",
                     test_playing_on_in_a_deleted_game_is_a_branch);
  rd_test_store_add ("/coaching/a-branch-of-a-record-has-its-games-help",
                     test_a_branch_of_a_record_has_its_games_help);

  return rd_test_store_run ();
}

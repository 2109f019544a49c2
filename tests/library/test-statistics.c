#include "library/lists/rd-list.h"
#include "store/rd-test-store.h"

static const RdRules rules = { 3, 3, RD_ODDS_BRISK };

static RdList *
follow (RdLibrary *library)
{
  RdList *statistics = rd_list_new (library, RD_LIST_PROGRESS);

  rd_list_set_query (statistics, &(RdQuery){ .ranking.rules = rules });
  rd_list_follow (statistics);
  rd_test_wait_until (rd_list_get_reading (statistics)->trend != NULL);

  return statistics;
}

static guint64
get_score (RdGame *game)
{
  return rd_game_get_position (game)->score;
}

static void
test_only_finished_ranked_games_count (void)
{
  g_autoptr (RdGame) first = rd_test_store_game (3, 1, G_MAXUINT);
  g_autoptr (RdGame) second = rd_test_store_game (3, 2, G_MAXUINT);
  g_autoptr (RdGame) seeded = rd_test_random_game (&rules, 3, G_MAXUINT);
  g_autoptr (RdGame) branch = rd_game_branch (first);
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdList *statistics = follow (library);
  const RdTrend *trend;

  /* A family counts once. */
  rd_session_start (session, branch);
  rd_game_count_hint (branch);
  rd_session_start (session, seeded);
  rd_test_start (session, 4, 4, G_MAXUINT);
  rd_test_start (session, 3, 5, 4);

  rd_test_wait_for_jobs (library);
  trend = rd_list_get_reading (statistics)->trend;
  g_assert_cmpuint (trend->games->len, ==, 2);
  g_assert_cmpfloat (trend->mean_score, ==, (double) (get_score (first) + get_score (second)) / 2);
  g_assert_cmpuint (trend->best_score, ==, MAX (get_score (first), get_score (second)));

  g_assert_finalize_object (statistics);
  rd_test_close (library);
}

static void
test_medians_and_shares_follow_the_games (void)
{
  static const guint64 scores[] = { 10, 30, 20, 1000, 40, 50, 5 };
  static const double medians[] = { 10, 20, 20, 25, 30, 40, 40 };
  g_autoptr (RdResults) results = g_new0 (RdResults, 1);
  g_autoptr (RdTrend) trend = NULL;

  results->games = g_array_new (FALSE, FALSE, sizeof (RdResult));

  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    g_array_append_vals (
        results->games, &(RdResult){ .score = scores[i], .best_tile = scores[i] >= 30 ? 5 : 4 }, 1);

  trend = rd_trend_new (results, 4);
  g_assert_cmpmem (trend->medians, sizeof medians, medians, sizeof medians);
  g_assert_cmpuint (trend->n_recent, ==, 4);
  g_assert_cmpuint (trend->tiles->len, ==, 2);
  g_assert_cmpuint (g_array_index (trend->tiles, RdTileTrend, 0).n_recent, ==, 4);
  g_assert_cmpuint (g_array_index (trend->tiles, RdTileTrend, 1).n_recent, ==, 3);
  g_assert_cmpuint (g_array_index (trend->tiles, RdTileTrend, 1).n_earlier, ==, 1);
}

static RdFastest
get_fastest (RdList *statistics)
{
  return g_array_index (rd_list_get_reading (statistics)->trend->tiles, RdTileTrend, 0).fastest;
}

static void
test_older_games_get_their_times_in_the_background (void)
{
  RdFastest expected = { 0, G_MAXUINT64 };
  RdList *statistics;
  RdLibrary *library;

  for (guint32 seed = 1; seed <= 5; seed++)
    {
      g_autoptr (RdGame) game = rd_test_store_game (3, seed, G_MAXUINT);
      const RdMilestone *made = rd_history_find_tile (rd_game_get_history (game),
                                                      rd_rules_get_first_big_tile (&rules));

      if (made != NULL && made->millis < expected.millis)
        expected = (RdFastest){ rd_test_id (game), made->millis };
    }

  library = rd_test_library ();
  statistics = follow (library);
  g_assert_cmpint (get_fastest (statistics).id, ==, expected.id);
  g_assert_cmpuint (get_fastest (statistics).millis, ==, expected.millis);

  g_assert_finalize_object (statistics);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/statistics/only-finished-ranked-games-count",
                     test_only_finished_ranked_games_count);
  rd_test_store_add ("/statistics/medians-and-shares-follow-the-games",
                     test_medians_and_shares_follow_the_games);
  rd_test_store_add ("/statistics/older-games-get-their-times-in-the-background",
                     test_older_games_get_their_times_in_the_background);

  return rd_test_store_run ();
}

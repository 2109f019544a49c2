#include "store/rd-test-store.h"

/* Through a connection of its own, as after a restart. */
static GArray *
rank (const RdRanking *ranking)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_FOREGROUND);

  return rd_store_rank (store, ranking, 0, NULL);
}

static GArray *
rank_4x4 (gboolean unassisted)
{
  return rank (&(RdRanking){ .rules = RD_RULES_DEFAULT, .unassisted = unassisted });
}

static const RdSummary *
row (const GArray *ranking, guint index)
{
  g_assert_cmpuint (index, <, ranking->len);

  return &g_array_index (ranking, RdSummary, index);
}

static void
test_best_first_per_size_and_odds (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  const gint64 low = rd_test_id (rd_test_start (session, 4, 1, 20));
  const gint64 high = rd_test_id (rd_test_start (session, 4, 2, 60));
  const gint64 large = rd_test_id (rd_test_start (session, 5, 3, 200));
  g_autoptr (GArray) brisk = rank_4x4 (FALSE);
  g_autoptr (GArray) classic = rank (&(RdRanking){ .rules = { 4, 4, RD_ODDS_CLASSIC } });
  g_autoptr (GArray) all = rank (&(RdRanking){ .any_odds = TRUE });
  g_autoptr (GArray) tables = rd_store_list_rankings (rd_session_get_store (session), NULL);

  g_assert_cmpuint (brisk->len, ==, 2);
  g_assert_cmpint (row (brisk, 0)->id, ==, high);
  g_assert_cmpint (row (brisk, 1)->id, ==, low);
  g_assert_cmpuint (classic->len, ==, 0);
  g_assert_cmpuint (tables->len, ==, 2);
  g_assert_cmpuint (g_array_index (tables, RdRules, 1).columns, ==, 5);
  g_assert_cmpuint (all->len, ==, 3);
  g_assert_cmpint (row (all, 0)->id, ==, large);
}

static void
test_undo_after_game_over_keeps_score_and_replay (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) finished = rd_game_copy (rd_test_start (session, 4, 1, G_MAXUINT));
  g_autoptr (GArray) ranking = NULL;
  g_autoptr (RdGame) replay = NULL;

  rd_game_undo (rd_session_get_game (session), 12);
  rd_test_diverge (session);
  rd_test_save (session);

  ranking = rank_4x4 (FALSE);
  g_assert_cmpuint (ranking->len, ==, 1);
  g_assert_cmpuint (row (ranking, 0)->at_end.score, ==, rd_game_get_position (finished)->score);
  g_assert_cmpuint (row (ranking, 0)->facts.undos, ==, 12);

  replay = rd_test_load (row (ranking, 0)->id);
  rd_assert_same_history (replay, finished);
}

static void
test_a_family_takes_one_row (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) parent = g_object_ref (rd_test_start (session, 4, 1, 30));
  g_autoptr (RdGame) branch = rd_game_branch (parent);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) tied = NULL;
  g_autoptr (GArray) beaten = NULL;
  g_autoptr (GArray) unassisted = NULL;

  rd_session_start (session, branch);
  rd_test_save (session);
  tied = rank_4x4 (FALSE);
  g_assert_cmpuint (tied->len, ==, 1);
  g_assert_cmpint (row (tied, 0)->id, ==, rd_test_id (parent));

  rd_test_play (branch, rand, 20);
  rd_test_save (session);
  beaten = rank_4x4 (FALSE);
  g_assert_cmpuint (beaten->len, ==, 1);
  g_assert_cmpint (row (beaten, 0)->id, ==, rd_test_id (branch));

  /* A branch is never unassisted, even with no undo. */
  unassisted = rank_4x4 (TRUE);
  g_assert_cmpuint (unassisted->len, ==, 1);
  g_assert_cmpint (row (unassisted, 0)->id, ==, rd_test_id (parent));
}

static void
test_help_is_counted_for_good (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, 20);
  g_autoptr (GArray) all = NULL;
  g_autoptr (GArray) unassisted = NULL;

  rd_game_undo (game, 2);
  rd_game_redo (game, 2);
  rd_session_count_hint (session, rd_test_start (session, 4, 2, 70));
  rd_test_save (session);

  all = rank_4x4 (FALSE);
  g_assert_cmpuint (row (all, 0)->facts.hints, ==, 1);
  g_assert_cmpuint (row (all, 1)->facts.undos, ==, 2);

  unassisted = rank_4x4 (TRUE);
  g_assert_cmpuint (unassisted->len, ==, 2);
  g_assert_cmpuint (row (unassisted, 0)->facts.hints, ==, 0);
}

static void
test_imported_and_seeded_games_take_no_row (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) seeded = rd_test_random_game (&RD_RULES_DEFAULT, 1, 40);
  g_autoptr (RdGame) imported = rd_game_new_imported (
      rd_history_copy (rd_game_get_history (seeded), 30), RD_ODDS_BRISK, RD_TIME_UNKNOWN);
  g_autoptr (RdGame) branch = rd_game_branch (imported);
  g_autoptr (GArray) ranking = NULL;

  rd_session_start (session, seeded);
  rd_session_start (session, imported);
  rd_session_start (session, branch);
  rd_test_save (session);

  ranking = rank_4x4 (FALSE);
  g_assert_cmpuint (rd_test_count_games (), ==, 3);
  g_assert_cmpuint (ranking->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/ranking/best-first-per-size-and-odds", test_best_first_per_size_and_odds);
  rd_test_store_add ("/ranking/undo-after-game-over-keeps-score-and-replay",
                     test_undo_after_game_over_keeps_score_and_replay);
  rd_test_store_add ("/ranking/a-family-takes-one-row", test_a_family_takes_one_row);
  rd_test_store_add ("/ranking/help-is-counted-for-good", test_help_is_counted_for_good);
  rd_test_store_add ("/ranking/imported-and-seeded-games-take-no-row",
                     test_imported_and_seeded_games_take_no_row);

  return rd_test_store_run ();
}

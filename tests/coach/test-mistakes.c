/* Mistakes, their reasons, the outlook and the last good position. */

#include "coach/rd-coach.h"
#include "coach/review/rd-outlook.h"
#include "coach/review/rd-review.h"
#include "coach/search/rd-risk.h"
#include "formats/rd-formats.h"
#include "support/rd-test-cache.h"
#include "support/rd-test.h"

static RdGame *
read_game (const char *name)
{
  g_autoptr (GBytes) bytes = rd_test_read_data (name);

  return rd_formats_read (bytes, NULL, NULL);
}

/* Also asserts that a hint agrees with every mistake. */
static RdFindings
review (RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdOdds odds = rd_game_get_facts (game)->odds;
  RdFindings findings = { 0 };
  guint previous = 0;

  g_assert_true (rd_mistakes_find (history, odds, NULL, &findings, NULL));

  for (guint i = 0; i < findings.mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (findings.mistakes, RdMistake, i);
      const RdBoard board = rd_history_position_at (history, mistake->move - 1).board;
      RdAdvice advice;

      g_assert_true (rd_coach_advise (&board, odds, NULL, &advice, NULL));
      g_assert_cmpint (mistake->better, ==, advice.best);
      g_assert_cmpint (mistake->played, ==,
                       rd_history_get_move (history, mistake->move - 1)->direction);
      g_assert_cmpint (advice.moves[mistake->played].rating, >=, RD_RATING_RISKY);
      g_assert_cmpfloat (mistake->loss, ==, advice.moves[mistake->played].loss);
      g_assert_true (mistake->judge == RD_JUDGE_TABLE || mistake->reason.kind != RD_REASON_NONE);
      g_assert_cmpuint (rd_sure_count_moves (&board, odds, mistake->played), ==, 0);
      g_assert_cmpuint (mistake->move, >, previous);
      previous = mistake->move;
    }

  return findings;
}

static gboolean
has_mistake (const RdFindings *findings, guint first, guint last)
{
  for (guint i = 0; i < findings->mistakes->len; i++)
    {
      const guint move = g_array_index (findings->mistakes, RdMistake, i).move;

      if (move >= first && move <= last)
        return TRUE;
    }

  return FALSE;
}

static GArray *
estimate_outlook (RdGame *game, const RdFindings *findings)
{
  const RdHistory *history = rd_game_get_history (game);
  GArray *outlook = rd_outlook_plan (history, findings->mistakes);

  for (guint i = 0; i < outlook->len; i++)
    {
      RdOutlookPoint *point = &g_array_index (outlook, RdOutlookPoint, i);
      const RdBoard board = rd_history_position_at (history, point->move).board;

      point->chance = rd_outlook_estimate (&board, rd_game_get_facts (game)->odds);
      g_assert_cmpuint (point->tile, ==, MAX (rd_board_best_tile (&board) + 1, 9));
    }

  return outlook;
}

/* -1 if there is none. */
static gint64
find_last_good (RdGame *game, const RdFindings *findings)
{
  g_autoptr (GArray) outlook = estimate_outlook (game, findings);
  guint n_moves;

  if (!rd_outlook_find_last_good (outlook, findings->mistakes, rd_game_get_history (game),
                                  rd_game_get_facts (game)->odds, &n_moves))
    return -1;

  return n_moves;
}

/* Move 1190 is a turning point, but the move that a hint names. */
static void
test_the_hinted_move_is_never_blamed (void)
{
  g_autoptr (RdGame) game = read_game ("games/hint-vs-review.redouble");
  g_auto (RdFindings) findings = review (game);

  g_assert_false (has_mistake (&findings, 1190, 1190));
  g_assert_cmpuint (findings.mistakes->len, >=, 2);
  g_assert_cmpuint (findings.mistakes->len, <=, 4);
  g_assert_cmpuint (findings.costs->len, ==, 0);
}

/* The 1024 leaves its corner at move 861, and the game ends at 944 without a turning point. */
static void
test_a_slow_decline_is_explained (void)
{
  g_autoptr (RdGame) game = read_game ("games/slow-decline.redouble");
  g_auto (RdFindings) findings = review (game);
  const gint64 last_good = find_last_good (game, &findings);

  g_assert_true (has_mistake (&findings, 850, 900));
  g_assert_cmpint (last_good, >=, 850);
  g_assert_cmpint (last_good, <=, 930);
}

static void
test_every_lost_game_has_a_position_to_retry (void)
{
  static const RdRules rules[] = {
    { 2, 2, RD_ODDS_BRISK }, { 2, 3, RD_ODDS_CLASSIC }, { 3, 3, RD_ODDS_CLASSIC },
    { 4, 3, RD_ODDS_BRISK }, { 4, 4, RD_ODDS_BRISK },   { 4, 4, RD_ODDS_CLASSIC },
  };

  for (guint32 i = 0; i < 2 * G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RdGame) game = rd_test_random_game (&rules[i / 2], i, G_MAXUINT);
      g_auto (RdFindings) findings = review (game);
      const gint64 last_good = find_last_good (game, &findings);

      g_assert_cmpint (last_good, >=, 0);
      g_assert_cmpint (last_good, <, rd_game_get_length (game));
    }
}

static void
test_a_game_that_goes_on_has_none (void)
{
  for (guint n_moves = 0; n_moves <= 10; n_moves += 10)
    {
      g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 1, n_moves);
      g_auto (RdFindings) findings = review (game);

      g_assert_cmpint (find_last_good (game, &findings), ==, -1);
    }
}

/* How much more risk move @number took than the safest. */
static double
measure_added_risk (RdGame *game, guint number)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdOdds odds = rd_game_get_facts (game)->odds;
  const RdBoard board = rd_history_position_at (history, number - 1).board;
  const RdDirection played = rd_history_get_move (history, number - 1)->direction;
  RdRisk least = G_MAXUINT64;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (&board, direction))
      least = MIN (least, rd_risk_of_move (&board, direction, odds, RD_RISK_MAX_HORIZON));

  return rd_risk_to_chance (rd_risk_of_move (&board, played, odds, RD_RISK_MAX_HORIZON) - least,
                            odds);
}

static void
test_other_sizes_keep_their_turning_points (void)
{
  guint n_points = 0;

  for (guint32 seed = 0; seed < 12; seed++)
    {
      const RdRules rules = { 3 + seed % 3, 3, seed < 6 ? RD_ODDS_BRISK : RD_ODDS_CLASSIC };
      g_autoptr (RdGame) game = rd_test_random_game (&rules, seed, G_MAXUINT);
      g_auto (RdFindings) findings = review (game);
      g_autoptr (GArray) outlook = rd_outlook_plan (rd_game_get_history (game), findings.mistakes);

      g_assert_cmpuint (outlook->len, ==, 0);
      n_points += findings.mistakes->len;

      /* A difference of exactly a tenth counts, however it was rounded. */
      for (guint move = 1; move <= rd_game_get_length (game); move++)
        g_assert_cmpint (has_mistake (&findings, move, move), ==,
                         measure_added_risk (game, move) >= 0.1 - 1e-14);
    }

  g_assert_cmpuint (n_points, >=, 12);
}

static void
test_a_solved_board_has_the_cost_of_every_move (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&(RdRules){ 3, 2, RD_ODDS_CLASSIC }, 3, G_MAXUINT);
  g_auto (RdFindings) findings = review (game);

  g_assert_cmpuint (findings.costs->len, ==, rd_game_get_length (game));
  g_assert_cmpuint (findings.mistakes->len, >, 0);

  for (guint i = 0; i < findings.mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (findings.mistakes, RdMistake, i);
      const RdCost *cost = &g_array_index (findings.costs, RdCost, mistake->move - 1);

      g_assert_cmpint (mistake->judge, ==, RD_JUDGE_TABLE);
      g_assert_cmpint (mistake->better, ==, cost->best);
      g_assert_cmpfloat (mistake->loss, ==, cost->loss);
    }
}

static void
test_a_cancelled_review_says_so (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 1, 20);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (RdFindings) findings = { 0 };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (rd_mistakes_find (rd_game_get_history (game), RD_ODDS_BRISK,
                                    &(RdProgress){ .cancellable = cancellable }, &findings,
                                    &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static double
estimate (const char *text)
{
  const RdBoard board = rd_test_parse_board (text);

  return rd_outlook_estimate (&board, RD_ODDS_CLASSIC);
}

static void
test_the_outlook_follows_the_board (void)
{
  const double tidy = estimate ("1024,512,256,128/2,4,16,32/0,0,0,2/0,0,0,0");

  g_assert_cmpfloat (estimate ("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"), ==, 0);
  g_assert_cmpfloat (estimate ("2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0"), >, 0.8);
  g_assert_cmpfloat (tidy, >, 0.6);
  g_assert_cmpfloat (estimate ("2,128,4,32/16,1024,2,256/512,2,0,0/4,64,8,0"), <, tidy / 2);
}

static void
test_the_story_tells_where_the_corner_went (void)
{
  g_autoptr (RdGame) game = read_game ("games/corner-lost.redouble");
  g_auto (RdFindings) findings = review (game);

  g_assert_cmpuint (findings.lost_corner.move, ==, 171);
  g_assert_cmpuint (rd_tile_value (findings.lost_corner.tile), ==, 256);
  g_assert_false (findings.lost_corner.outgrown);
  g_assert_cmpint (rd_findings_get_main_reason (&findings), ==, RD_REASON_CORNER);
}

static guint
find_lost_corner (RdGame *game, guint length)
{
  g_autoptr (RdHistory) history = rd_history_copy (rd_game_get_history (game), length);
  g_auto (RdFindings) findings = { 0 };

  g_assert_true (rd_mistakes_find (history, RD_ODDS_BRISK, NULL, &findings, NULL));

  return findings.lost_corner.move;
}

static void
test_a_short_absence_is_no_lost_corner (void)
{
  g_autoptr (RdGame) game = read_game ("games/corner-lost.redouble");

  g_assert_cmpuint (find_lost_corner (game, 171 + 19), ==, 0);
  g_assert_cmpuint (find_lost_corner (game, 171 + 20), ==, 171);
}

static void
test_a_sure_tile_that_was_given_up_is_told (void)
{
  g_autoptr (RdGame) game = read_game ("games/corner-lost.redouble");
  g_auto (RdFindings) findings = review (game);
  const RdMistake *lost = rd_findings_get_mistake (&findings, findings.lost_tile);

  g_assert_cmpuint (findings.lost_tile, ==, 462);
  g_assert_cmpint (lost->reason.kind, ==, RD_REASON_SURE_TILE);
  g_assert_cmpuint (rd_tile_value (lost->reason.tile), ==, 1024);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/the-hinted-move-is-never-blamed",
                   test_the_hinted_move_is_never_blamed);
  g_test_add_func ("/mistakes/a-slow-decline-is-explained", test_a_slow_decline_is_explained);
  g_test_add_func ("/mistakes/other-sizes-keep-their-turning-points",
                   test_other_sizes_keep_their_turning_points);
  g_test_add_func ("/mistakes/a-solved-board-has-the-cost-of-every-move",
                   test_a_solved_board_has_the_cost_of_every_move);
  g_test_add_func ("/mistakes/a-cancelled-review-says-so", test_a_cancelled_review_says_so);
  g_test_add_func ("/outlook/follows-the-board", test_the_outlook_follows_the_board);
  g_test_add_func ("/outlook/every-lost-game-has-a-position-to-retry",
                   test_every_lost_game_has_a_position_to_retry);
  g_test_add_func ("/outlook/a-game-that-goes-on-has-none", test_a_game_that_goes_on_has_none);
  g_test_add_func ("/story/tells-where-the-corner-went",
                   test_the_story_tells_where_the_corner_went);
  g_test_add_func ("/story/a-short-absence-is-no-lost-corner",
                   test_a_short_absence_is_no_lost_corner);
  g_test_add_func ("/story/a-sure-tile-that-was-given-up-is-told",
                   test_a_sure_tile_that_was_given_up_is_told);

  rd_test_cache_begin ();
  status = g_test_run ();
  rd_test_cache_end ();

  return status;
}

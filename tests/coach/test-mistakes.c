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

static RdReason
explain (const char *text, RdDirection played, RdDirection better)
{
  const RdBoard board = rd_test_parse_board (text);

  return rd_reason_find (&board, RD_ODDS_CLASSIC, played, better);
}

static void
test_reasons_can_be_checked_on_the_board (void)
{
  const RdReason corner = explain ("256,64,8,2/4,2,0,0/0,0,0,0/0,0,0,0", RD_DIRECTION_DOWN,
                                   RD_DIRECTION_RIGHT);
  const RdReason uncovered = explain ("256,64,32,16/0,0,64,2/0,0,0,0/0,0,32,0", RD_DIRECTION_RIGHT,
                                      RD_DIRECTION_LEFT);
  const RdReason stuck = explain ("1024,512,256,128/8,16,32,64/4,8,16,256/8,16,32,0",
                                  RD_DIRECTION_DOWN, RD_DIRECTION_RIGHT);
  const RdReason covered = explain ("256,64,32,16/0,0,64,2/0,0,0,0/0,0,0,32", RD_DIRECTION_UP,
                                    RD_DIRECTION_LEFT);

  g_assert_cmpint (corner.kind, ==, RD_REASON_CORNER);
  g_assert_cmpuint (rd_tile_value (corner.tile), ==, 256);
  g_assert_cmpuint (corner.cell, ==, 8);

  /* The 2 still has an empty cell below it. */
  g_assert_cmpint (uncovered.kind, ==, RD_REASON_NONE);

  g_assert_cmpint (covered.kind, ==, RD_REASON_BURIED);
  g_assert_cmpuint (rd_tile_value (covered.tile), ==, 2);
  g_assert_cmpuint (covered.cell, ==, 7);

  g_assert_cmpint (stuck.kind, ==, RD_REASON_STUCK);
  g_assert_cmpfloat (stuck.risk_played, ==, 1);
  g_assert_cmpfloat (stuck.risk_better, ==, 0);
}

static void
test_no_reason_is_invented (void)
{
  static const char *const boards[] = {
    "256,0,0,0/0,0,0,0/0,0,0,0/0,2,0,0", /* it only changes corners */
    "256,8,0,0/4,0,0,0/0,0,0,0/0,0,0,0", /* both moves take it out */
    "0,256,8,2/4,2,0,0/0,0,0,0/0,0,0,0", /* it was in none */
    "16,8,4,2/4,2,0,0/0,0,0,0/0,0,0,0",  /* it is too small to matter */
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmpint (explain (boards[i], RD_DIRECTION_DOWN, RD_DIRECTION_RIGHT).kind, ==,
                     RD_REASON_NONE);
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
  g_test_add_func ("/reasons/can-be-checked-on-the-board",
                   test_reasons_can_be_checked_on_the_board);
  g_test_add_func ("/reasons/none-is-invented", test_no_reason_is_invented);

  rd_test_cache_begin ();
  status = g_test_run ();
  rd_test_cache_end ();

  return status;
}

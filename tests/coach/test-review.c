#include "coach/rd-review.h"
#include "coach/rd-risk.h"
#include "support/rd-test.h"

static GArray *
review (RdGame *game, guint n_moves)
{
  g_autoptr (GError) error = NULL;
  GArray *points = rd_review_find_turning_points (rd_game_get_history (game), n_moves,
                                                  rd_game_get_facts (game)->odds, NULL, &error);

  g_assert_no_error (error);

  return points;
}

/* Right lines up two merges. Down leaves one cell, where neither a 2 nor a 4 can merge. */
static void
test_planted_blunder_is_found (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("1024,512,256,128/8,16,32,64/4,8,16,256/8,16,32,0");
  g_autoptr (GArray) points = NULL;
  g_autoptr (GArray) before = NULL;
  const RdTurningPoint *point;

  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 0));
  points = review (game, 1);
  before = review (game, 0);

  g_assert_cmpuint (before->len, ==, 0);
  g_assert_cmpuint (points->len, ==, 1);
  point = &g_array_index (points, RdTurningPoint, 0);
  g_assert_cmpuint (point->move, ==, 1);
  g_assert_cmpint (point->played, ==, RD_DIRECTION_DOWN);
  g_assert_cmpint (point->better, ==, RD_DIRECTION_RIGHT);
  g_assert_cmpfloat (point->risk_played, ==, 1);
  g_assert_cmpfloat (point->risk_better, ==, 0);
}

/* What the review should say of move @number, if it turns out to matter. */
static RdTurningPoint
weigh_move (const RdHistory *history, guint number, RdOdds odds)
{
  const RdBoard board = rd_history_position_at (history, number - 1).board;
  const RdDirection played = rd_history_get_move (history, number - 1)->direction;
  RdTurningPoint point = { number, played, played, 0, G_MAXDOUBLE };

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (&board, direction))
      {
        const double risk =
            rd_risk_to_chance (rd_risk_of_move (&board, direction, odds, RD_REVIEW_HORIZON), odds);

        if (direction == played)
          point.risk_played = risk;

        if (risk < point.risk_better)
          {
            point.risk_better = risk;
            point.better = direction;
          }
      }

  return point;
}

/* Returns how many turning points the game has. */
static guint
check_every_move (RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  g_autoptr (GArray) points = review (game, rd_history_get_length (history));
  guint n_found = 0;

  for (guint number = 1; number <= rd_history_get_length (history); number++)
    {
      const RdTurningPoint expected = weigh_move (history, number, rd_game_get_facts (game)->odds);
      const RdTurningPoint *point;

      /* A difference of exactly a tenth counts, however it was rounded. */
      if (expected.risk_played - expected.risk_better < 0.1 - 1e-14)
        continue;

      g_assert_cmpuint (n_found, <, points->len);
      point = &g_array_index (points, RdTurningPoint, n_found++);
      g_assert_cmpuint (point->move, ==, number);
      g_assert_cmpint (point->played, ==, expected.played);
      g_assert_cmpint (point->better, ==, expected.better);
      g_assert_cmpfloat (point->risk_played, ==, expected.risk_played);
      g_assert_cmpfloat (point->risk_better, ==, expected.risk_better);
    }

  g_assert_cmpuint (points->len, ==, n_found);

  return n_found;
}

static void
test_finds_every_turning_point_and_no_other (void)
{
  guint n_points = 0;

  for (guint i = 0; i < 18; i++)
    {
      const RdRules rules = { 2 + i % 3, 2 + i / 3 % 3, i < 9 ? RD_ODDS_BRISK : RD_ODDS_CLASSIC };
      g_autoptr (RdGame) game = rd_test_random_game (&rules, i, G_MAXUINT);

      n_points += check_every_move (game);
    }

  g_assert_cmpuint (n_points, >=, 18);
}

static void
test_roomy_game_has_none (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&(RdRules){ 8, 8, RD_ODDS_BRISK }, 1, 500);
  g_autoptr (GArray) points = review (game, 500);

  g_assert_cmpuint (points->len, ==, 0);
}

typedef struct
{
  double fraction;
  double cancel_at;
  GCancellable *cancellable;
} Watcher;

static void
progress_cb (double fraction, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_cmpfloat (fraction, >=, watcher->fraction);
  watcher->fraction = fraction;

  if (fraction >= watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_reports_progress_and_stops_when_cancelled (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&(RdRules){ 6, 6, RD_ODDS_BRISK }, 1, 500);
  const RdHistory *history = rd_game_get_history (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watcher watcher = { 0, G_MAXDOUBLE, cancellable };
  const RdProgress progress = { progress_cb, &watcher, cancellable };
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray)
      points = rd_review_find_turning_points (history, 500, RD_ODDS_BRISK, &progress, &error);

  g_assert_nonnull (points);
  g_assert_cmpfloat (watcher.fraction, ==, 1);

  watcher = (Watcher){ 0, 0.5, cancellable };
  g_assert_null (rd_review_find_turning_points (history, 500, RD_ODDS_BRISK, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watcher.fraction, <, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/planted-blunder-is-found", test_planted_blunder_is_found);
  g_test_add_func ("/review/every-turning-point", test_finds_every_turning_point_and_no_other);
  g_test_add_func ("/review/roomy-game-has-none", test_roomy_game_has_none);
  g_test_add_func ("/review/progress-and-cancel", test_reports_progress_and_stops_when_cancelled);

  return g_test_run ();
}

#include "coach/rd-coach.h"
#include "support/rd-test-cache.h"
#include "support/rd-test.h"

#define N_THREADS 4
#define BOARDS_PER_THREAD 24

static RdDirection
choose (const RdBoard *board, RdOdds odds, RdEffort effort)
{
  g_autoptr (GError) error = NULL;
  RdDirection direction = RD_DIRECTION_UP;

  g_assert_true (rd_coach_choose (board, odds, effort, NULL, &direction, &error));
  g_assert_no_error (error);
  g_assert_true (rd_board_can_slide (board, direction));

  return direction;
}

/* Whether the coach makes a @goal tile before it is stuck. */
static gboolean
reaches (RdBoard board, RdOdds odds, guint64 seed, RdTile goal)
{
  for (guint number = 1; rd_board_best_tile (&board) < goal && !rd_board_is_over (&board); number++)
    {
      RdSpawn spawn;

      rd_board_slide (&board, choose (&board, odds, RD_EFFORT_QUICK), NULL);
      spawn = rd_spawn_pick (&board, odds, seed, number);
      board.cells[spawn.cell] = spawn.tile;
    }

  return rd_board_best_tile (&board) >= goal;
}

static gpointer
spell_choices (gpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < BOARDS_PER_THREAD; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4 + i % 2, 4, 5);
      const RdDirection direction = choose (&board, RD_ODDS_BRISK, RD_EFFORT_QUICK);

      g_string_append_c (letters, rd_direction_to_letter (direction));
    }

  return g_string_free (letters, FALSE);
}

/* This runs first, so that the threads also race to load the weights. */
static void
test_threads_agree (void)
{
  GThread *threads[N_THREADS];
  g_autofree char *expected = NULL;

  for (guint i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("coach", spell_choices, NULL);

  expected = spell_choices (NULL);

  for (guint i = 0; i < N_THREADS; i++)
    {
      g_autofree char *letters = g_thread_join (threads[i]);

      g_assert_cmpstr (letters, ==, expected);
    }
}

static void
test_move_is_legal_on_any_board (void)
{
  static const RdTile max_tiles[] = { 1, 6, 17, RD_TILE_MAX - 10 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      for (guint i = 0; i < (columns == 4 && rows == 4 ? 100 : G_N_ELEMENTS (max_tiles)); i++)
        {
          const RdBoard board = rd_test_random_board (rand, columns, rows, max_tiles[i % 4]);

          /* Small tiles on eight cells would have the board solved, which takes seconds. */
          if (!rd_board_is_over (&board) && (columns * rows != 8 || max_tiles[i % 4] > 6))
            choose (&board, i % 3 == 0 ? RD_ODDS_CLASSIC : RD_ODDS_BRISK, RD_EFFORT_QUICK);
        }
}

static void
test_advice_rates_every_legal_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 30; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 3 + i % 3, 4, 7);
      RdAdvice advice;

      if (rd_board_is_over (&board))
        continue;

      g_assert_true (rd_coach_advise (&board, RD_ODDS_BRISK, NULL, &advice, NULL));
      g_assert_cmpint (advice.best, ==, choose (&board, RD_ODDS_BRISK, RD_EFFORT_NORMAL));
      g_assert_cmpfloat (advice.moves[advice.best].loss, ==, 0);
      g_assert_false (advice.exact);

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          const RdRatedMove *move = &advice.moves[direction];

          g_assert_cmpint (move->legal, ==, rd_board_can_slide (&board, direction));
          g_assert_cmpint (move->legal && move->rating == RD_RATING_BEST, ==,
                           direction == advice.best);
          g_assert_cmpfloat (move->loss, >=, 0);
        }
    }
}

/* On each board, Right lines up merges, and Down loses at once. */
static void
test_finds_the_only_way_out (void)
{
  static const char *const boards[] = {
    "512,256,128/16,32,64/32,8,0",
    "1024,512,256,128/8,16,32,64/64,128,256,8/128,256,32,0",
    "1048576,524288,262144,128/8,16,32,64/64,65536,131072,8/65536,131072,32,0",
    "65536,32768,16384,8192/512,1024,2048,4096/64,128,256,8/128,256,16,0",
    "8,1024,512,256,128/32,8,16,32,64/16,64,128,256,8/64,128,256,32,0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const RdBoard board = rd_test_parse_board (boards[i]);
      RdAdvice advice;

      g_assert_true (rd_coach_advise (&board, RD_ODDS_CLASSIC, NULL, &advice, NULL));
      g_assert_cmpint (advice.moves[RD_DIRECTION_DOWN].rating, ==, RD_RATING_LOSING);
      g_assert_cmpint (choose (&board, RD_ODDS_BRISK, RD_EFFORT_QUICK), ==, RD_DIRECTION_RIGHT);
      g_assert_cmpint (choose (&board, RD_ODDS_CLASSIC, RD_EFFORT_NORMAL), ==, RD_DIRECTION_RIGHT);
    }
}

static void
test_wins_under_both_odds (void)
{
  const RdBoard board = rd_spawn_deal (&RD_RULES_DEFAULT, 1);

  g_assert_true (reaches (board, RD_ODDS_BRISK, 1, RD_TILE_WINNING));
  g_assert_true (reaches (board, RD_ODDS_CLASSIC, 1, RD_TILE_WINNING));
}

static void
test_wins_from_an_untidy_board (void)
{
  const RdBoard board = rd_test_parse_board ("2,64,0,256/0,1024,8,0/128,4,0,32/0,16,512,0");

  g_assert_true (reaches (board, RD_ODDS_BRISK, 1, RD_TILE_WINNING));
}

/* A network that has not practised these last steps pulls the row apart and loses. */
static void
test_completes_16384 (void)
{
  const RdBoard board = rd_test_parse_board ("8192,4096,2048,1024/0,0,256,512/0,0,0,0/0,2,0,0");
  guint n_completed = 0;

  for (guint seed = 1; seed <= 5; seed++)
    n_completed += reaches (board, RD_ODDS_CLASSIC, seed, 14) ? 1 : 0;

  g_assert_cmpuint (n_completed, >=, 3);
}

static void
test_merges_past_32768 (void)
{
  const RdBoard board =
      rd_test_parse_board ("65536,32768,16384,8192/0,0,4096,4096/0,0,0,0/2,0,0,0");

  g_assert_true (reaches (board, RD_ODDS_CLASSIC, 1, 17));
}

/* Random play seldom passes 64 on 3x3, or 256 on 5x3. */
static void
test_plays_well_on_other_sizes (void)
{
  const RdRules small = { 3, 3, RD_ODDS_CLASSIC };
  const RdRules wide = { 5, 3, RD_ODDS_BRISK };

  g_assert_true (reaches (rd_spawn_deal (&small, 1), small.odds, 1, 7));
  g_assert_true (reaches (rd_spawn_deal (&wide, 1), wide.odds, 1, 10));
}

/* Up would bury the large tiles in the middle of their columns. */
static void
test_thinks_on_a_wide_open_board (void)
{
  RdBoard board;

  rd_board_init (&board, RD_MAX_SIDE, RD_MAX_SIDE);
  board.cells[0] = 1;
  board.cells[1] = 2;
  board.cells[RD_MAX_CELLS - RD_MAX_SIDE] = 12;
  board.cells[RD_MAX_CELLS - RD_MAX_SIDE + 1] = 11;

  g_assert_cmpint (choose (&board, RD_ODDS_BRISK, RD_EFFORT_QUICK), !=, RD_DIRECTION_UP);
}

static void
assert_fails (const char *text, GCancellable *cancellable, GIOErrorEnum code)
{
  const RdBoard board = rd_test_parse_board (text);
  g_autoptr (GError) error = NULL;
  RdDirection direction;

  g_assert_false (
      rd_coach_choose (&board, RD_ODDS_BRISK, RD_EFFORT_NORMAL, cancellable, &direction, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
}

static void
test_finished_game_has_no_hint (void)
{
  assert_fails ("2,4/4,2", NULL, G_IO_ERROR_INVALID_ARGUMENT);
  assert_fails ("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", NULL, G_IO_ERROR_INVALID_ARGUMENT);
}

static void
test_cancelled_hint_says_so (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  assert_fails ("2,0,0/0,4,0", cancellable, G_IO_ERROR_CANCELLED);
  assert_fails ("2,0,0,0/0,4,0,0/0,0,0,0/0,0,0,0", cancellable, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/threads-agree", test_threads_agree);
  g_test_add_func ("/coach/move-is-legal-on-any-board", test_move_is_legal_on_any_board);
  g_test_add_func ("/coach/advice-rates-every-legal-move", test_advice_rates_every_legal_move);
  g_test_add_func ("/coach/finds-the-only-way-out", test_finds_the_only_way_out);
  g_test_add_func ("/coach/wins-under-both-odds", test_wins_under_both_odds);
  g_test_add_func ("/coach/wins-from-an-untidy-board", test_wins_from_an_untidy_board);
  g_test_add_func ("/coach/completes-16384", test_completes_16384);
  g_test_add_func ("/coach/merges-past-32768", test_merges_past_32768);
  g_test_add_func ("/coach/plays-well-on-other-sizes", test_plays_well_on_other_sizes);
  g_test_add_func ("/coach/thinks-on-a-wide-open-board", test_thinks_on_a_wide_open_board);
  g_test_add_func ("/coach/finished-game-has-no-hint", test_finished_game_has_no_hint);
  g_test_add_func ("/coach/cancelled-hint-says-so", test_cancelled_hint_says_so);

  rd_test_cache_begin ();
  status = g_test_run ();
  rd_test_cache_end ();

  return status;
}

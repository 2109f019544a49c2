#include "coach/search/rd-risk.h"
#include "support/rd-test.h"

static const RdOdds both_odds[] = { RD_ODDS_BRISK, RD_ODDS_CLASSIC };

static double naive_risk (RdBoard board, RdDirection direction, double four, guint horizon);

static double
naive_least_risk (const RdBoard *board, double four, guint horizon)
{
  double least = 1;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      {
        const double risk = horizon > 0 ? naive_risk (*board, direction, four, horizon) : 0;

        least = MIN (least, risk);
      }

  return least;
}

/* The definition, word for word: every spawn, every reply, and no shortcut. */
static double
naive_risk (RdBoard board, RdDirection direction, double four, guint horizon)
{
  double sum = 0;

  rd_board_slide (&board, direction, NULL);

  for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
    for (RdTile tile = 1; tile <= 2 && board.cells[cell] == RD_TILE_NONE; tile++)
      {
        RdBoard spawned = board;

        spawned.cells[cell] = tile;
        sum += (tile == 2 ? four : 1 - four) * naive_least_risk (&spawned, four, horizon - 1);
      }

  return sum / rd_board_count_empty (&board);
}

/* A board with one or two empty cells, as a rule, and few merges. */
static RdBoard
crowded_board (GRand *rand, guint columns, guint rows, RdTile max_tile)
{
  RdBoard board = rd_test_random_board (rand, columns, rows, max_tile);

  board.cells[g_rand_int_range (rand, 0, (int) (columns * rows))] = RD_TILE_NONE;

  return board;
}

/* Returns how many of the risks were neither 0 nor 1. */
static guint
compare_with_naive (const RdBoard *board, guint horizon)
{
  guint n_uncertain = 0;

  for (guint i = 0; i < G_N_ELEMENTS (both_odds); i++)
    for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
      if (rd_board_can_slide (board, direction))
        {
          const RdOdds odds = both_odds[i];
          const double four = odds == RD_ODDS_BRISK ? 4.0 / 9 : 0.1;
          const RdRisk risk = rd_risk_of_move (board, direction, odds, horizon);

          g_assert_cmpfloat_with_epsilon (rd_risk_to_chance (risk, odds),
                                          naive_risk (*board, direction, four, horizon), 1e-12);
          n_uncertain += risk > 0 && risk < rd_risk_get_certainty (odds);
        }

  return n_uncertain;
}

static void
test_equals_naive_search (void)
{
  static const struct
  {
    guint columns;
    guint rows;
    RdTile max_tile;
    guint horizon;
    guint n_boards;
  } samples[] = {
    { 2, 2, 4, 6, 30 }, { 3, 2, 6, 4, 20 },  { 3, 3, 7, 3, 40 },
    { 2, 5, 9, 3, 20 }, { 4, 4, 12, 2, 80 }, { 4, 4, 20, 3, 20 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      guint n_uncertain = 0;

      for (guint j = 0; j < samples[i].n_boards; j++)
        {
          const RdBoard board = crowded_board (rand, samples[i].columns, samples[i].rows,
                                               samples[i].max_tile);

          n_uncertain += compare_with_naive (&board, samples[i].horizon);
        }

      g_assert_cmpuint (n_uncertain, >=, 10);
    }
}

/* The naive search can look this far only where there is very little room. */
static void
test_equals_naive_search_at_full_horizon (void)
{
  static const char *const boards[] = {
    "256,128,512/4,8,64/8,32,0",
    "64,256,32/512,128,8/4,2,0",
    "4096,2048,1024,512/32,64,128,256/8192,16384,4,8/128,4,2,0",
    "1024,512,256,128/8,16,32,64/64,128,256,8/128,256,32,0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const RdBoard board = rd_test_parse_board (boards[i]);

      g_assert_cmpuint (compare_with_naive (&board, RD_RISK_MAX_HORIZON), >, 0);
    }
}

/* A mirror and a transposition, taken in turn, lead through every rotation and reflection. */
static void
assert_symmetric (RdBoard board, RdDirection direction, RdOdds odds)
{
  static const RdDirection mirrored[] = { RD_DIRECTION_UP, RD_DIRECTION_DOWN, RD_DIRECTION_RIGHT,
                                          RD_DIRECTION_LEFT };
  static const RdDirection transposed[] = { RD_DIRECTION_LEFT, RD_DIRECTION_RIGHT, RD_DIRECTION_UP,
                                            RD_DIRECTION_DOWN };
  const RdRisk risk = rd_risk_of_move (&board, direction, odds, RD_RISK_MAX_HORIZON);

  for (guint i = 0; i < 7; i++)
    {
      board = i % 2 == 0 ? rd_test_mirror (&board) : rd_test_transpose (&board);
      direction = i % 2 == 0 ? mirrored[direction] : transposed[direction];
      g_assert_cmpuint (rd_risk_of_move (&board, direction, odds, RD_RISK_MAX_HORIZON), ==, risk);
    }
}

static void
test_ignores_rotation_and_mirroring (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 36; i++)
    {
      const RdBoard board = crowded_board (rand, 2 + i % 3, 2 + i / 3 % 3, 10);
      const RdDirection direction = i % RD_N_DIRECTIONS;

      if (rd_board_can_slide (&board, direction))
        assert_symmetric (board, direction, both_odds[i / 18]);
    }
}

/* After Left, a 4 ends the game at once, and a 2 can merge upward. */
static void
test_one_spawn_has_the_odds_of_the_game (void)
{
  const RdBoard board = rd_test_parse_board ("16,2/0,8");

  g_assert_cmpuint (rd_risk_of_move (&board, RD_DIRECTION_LEFT, RD_ODDS_CLASSIC, 1) * 10, ==,
                    rd_risk_get_certainty (RD_ODDS_CLASSIC));
  g_assert_cmpuint (rd_risk_of_move (&board, RD_DIRECTION_LEFT, RD_ODDS_BRISK, 1) * 9, ==,
                    rd_risk_get_certainty (RD_ODDS_BRISK) * 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/risk/equals-naive-search", test_equals_naive_search);
  g_test_add_func ("/risk/equals-naive-at-full-horizon", test_equals_naive_search_at_full_horizon);
  g_test_add_func ("/risk/ignores-rotation-and-mirroring", test_ignores_rotation_and_mirroring);
  g_test_add_func ("/risk/one-spawn", test_one_spawn_has_the_odds_of_the_game);

  return g_test_run ();
}

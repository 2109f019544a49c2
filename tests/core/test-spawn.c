#include "support/rd-test.h"

#include <math.h>

#define N_DRAWS 90000

static void
test_generator_vectors (void)
{
  g_assert_cmphex (rd_random_at (0, 0), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (rd_random_at (0, 1), ==, 0x6e789e6aa1b965f4);
  g_assert_cmphex (rd_random_at (0, 2), ==, 0x06c45d188009454f);
  g_assert_cmpuint (rd_random_at (1234567, 0), ==, 6457827717110365317U);
  g_assert_cmpuint (rd_random_at (1234567, 4), ==, 16408922859458223821U);
}

/* Scripts rely on what a seed deals. From the vectors above: 0xe220a839 is 14.1 sixteenths and
 * 0x7b1dcdaf is above 4/9, so a 2 in cell 14; then a 2 in the 7th of 15 empty cells; then
 * 0x06c45d18 picks the first of 14. */
static void
test_spawn_vectors (void)
{
  const RdBoard board = rd_spawn_deal (&RD_RULES_DEFAULT, 0);
  const RdSpawn spawn = rd_spawn_pick (&board, RD_ODDS_BRISK, 0, 1);

  rd_assert_board (&board, "0,0,0,0/0,0,2,0/0,0,0,0/0,0,2,0");
  g_assert_cmpuint (spawn.cell, ==, 0);
  g_assert_cmpuint (spawn.tile, ==, 1);
}

static void
assert_binomial (guint count, double chance)
{
  g_assert_cmpfloat_with_epsilon (count, N_DRAWS * chance,
                                  4 * sqrt (N_DRAWS * chance * (1 - chance)));
}

static void
check_odds (RdOdds odds, double chance_of_four)
{
  const RdBoard board = rd_test_parse_board ("2,0,0/0,4,0/8,0,2");
  guint counts[9][3] = { { 0 } };

  for (guint number = 1; number <= N_DRAWS; number++)
    {
      const RdSpawn spawn = rd_spawn_pick (&board, odds, 42, number);

      g_assert_cmpuint (board.cells[spawn.cell], ==, RD_TILE_NONE);
      counts[spawn.cell][spawn.tile]++;
    }

  for (guint cell = 0; cell < 9; cell++)
    if (board.cells[cell] == RD_TILE_NONE)
      {
        assert_binomial (counts[cell][1], (1 - chance_of_four) / 5);
        assert_binomial (counts[cell][2], chance_of_four / 5);
      }
}

static void
test_odds (void)
{
  check_odds (RD_ODDS_BRISK, 4.0 / 9);
  check_odds (RD_ODDS_CLASSIC, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spawn/generator-vectors", test_generator_vectors);
  g_test_add_func ("/spawn/spawn-vectors", test_spawn_vectors);
  g_test_add_func ("/spawn/odds", test_odds);

  return g_test_run ();
}

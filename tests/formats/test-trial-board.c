#include "formats/rd-trial-board.h"

/* Few kinds of tile, so that runs of equal ones are common. */
static RdPosition
random_position (GRand *rand, guint columns, guint rows)
{
  const gint32 lowest = g_rand_boolean (rand) ? 1 : RD_TILE_MAX_START - 1;
  const double share_filled = g_rand_double (rand);
  RdPosition position = { 0 };

  rd_board_init (&position.board, columns, rows);

  for (guint cell = 0; cell < columns * rows; cell++)
    if (g_rand_double (rand) < share_filled)
      position.board.cells[cell] = (RdTile) g_rand_int_range (rand, lowest, lowest + 2);

  return position;
}

/* Now and then each part is out of range. */
static RdMove
random_move (GRand *rand, const RdBoard *board)
{
  const gint32 slack = g_rand_int_range (rand, 0, 8) == 0;

  return (RdMove){
    .direction = (guint8) g_rand_int_range (rand, 0, RD_N_DIRECTIONS + slack),
    .spawn.cell = (guint8) g_rand_int_range (rand, 0, (gint32) rd_board_n_cells (board) + slack),
    .spawn.tile = (RdTile) g_rand_int_range (rand, 1 - slack, 3 + slack),
  };
}

static void
check_same_tiles (const RdTrialBoard *trial, const RdBoard *board)
{
  for (guint y = 0; y < RD_MAX_SIDE; y++)
    for (guint x = 0; x < RD_MAX_SIDE; x++)
      {
        const gboolean inside = x < board->columns && y < board->rows;
        const RdTile tile = inside ? board->cells[y * board->columns + x] : RD_TILE_NONE;

        g_assert_cmpuint ((RdTile) trial->rows[y][x], ==, tile);
        g_assert_cmpuint ((RdTile) trial->columns[x][y], ==, tile);
      }
}

static void
check_game (GRand *rand, RdPosition position)
{
  RdTrialBoard trial;

  rd_trial_board_init (&trial, &position.board);

  for (guint i = 0; i < 50; i++)
    {
      const RdMove move = random_move (rand, &position.board);
      const RdVerdict verdict = rd_position_apply (&position, &move, NULL);
      RdTrialBoard moved = trial;

      g_assert_cmpint (rd_trial_board_apply (&moved, &move), ==, verdict);

      if (verdict == RD_VERDICT_LEGAL)
        trial = moved;

      check_same_tiles (&trial, &position.board);
    }
}

static void
test_agrees_with_the_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      for (guint i = 0; i < 200; i++)
        check_game (rand, random_position (rand, columns, rows));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trial-board/agrees-with-the-rules", test_agrees_with_the_rules);

  return g_test_run ();
}

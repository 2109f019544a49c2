#include "support/rd-test.h"

static void
check_seeking_equals_stepping (const RdHistory *history)
{
  RdPosition stepped = *rd_history_get_start (history);
  guint64 millis = 0;

  for (guint i = 0; i < rd_history_get_length (history); i++)
    {
      const RdPosition sought = rd_history_position_at (history, i + 1);
      const RdTile best = rd_board_best_tile (&stepped.board);
      const RdMove *move = rd_history_get_move (history, i);

      g_assert_cmpint (rd_position_apply (&stepped, move, NULL), ==, RD_VERDICT_LEGAL);
      millis += move->millis;

      g_assert_true (rd_board_equal (&sought.board, &stepped.board));
      g_assert_cmpuint (sought.score, ==, stepped.score);
      g_assert_cmpuint (rd_history_millis_at (history, i + 1), ==, millis);

      if (rd_board_best_tile (&stepped.board) > best)
        {
          g_assert_cmpuint (rd_history_find_tile (history, best + 1)->n_moves, ==, i + 1);
          g_assert_cmpuint (rd_history_find_tile (history, best + 1)->millis, ==, millis);
        }
    }
}

static void
test_seeking_equals_stepping (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      {
        g_autoptr (RdGame) game = rd_test_random_game (&(RdRules){ columns, rows, rows % 2 },
                                                       g_rand_int (rand), 200);
        g_autoptr (RdGame) branch = NULL;

        /* Cutting and copying must leave the waypoints right too. */
        rd_game_undo (game, (guint) g_rand_int_range (rand, 0, 150));
        branch = rd_game_branch (game);
        rd_test_play (game, rand, 100);
        rd_test_play (branch, rand, 100);

        check_seeking_equals_stepping (rd_game_get_history (game));
        check_seeking_equals_stepping (rd_game_get_history (branch));
      }
}

static void
test_illegal_moves_are_refused (void)
{
  static const struct
  {
    RdMove move;
    RdVerdict verdict;
  } cases[] = {
    { { RD_DIRECTION_LEFT, { 3, 1 }, 0 }, RD_VERDICT_MOVES_NOTHING },
    { { RD_DIRECTION_RIGHT, { 1, 1 }, 0 }, RD_VERDICT_CELL_TAKEN },
    { { RD_DIRECTION_RIGHT, { 4, 1 }, 0 }, RD_VERDICT_MALFORMED },
    { { RD_DIRECTION_RIGHT, { 0, 3 }, 0 }, RD_VERDICT_MALFORMED },
    { { RD_N_DIRECTIONS, { 0, 1 }, 0 }, RD_VERDICT_MALFORMED },
  };
  const RdPosition start = { .board = rd_test_parse_board ("2,0/0,0") };
  g_autoptr (RdHistory) history = rd_history_new (&start);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (rd_history_append (history, &cases[i].move), ==, cases[i].verdict);

  g_assert_cmpuint (rd_history_get_length (history), ==, 0);
  rd_assert_board (&rd_history_get_end (history)->board, "2,0/0,0");
}

static void
test_playing_time_trims_pauses (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("2,0,0/0,0,0/0,0,0");

  g_assert_true (rd_game_play (game, RD_DIRECTION_RIGHT, 500));
  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 3600000));
  g_assert_true (rd_game_play (game, RD_DIRECTION_UP, RD_MILLIS_UNKNOWN));
  g_assert_cmpuint (rd_history_millis_at (rd_game_get_history (game), 3), ==, 60500);
}

static void
test_moves_are_counted_within_a_limit (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("2,0,0/0,0,0/0,0,0");
  const RdHistory *history = rd_game_get_history (game);

  g_assert_true (rd_game_play (game, RD_DIRECTION_RIGHT, 500));
  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 0));
  g_assert_true (rd_game_play (game, RD_DIRECTION_UP, 100));

  g_assert_cmpuint (rd_history_count_within (history, rd_history_millis_at, 499), ==, 0);
  g_assert_cmpuint (rd_history_count_within (history, rd_history_millis_at, 500), ==, 2);
  g_assert_cmpuint (rd_history_count_within (history, rd_history_millis_at, 599), ==, 2);
  g_assert_cmpuint (rd_history_count_within (history, rd_history_millis_at, G_MAXUINT64), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/seeking-equals-stepping", test_seeking_equals_stepping);
  g_test_add_func ("/history/illegal-moves-are-refused", test_illegal_moves_are_refused);
  g_test_add_func ("/history/playing-time-trims-pauses", test_playing_time_trims_pauses);
  g_test_add_func ("/history/moves-are-counted-within-a-limit",
                   test_moves_are_counted_within_a_limit);

  return g_test_run ();
}

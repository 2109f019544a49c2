#include "support/rd-test.h"

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
count_signal (RdGame *game, const char *name, guint *count)
{
  g_signal_connect_swapped (game, name, G_CALLBACK (count_cb), count);
}

static void
test_undo_then_redo_at_every_size (void)
{
  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      {
        const RdRules rules = { columns, rows, columns % 2 };
        g_autoptr (RdGame) game = rd_test_random_game (&rules, columns * 10 + rows, 150);
        const RdBoard start = rd_spawn_deal (&rules, columns * 10 + rows);
        const RdPosition end = *rd_game_get_position (game);

        while (rd_game_undo (game, 1) == 1)
          g_assert_false (rd_game_is_over (game));

        g_assert_true (rd_board_equal (&rd_game_get_position (game)->board, &start));
        g_assert_cmpuint (rd_game_get_facts (game)->undos, ==, rd_game_get_length (game));

        g_assert_cmpuint (rd_game_redo (game, G_MAXUINT), ==, rd_game_get_length (game));
        g_assert_true (rd_board_equal (&rd_game_get_position (game)->board, &end.board));
        g_assert_cmpuint (rd_game_get_position (game)->score, ==, end.score);
      }
}

static void
test_notifies_only_what_changed (void)
{
  RdGame *game = rd_test_game_from ("2,2,0/0,0,0/0,0,0");
  guint steps = 0, scores = 0, undos = 0, redos = 0, overs = 0;

  count_signal (game, "stepped", &steps);
  count_signal (game, "notify::score", &scores);
  count_signal (game, "notify::can-undo", &undos);
  count_signal (game, "notify::can-redo", &redos);
  count_signal (game, "notify::over", &overs);

  g_assert_false (rd_game_play (game, RD_DIRECTION_UP, 0));
  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 0));
  rd_game_undo (game, 1);
  g_assert_true (rd_game_play (game, RD_DIRECTION_LEFT, 0));

  g_assert_cmpuint (steps, ==, 3);
  g_assert_cmpuint (scores, ==, 1);
  g_assert_cmpuint (undos, ==, 3);
  g_assert_cmpuint (redos, ==, 2);
  g_assert_cmpuint (overs, ==, 0);
  g_assert_finalize_object (game);
}

static void
test_repeating_a_move_is_a_redo (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 3, 50);
  g_autoptr (RdGame) original = rd_game_copy (game);
  const RdDirection next = rd_history_get_move (rd_game_get_history (game), 10)->direction;

  rd_game_undo (game, 40);
  g_assert_false (rd_game_needs_branch (game, next));
  g_assert_true (rd_game_play (game, next, 1));
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 11);
  rd_assert_same_history (game, original);
}

static void
test_win_is_signalled_once (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("1024,1024,0/0,0,0/0,0,0");
  guint wins = 0;

  count_signal (game, "reached", &wins);
  rd_game_play (game, RD_DIRECTION_LEFT, 0);
  g_assert_cmpuint (wins, ==, 1);

  rd_game_undo (game, 1);
  g_assert_true (rd_game_play (game, RD_DIRECTION_RIGHT, 0));
  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 0));
  g_assert_cmpuint (wins, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/undo-then-redo-at-every-size", test_undo_then_redo_at_every_size);
  g_test_add_func ("/game/notifies-only-what-changed", test_notifies_only_what_changed);
  g_test_add_func ("/game/repeating-a-move-is-a-redo", test_repeating_a_move_is_a_redo);
  g_test_add_func ("/game/win-is-signalled-once", test_win_is_signalled_once);

  return g_test_run ();
}

/* Goals, ranks and records, and what is left when help is turned off. */

#include "library/coaching/rd-help.h"
#include "library/coaching/rd-replay.h"
#include "library/lists/rd-standing.h"
#include "store/rd-test-store.h"

/* Starts a ranked game from @board, and moves left. The session owns it. */
static RdGame *
open_with_left (RdLibrary *library, const char *board)
{
  g_autoptr (RdGame) game = rd_test_game_from (board);

  rd_session_switch (rd_library_get_session (library), game, RD_SWITCH_NEW_GAME);
  g_assert_true (rd_session_move (rd_library_get_session (library), RD_DIRECTION_LEFT, 100));

  return rd_test_get_game (library);
}

static void
test_every_board_can_hold_its_goal (void)
{
  RdBoard board;

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      {
        rd_board_init (&board, columns, rows);
        g_assert_cmpuint (rd_board_get_goal (&board), >=, 4);
        g_assert_cmpuint (rd_board_get_goal (&board), <=, MIN (columns * rows, RD_TILE_WINNING));

        if (columns * rows >= 16)
          g_assert_cmpuint (rd_board_get_goal (&board), ==, RD_TILE_WINNING);
      }
}

static void
reached_cb (GString *log, guint tile)
{
  g_string_append_printf (log, "%u ", 1U << tile);
}

static void
test_each_new_best_tile_is_celebrated_once (void)
{
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  GSignalGroup *game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_autoptr (GString) log = g_string_new (NULL);
  RdGame *game;

  g_signal_group_connect_swapped (game_signals, "reached", G_CALLBACK (reached_cb), log);
  g_object_bind_property (session, "game", game_signals, "target", G_BINDING_SYNC_CREATE);

  game = open_with_left (library, "512,256,256,1024/0,0,0,0/0,0,0,0/0,0,0,0");
  rd_session_move (session, RD_DIRECTION_LEFT, 100);
  g_assert_cmpstr (log->str, ==, "");
  rd_session_move (session, RD_DIRECTION_LEFT, 100);
  rd_game_undo (game, 1);
  rd_session_move (session, RD_DIRECTION_RIGHT, 100);
  g_assert_cmpstr (log->str, ==, "2048 ");

  open_with_left (library, "4096,1024,1024,0/0,0,0,0/0,0,0,0/0,0,0,0");
  open_with_left (library, "4096,4096,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  open_with_left (library, "64,64,0/0,0,0/0,0,0");
  open_with_left (library, "128,128,0/0,0,0/0,0,0");
  g_assert_cmpstr (log->str, ==, "2048 8192 256 ");

  g_object_unref (game_signals);
  rd_test_close (library);
}

static void
assert_standing (RdLibrary *library, RdGame *game, guint place, guint n_places)
{
  const RdStanding standing = rd_library_get_standing (library, game);

  g_assert_cmpuint (standing.place, ==, place);
  g_assert_cmpuint (standing.n_places, ==, n_places);
}

static void
test_a_game_stands_among_its_own_kind (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) branch = NULL;
  RdGame *game;

  assert_standing (library, open_with_left (library, "16,16/0,0"), 1, 1);
  assert_standing (library, open_with_left (library, "64,64,0/0,0,0"), 1, 1);
  assert_standing (library, open_with_left (library, "16,16/0,0"), 2, 2);

  game = open_with_left (library, "32,32/0,0");
  assert_standing (library, game, 1, 3);

  rd_game_seek (game, 0);
  branch = rd_game_branch (game);
  assert_standing (library, branch, 1, 3);

  rd_game_unrank (branch);
  assert_standing (library, branch, 0, 0);
  rd_test_close (library);
}

static void
test_a_record_is_new_until_another_game_is_played (void)
{
  RdLibrary *library = rd_test_library ();
  const guint64 family = rd_game_get_facts (open_with_left (library, "16,16/0,0"))->family;
  g_autoptr (RdGame) next = rd_game_new (&(RdRules){ 2, 2, RD_ODDS_BRISK });

  g_assert_true (rd_library_is_new_record (library, family));
  rd_session_switch (rd_library_get_session (library), next, RD_SWITCH_NEW_GAME);
  g_assert_true (rd_library_is_new_record (library, family));
  rd_test_diverge (rd_library_get_session (library));
  g_assert_false (rd_library_is_new_record (library, family));
  rd_test_close (library);
}

static void
test_without_help_only_an_ended_game_is_studied (void)
{
  g_autoptr (RdGame) going = rd_test_game_from ("2,2/0,0");
  g_autoptr (RdGame) ended = rd_test_game_from ("2,4/8,16");

  for (RdHelp help = RD_HELP_UNDO; help <= RD_HELP_RACE; help++)
    {
      g_assert_true (rd_help_is_allowed (help, going, TRUE));
      g_assert_false (rd_help_is_allowed (help, going, FALSE));
      g_assert_cmpint (rd_help_is_allowed (help, ended, FALSE), ==, help != RD_HELP_UNDO);
    }
}

static void
branch_at (RdLibrary *library, RdGame *game, guint n_moves)
{
  g_autoptr (RdReplay) replay = rd_replay_new (library, game);

  rd_game_seek (rd_replay_get_game (replay), n_moves);
  rd_replay_branch (replay);
}

static void
assert_stands_as_in_table (RdLibrary *library)
{
  RdGame *game = rd_test_get_game (library);
  g_autoptr (GArray) table = rd_store_rank (
      rd_library_get_store (library), &(RdRanking){ .rules = rd_game_get_rules (game) }, 0, NULL);
  guint place = 1;

  while (g_array_index (table, RdSummary, place - 1).facts.family !=
         rd_game_get_facts (game)->family)
    place++;

  assert_standing (library, game, place, table->len);
}

/* Games on 2x2 often tie, and end better or worse than their family or their own undone line. */
static void
test_an_ending_has_its_row_of_the_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);

  for (guint32 seed = 1; seed <= 12; seed++)
    {
      g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 2, seed, G_MAXUINT));

      assert_stands_as_in_table (library);
      branch_at (library, game, 1);
      rd_test_play (rd_test_get_game (library), rand, G_MAXUINT);
      assert_stands_as_in_table (library);

      rd_game_undo (rd_test_get_game (library), G_MAXUINT);
      rd_test_play (rd_test_get_game (library), rand, G_MAXUINT);
      assert_stands_as_in_table (library);
    }

  rd_test_close (library);
}

/* Makes the moves that @line has beyond the cursor. */
static void
repeat (RdLibrary *library, RdGame *line)
{
  for (guint i = rd_game_get_cursor (rd_test_get_game (library)); i < rd_game_get_length (line);
       i++)
    g_assert_true (rd_session_move (rd_library_get_session (library),
                                    rd_history_get_move (rd_game_get_history (line), i)->direction,
                                    7));

  g_assert_true (rd_game_is_over (rd_test_get_game (library)));
}

static void
test_repeating_a_loss_leaves_no_copy (void)
{
  g_autoptr (RdGame) lost = rd_test_store_game (3, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();

  for (guint n_back = 1; n_back <= 5; n_back += 4)
    {
      branch_at (library, lost, rd_game_get_length (lost) - n_back);
      repeat (library, lost);
      g_assert_cmpuint (rd_test_count_games (), ==, 1);
      g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (lost));
      assert_standing (library, rd_test_get_game (library), 1, 1);
      rd_assert_stored (lost);
    }

  rd_test_close (library);
  rd_assert_store_sound ();
}

static void
test_each_ending_is_kept_once (void)
{
  g_autoptr (RdGame) lost = rd_test_game_from ("32,64/128,0");
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);

  rd_session_start (session, lost);

  /* Either move loses. */
  for (guint i = 0; i < 5; i++)
    {
      rd_game_undo (rd_test_get_game (library), 1);
      rd_session_move (session, i % 2 == 0 ? RD_DIRECTION_RIGHT : RD_DIRECTION_DOWN, 100);
      g_assert_true (rd_game_is_over (rd_test_get_game (library)));
      g_assert_cmpuint (rd_test_count_games (), ==, MIN (i + 1, 2));
    }

  rd_test_close (library);
  rd_assert_store_sound ();
}

static void
test_a_starred_branch_is_never_given_up (void)
{
  g_autoptr (RdGame) lost = rd_test_store_game (3, 1, G_MAXUINT);
  RdLibrary *library = rd_test_library ();

  branch_at (library, lost, rd_game_get_length (lost) - 2);
  g_assert_true (rd_library_set_starred (library, rd_test_current_id (), TRUE, NULL));
  repeat (library, lost);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/achievements/every-board-can-hold-its-goal",
                   test_every_board_can_hold_its_goal);
  rd_test_store_add ("/achievements/each-new-best-tile-is-celebrated-once",
                     test_each_new_best_tile_is_celebrated_once);
  rd_test_store_add ("/achievements/a-game-stands-among-its-own-kind",
                     test_a_game_stands_among_its_own_kind);
  rd_test_store_add ("/achievements/a-record-is-new-until-another-game-is-played",
                     test_a_record_is_new_until_another_game_is_played);
  g_test_add_func ("/achievements/without-help-only-an-ended-game-is-studied",
                   test_without_help_only_an_ended_game_is_studied);
  rd_test_store_add ("/achievements/an-ending-has-its-row-of-the-table",
                     test_an_ending_has_its_row_of_the_table);
  rd_test_store_add ("/achievements/repeating-a-loss-leaves-no-copy",
                     test_repeating_a_loss_leaves_no_copy);
  rd_test_store_add ("/achievements/each-ending-is-kept-once", test_each_ending_is_kept_once);
  rd_test_store_add ("/achievements/a-starred-branch-is-never-given-up",
                     test_a_starred_branch_is_never_given_up);

  return rd_test_store_run ();
}

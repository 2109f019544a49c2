#include "formats/rd-formats.h"
#include "library/coaching/rd-replay.h"
#include "library/coaching/rd-study.h"
#include "library/racing/rd-challenge.h"
#include "store/rd-test-store.h"

#include <string.h>

typedef struct
{
  RdLibrary *library;
  RdStudy *study;
} Desk;

static Desk
open_desk (gboolean allow_help)
{
  Desk desk = { .library = rd_test_library () };

  desk.study = rd_study_new (desk.library);
  rd_study_set_allow_help (desk.study, allow_help);

  return desk;
}

static RdStudyState
settle (const Desk *desk)
{
  rd_test_wait_for_jobs (desk->library);

  return rd_study_get_state (desk->study);
}

static void
close_desk (const Desk *desk)
{
  settle (desk);
  g_assert_finalize_object (desk->study);
  rd_test_close (desk->library);
}

static RdStudyState
paste (const Desk *desk, RdBoard board)
{
  rd_study_paste (desk->study, &(RdPosition){ .board = board }, RD_ODDS_CLASSIC);

  return settle (desk);
}

static RdStudyState
take_game_in_play (const Desk *desk)
{
  rd_study_take (desk->study, rd_test_get_game (desk->library), rd_test_get_game (desk->library));

  return settle (desk);
}

static RdBoard
board_at (RdGame *game, guint n_moves)
{
  return rd_history_position_at (rd_game_get_history (game), n_moves).board;
}

static guint
count_hints (RdGame *game)
{
  g_autoptr (RdGame) stored = rd_test_load (rd_test_id (game));

  return rd_game_get_facts (stored)->hints;
}

static void
test_edits_can_be_undone (void)
{
  static const char *const boards[] = {
    "2,2,0/0,0,8", "2,2,0/0,4,8", "0,2/4,2/8,0", "2,0/2,4/0,8", "4,4/0,8/0,0", "4,4,0/0,8,0",
  };
  const Desk desk = open_desk (TRUE);
  RdStudy *study = desk.study;

  paste (&desk, rd_test_parse_board (boards[0]));
  rd_study_set_tile (study, 4, 1);
  rd_study_set_tile (study, 4, 2);
  rd_study_rotate (study);
  rd_study_mirror (study);
  g_assert_true (rd_study_slide (study, RD_DIRECTION_UP));
  g_assert_false (rd_study_slide (study, RD_DIRECTION_UP));
  g_assert_cmpuint (rd_study_get_setup (study)->position.score, ==, 4);
  rd_study_set_rules (study, &(RdRules){ 3, 2, RD_ODDS_CLASSIC });

  for (guint i = G_N_ELEMENTS (boards); i-- > 0; rd_study_undo (study))
    {
      rd_assert_board (rd_study_get_board (study), boards[i]);
      g_assert_cmpint (rd_study_can_undo (study), ==, i > 0);
    }

  rd_study_redo (study);
  rd_assert_board (rd_study_get_board (study), boards[1]);
  rd_study_clear (study, &RD_RULES_DEFAULT);
  g_assert_false (rd_study_can_redo (study));
  rd_study_undo (study);
  rd_assert_board (rd_study_get_board (study), boards[1]);
  close_desk (&desk);
}

static void
test_ratings_follow_each_edit (void)
{
  const Desk desk = open_desk (TRUE);

  g_assert_cmpint (settle (&desk), ==, RD_STUDY_EMPTY);
  g_assert_cmpint (paste (&desk, rd_test_parse_board ("2,4,8/16,32,64")), ==, RD_STUDY_OVER);
  g_assert_false (rd_study_can_play (desk.study));

  rd_study_set_tile (desk.study, 1, 1);
  rd_study_set_tile (desk.study, 1, 5);
  g_assert_cmpint (settle (&desk), ==, RD_STUDY_RATED);
  g_assert_true (rd_study_get_advice (desk.study)->moves[RD_DIRECTION_UP].legal);
  g_assert_false (rd_study_get_advice (desk.study)->moves[RD_DIRECTION_LEFT].legal);

  rd_study_slide (desk.study, RD_DIRECTION_DOWN);
  g_assert_cmpint (settle (&desk), ==, RD_STUDY_AWAITS_TILE);
  g_assert_null (rd_study_get_advice (desk.study));

  rd_study_set_tile (desk.study, 1, 2);
  g_assert_cmpint (settle (&desk), ==, RD_STUDY_RATED);
  g_assert_true (rd_study_get_advice (desk.study)->moves[RD_DIRECTION_LEFT].legal);
  close_desk (&desk);
}

static void
test_only_a_game_with_moves_is_kept (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  const Desk desk = open_desk (TRUE);
  RdSession *session = rd_library_get_session (desk.library);

  for (RdTile tile = 5; tile < 8; tile++)
    {
      rd_study_set_tile (desk.study, tile, tile);
      rd_study_play (desk.study);
      settle (&desk);
    }

  rd_assert_board (&rd_game_get_position (rd_session_get_game (session))->board,
                   "0,0,0,0/0,32,64,128/0,0,0,0/0,0,0,0");
  g_assert_false (rd_game_get_facts (rd_session_get_game (session))->ranked);
  g_assert_false (rd_facts_show_seed (rd_game_get_facts (rd_session_get_game (session)), TRUE));
  g_assert_cmpint (rd_test_id (rd_session_get_previous (session)), ==, rd_test_id (game));
  g_assert_cmpuint (rd_test_count_games (), ==, 2);

  g_assert_true (rd_session_move_now (session, RD_DIRECTION_UP));
  rd_assert_stored (rd_session_get_game (session));
  close_desk (&desk);
  rd_assert_stored (game);
  rd_assert_store_sound ();
}

static void
test_taking_a_position_counts_once (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  const Desk desk = open_desk (TRUE);

  g_assert_cmpint (take_game_in_play (&desk), ==, RD_STUDY_RATED);
  take_game_in_play (&desk);
  rd_study_rotate (desk.study);
  rd_hints_ask (rd_library_get_hints (desk.library), rd_test_get_game (desk.library), NULL);
  settle (&desk);
  g_assert_cmpuint (count_hints (game), ==, 1);

  rd_test_diverge (rd_library_get_session (desk.library));
  take_game_in_play (&desk);
  g_assert_cmpuint (count_hints (game), ==, 2);
  close_desk (&desk);
}

static void
test_a_replay_counts_against_its_original (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  const Desk desk = open_desk (TRUE);
  RdReplay *replay = rd_replay_new (desk.library, rd_test_get_game (desk.library));

  rd_study_take (desk.study, rd_replay_get_game (replay), rd_replay_get_original (replay));
  settle (&desk);
  g_assert_cmpuint (count_hints (game), ==, 1);
  g_assert_finalize_object (replay);
  close_desk (&desk);
}

static void
test_help_off_withholds_a_game_in_progress (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  const Desk desk = open_desk (FALSE);

  g_assert_cmpint (take_game_in_play (&desk), ==, RD_STUDY_EMPTY);
  g_assert_cmpint (paste (&desk, board_at (game, 10)), ==, RD_STUDY_HELP_OFF);
  g_assert_true (rd_study_can_play (desk.study));
  g_assert_cmpuint (count_hints (game), ==, 0);
  close_desk (&desk);
}

static void
test_help_off_leaves_a_game_that_has_ended (void)
{
  g_autoptr (RdGame) ended = rd_test_store_game (4, 2, G_MAXUINT);
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 30);
  g_autoptr (RdGame) shown = rd_game_copy (ended);
  const Desk desk = open_desk (FALSE);

  rd_game_seek (shown, 20);
  rd_study_take (desk.study, shown, ended);
  g_assert_cmpint (settle (&desk), ==, RD_STUDY_RATED);
  g_assert_cmpuint (count_hints (ended), ==, 0);

  rd_study_rotate (desk.study);
  g_assert_cmpint (settle (&desk), ==, RD_STUDY_RATED);
  g_assert_cmpint (paste (&desk, board_at (game, 30)), ==, RD_STUDY_HELP_OFF);
  close_desk (&desk);
}

static RdCodeState
look_for_deal (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  RdDeal deal;

  return rd_challenge_read (bytes, &deal);
}

/* One in 23 of these texts passes the check of a deal's code. */
static void
test_boards_are_not_deals (void)
{
  RdBoard board = rd_test_parse_board ("4,4,8,16/32,64,128,256/512,4096,8192,4");
  guint n_alike = 0;

  for (guint i = 0; i < 8 * 8; i++)
    {
      g_autofree char *ragged = g_strdup_printf ("2 4 8 2\n4 8 2\n8 4 2 %u %u", i / 8 + 2,
                                                 i % 8 + 2);
      g_autofree char *code = NULL;
      g_autoptr (GBytes) bytes = NULL;
      RdDeal deal;

      board.cells[10] = (RdTile) (i / 8 + 2);
      board.cells[11] = (RdTile) (i % 8 + 2);
      bytes = rd_formats_write_code (&board, NULL);
      code = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      n_alike += g_str_has_prefix (code, "4x3:") && rd_deal_from_code (&deal, code + 4);

      g_assert_cmpint (look_for_deal (code), ==, RD_CODE_ABSENT);
      g_assert_cmpint (look_for_deal (ragged), ==, RD_CODE_ABSENT);
    }

  g_assert_cmpuint (n_alike, >, 0);
}

static void
test_deals_are_not_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 200; i++)
    {
      g_autofree char *code = rd_deal_to_code (&(RdDeal){ RD_RULES_DEFAULT, g_rand_int (rand) });
      g_autoptr (GString) text = g_string_new (code);

      g_assert_cmpint (look_for_deal (text->str), ==, RD_CODE_VALID);
      g_string_replace (text, "-", "", 0);
      g_assert_cmpint (look_for_deal (text->str), ==, RD_CODE_VALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/edits-can-be-undone", test_edits_can_be_undone);
  rd_test_store_add ("/study/ratings-follow-each-edit", test_ratings_follow_each_edit);
  rd_test_store_add ("/study/only-a-game-with-moves-is-kept", test_only_a_game_with_moves_is_kept);
  rd_test_store_add ("/study/taking-a-position-counts-once", test_taking_a_position_counts_once);
  rd_test_store_add ("/study/a-replay-counts-against-its-original",
                     test_a_replay_counts_against_its_original);
  rd_test_store_add ("/study/help-off-withholds-a-game-in-progress",
                     test_help_off_withholds_a_game_in_progress);
  rd_test_store_add ("/study/help-off-leaves-a-game-that-has-ended",
                     test_help_off_leaves_a_game_that_has_ended);
  g_test_add_func ("/study/boards-are-not-deals", test_boards_are_not_deals);
  g_test_add_func ("/study/deals-are-not-boards", test_deals_are_not_boards);

  return rd_test_store_run ();
}

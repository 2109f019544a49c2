/* Why one move is worse than another, and which tiles are sure. */

#include "captions/rd-reason-captions.h"
#include "coach/rd-coach.h"
#include "coach/rd-shape.h"
#include "support/rd-test.h"

#define UP RD_DIRECTION_UP
#define DOWN RD_DIRECTION_DOWN
#define LEFT RD_DIRECTION_LEFT
#define RIGHT RD_DIRECTION_RIGHT

static const struct
{
  const char *board;
  RdDirection played;
  RdDirection better;
  const char *name;
  guint64 tiles; /* a hexadecimal digit for each row, the top one last */
  const char *words;
} examples[] = {
  { "1024,512,256,256/2,4,0,0/0,0,0,0/0,0,0,8", DOWN, LEFT, "sure-tile", 0x000f,
    "Down gives up a sure 2048. Left, Left, Left makes 2048, wherever new tiles appear." },
  { "1024,512,256,128/8,16,32,64/4,8,16,256/8,16,32,0", DOWN, RIGHT, "last-cell", 0,
    "Down leaves one free cell, and any tile there ends the game. After Right, the next tile "
    "cannot end the game." },
  { "256,64,8,2/4,2,0,0/0,0,0,0/0,0,0,0", DOWN, RIGHT, "corner", 0x0001,
    "Down pulls your 256 out of its corner. Right keeps your 256 in a corner." },
  { "0,256,8,2/4,2,0,0/0,0,0,0/0,0,0,0", DOWN, LEFT, "to-corner", 0x0002,
    "Left brings your 256 into a corner. Down does not." },
  { "2,256,4,8/0,32,0,32/0,0,0,2/0,0,0,4", DOWN, LEFT, "merge", 0x00a0,
    "Down moves two 32s out of line. Left merges the two 32s." },
  { "2,256,4,8/0,64,2,4/0,0,0,64/0,0,0,0", RIGHT, LEFT, "line-up", 0x0820,
    "Left lines up two 64s for the next move. Right does not." },
  { "256,64,16,0/4,2,0,8/0,0,0,0/0,0,0,0", LEFT, UP, "forced-out", 0x0001,
    "After Left, a new tile can force your 256 out of its corner. After Up, the next tile cannot "
    "force your 256 out." },
  { "256,64,16,0/4,0,0,8/0,2,0,0/2,0,0,0", LEFT, UP, "full-row", 0x0087,
    "Left leaves a gap in the row of your 256. Up leaves the row of your 256 full." },
  { "256,64,32,16/0,0,64,2/0,0,0,0/0,0,0,32", UP, LEFT, "buried", 0x0080,
    "Up buries the 2 among far larger tiles. Left keeps the 2 from being buried." },
  { "16,256,4,8/0,128,2,4/0,0,0,0/0,0,0,0", LEFT, RIGHT, "apart", 0x0022,
    "Right leaves the 128 next to the 256. Left does not." },
};

static RdReason
explain (const char *text, RdDirection played, RdDirection better)
{
  const RdBoard board = rd_test_parse_board (text);

  return rd_reason_find (&board, RD_ODDS_CLASSIC, played, better);
}

static void
test_each_names_its_tiles (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const RdReason reason = explain (examples[i].board, examples[i].played, examples[i].better);
      g_autofree char *words = rd_caption_reason (&reason);

      g_assert_cmpstr (rd_reason_kind_to_name (reason.kind), ==, examples[i].name);
      g_assert_cmphex (reason.tiles, ==, examples[i].tiles);
      g_assert_cmpstr (words, ==, examples[i].words);
    }
}

static void
test_none_is_invented (void)
{
  static const char *const boards[] = {
    "256,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", /* it only changes corners */
    "256,8,0,0/4,0,0,0/0,0,0,0/0,0,0,0", /* both moves take it out */
    "0,256,8,2/4,2,0,0/0,0,0,0/0,0,0,0", /* it was in none */
    "16,8,4,2/4,2,0,0/0,0,0,0/0,0,0,0",  /* it is too small to matter */
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmpint (explain (boards[i], DOWN, RIGHT).kind, ==, RD_REASON_NONE);
}

/* By the rules alone, with no shortcut. */
static gboolean
is_sure (RdBoard board, RdDirection direction, RdTile goal, guint n_moves)
{
  if (n_moves == 0 || !rd_board_slide (&board, direction, NULL))
    return FALSE;

  if (rd_board_best_tile (&board) == goal)
    return TRUE;

  for (guint i = 0; i < 2 * rd_board_n_cells (&board); i++)
    {
      RdBoard next = board;
      gboolean answered = board.cells[i / 2] != RD_TILE_NONE;

      next.cells[i / 2] = (RdTile) (1 + i % 2);

      for (RdDirection reply = 0; !answered && reply < RD_N_DIRECTIONS; reply++)
        answered = is_sure (next, reply, goal, n_moves - 1);

      if (!answered)
        return FALSE;
    }

  return TRUE;
}

static void
test_a_sure_tile_is_sure (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_sure = 0;

  for (guint i = 0; i < 300; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4, 4, (RdTile) (3 + i % 7));
      const RdTile goal = (RdTile) (rd_board_best_tile (&board) + 1);
      const RdDirection direction = i % RD_N_DIRECTIONS;
      const guint n_moves = rd_sure_count_moves (&board, RD_ODDS_BRISK, direction);

      for (guint limit = 1; limit <= 4; limit++)
        g_assert_cmpint (is_sure (board, direction, goal, limit), ==,
                         n_moves > 0 && n_moves <= limit);

      n_sure += n_moves > 1;
    }

  g_assert_cmpuint (n_sure, >, 20);
}

/* After Left, a 2 merges with the one above it, and a 4 ends the game. */
static void
test_without_fours_fewer_tiles_can_end_a_game (void)
{
  const RdBoard board = rd_test_parse_board ("1024,512,256,128/8,16,32,64/32,64,16,2/16,0,4,8");
  const RdReason brisk = rd_reason_try (RD_REASON_LAST_CELL, &board, RD_ODDS_BRISK, LEFT, DOWN);
  const RdReason gentle = rd_reason_try (RD_REASON_LAST_CELL, &board, RD_ODDS_GENTLE, LEFT, DOWN);

  g_assert_cmpint (brisk.kind, ==, RD_REASON_LAST_CELL);
  g_assert_cmpuint (rd_tile_value (brisk.harm.tile), ==, 4);
  g_assert_cmpuint (brisk.harm.cell, ==, 15);
  g_assert_cmpint (gentle.kind, ==, RD_REASON_NONE);
}

static void
test_every_corner_gets_the_same_reason (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint seen = 0;

  for (guint i = 0; i < 2000; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4, 4, 9);
      const RdSymmetry symmetry = i % RD_N_SYMMETRIES;
      const RdBoard turned = rd_board_turn (&board, symmetry);
      const RdDirection played = (RdDirection) g_rand_int_range (rand, 0, RD_N_DIRECTIONS);
      const RdDirection better = (played + 1 + i % 3) % RD_N_DIRECTIONS;
      RdReasonKind kind;

      /* With two best tiles, or two equal edges, there is no one home row. */
      if (!rd_board_can_slide (&board, played) || !rd_board_can_slide (&board, better) ||
          __builtin_popcountll (rd_shape_find_tiles (&board, rd_board_best_tile (&board))) > 1)
        continue;

      kind = rd_reason_find (&board, RD_ODDS_BRISK, played, better).kind;
      g_assert_cmpint (rd_reason_find (&turned, RD_ODDS_BRISK, rd_direction_turn (played, symmetry),
                                       rd_direction_turn (better, symmetry))
                           .kind,
                       ==, kind);
      seen |= 1U << kind;
    }

  g_assert_cmpint (__builtin_popcount (seen), >=, 9);
}

static void
test_a_hint_takes_a_sure_tile (void)
{
  const RdBoard board = rd_test_parse_board (examples[0].board);
  RdAdvice advice;

  g_assert_true (rd_coach_advise (&board, RD_ODDS_CLASSIC, NULL, &advice, NULL));
  g_assert_cmpint (advice.reason.kind, ==, RD_REASON_SURE_TILE);
  g_assert_cmpuint (rd_sure_count_moves (&board, RD_ODDS_CLASSIC, advice.best), >, 0);
  g_assert_cmpint (advice.moves[DOWN].rating, >=, RD_RATING_RISKY);
}

static void
test_the_coach_keeps_its_corner (void)
{
  g_autoptr (RdGame) game = rd_game_new_seeded (&(RdRules){ 4, 4, RD_ODDS_CLASSIC }, 1);
  guint n_kept = 0;
  RdDirection direction;

  for (guint i = 0; i < 900; i++)
    {
      g_assert_true (rd_coach_choose (&rd_game_get_position (game)->board, RD_ODDS_CLASSIC,
                                      RD_EFFORT_QUICK, NULL, &direction, NULL));
      rd_game_play (game, direction, 0);
      n_kept += i >= 100 && rd_shape_find_corner (&rd_game_get_position (game)->board) >= 0;
    }

  g_assert_cmpuint (n_kept, >=, 720);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reasons/each-names-its-tiles", test_each_names_its_tiles);
  g_test_add_func ("/reasons/none-is-invented", test_none_is_invented);
  g_test_add_func ("/reasons/a-sure-tile-is-sure", test_a_sure_tile_is_sure);
  g_test_add_func ("/reasons/without-fours-fewer-tiles-can-end-a-game",
                   test_without_fours_fewer_tiles_can_end_a_game);
  g_test_add_func ("/reasons/every-corner-gets-the-same", test_every_corner_gets_the_same_reason);
  g_test_add_func ("/reasons/a-hint-takes-a-sure-tile", test_a_hint_takes_a_sure_tile);
  g_test_add_func ("/reasons/the-coach-keeps-its-corner", test_the_coach_keeps_its_corner);

  return g_test_run ();
}

#include "formats/rd-test-formats.h"

/* A 2 in each top corner of a 2x2 board; Down, with a 2 at the top left; Up, with a 4 below it. */
static const char good[] = "2x2-1_¾ú0¾úg001014";

static RdGame *
go_out_and_back (RdGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rd_formats_write_verse (game, NULL, &error);

  g_assert_no_error (error);

  return rd_test_import (bytes);
}

/* All comes back but the odds, which the format lacks. */
static void
check_comes_back_whole (RdGame *game)
{
  g_autoptr (RdGame) copy = go_out_and_back (game);
  g_autoptr (RdGame) classic = rd_game_new_imported (
      rd_history_copy (rd_game_get_history (game), rd_game_get_cursor (game)), RD_ODDS_CLASSIC, 0);

  rd_assert_same_history (classic, copy);
}

static void
test_reads_every_time_scale (void)
{
  const guint32 times[] = {
    10, 286, 1144, 4576, 18304, 73216, 297454, 1176046, RD_MILLIS_UNKNOWN, 255, 4174318,
  };
  g_autoptr (RdGame) game = rd_test_import_data ("formats/verse-5-by-3.vrs");

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    g_assert_cmpuint (rd_history_get_move (rd_game_get_history (game), i)->millis, ==, times[i]);
}

static void
test_writes_the_same_latin1 (void)
{
  g_autoptr (GBytes) bytes = rd_test_read_data ("formats/verse-5-by-3.vrs");
  g_autoptr (RdGame) game = rd_test_import (bytes);
  g_autoptr (GBytes) written = rd_formats_write_verse (game, NULL, NULL);

  g_assert_true (g_bytes_equal (bytes, written));
}

static void
test_rounds_times (void)
{
  static const guint32 times[][2] = {
    { 0, 0 },       { 255, 255 },   { 257, 256 },       { 258, 259 },         { 1023, 1021 },
    { 1024, 1024 }, { 5000, 5008 }, { 262144, 261376 }, { 4186606, 4174318 }, { 1U << 31, 4174318 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      g_autoptr (RdGame) game = rd_test_game_from ("2,4/0,0");
      g_autoptr (RdGame) copy = NULL;

      rd_game_play (game, RD_DIRECTION_DOWN, times[i][0]);
      copy = go_out_and_back (game);
      g_assert_cmpuint (rd_history_get_move (rd_game_get_history (copy), 0)->millis, ==,
                        times[i][1]);
    }
}

static void
test_every_size_survives_up_to_the_cursor (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < 7 * 7; i++)
    {
      const RdRules rules = { RD_MIN_SIDE + i % 7, RD_MIN_SIDE + i / 7, (RdOdds) (i % 2) };
      g_autoptr (RdGame) game = rd_game_new_seeded (&rules, i);

      for (guint millis = 0; millis < 256; millis++)
        rd_game_play (game, (RdDirection) g_rand_int_range (rand, 0, RD_N_DIRECTIONS), millis);

      rd_game_undo (game, i % 3);
      check_comes_back_whole (game);
    }
}

static void
test_long_game_comes_back_whole (void)
{
  g_autoptr (RdGame) game = rd_test_long_game (40000);

  g_assert_cmpuint (rd_tile_value (rd_board_best_tile (&rd_game_get_position (game)->board)), ==,
                    65536);
  check_comes_back_whole (game);
}

static void
test_refuses_other_starts (void)
{
  static const char *const saves[] = {
    "2 2\n2 0\n0 0\n0",
    "2 2\n2 2\n2 0\n0",
    "2 2\n2 8\n0 0\n0",
    "2 2\n2 4\n0 0\n4",
  };

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autoptr (RdGame) game = rd_test_import_text (saves[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (rd_formats_write_verse (game, NULL, &error));
      g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_CANNOT_HOLD);
    }
}

static void
test_wrapped_lines (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (good);
  g_autoptr (RdGame) wrapped = rd_test_import_text ("2X2-1_\r\n¾ú0¾\r\núg0 0101\n4\n");

  rd_assert_board (&rd_game_get_position (game)->board, "4,2/4,0");
  rd_assert_same_history (game, wrapped);
}

static void
test_faults (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "001", "000", invalid, "2048verse replay, move 1: Up moves nothing" },
    { "014", "004", invalid, "*move 2: the new tile lands on*" },
    { "014", "024", invalid, "*move 2: a move needs*" },
    { "014", "018", invalid, "*move 2: a move needs*" },
    { "014", "01", invalid, "*line 1, column 18: the file is cut short" },
    { "001", "0!1", invalid, "*line 1, column 14: this text does not belong here" },
    { "¾úg", "¾ú0", invalid, "*line 1, column 12: a starting tile must be*" },
    { "¾úg001014", "", invalid, "*line 1, column 10: the file is cut short" },
    { "2x2", "2x9", invalid, "*line 1, column 1: a board must have*" },
  };

  rd_assert_faults (good, faults, G_N_ELEMENTS (faults));
}

static void
test_the_mode_may_be_anything (void)
{
  g_autofree char *text = rd_test_replace (good, "-1_", "-1.1 (beta)_");
  g_autoptr (RdGame) game = rd_test_import_text (good);
  g_autoptr (RdGame) other = rd_test_import_text (text);

  rd_assert_same_history (game, other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verse/reads-every-time-scale", test_reads_every_time_scale);
  g_test_add_func ("/verse/writes-the-same-latin1", test_writes_the_same_latin1);
  g_test_add_func ("/verse/rounds-times", test_rounds_times);
  g_test_add_func ("/verse/every-size-survives-up-to-the-cursor",
                   test_every_size_survives_up_to_the_cursor);
  g_test_add_func ("/verse/long-game-comes-back-whole", test_long_game_comes_back_whole);
  g_test_add_func ("/verse/refuses-other-starts", test_refuses_other_starts);
  g_test_add_func ("/verse/wrapped-lines", test_wrapped_lines);
  g_test_add_func ("/verse/faults", test_faults);
  g_test_add_func ("/verse/the-mode-may-be-anything", test_the_mode_may_be_anything);

  return g_test_run ();
}

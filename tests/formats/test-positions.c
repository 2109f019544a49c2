/* The formats that hold a position and no moves: GNOME 2048's and the browser game's. */

#include "formats/rd-test-formats.h"

static const char gnome[] = "2 3\n"
                            "2 0 1073741824\n"
                            "0 4 0\n"
                            "36\n";

static const char browser[] = "{\"grid\": {\"size\": 2, \"cells\": [\n"
                              "  [null, {\"position\": {\"x\": 0, \"y\": 1}, \"value\": 8}],\n"
                              "  [null, {\"position\": {\"x\": 1, \"y\": 1}, \"value\": 2}]\n"
                              "]}, \"score\": 16, \"over\": false}";

static void
check_position (const char *text, const char *board, guint64 score)
{
  g_autoptr (RdGame) game = rd_test_import_text (text);

  rd_assert_board (&rd_game_get_position (game)->board, board);
  g_assert_cmpuint (rd_game_get_position (game)->score, ==, score);
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, RD_TIME_UNKNOWN);
  g_assert_cmpuint (rd_game_get_length (game), ==, 0);
  g_assert_true (rd_game_play (game, RD_DIRECTION_UP, 100));
}

static void
test_gnome_gives_rows_first (void)
{
  check_position (gnome, "2,0,1073741824/0,4,0", 36);
}

static void
test_gnome_faults (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "2 3", "9 9", invalid, "GNOME 2048 saved game, line 1: a board must have 2 to 8*" },
    { "2 3", "1 3", invalid, "*line 1: a board must have*" },
    { "0 4 0", "0 4", invalid, "*line 3: a row of this board must have 3 cells" },
    { "0 4 0", "0 1 0", invalid, "*line 3: a tile must be*" },
    { "0 4 0\n36\n", "0 4", invalid, "*line 3: the file is cut short" },
    { "36\n", "", invalid, "*line 3: the file is cut short" },
    { "36\n", "0 0 0\n36\n", invalid, "*line 4: the score must be*" },
    { "36\n", "36\n6\n", invalid, "*line 5: this text does not belong here" },
  };

  rd_assert_faults (gnome, faults, G_N_ELEMENTS (faults));
}

static void
test_browser_gives_columns_first (void)
{
  check_position (browser, "0,0/8,2", 16);
}

static void
test_browser_numbers_in_other_spellings (void)
{
  g_autofree char *with_point = rd_test_replace (browser, "16", "16.0");
  g_autofree char *quoted = rd_test_replace (browser, "8", "\"8\"");
  g_autofree char *largest = rd_test_replace (browser, "16", "4611686018427387904");

  check_position (with_point, "0,0/8,2", 16);
  check_position (quoted, "0,0/8,2", 16);
  check_position (largest, "0,0/8,2", RD_MAX_START_SCORE);
}

static void
test_browser_state_in_a_statement (void)
{
  static const char *const statements[][2] = {
    { "localStorage.setItem(\"gameState\", `", "`)" },
    { "javascript:localStorage.setItem('gameState','", "');location.reload();" },
    { "localStorage.bestScore = 9;\nwindow.localStorage['gameState'] = '", "';" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      g_autofree char *text = g_strconcat (statements[i][0], browser, statements[i][1], NULL);

      check_position (text, "0,0/8,2", 16);
    }

  check_position (
      "localStorage.setItem(\"gameState\", \"{\\\"score\\\":4,\\\"grid\\\":{\\\"size\\\":2,"
      "\\\"cells\\\":[[null,{\\\"value\\\":2}],[null,null]]}}\")",
      "0,0/2,0", 4);
  rd_assert_refused ("localStorage.setItem('gameState', '{\"grid\":{", RD_FORMAT_ERROR_INVALID,
                     "2048 browser game, line 1, column 45: the file is cut short");
}

static void
test_browser_faults (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "8", "6", invalid, "2048 browser game, line 2, column 10: a tile must be*" },
    { "8", "8.5", invalid, "*line 2, column 10: a tile must be*" },
    { "null", "[]", invalid, "*line 2, column 4: a tile must be*" },
    { "\"x\": 0, \"y\": 1", "\"x\": 1, \"y\": 0", invalid, "*line 2, column 10: “position” is*" },
    { "2,", "9,", invalid, "*line 1, column 19: a board must have*" },
    { "2,", "3,", invalid, "*line 2, *: “cells” is*" },
    { "8}", "8}, null", invalid, "*line 2, *: “cells” is*" },
    { "\n]", ", []]", invalid, "*line 3, *: “cells” is*" },
    { "16", "-16", invalid, "*line 4, column 14: the score must be*" },
    { "16", "1e30", invalid, "*line 4, column 14: the score must be*" },
    { "16", "99999999999999999999", invalid, "*line 4, *" },
    { "score", "points", invalid, "*: the score must be*" },
    { "\"value\": 2", "\n\"value\" 2", invalid, "*line 3, column 10: this is not valid JSON" },
    { "8}]", "8]]", invalid, "*line 2, column 10: this is not valid JSON" },
    { "null", "nul", invalid, "*line 2, column 4: this is not valid JSON" },
    { "position", "\\ud800\\u0041", invalid, "*line 2, column 10: this is not valid JSON" },
    { "false}", "fa", invalid, "*line 4, column 28: the file is cut short" },
    { "false}", "false} {}", invalid, "*line 4, column 33: this text does not belong here" },
  };

  rd_assert_faults (browser, faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gnome/gives-rows-first", test_gnome_gives_rows_first);
  g_test_add_func ("/gnome/faults", test_gnome_faults);
  g_test_add_func ("/browser/gives-columns-first", test_browser_gives_columns_first);
  g_test_add_func ("/browser/numbers-in-other-spellings", test_browser_numbers_in_other_spellings);
  g_test_add_func ("/browser/state-in-a-statement", test_browser_state_in_a_statement);
  g_test_add_func ("/browser/faults", test_browser_faults);

  return g_test_run ();
}

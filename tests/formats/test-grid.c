/* Boards that people type: grids and board codes. */

#include "formats/rd-test-formats.h"

#include <string.h>

#define BOARD "2,0,4/0,0,0/0,1024,0"

typedef struct
{
  const char *text;
  const char *expected; /* a board, or a message */
} Case;

static void
check_boards (const Case *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (RdGame) game = NULL;

      g_test_message ("%s", cases[i].text);
      game = rd_test_import_text (cases[i].text);
      rd_assert_board (&rd_game_get_position (game)->board, cases[i].expected);
    }
}

static void
check_refusals (const Case *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    rd_assert_refused (cases[i].text, RD_FORMAT_ERROR_INVALID, cases[i].expected);
}

static void
test_spellings (void)
{
  static const Case cases[] = {
    { "2 · 4\n_ _ _\n– 1024 —", BOARD },
    { "2;0;4;\r\n0;0;0;\r\n0;1024;0;\r\n;;;", BOARD },
    { "\"2\",\"\",\"4\"\n\"\",\"\",\"\"\n\"\",\"1,024\",\"\"", BOARD },
    { "2\t\t4\n\t\t\n\t1024\t\n", BOARD },
    { "\t2\t\t0\t\t4\n\t0\t\t0\t\t0\n\t0\t\t1k\t0", BOARD },
    { "2，0，4\n0，0，0\n0，1024，0", BOARD },
    { "２　０　４\n０　０　０\n０　１０２４　０", BOARD },
    { "2 . 4 . . . . 1024 .", BOARD },
    { "> 2 . 4\n>\n> . . .\n>\n> . 1 024 .", BOARD },
    { "   2 ----    4\n---- ---- ----\n---- 1024 ----", BOARD },
    { "---- ---- ----\n2 0 4\n0 0 0\n0 1024 0\n---- ---- ----", BOARD },
    { "Stuck on move 12, what now?\n```\n2 . 4\n. . .\n. 1024 .\n```\nScore: 9000", BOARD },
    { "- 2 0 4\n- 0 0 0\n- 0 1024 0", BOARD },
    { "- 2 4\n- - 8", "0,2,4/0,0,8" },
    { "a,b,c\n2,0,4\n0,0,0\n0,1024,0", BOARD },
    { "2,4,8,2,\n4,8,2,4,\n8,2,4,8,\n2,4,8,2,", "2,4,8,2/4,8,2,4/8,2,4,8/2,4,8,2" },
    { "2 x 4\nX X X\nx 1024 x", BOARD },
    { "\x1b[1m2\x1b[0m . \x1b[38;5;1m4\x1b[0m\n. . .\n. 1024 .", BOARD },
    { "Row 1: 2 0 4\nRow 2: 0 0 0\nRow 3: 0 1024 0", BOARD },
    { "2,0;0,0;4,0\n0,0;0,0;0,0\n0,0;1024,0;0,0", BOARD },
    { "2 0 4 / 0 0 0 / 0 1024 0", BOARD },
    { "# 2 0 4\n# 0 0 0\n# 0 1024 0", BOARD },
    { "=== 2048 ===\n2 . 4\n. . .\n. 1024 .\n\n9000", BOARD },
    { "My board,,\n2,,4\n,,\n,1024,", BOARD },
    { "   0  1  2  3\n0  2  0  0  4\n1  0  0  0  0\n2  0  8  0  0\n3  0  0  0  2",
      "2,0,0,4/0,0,0,0/0,8,0,0/0,0,0,2" },
    { "32k 65k 128K\n1M 0 0", "32768,65536,131072/1048576,0,0" },
  };

  check_boards (cases, G_N_ELEMENTS (cases));
}

static void
test_lists (void)
{
  static const Case cases[] = {
    { "[[   2.    0.    4.]\n [   0.    0.    0.]\n [   0. 1024.    0.]]", BOARD },
    { "[[2.e+00 0.e+00 4.e+00]\n [0E+00 0E+00 0E+00]\n [0.000e+00 1.024e+03 0.000e+00]]", BOARD },
    { "array([[2, 0, 4],\n       [0, 0, 0],\n       [0, 1024, 0]])", BOARD },
    { "board = [\n  [2, null, 4],\n  [0, 0, 0],\n  [None, 1024, 0],\n];", BOARD },
    { "{{2,0,4},{0,0,0},{0,1024,0}}", BOARD },
    { "[\n[\n2,\n0,\n4\n],\n[\n0,\n0,\n0\n],\n[\n0,\n1024,\n0\n]\n]", BOARD },
    { "[\n2,\n0,\n4,\n0,\n0,\n0,\n0,\n1024,\n0\n]", BOARD },
    { "[[np.int64(2), 0, np.int64(4)], [0, 0, 0], [0, np.int64(1024), 0]]", BOARD },
    { "tensor([[2., 0., 4.],\n [0., 0., 0.],\n [0., 1024., 0.]], device='cuda:0')", BOARD },
    { "int b[3][3] = {\n {2, 0, 4}, // top\n {0, 0, 0},\n {0, 1024, 0},\n};", BOARD },
    { "     [,1] [,2] [,3]\n[1,]    2    0    4\n[2,]    0    0    0\n[3,]    0 1024    0", BOARD },
    { "[2 0 4; 0 0 0; 0 1024 0]", BOARD },
    { "[2][ ][4]\n[ ][ ][ ]\n[ ][1024][ ]", BOARD },
  };

  check_boards (cases, G_N_ELEMENTS (cases));
}

static void
test_frames (void)
{
  static const Case cases[] = {
    { "+-+----+-+\n|2|    |4|\n+-+----+-+\n| |    | |\n+-+----+-+\n| |1024| |\n+-+----+-+", BOARD },
    { "2 |      | 4\n--+------+--\n  |      |\n--+------+--\n  | 1024 |", BOARD },
    { "| 2 | | 4 |\n|---|---|---|\n| | | |\n| | 1024 | |", BOARD },
    { "╔═══════╗\n║ 2 . 4 ║\n║ . . . ║\n║ . 1024 . ║\n╚═══════╝", BOARD },
    { "-----\n| | |\n|2| |\n| | |\n-----\n| | |\n| |4|\n| | |\n-----", "2,0/0,4" },
    { "/-+-+-\\\n|2| |4|  Score: 8\n| | | |\n| |1024| |\n\\-+-+-/", BOARD },
    { "| Score: 8 | Best: 16 |\n|2|0|4|\n|0|0|0|\n|0|1024|0|", BOARD },
    { "┌─┐┌─┐┌─┐\n│2││0││4│\n└─┘└─┘└─┘\n│0││0││0│\n└─┘└─┘└─┘\n│0││1k││0│", BOARD },
    { "| | |\n| |2|\n|4| |\n| | |", "0,0/0,2/4,0/0,0" },
  };

  check_boards (cases, G_N_ELEMENTS (cases));
}

static void
test_faults_name_their_row (void)
{
  static const Case cases[] = {
    { "2 0 4\n0 0\n0 8 0", "Typed board, line 2: row 2 has 2 cells instead of 3; write every*" },
    { "Mine:\n2 0 4 2\n0 0 0\n0 8 0", "*line 2: row 1 has 4 cells instead of 3*" },
    { "2 0 4\n0 0 0\n0 24 0", "*line 3: “24” in row 3 is not a tile; write a power of two*" },
    { "1 0 2\n0 0 0\n0 3 0", "*line 1: “1” in row 1 is not a tile; if the cells are exponents*" },
    { "? ? ?\n2 0 4\n0 8 0", "*line 1: “?” in row 1 is not a tile*" },
    { "2 0 4\n0 8 0\nvide vide vide", "*line 3: “vide” in row 3 is not a tile*" },
    { "about 2\t-\t-\t4\n8\t16\t-\t2\n4\t4\t4\t4", "*line 1: a row seems to share this line*" },
    { "|2|0|4|\n|8|0|\n|0|8|0|\n|2|2|2|", "*line 2: row 2 has 2 cells instead of 3*" },
    { "two four eight\n2 0 4\n0 8 0", "*line 1: this line can be read in two ways*" },
    { "| | |\n|---|---|\n| 2 | |\n| | 4 |", "*line 1: this line can be read in two ways*" },
    { "2,4,8,\n4,8,2,\n8,2,4,", "*line 1: this line can be read in two ways*" },
    { "2 0 4\n0 8 0\n0 0 0\n- - -", "*line 4: this line can be read in two ways*" },
    { "2 0    4 0\n0 8    0 8", "*this line can be read in two ways*" },
    { "   2         4\n        8   16", "*this line can be read in two ways*" },
    { "2 0 4\n0 0 0\n0 oops 0", "*line 3: “oops” in row 3 is not a tile*" },
    { "2 0 4\n0 -2 0\n0 2.5 0", "*line 2: “-2” in row 2 is not a tile*" },
    { "2 0 4\n0 2147483648 0", "*“2147483648” in row 2 is not a tile*" },
    { "2 0 4\n0 1.638e+04 0", "*“1.638e+04” in row 2 is not a tile*" },
    { "2 0 4\n0 2.5e+00 0", "*“2.5e+00” in row 2 is not a tile*" },
    { "What do I play here? 2 . 4\n. . .\n. 8 .", "*line 1: a row seems to share this line*" },
    { "2 . 4\n. . .\n. 8 . so what should I play?", "*line 3: a row seems to share this line*" },
    { "#REF!,0,0,4\n0,0,0,0\n0,8,0,0", "*line 1: “#REF!” in row 1 is not a tile*" },
    { "#DIV/0!,0,4\n0,0,0\n0,8,0", "*line 1: “#DIV/0!” in row 1 is not a tile*" },
    { "2 0 0 4", "*line 1: a list of 4 cells does not tell the size; put each row on a line*" },
    { "[2,0,0,4,0,0,0,0,2,2,0,0]", "*a list of 12 cells does not tell the size*" },
    { "2 0 0 0 0 0 0 0 0\n2 0 0 0 0 0 0 0 0", "*a board must have 2 to 8 columns*" },
    { ". . .\n. . .", "*the starting board has no tiles" },
    { "2 0 4\n0 0 0\n\n4 0 4\n0 2 0", "*line 4: a second board seems to begin here*" },
    { "2 0 4\n0 0 0\nthen\n4 0 4\n0 2 0", "*line 4: a second board seems to begin here*" },
    { "[[2,0,4],[0,0,0],[0,8,2", "*a bracket is missing*" },
    { "| 2 | 0 |\n| 8 | 2", "*line 2: row 2 has * cells instead of*" },
    { "Game 1 · 3×3 · Brisk\n\n2 . 4\n. . 8", "*the board is 3×2, but its heading says 3×3" },
  };

  check_refusals (cases, G_N_ELEMENTS (cases));
}

static void
test_prose_is_no_board (void)
{
  static const char *const texts[] = {
    "I made 2048 and 4096 in 2 games of 4 by 4",
    "2048 on 4×4 · Brisk\nScore 16,384 in 1,024 moves\nBeat me: 4K7M-QX2P-9TRW",
    "4K7M-QX2P-9TRW",
    "4K7MQX2P9TRW",
    "4K7M2N2P93R5",
    "password",
    "2048",
    "2 4\n",
    "L d4 2 350\nU c2 4 120",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));
      g_autoptr (GError) error = NULL;

      g_assert_null (rd_formats_read (bytes, NULL, &error));
      g_assert_false (g_str_has_prefix (error->message, "Typed board"));
      g_assert_false (g_str_has_prefix (error->message, "Board code"));
    }
}

static void
test_two_columns_unless_a_cut_save (void)
{
  static const Case boards[] = {
    { "16 2\n0 4", "16,2/0,4" },
    { "2 4\n8 16\n0 2", "2,4/8,16/0,2" },
    { "2 2\n. 4", "2,2/0,4" },
    { "2, 2\n0, 4\n4, 0", "2,2/0,4/4,0" },
  };
  static const Case saves[] = {
    { "2 2\n0 4\n4 0", "GNOME 2048 saved game, line 1: the file is cut short; if it is a board*" },
    { "2 4\n8 16", "GNOME 2048 saved game, *cut short*" },
  };

  check_boards (boards, G_N_ELEMENTS (boards));
  check_refusals (saves, G_N_ELEMENTS (saves));
}

static void
test_heading_gives_score_and_odds (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (
      "Game 7 · 3×2 · Brisk · 1,024 moves · Score 12,345 · In progress\n\n 2 . 4\n . . 8\n");
  g_autoptr (RdGame) plain = rd_test_import_text ("My best Score 640\n2 . 4\n. . 8");

  g_assert_cmpuint (rd_game_get_position (game)->score, ==, 12345);
  g_assert_cmpint (rd_game_get_facts (game)->odds, ==, RD_ODDS_BRISK);
  g_assert_cmpuint (rd_game_get_position (plain)->score, ==, 0);
  g_assert_cmpint (rd_game_get_facts (plain)->odds, ==, RD_ODDS_CLASSIC);
}

static void
test_codes (void)
{
  static const Case boards[] = {
    { "1020000A0", BOARD },
    { "10000002", "2,0,0,0/0,0,0,4" },
    { "10000000000h", "2,0,0,0/0,0,0,0/0,0,0,131072" },
    { "2x3:10000u", "2,0/0,0/0,1073741824" },
    { "See <https://www.2048verse.com/p/1020000a0?x=1>, please", BOARD },
    { "[board.2048verse.com/1020000a0](https://board.2048verse.com/1020000A0/l/2)", BOARD },
  };
  static const Case faults[] = {
    { "100234017652abd", "Board code, line 1, column 1: no board has 15 cells; a code has one*" },
    { "10023401z6528abd", "*column 9: “z” in row 3 is not a tile*" },
    { "2x3:10000", "*: the file is cut short" },
    { "2x3:1000000", "*column 11: this text does not belong here" },
    { "9x3:1", "*: a board must have 2 to 8*" },
    { "000000000", "*: the starting board has no tiles" },
    { "2048verse.com/p/1020000a0\n2048verse.com/p/1020000b0", "*line 2, *second board*" },
  };

  check_boards (boards, G_N_ELEMENTS (boards));
  check_refusals (faults, G_N_ELEMENTS (faults));
}

/* What a chat does to a message: it trims the lines, and shows a run of spaces as one. */
static char *
send_through_chat (GBytes *bytes)
{
  g_autoptr (GString) text = g_string_new ("Look:\n");

  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  while (g_string_replace (text, "  ", " ", 0) + g_string_replace (text, "\n ", "\n", 0) > 0)
    ;

  return g_strchomp (g_strdup (text->str));
}

static void
check_read_back (const RdBoard *board, GBytes *bytes)
{
  gboolean typed = FALSE;
  g_autoptr (RdGame) game = rd_formats_read_position (bytes, &typed);

  g_assert_true (typed);
  g_assert_true (rd_board_equal (&rd_game_get_position (game)->board, board));
}

static void
test_every_size_survives_writing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      for (RdTile best = 1; best <= RD_TILE_MAX_START; best += 1 + best / 4)
        {
          RdBoard board = rd_test_random_board (rand, columns, rows, best);
          g_autoptr (GBytes) grid = NULL;
          g_autoptr (GBytes) code = NULL;
          g_autoptr (GBytes) message = NULL;
          g_autoptr (GBytes) fenced = NULL;
          char *text;

          board.cells[g_rand_int_range (rand, 0, (gint32) (columns * rows))] = best;
          grid = rd_formats_write_grid (&board, NULL);
          code = rd_formats_write_code (&board, NULL);
          text = send_through_chat (grid);
          message = g_bytes_new_take (text, strlen (text));

          text = g_strdup_printf ("```\n%.*s```", (int) g_bytes_get_size (grid),
                                  (const char *) g_bytes_get_data (grid, NULL));
          fenced = g_bytes_new_take (text, strlen (text));

          check_read_back (&board, grid);
          check_read_back (&board, fenced);
          check_read_back (&board, code);
          check_read_back (&board, message);
        }
}

static void
check_written (GBytes *written, const char *text)
{
  g_autoptr (GBytes) bytes = written;

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_what_is_written (void)
{
  RdBoard board = rd_test_parse_board (BOARD);
  const RdBoard narrow = rd_test_parse_board ("2,2/0,4");
  g_autoptr (GError) error = NULL;

  check_written (rd_formats_write_grid (&board, NULL),
                 "   2    .    4\n   .    .    .\n   . 1024    .\n");
  check_written (rd_formats_write_code (&board, NULL), "1020000a0\n");
  check_written (rd_formats_write_grid (&narrow, NULL), "2, 2\n., 4\n");
  check_written (rd_formats_write_code (&narrow, NULL), "2x2:1102\n");

  board.cells[0] = RD_TILE_MAX_START + 1;
  g_assert_null (rd_formats_write_code (&board, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_CANNOT_HOLD);
}

static void
check_not_typed (const guint8 *data, gsize size, RdGame *whole)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  gboolean typed = FALSE;
  g_autoptr (RdGame) game = rd_formats_read_position (bytes, &typed);

  if (game != NULL && typed &&
      !rd_board_equal (&rd_game_get_position (game)->board, &rd_game_get_position (whole)->board))
    g_error ("Taken for another board: %.*s", (int) size, data);
}

/* Each file loses its end, its start, or one of the characters by which it is known. */
static void
test_broken_files_are_no_other_boards (void)
{
  static const char *const names[] = {
    "formats/version-1.redouble",
    "formats/gnome-3.38-nonsquare.saved",
    "formats/gnome-3.38-4x4-midgame.saved",
    "formats/gnome-3.38-3x3-over0.saved",
    "formats/verse-5-by-3.vrs",
    "formats/original-gameState-100moves.json",
    "pasted/verse-old-4x4.txt",
    "pasted/next-4x3.txt",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (RdGame) whole = rd_test_import_data (names[i]);
      gsize size;
      g_autofree guint8 *data = g_bytes_unref_to_data (rd_test_read_data (names[i]), &size);

      for (gsize place = 0; place < size; place++)
        {
          const guint8 byte = data[place];

          check_not_typed (data, place, whole);

          /* Without its first lines, a GNOME 2048 save is a typed board with a score below it. */
          if (!g_str_has_suffix (names[i], ".saved"))
            check_not_typed (data + place, size - place, whole);

          for (const char *slip = place < 16 ? "x# \n" : ""; *slip != '\0'; slip++)
            {
              data[place] = (guint8) *slip;
              check_not_typed (data, size, whole);
            }

          data[place] = byte;
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/spellings", test_spellings);
  g_test_add_func ("/grid/lists", test_lists);
  g_test_add_func ("/grid/frames", test_frames);
  g_test_add_func ("/grid/faults-name-their-row", test_faults_name_their_row);
  g_test_add_func ("/grid/prose-is-no-board", test_prose_is_no_board);
  g_test_add_func ("/grid/two-columns-unless-a-cut-save", test_two_columns_unless_a_cut_save);
  g_test_add_func ("/grid/heading-gives-score-and-odds", test_heading_gives_score_and_odds);
  g_test_add_func ("/grid/codes", test_codes);
  g_test_add_func ("/grid/every-size-survives-writing", test_every_size_survives_writing);
  g_test_add_func ("/grid/what-is-written", test_what_is_written);
  g_test_add_func ("/grid/broken-files-are-no-other-boards", test_broken_files_are_no_other_boards);

  return g_test_run ();
}

#include "formats/rd-test-formats.h"

#include <string.h>

#define CHRISTMAS_MORNING 1798191000

static const char good[] = "redouble 1\n"
                           "size 3x2\n"
                           "odds classic\n"
                           "started 2026-12-25T09:30:00Z\n"
                           "score 8\n"
                           "board\n"
                           ". . 2\n"
                           ". 4 .\n"
                           "moves 2\n"
                           "L c2 2 350\n"
                           "U b2 4\n";

static void
check_round_trip (RdGame *game)
{
  g_autoptr (GBytes) bytes = rd_formats_write_redouble (game, NULL, NULL);
  g_autoptr (RdGame) copy = rd_test_import (bytes);

  rd_assert_same_history (game, copy);
  g_assert_cmpint (rd_game_get_facts (copy)->started, ==, rd_game_get_facts (game)->started);
}

/* The file is a promise to everyone who has saved a replay. Never change it. */
static void
test_version_1_still_opens (void)
{
  g_autoptr (GBytes) bytes = rd_test_read_data ("formats/version-1.redouble");
  g_autoptr (RdGame) game = rd_test_import (bytes);
  const RdHistory *history = rd_game_get_history (game);
  const guint32 times[] = { 350, 0, RD_MILLIS_UNKNOWN, 86400000, 120, RD_MILLIS_UNKNOWN };

  g_assert_cmpint (rd_game_get_facts (game)->odds, ==, RD_ODDS_CLASSIC);
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, CHRISTMAS_MORNING);
  g_assert_false (rd_game_get_facts (game)->ranked);
  g_assert_cmpuint (rd_history_get_start (history)->score, ==, 5000000000);
  rd_assert_board (&rd_history_get_start (history)->board,
                   "65536,0,0,2,0/0,2048,2048,0,4/0,0,1073741824,0,0");
  rd_assert_board (&rd_game_get_position (game)->board,
                   "65536,4,8,0,2/4096,1073741824,0,0,4/4,0,0,0,0");
  g_assert_cmpuint (rd_game_get_length (game), ==, G_N_ELEMENTS (times));

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    g_assert_cmpuint (rd_history_get_move (history, i)->millis, ==, times[i]);
}

static void
test_writes_the_documented_form (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (good);
  g_autoptr (GBytes) bytes = rd_formats_write_redouble (game, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), good, strlen (good));
}

static void
test_writes_up_to_the_cursor (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 1, 30);
  g_autoptr (RdGame) shown = NULL;
  g_autoptr (RdGame) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  rd_game_undo (game, 12);
  shown = rd_game_branch (game);
  bytes = rd_formats_write_redouble (game, NULL, NULL);
  copy = rd_test_import (bytes);

  g_assert_cmpuint (rd_game_get_length (copy), ==, 18);
  rd_assert_same_history (shown, copy);
}

static void
test_every_size_survives (void)
{
  const gint64 starts[] = { RD_TIME_UNKNOWN, 0, -62135596800, 253402300799, CHRISTMAS_MORNING };
  const guint64 scores[] = { 0, 12, RD_MAX_START_SCORE };
  const guint32 times[] = { RD_MILLIS_UNKNOWN, 0, RD_MILLIS_UNKNOWN - 1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 7 * 7 * 2; i++)
    {
      const RdRules rules = { RD_MIN_SIDE + i % 7, RD_MIN_SIDE + i / 7 % 7, (RdOdds) (i / 49) };
      const RdPosition start = {
        rd_test_random_board (rand, rules.columns, rules.rows, i % 2 == 0 ? 3 : RD_TILE_MAX_START),
        scores[i % G_N_ELEMENTS (scores)],
      };
      g_autoptr (RdGame) dealt = rd_test_random_game (&rules, i, 200);
      g_autoptr (RdGame) odd = rd_game_new_imported (rd_history_new (&start), rules.odds,
                                                     starts[i % G_N_ELEMENTS (starts)]);

      for (guint j = 0; j < 30; j++)
        rd_game_play (odd, (RdDirection) g_rand_int_range (rand, 0, RD_N_DIRECTIONS),
                      times[j % G_N_ELEMENTS (times)]);

      check_round_trip (dealt);
      check_round_trip (odd);
    }
}

static void
test_reads_generously (void)
{
  static const char *const changes[][2] = {
    { "redouble 1\n", "# My game\n\n  ReDouble\t1  # the version\n" },
    { "size 3x2", "SIZE  3 X 2" },
    { "size 3x2\nodds classic", "Odds CLASSIC\nsize 3x2" },
    { "odds", "player Zoë, who has a name of many more words than a line keeps\nodds" },
    { "2026-12-25T09:30:00Z", "2026-12-25t09:30:00z" },
    { "2026-12-25T09:30:00Z", "2026-12-25 10:30:00.250+01:00" },
    { "2026-12-25T09:30:00Z", "2026-12-25T09:30:00" },
    { ". . 2\n", "\n# the top row\n 0\t0\u00a02#\n" },
    { "moves 2", "future key\nMoves" },
    { "L c2 2 350\n", "\n  l   C2 2\t350 # a good one\n\n" },
    { "U b2 4\n", "U b2 4" },
  };
  g_autoptr (RdGame) game = rd_test_import_text (good);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = rd_test_replace (good, changes[i][0], changes[i][1]);
      g_autoptr (RdGame) other = rd_test_import_text (text);

      rd_assert_same_history (game, other);
      g_assert_cmpint (rd_game_get_facts (other)->started, ==, CHRISTMAS_MORNING);
    }
}

static void
test_endless_pause_stays_a_time (void)
{
  g_autofree char *text = rd_test_replace (good, "350", "99999999999");
  g_autoptr (RdGame) game = rd_test_import_text (text);

  g_assert_cmpuint (rd_history_get_move (rd_game_get_history (game), 0)->millis, ==,
                    RD_MILLIS_UNKNOWN - 1);
}

static void
test_faults_name_their_line (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "U b2", "\n# so far, so good\nU a1", invalid,
      "*line 13: the new tile lands on a cell that is not empty" },
    { "c2 2 350\nU b2", "b2 2\nL c2", invalid, "Redouble replay, line 11: Left moves nothing" },
    { "redouble 1", "redouble 2", RD_FORMAT_ERROR_UNSUPPORTED, "*line 1: *a newer Redouble" },
    { "redouble 1", "redouble one", invalid, "*line 1: “redouble 1” is missing or not valid" },
    { "3x2", "9x2", invalid, "*line 2: a board must have 2 to 8 columns and 2 to 8 rows" },
    { "3x2", "3x", invalid, "*line 2: a board must have*" },
    { " 3x2", "", invalid, "*line 2: “size” is*" },
    { "size 3x2\n", "", invalid, "*line 5: “size” is*" },
    { "classic", "fair", invalid, "*line 3: “odds” is*" },
    { "odds classic\n", "", invalid, "*line 8: “odds” is*" },
    { "12-25", "13-25", invalid, "*line 4: “started” is*" },
    { "2026-12-25T09:30:00Z", "0001-01-01T00:00:00+01", invalid, "*line 4: “started” is*" },
    { "score 8", "score -8", invalid, "*line 5: the score must be*" },
    { "score 8", "score 4611686018427387905", invalid, "*line 5: the score must be*" },
    { "board\n", "board ", invalid, "*line 6: this text does not belong here" },
    { "board\n. . 2\n. 4 .\n", "", invalid, "*line 6: “board” is*" },
    { ". . 2", ". 2", invalid, "*line 7: a row of this board must have 3 cells" },
    { ". . 2", ". . 3", invalid, "*line 7: a tile must be a power of two*" },
    { ". . 2", ". . 2147483648", invalid, "*line 7: a tile must be a power of two*" },
    { "2\n. 4", ".\n. .", invalid, "*: the starting board has no tiles" },
    { "moves", ". . .\nmoves", invalid, "*line 9: this text does not belong here" },
    { "moves", "size 8x8\nmoves", invalid, "*line 9: this text does not belong here" },
    { "moves 2\n", "", invalid, "*line 10: “moves” is*" },
    { "moves 2", "moves two", invalid, "*line 9: “moves” is*" },
    { "moves 2", "moves 1", invalid, "*line 11: there are more moves than*" },
    { "moves 2", "moves 3", invalid, "*line 11: the file is cut short after 2 of 3 moves" },
    { "L c2", "X c2", invalid, "*line 10: a move must be written like*" },
    { "L c2", "LR c2", invalid, "*line 10: a move must be written like*" },
    { "350", "3.5", invalid, "*line 10: a move must be written like*" },
    { "350", "350 1", invalid, "*line 10: a move must be written like*" },
    { "c2 2", "d1 2", invalid, "*line 10: a move needs a direction, and a new 2 or 4*" },
    { "c2 2", "c0 2", invalid, "*line 10: a move needs a direction, and a new 2 or 4*" },
    { "c2 2", "c2 8", invalid, "*line 10: a move needs a direction, and a new 2 or 4*" },
    { "b2 4\n", "b", invalid, "*line 11: the file is cut short" },
  };

  rd_assert_faults (good, faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/redouble/version-1-still-opens", test_version_1_still_opens);
  g_test_add_func ("/redouble/writes-the-documented-form", test_writes_the_documented_form);
  g_test_add_func ("/redouble/writes-up-to-the-cursor", test_writes_up_to_the_cursor);
  g_test_add_func ("/redouble/every-size-survives", test_every_size_survives);
  g_test_add_func ("/redouble/reads-generously", test_reads_generously);
  g_test_add_func ("/redouble/endless-pause-stays-a-time", test_endless_pause_stays_a_time);
  g_test_add_func ("/redouble/faults-name-their-line", test_faults_name_their_line);

  return g_test_run ();
}

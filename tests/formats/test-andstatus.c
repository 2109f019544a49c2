#include "formats/rd-test-formats.h"

#define HEADER                                                                                     \
  "{\"finalBoard\":{\"pieces\":[0,2,0,1]},\"type\":\"org.andstatus.game2048:GameRecord:2\"}\n"
#define PLACE(x, y)                                                                                \
  "{\"moves\":[{\"first\":{\"piece\":1,\"square\":{\"x\":" #x ",\"y\":" #y "}}}]}\n"
#define SLIDE(name) "{\"ply\":\"" name "\"}\n"
#define RIGHT_THEN(x, y) SLIDE ("right") PLACE (x, y)
#define LOAD(board) "{\"ply\":\"load\",\"moves\":[{\"board\":{" board "}}]}\n"

static const char good[] = HEADER PLACE (0, 0) RIGHT_THEN (0, 0) RIGHT_THEN (1, 1);

static void
test_versions_agree_on_times (void)
{
  const guint32 times[] = { 0, 1000, 2000, 0, 7000, 65000 };
  g_autoptr (RdGame) game = rd_test_import_data ("formats/andstatus-v2.game2048.json");
  g_autoptr (RdGame) older = rd_test_import_data ("formats/andstatus-v1.game2048.json");
  g_autoptr (RdGame) single = rd_test_import_data ("formats/andstatus-v1-single.game2048.json");

  rd_assert_same_history (game, older);
  rd_assert_same_history (game, single);
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, 1772362800);

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    g_assert_cmpuint (rd_history_get_move (rd_game_get_history (game), i)->millis, ==, times[i]);
}

static void
test_missing_times_are_unknown (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (good);
  const RdHistory *history = rd_game_get_history (game);

  rd_assert_board (&rd_history_get_start (history)->board, "2,0/0,0");
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, RD_TIME_UNKNOWN);
  g_assert_cmpuint (rd_history_get_move (history, 0)->millis, ==, RD_MILLIS_UNKNOWN);
  g_assert_cmpuint (rd_history_get_move (history, 1)->millis, ==, RD_MILLIS_UNKNOWN);
}

static void
test_idle_plies_change_nothing (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (good);
  g_autofree char *text = rd_test_replace (good, SLIDE ("right"),
                                           SLIDE ("empty") SLIDE ("right") SLIDE ("delay"));
  g_autofree char *reloaded = g_strconcat (text, LOAD ("\"pieces\":[0,2,0,1]"), NULL);
  g_autoptr (RdGame) other = rd_test_import_text (reloaded);

  rd_assert_same_history (game, other);
}

static void
test_objects_may_form_an_array (void)
{
  g_autoptr (RdGame) game = rd_test_import_text (good);
  g_autoptr (GString) text = g_string_new (good);
  g_autoptr (RdGame) other = NULL;

  g_string_replace (text, "}\n{", "},\n{", 0);
  g_string_append_c (g_string_prepend_c (text, '['), ']');
  other = rd_test_import_text (text->str);

  rd_assert_same_history (game, other);
}

static void
test_load_sets_the_start (void)
{
  const char *text = HEADER LOAD ("\"pieces\":[1,1,0,0],\"score\":100") SLIDE ("right")
      PLACE (1, 1);
  g_autoptr (RdGame) game = rd_test_import_text (text);

  rd_assert_board (&rd_history_get_start (rd_game_get_history (game))->board, "2,2/0,0");
  g_assert_cmpuint (rd_game_get_position (game)->score, ==, 104);
}

/* The first slide, with a member that is not used. */
static char *
add_member (const char *value)
{
  g_autofree char *slide = g_strdup_printf ("{\"ply\":\"right\",\"x\":%s}\n", value);

  return rd_test_replace (good, SLIDE ("right"), slide);
}

static void
test_plies_may_hold_any_json (void)
{
  static const char *const values[] = {
    "[true,false,null]",
    "[0,-0,-1.5,1e9,1E+9,0.5e-9]",
    "[ [ ] , { } , { \"\" : [ 0 ] } ]",
    "{\"ply\":\"left\"}",
    "[\"]}\\\"\",\"\\\\\",\"é]\\\"é\\\\\",\"\\ud83d\\ude00\\u0000\"]",
    "0,\"ply\":\"left\",\"ply\":\"r\\u0069ght\"",
  };
  g_autoptr (RdGame) game = rd_test_import_text (good);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = add_member (values[i]);
      g_autoptr (RdGame) other = rd_test_import_text (text);

      rd_assert_same_history (game, other);
    }
}

static void
test_faults (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdFormatError unsupported = RD_FORMAT_ERROR_UNSUPPORTED;
  const RdTestFault faults[] = {
    { "right", "left", invalid, "andstatus 2048 game, move 1: Left moves nothing" },
    { "Record:2", "Record:3", unsupported, "*line 1, column 43: *a newer Redouble" },
    { "type", "kind", invalid, "*line 1, column 1: “type” is*" },
    { "0,2,0,1", "0,2,0", invalid, "*line 1, column 15: “pieces” is*" },
    { "0,2,0,1", "0,2,0,257", invalid, "*line 1, column 15: “pieces” is*" },
    { "0,2,0,1", "2", invalid, "*line 1, column 15: a board must have*" },
    { "0,2,0,1", "0,2,1,0", invalid, "*line 6, *: the final board does not match*" },
    { PLACE (0, 0), PLACE (2, 0), invalid, "*line 2, column 20: a starting tile must be*" },
    { PLACE (0, 0), "", invalid, "*line 2, column 1: the starting board has no tiles" },
    { PLACE (0, 0), LOAD ("\"pieces\":[31,0,0,0]"), invalid, "*line 2, *: “pieces” is*" },
    { PLACE (0, 0), LOAD ("\"pieces\":[1,0,0,0,0,0,0,0,0]"), invalid, "*: “pieces” is*" },
    { "right", "sideways", invalid, "*line 3, column 8: “ply” is*" },
    { "\"piece\":1,", "\"piece\":1 ", invalid, "*line 2, column 20: this is not valid JSON" },
    { "\"right\"", "right", invalid, "*line 3, column 8: this is not valid JSON" },
    { PLACE (1, 1), PLACE (1, 0), invalid, "*move 2: the new tile lands on*" },
    { PLACE (1, 1), PLACE (1, 2), invalid, "*move 2: a move needs*" },
    { PLACE (1, 1), SLIDE ("down"), invalid, "*move 2: *exactly one new tile" },
    { PLACE (1, 1), PLACE (1, 1) PLACE (0, 0), invalid, "*move 3: *exactly one new tile" },
    { PLACE (1, 1), LOAD ("\"pieces\":[5,0,0,0]"), unsupported, "*move 2: the game jumps*" },
    { PLACE (1, 1), "", invalid, "*line 5, column 16: the file is cut short" },
    { SLIDE ("right") PLACE (1, 1), "", invalid, "*line 4, *: the final board does not match*" },
  };

  rd_assert_faults (good, faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/andstatus/versions-agree-on-times", test_versions_agree_on_times);
  g_test_add_func ("/andstatus/missing-times-are-unknown", test_missing_times_are_unknown);
  g_test_add_func ("/andstatus/idle-plies-change-nothing", test_idle_plies_change_nothing);
  g_test_add_func ("/andstatus/objects-may-form-an-array", test_objects_may_form_an_array);
  g_test_add_func ("/andstatus/load-sets-the-start", test_load_sets_the_start);
  g_test_add_func ("/andstatus/plies-may-hold-any-json", test_plies_may_hold_any_json);
  g_test_add_func ("/andstatus/faults", test_faults);

  return g_test_run ();
}

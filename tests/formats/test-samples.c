/* Folders of files whose results, in expected.json, were computed without Redouble. */

#include "formats/rd-test-formats.h"

#include <json-glib/json-glib.h>

static void
check_result (RdGame *game, JsonObject *expected)
{
  const RdPosition *position = rd_game_get_position (game);
  const RdBoard *board = &position->board;
  JsonArray *rows = json_object_get_array_member (expected, "board");

  g_assert_cmpuint (rd_game_get_cursor (game), ==, json_object_get_int_member (expected, "moves"));
  g_assert_cmpuint (position->score, ==, json_object_get_int_member (expected, "score"));
  g_assert_cmpuint (board->rows, ==, json_array_get_length (rows));

  if (json_object_has_member (expected, "over"))
    g_assert_cmpint (rd_game_is_over (game), ==, json_object_get_boolean_member (expected, "over"));

  for (guint y = 0; y < board->rows; y++)
    {
      JsonArray *row = json_array_get_array_element (rows, y);

      g_assert_cmpuint (board->columns, ==, json_array_get_length (row));

      for (guint x = 0; x < board->columns; x++)
        g_assert_cmpuint (rd_tile_value (board->cells[y * board->columns + x]), ==,
                          json_array_get_int_element (row, x));
    }
}

static void
check_sample (const char *folder, const char *name, JsonObject *expected)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  g_autoptr (RdGame) game = NULL;
  g_autoptr (RdGame) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_test_message ("%s", name);
  g_assert_no_error (error);
  game = rd_formats_read_stream (G_INPUT_STREAM (stream), NULL, &error);
  g_assert_no_error (error);
  check_result (game, expected);

  if (!g_str_has_suffix (name, ".redouble"))
    g_assert_cmpint (rd_game_get_facts (game)->odds, ==, RD_ODDS_CLASSIC);

  if (g_str_has_suffix (name, ".vrs"))
    bytes = rd_formats_write_verse (game, NULL, &error);
  else
    bytes = rd_formats_write_redouble (game, NULL, &error);

  g_assert_no_error (error);
  copy = rd_test_import (bytes);
  rd_assert_same_history (game, copy);
}

/* A typed board gives the same with other line ends or separators, and with a title. */
static void
check_typed (const char *folder, const char *name, JsonObject *expected)
{
  static const char *const titles[] = { "", "Stuck on move 512\n", "2048\n\n", "# My board\n" };
  static const char *const changes[][2] = {
    { "\n", "\n" }, { "\n", "\r\n" }, { "\n", "\r" }, { ",", ";" }, { ",", "\t" }, { "|", "│" },
  };
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (titles) * G_N_ELEMENTS (changes); i++)
    {
      const char *const *change = changes[i / G_N_ELEMENTS (titles)];
      g_autoptr (GString) text = g_string_new (contents);

      g_string_replace (g_string_prepend (text, titles[i % G_N_ELEMENTS (titles)]), change[0],
                        change[1], 0);
      g_test_message ("%s, variant %u", name, i);

      if (json_object_has_member (expected, "refused"))
        rd_assert_refused (text->str, RD_FORMAT_ERROR_INVALID,
                           json_object_get_string_member (expected, "refused"));
      else
        {
          g_autoptr (RdGame) game = rd_test_import_text (text->str);

          check_result (game, expected);
        }
    }
}

static void
check_folder (const char *folder, void (*check) (const char *, const char *, JsonObject *))
{
  g_autofree char *path = g_build_filename (folder, "expected.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;
  JsonObjectIter iter;
  JsonObject *results;
  JsonNode *result;
  const char *name;

  json_parser_load_from_file (parser, path, &error);
  g_assert_no_error (error);
  results = json_node_get_object (json_parser_get_root (parser));
  g_assert_cmpuint (json_object_get_size (results), >, 0);
  json_object_iter_init (&iter, results);

  while (json_object_iter_next (&iter, &name, &result))
    check (folder, name, json_node_get_object (result));
}

static void
test_own_folder (gconstpointer name)
{
  check_folder (g_test_get_filename (G_TEST_DIST, "data", name, NULL), check_sample);
}

static void
test_typed_boards (void)
{
  check_folder (g_test_get_filename (G_TEST_DIST, "data", "typed", NULL), check_typed);
}

/* For other people's files, which cannot be part of the project. */
static void
test_outside_folder (void)
{
  const char *folder = g_getenv ("REDOUBLE_SAMPLES");

  if (folder == NULL || *folder == '\0')
    g_test_skip ("REDOUBLE_SAMPLES names no folder");
  else
    check_folder (folder, check_sample);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/samples/reference-games", "games", test_own_folder);
  g_test_add_data_func ("/samples/every-format", "formats", test_own_folder);
  g_test_add_data_func ("/samples/pasted-text", "pasted", test_own_folder);
  g_test_add_func ("/samples/typed-boards", test_typed_boards);
  g_test_add_func ("/samples/outside-folder", test_outside_folder);

  return g_test_run ();
}

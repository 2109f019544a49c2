#include "formats/rd-test-formats.h"

#include <string.h>

static GBytes *
encode (const char *text, const char *encoding)
{
  gsize size = 0;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);

  return g_bytes_new_take (data, size);
}

static char *
replace_all (const char *text, const char *find, const char *replace)
{
  GString *result = g_string_new (text);

  g_string_replace (result, find, replace, 0);

  return g_string_free (result, FALSE);
}

/* Everything but printable ASCII is escaped, as Python writes it. */
static char *
to_json_string (const char *text)
{
  GString *result = g_string_new ("\"");

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (*p == '"' || *p == '\\')
      g_string_append_printf (result, "\\%c", *p);
    else if (g_ascii_isprint (*p))
      g_string_append_c (result, *p);
    else
      g_string_append_printf (result, "\\u%04x", g_utf8_get_char (p));

  return g_string_free (g_string_append_c (result, '"'), FALSE);
}

static void
check_same_game (const char *name, GBytes *variant)
{
  g_autoptr (RdGame) game = rd_test_import_data (name);
  g_autoptr (RdGame) other = rd_test_import (variant);

  rd_assert_same_history (game, other);
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, rd_game_get_facts (other)->started);
}

static void
check_with_and_without_mark (const char *name, const char *text)
{
  g_autofree char *marked = g_strconcat ("\ufeff", text, NULL);
  g_autoptr (GBytes) plain_bytes = encode (text, "UTF-8");
  g_autoptr (GBytes) marked_bytes = encode (marked, "UTF-8");

  check_same_game (name, plain_bytes);
  check_same_game (name, marked_bytes);
}

static void
test_marks_and_line_ends (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", "\r\r\n", " \t\n\n" };

  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    for (guint i = 0; i < G_N_ELEMENTS (line_ends); i++)
      {
        g_autofree char *text = rd_test_read_text (*name);
        g_autofree char *changed = replace_all (text, "\n", line_ends[i]);

        check_with_and_without_mark (*name, changed);
      }
}

static void
check_not_utf8 (const char *text, const char *encoding)
{
  g_autoptr (GBytes) bytes = encode (text, encoding);
  g_autoptr (GError) error = NULL;

  g_assert_null (rd_formats_read (bytes, NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, "This is not UTF-8 text"));
}

static void
test_only_verse_may_be_latin1 (void)
{
  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    {
      g_autofree char *text = rd_test_read_text (*name);
      g_autofree char *titled = g_strconcat ("# Zoë\r\n", text, "\r\n", NULL);
      g_autoptr (GBytes) latin1 = encode (titled, "ISO-8859-1");

      if (g_str_has_suffix (*name, ".vrs"))
        check_same_game (*name, latin1);
      else
        check_not_utf8 (titled, "ISO-8859-1");

      check_not_utf8 (text, "UTF-16");
      check_not_utf8 (text, "UTF-16LE");
      check_not_utf8 (text, "UTF-32BE");
    }
}

static void
test_padding_and_quotes (void)
{
  static const char *const wrappings[][2] = {
    { "\n\n \t", " \n\n" },
    { "\u00a0\u200b", "\u3000" },
    { "", "\x1a" },
    { " '", "'\n" },
    { "\"", "\"" },
    { "“", "”" },
    { "‘", "’" },
    { "`", "`" },
    { "```json\n", "\n```\n" },
    { "```", "```" },
    { "# mine\n// too\n", "" },
  };

  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    for (guint i = 0; i < G_N_ELEMENTS (wrappings); i++)
      {
        g_autofree char *text = rd_test_read_text (*name);
        g_autofree char *wrapped = g_strconcat (wrappings[i][0], text, wrappings[i][1], NULL);
        g_autoptr (GBytes) bytes = encode (wrapped, "UTF-8");
        g_autoptr (GBytes) with_nul = g_bytes_new (wrapped, strlen (wrapped) + 1);

        check_same_game (*name, bytes);
        check_same_game (*name, with_nul);
      }
}

static void
test_json_strings (void)
{
  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    {
      g_autofree char *text = rd_test_read_text (*name);
      g_autofree char *once = to_json_string (text);
      g_autofree char *twice = to_json_string (once);
      g_autofree char *quoted = g_strconcat ("'", once, "'\n", NULL);

      check_with_and_without_mark (*name, once);
      check_with_and_without_mark (*name, twice);
      check_with_and_without_mark (*name, quoted);
    }
}

static void
test_indented_json (void)
{
  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".json"))
      {
        g_autofree char *text = rd_test_read_text (*name);
        g_autofree char *broken = replace_all (text, ",", " ,\r\n\t");
        g_autofree char *spaced = replace_all (broken, "\":", "\" : ");

        check_with_and_without_mark (*name, spaced);
      }
}

static void
test_lines_count_as_in_an_editor (void)
{
  rd_assert_refused ("\ufeff\r\n```\r\n2 2\r\n2 0\r0 3\n0\n```", RD_FORMAT_ERROR_INVALID,
                     "GNOME 2048 saved game, line 5: a tile*");
}

static void
test_cut_text_keeps_its_format (void)
{
  rd_assert_refused ("'{\"grid\":{\"si", RD_FORMAT_ERROR_INVALID,
                     "2048 browser game, line 1, column 14: the file is cut short");
  rd_assert_refused ("\"{\\\"grid\\\":{\\", RD_FORMAT_ERROR_INVALID,
                     "2048 browser game, *: the file is cut short");
  rd_assert_refused ("2x2-1_\xbe\xfb"
                     "0\xbe",
                     RD_FORMAT_ERROR_INVALID,
                     "2048verse replay, line 1, column 11: the file is cut short");
}

static void
test_other_files_are_named (void)
{
  rd_assert_refused ("", RD_FORMAT_ERROR_UNKNOWN, "The file is empty");
  rd_assert_refused ("\ufeff \r\n", RD_FORMAT_ERROR_UNKNOWN, "The file is empty");
  rd_assert_refused ("Dear diary", RD_FORMAT_ERROR_UNKNOWN, "This is not a game in any format*");
  rd_assert_refused ("{\"a\": 1}", RD_FORMAT_ERROR_UNKNOWN, "This is not a game in any format*");
  rd_assert_refused ("\x89PNG\r\n", RD_FORMAT_ERROR_UNKNOWN, "This is not UTF-8 text*");
  rd_assert_refused ("https://example.org/7", RD_FORMAT_ERROR_UNKNOWN, "*fetches nothing*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/marks-and-line-ends", test_marks_and_line_ends);
  g_test_add_func ("/text/only-verse-may-be-latin1", test_only_verse_may_be_latin1);
  g_test_add_func ("/text/padding-and-quotes", test_padding_and_quotes);
  g_test_add_func ("/text/json-strings", test_json_strings);
  g_test_add_func ("/text/indented-json", test_indented_json);
  g_test_add_func ("/text/lines-count-as-in-an-editor", test_lines_count_as_in_an_editor);
  g_test_add_func ("/text/cut-text-keeps-its-format", test_cut_text_keeps_its_format);
  g_test_add_func ("/text/other-files-are-named", test_other_files_are_named);

  return g_test_run ();
}

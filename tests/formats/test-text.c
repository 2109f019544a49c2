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
check_every_encoding (const char *name, const char *text)
{
  static const struct
  {
    const char *name;
    const char *mark;
  } encodings[] = {
    { "UTF-8", "" },          { "UTF-8", "\ufeff" },    { "ISO-8859-1", "" },
    { "UTF-16LE", "" },       { "UTF-16LE", "\ufeff" }, { "UTF-16BE", "" },
    { "UTF-16BE", "\ufeff" }, { "UTF-32LE", "\ufeff" }, { "UTF-32BE", "\ufeff" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *marked = g_strconcat (encodings[i].mark, text, NULL);
      g_autoptr (GBytes) bytes = encode (marked, encodings[i].name);

      check_same_game (name, bytes);
    }
}

static void
test_encodings_and_line_ends (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", "\r\r\n", " \t\n\n" };

  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    for (guint i = 0; i < G_N_ELEMENTS (line_ends); i++)
      {
        g_autofree char *text = rd_test_read_text (*name);
        g_autofree char *changed = replace_all (text, "\n", line_ends[i]);

        check_every_encoding (*name, changed);
      }
}

static void
test_unmarked_utf16_may_begin_in_any_script (void)
{
  g_autofree char *text = rd_test_read_text (rd_test_fixtures[0]);
  g_autofree char *titled = g_strconcat ("# 我一生中最好的一局游戏\n", text, NULL);
  g_autoptr (GBytes) little = encode (titled, "UTF-16LE");
  g_autoptr (GBytes) big = encode (titled, "UTF-16BE");

  check_same_game (rd_test_fixtures[0], little);
  check_same_game (rd_test_fixtures[0], big);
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

      check_every_encoding (*name, once);
      check_every_encoding (*name, twice);
      check_every_encoding (*name, quoted);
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

        check_every_encoding (*name, spaced);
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
  rd_assert_refused ("2x2-1_¾û0¾\xc3", RD_FORMAT_ERROR_INVALID,
                     "2048verse replay, line 1, column 11: *");
}

static void
test_broken_utf16_cannot_hide_in_a_comment (void)
{
  g_autofree gunichar2 *units = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  const char *text = "redouble 1\nsize 2\nodds brisk\nboard\n2 .\n. .\nmoves\n# ?\nR a1 2";
  glong length;

  units = g_utf8_to_utf16 (text, -1, NULL, &length, NULL);
  units[strcspn (text, "?")] = 0xd800;
  bytes = g_bytes_new (units, (gsize) length * sizeof *units);

  g_assert_null (rd_formats_read (bytes, NULL, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID);
}

/* Long text is converted and tidied in parts, and a character may lie across two of them. */
static void
test_long_text_is_decoded_at_any_offset (void)
{
  for (guint offset = 0; offset < 40; offset++)
    {
      g_autoptr (GString) text = g_string_new ("{\"grid\":");
      g_autofree char *message = g_strdup_printf ("*line 1, column %u: *not valid JSON",
                                                  3012 + offset);
      g_autoptr (GBytes) wide = NULL;
      g_autoptr (GError) error = NULL;

      g_string_append_printf (text, "%*s\u00a0\"", (int) offset, "");

      for (guint i = 0; i < 3000; i++)
        g_string_append (text, "\U0001f600");

      g_string_append (text, "\"!");
      wide = encode (text->str, "UTF-16");

      g_assert_null (rd_formats_read (wide, NULL, &error));
      g_assert_true (g_pattern_match_simple (message, error->message));
    }
}

static void
test_other_files_are_named (void)
{
  rd_assert_refused ("", RD_FORMAT_ERROR_UNKNOWN, "The file is empty");
  rd_assert_refused ("\ufeff \r\n", RD_FORMAT_ERROR_UNKNOWN, "The file is empty");
  rd_assert_refused ("Dear diary", RD_FORMAT_ERROR_UNKNOWN, "This is not a game in any format*");
  rd_assert_refused ("{\"a\": 1}", RD_FORMAT_ERROR_UNKNOWN, "This is not a game in any format*");
  rd_assert_refused ("\x89PNG\r\n", RD_FORMAT_ERROR_UNKNOWN, "This is not a game in any format*");
  rd_assert_refused ("https://example.org/7", RD_FORMAT_ERROR_UNKNOWN, "*fetches nothing*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/encodings-and-line-ends", test_encodings_and_line_ends);
  g_test_add_func ("/text/unmarked-utf16-may-begin-in-any-script",
                   test_unmarked_utf16_may_begin_in_any_script);
  g_test_add_func ("/text/padding-and-quotes", test_padding_and_quotes);
  g_test_add_func ("/text/json-strings", test_json_strings);
  g_test_add_func ("/text/indented-json", test_indented_json);
  g_test_add_func ("/text/lines-count-as-in-an-editor", test_lines_count_as_in_an_editor);
  g_test_add_func ("/text/cut-text-keeps-its-format", test_cut_text_keeps_its_format);
  g_test_add_func ("/text/broken-utf16-cannot-hide-in-a-comment",
                   test_broken_utf16_cannot_hide_in_a_comment);
  g_test_add_func ("/text/long-text-is-decoded-at-any-offset",
                   test_long_text_is_decoded_at_any_offset);
  g_test_add_func ("/text/other-files-are-named", test_other_files_are_named);

  return g_test_run ();
}

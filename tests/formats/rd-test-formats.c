#include "formats/rd-test-formats.h"

#include <string.h>

const char *const rd_test_fixtures[] = {
  "formats/version-1.redouble",
  "formats/gnome-3.38-nonsquare.saved",
  "formats/original-gameState-100moves.json",
  "formats/andstatus-v1.game2048.json",
  "formats/andstatus-v1-single.game2048.json",
  "formats/andstatus-v2.game2048.json",
  "formats/verse-5-by-3.vrs",
  "pasted/next-4x4-undo.txt",
  "pasted/state-setitem.txt",
  NULL,
};

char *
rd_test_read_text (const char *name)
{
  g_autoptr (GBytes) bytes = rd_test_read_data (name);
  const char *encoding = g_str_has_suffix (name, ".vrs") ? "ISO-8859-1" : "UTF-8";

  return g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "UTF-8",
                    encoding, NULL, NULL, NULL);
}

char *
rd_test_replace (const char *text, const char *find, const char *replace)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, find, replace, 1), ==, 1);

  return g_string_free (result, FALSE);
}

RdGame *
rd_test_import (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  RdGame *game = rd_formats_read (bytes, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (game);

  return game;
}

RdGame *
rd_test_import_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return rd_test_import (bytes);
}

RdGame *
rd_test_import_data (const char *name)
{
  g_autoptr (GBytes) bytes = rd_test_read_data (name);

  return rd_test_import (bytes);
}

void
rd_assert_refused (const char *text, RdFormatError code, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_formats_read (bytes, NULL, &error);

  if (error == NULL || !g_pattern_match_simple (message, error->message))
    g_error ("Expected “%s”, got “%s”", message, error != NULL ? error->message : "a game");

  g_assert_error (error, RD_FORMAT_ERROR, (int) code);
  g_assert_null (game);
}

void
rd_assert_faults (const char *good, const RdTestFault *faults, gsize n_faults)
{
  g_object_unref (rd_test_import_text (good));

  for (gsize i = 0; i < n_faults; i++)
    {
      g_autofree char *text = rd_test_replace (good, faults[i].find, faults[i].replace);

      rd_assert_refused (text, faults[i].code, faults[i].message);
    }
}

RdGame *
rd_test_long_game (guint n_moves)
{
  static const RdDirection circle[RD_N_DIRECTIONS] = {
    RD_DIRECTION_LEFT,
    RD_DIRECTION_DOWN,
    RD_DIRECTION_RIGHT,
    RD_DIRECTION_UP,
  };
  RdGame *game = rd_game_new_seeded (&(RdRules){ 8, 8, RD_ODDS_BRISK }, 1);

  for (guint i = 0; rd_game_get_length (game) < n_moves; i++)
    if (!rd_game_play (game, circle[i % RD_N_DIRECTIONS], i % 256))
      g_assert_false (rd_game_is_over (game));

  return game;
}

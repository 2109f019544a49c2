#include "fuzz/rd-fuzz.h"

#include "formats/rd-formats.h"
#include "support/rd-test.h"

#include <string.h>
#include <zlib.h>

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpuint (error->domain, ==, RD_FORMAT_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\n'));
}

static RdGame *
read_back (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  RdGame *game = rd_formats_read (bytes, NULL, &error);

  g_assert_no_error (error);

  return game;
}

static void
check_redouble_round_trip (RdGame *game)
{
  g_autoptr (GBytes) bytes = rd_formats_write_redouble (game, NULL, NULL);
  g_autoptr (RdGame) copy = read_back (bytes);

  rd_assert_same_history (game, copy);
  g_assert_cmpint (rd_game_get_facts (game)->started, ==, rd_game_get_facts (copy)->started);
}

/* Times are rounded on the first way out, and must stay as they are from then on. */
static void
check_verse_round_trip (RdGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rd_formats_write_verse (game, NULL, &error);
  g_autoptr (GBytes) again = NULL;
  g_autoptr (RdGame) copy = NULL;

  if (bytes == NULL)
    {
      g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_CANNOT_HOLD);
      return;
    }

  copy = read_back (bytes);
  again = rd_formats_write_verse (copy, NULL, NULL);

  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpuint (rd_game_get_length (copy), ==, rd_game_get_length (game));
  g_assert_true (
      rd_board_equal (&rd_game_get_position (copy)->board, &rd_game_get_position (game)->board));
}

static void
check_board_round_trip (const RdBoard *board, GBytes *(*write) (const RdBoard *, GError **) )
{
  g_autoptr (GBytes) bytes = write (board, NULL);
  g_autoptr (RdGame) copy = bytes != NULL ? read_back (bytes) : NULL;

  if (copy != NULL)
    g_assert_true (rd_board_equal (&rd_game_get_position (copy)->board, board));
  else
    g_assert_cmpuint (rd_board_best_tile (board), >, RD_TILE_MAX_START);
}

GBytes *
rd_fuzz_seal_next (const guint8 *data, gsize size)
{
  const guint32 checksum = GUINT32_TO_LE ((guint32) crc32_z (0, data, size));
  g_autoptr (GByteArray) sealed = g_byte_array_new ();
  g_autofree char *base64 = NULL;
  char *text;

  g_byte_array_append (sealed, data, (guint) size);
  g_byte_array_append (sealed, (const guint8 *) &checksum, sizeof checksum);
  base64 = g_base64_encode (sealed->data, sealed->len);
  text = g_strconcat ("REPLAY_v1RPL_B64_", base64, NULL);

  return g_bytes_new_take (text, strlen (text));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  /* No changed text would get past the checksum of 2048next, so its records are given bare. */
  const gboolean bare = size >= strlen ("RPL1") && memcmp (data, "RPL1", strlen ("RPL1")) == 0;
  g_autoptr (GBytes) bytes = bare ? rd_fuzz_seal_next (data, size) : g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_formats_read (bytes, NULL, &error);

  if (game == NULL)
    {
      check_refusal (error);
      return 0;
    }

  g_assert_no_error (error);
  check_redouble_round_trip (game);
  check_verse_round_trip (game);
  check_board_round_trip (&rd_game_get_position (game)->board, rd_formats_write_grid);
  check_board_round_trip (&rd_game_get_position (game)->board, rd_formats_write_code);

  return 0;
}

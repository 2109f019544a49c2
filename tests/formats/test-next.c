#include "formats/rd-test-formats.h"
#include "fuzz/rd-fuzz.h"

/* In hexadecimal: a 2x2 board with a 2 at the top left; and Right, a 2 there again, after 5 ms. */
#define START "52504c31 22 00 01 00 "
#define RIGHT "01 05 "

static char *
seal (const char *hex)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autoptr (GBytes) text = NULL;

  for (const char *p = hex; *p != '\0'; p += *p == ' ' ? 1 : 2)
    if (*p != ' ')
      g_byte_array_append (
          data, &(guint8){ g_ascii_xdigit_value (p[0]) << 4 | g_ascii_xdigit_value (p[1]) }, 1);

  text = rd_fuzz_seal_next (data->data, data->len);

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

static void
check_board (const char *hex, const char *board)
{
  g_autofree char *text = seal (hex);
  g_autoptr (RdGame) game = rd_test_import_text (text);

  rd_assert_board (&rd_game_get_position (game)->board, board);
}

static void
test_records (void)
{
  check_board (START RIGHT "84", "2,2/0,0");
  check_board (START "85 02 01 01 05", "0,4/2,0");
  check_board (START RIGHT "80 05", "2,0/0,0");
  check_board (START RIGHT RIGHT "02 05 81 02 05", "2,2/0,0");
  check_board (START "82 858585 83 07 02 8080" RIGHT, "2,2/0,0");
}

static void
test_times_are_kept (void)
{
  g_autoptr (RdGame) game = rd_test_import_data ("pasted/next-4x4.txt");

  g_assert_cmpint (rd_game_get_facts (game)->started, ==, 1798185600);
  g_assert_cmpuint (rd_history_get_move (rd_game_get_history (game), 0)->millis, ==, 100);
  g_assert_cmpuint (rd_history_get_move (rd_game_get_history (game), 2)->millis, ==, 134);
}

static void
test_bad_records (void)
{
  static const struct
  {
    const char *hex;
    RdFormatError code;
    const char *message;
  } faults[] = {
    { START RIGHT "00 05", RD_FORMAT_ERROR_INVALID, "2048next replay, move 2: Up moves nothing" },
    { START "85 04 01 00 05", RD_FORMAT_ERROR_INVALID, "*move 1: a move needs a direction*" },
    { START "85 01 8002 00 05", RD_FORMAT_ERROR_INVALID, "*move 1: a move needs a direction*" },
    { START RIGHT "81 02 05", RD_FORMAT_ERROR_INVALID, "*more moves are undone than were made" },
    { START "84" RIGHT, RD_FORMAT_ERROR_INVALID, "*: the game goes on after its end" },
    { START "01 85", RD_FORMAT_ERROR_INVALID, "*: the file is cut short" },
    { START "83 07 ffffffffffffffffffff01", RD_FORMAT_ERROR_INVALID, "*: the file is cut short" },
    { START "83 02 09 6669626f6e61636369", RD_FORMAT_ERROR_UNSUPPORTED, "*Fibonacci*" },
    { START "86", RD_FORMAT_ERROR_UNSUPPORTED, "*needs a newer Redouble" },
    { "52504c31 29 00 01 00", RD_FORMAT_ERROR_INVALID, "*: a board must have 2 to 8*" },
    { "52504c31 22 00 02 00 00", RD_FORMAT_ERROR_INVALID, "*: a starting tile must be*" },
    { "52504c31 22 00 00", RD_FORMAT_ERROR_INVALID, "*: the starting board has no tiles" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = seal (faults[i].hex);

      rd_assert_refused (text, faults[i].code, faults[i].message);
    }
}

static void
test_text_may_be_wrapped_but_not_damaged (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "cG93", "cG94", invalid, "2048next replay, line 1: the checksum is wrong*" },
    { "9Kg", "", invalid, "*: the checksum is wrong*" },
    { "cG93", "cG!3", invalid, "*: the checksum is wrong*" },
  };
  g_autofree char *text = rd_test_read_text ("pasted/next-4x3.txt");
  g_autofree char *unpadded = rd_test_replace (text, "==", "");
  g_autofree char *wrapped = rd_test_replace (unpadded, "MTQA", "MT \r\nQA");

  rd_assert_faults (wrapped, faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/next/records", test_records);
  g_test_add_func ("/next/times-are-kept", test_times_are_kept);
  g_test_add_func ("/next/bad-records", test_bad_records);
  g_test_add_func ("/next/text-may-be-wrapped-but-not-damaged",
                   test_text_may_be_wrapped_but_not_damaged);

  return g_test_run ();
}

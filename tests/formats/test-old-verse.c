#include "formats/rd-test-formats.h"

static guint
count_moves (const char *text)
{
  g_autoptr (RdGame) game = rd_test_import_text (text);

  return rd_game_get_length (game);
}

/* A space is Up, and then a 2 at the top left. That cell is free after "%'", and not after "!#". */
static void
test_a_last_space_is_a_move_if_it_can_be (void)
{
  g_assert_cmpuint (count_moves ("replay_%'"), ==, 0);
  g_assert_cmpuint (count_moves ("replay_%' \r\n\n"), ==, 1);
  g_assert_cmpuint (count_moves ("```\nreplay_%' \n```"), ==, 1);
  g_assert_cmpuint (count_moves ("\"replay_%' \""), ==, 1);
  g_assert_cmpuint (count_moves ("\"replay_%'\" "), ==, 0);
  g_assert_cmpuint (count_moves ("replay_%'    "), ==, 1);
  g_assert_cmpuint (count_moves ("replay_!# "), ==, 0);
  g_assert_cmpuint (count_moves ("replay_! "), ==, 0);
}

static void
test_wrapped_and_windows_text (void)
{
  g_autofree char *text = rd_test_read_text ("pasted/verse-old-4x4.txt");
  g_autofree char *wrapped = rd_test_replace (text, "#", "\r\n#");
  g_autofree char *windows = g_convert (text, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);

  g_assert_cmpuint (count_moves (wrapped), ==, 60);
  g_assert_cmpuint (count_moves (windows), ==, 60);
}

static void
test_faults (void)
{
  const RdFormatError invalid = RD_FORMAT_ERROR_INVALID;
  const RdTestFault faults[] = {
    { "3x3", "5x3", invalid, "Older 2048verse replay, line 1, column 1: *2 to 4 columns*" },
    { "3x3!8F", "3x", invalid, "*: the file is cut short" },
    { "8F", "", invalid, "*: the file is cut short" },
    { "8", "!", invalid, "*column 12: a starting tile must be*" },
    { "F", "€", invalid, "*column 13: this text does not belong here" },
    { "F", "O", invalid, "Older 2048verse replay, move 1: a move needs*" },
  };

  rd_assert_faults ("replay_3x3!8F", faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/old-verse/a-last-space-is-a-move-if-it-can-be",
                   test_a_last_space_is_a_move_if_it_can_be);
  g_test_add_func ("/old-verse/wrapped-and-windows-text", test_wrapped_and_windows_text);
  g_test_add_func ("/old-verse/faults", test_faults);

  return g_test_run ();
}

#include "formats/rd-test-formats.h"
#include "fuzz/rd-fuzz.h"

#include <string.h>

#define N_CHANGES 500

/* What is left of a cut file is refused, or else has every move. 2048verse has no count and no end
 * mark, so there it may also be a shorter game. */
static void
test_cut_files_lose_no_moves (void)
{
  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    {
      g_autoptr (GBytes) whole = rd_test_read_data (*name);
      g_autoptr (RdGame) game = rd_test_import (whole);

      for (gsize size = 0; size < g_bytes_get_size (whole); size++)
        {
          g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, size);
          g_autoptr (RdGame) rest = rd_formats_read (cut, NULL, NULL);
          const char *data = g_bytes_get_data (whole, NULL);
          g_autofree char *text = g_strchomp (g_strndup (data, size));

          LLVMFuzzerTestOneInput ((const guint8 *) data, size);

          /* A replay's count is optional, so one that ends just before it is whole. */
          if (rest == NULL || g_str_has_suffix (text, "\nmoves"))
            continue;

          if (g_str_has_suffix (*name, ".vrs"))
            g_assert_cmpuint ((gsize) 3 * (rd_game_get_length (game) - rd_game_get_length (rest)),
                              ==, g_bytes_get_size (whole) - size);
          else
            g_assert_true (rd_board_equal (&rd_game_get_position (game)->board,
                                           &rd_game_get_position (rest)->board));
        }
    }
}

static void
test_changed_bytes_are_noticed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (const char *const *name = rd_test_fixtures; *name != NULL; name++)
    {
      g_autoptr (RdGame) whole = rd_test_import_data (*name);
      guint n_refused = 0;

      for (guint i = 0; i < N_CHANGES; i++)
        {
          g_autoptr (GBytes) bytes = NULL;
          g_autoptr (RdGame) game = NULL;
          gsize size;
          g_autofree guint8 *data = g_bytes_unref_to_data (rd_test_read_data (*name), &size);
          const guint8 borrowed = data[g_rand_int_range (rand, 0, (gint32) size)];

          data[g_rand_int_range (rand, 0, (gint32) size)] = i % 2 == 0 ? borrowed
                                                                       : (guint8) g_rand_int (rand);
          bytes = g_bytes_new (data, size);
          game = rd_formats_read (bytes, NULL, NULL);
          n_refused += game == NULL;

          LLVMFuzzerTestOneInput (data, size);

          /* These formats have a final board or a checksum to give a change away. */
          if (game != NULL &&
              (strstr (*name, "andstatus") != NULL || strstr (*name, "next") != NULL))
            g_assert_true (rd_board_equal (&rd_game_get_position (game)->board,
                                           &rd_game_get_position (whole)->board));
        }

      g_assert_cmpuint (n_refused, >, N_CHANGES / 5);
    }
}

static void
test_findings_stay_fixed (void)
{
  g_autoptr (GDir)
      folder = g_dir_open (g_test_get_filename (G_TEST_DIST, "data", "findings", NULL), 0, NULL);
  const char *name;
  guint count = 0;

  g_assert_nonnull (folder);

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename ("findings", name, NULL);
      g_autoptr (GBytes) bytes = rd_test_read_data (path);

      g_test_message ("%s", name);
      LLVMFuzzerTestOneInput (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      count++;
    }

  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/damage/cut-files-lose-no-moves", test_cut_files_lose_no_moves);
  g_test_add_func ("/damage/changed-bytes-are-noticed", test_changed_bytes_are_noticed);
  g_test_add_func ("/damage/findings-stay-fixed", test_findings_stay_fixed);

  return g_test_run ();
}

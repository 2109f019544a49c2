#include "formats/rd-formats.h"
#include "library/transfer/rd-import.h"
#include "store/rd-test-store.h"

static void
add_game (RdImport *import, RdGame *game)
{
  g_autoptr (GBytes) bytes = rd_formats_write_redouble (game, NULL, NULL);

  rd_import_add_bytes (import, bytes);
}

static RdImport *
new_import (guint n_games)
{
  RdImport *import = rd_import_new ();

  for (guint seed = 100; seed < 100 + n_games; seed++)
    {
      g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, seed, 30);

      add_game (import, game);
    }

  return import;
}

static GPtrArray *
run (RdLibrary *library, RdImport *import, GCancellable *cancellable, GError **error)
{
  rd_library_import_async (library, import, cancellable, rd_test_done_cb, NULL);

  return rd_library_import_finish (library, rd_test_wait (), error);
}

static void
test_games_are_stored_and_announced (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (GPtrArray) games = NULL;
  guint n_changes = 0;

  g_signal_connect_swapped (library, "changed", G_CALLBACK (rd_test_count_cb), &n_changes);
  games = run (library, new_import (3), NULL, NULL);

  g_assert_cmpuint (games->len, ==, 3);
  g_assert_cmpuint (n_changes, ==, 1);

  for (guint i = 0; i < games->len; i++)
    rd_assert_stored (games->pdata[i]);

  rd_test_close (library);
}

static void
test_one_bad_source_adds_nothing (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("hello", 5, NULL);
  g_autoptr (GError) error = NULL;
  RdLibrary *library = rd_test_library ();
  RdImport *import = new_import (2);

  rd_import_add_stream (import, stream, "the pipe");
  g_assert_null (run (library, import, NULL, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_UNKNOWN);
  g_assert_true (g_str_has_prefix (error->message, "the pipe: "));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  g_assert_null (rd_library_get_fault (library));
  rd_test_close (library);
}

static void
test_cancelling_adds_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  RdLibrary *library = rd_test_library ();

  g_cancellable_cancel (cancellable);
  g_assert_null (run (library, new_import (2), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_test_close (library);
}

static void
test_the_game_in_play_stands_in_for_its_export (void)
{
  g_autoptr (RdGame) stored = rd_test_store_game (4, 1, 20);
  g_autoptr (GPtrArray) games = NULL;
  RdLibrary *library = rd_test_library ();
  RdImport *import = rd_import_new ();

  add_game (import, stored);
  games = run (library, import, NULL, NULL);
  g_assert_true (games->pdata[0] == rd_test_get_game (library));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/import/games-are-stored-and-announced", test_games_are_stored_and_announced);
  rd_test_store_add ("/import/one-bad-source-adds-nothing", test_one_bad_source_adds_nothing);
  rd_test_store_add ("/import/cancelling-adds-nothing", test_cancelling_adds_nothing);
  rd_test_store_add ("/import/the-game-in-play-stands-in-for-its-export",
                     test_the_game_in_play_stands_in_for_its_export);

  return rd_test_store_run ();
}

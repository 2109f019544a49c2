#include "store/rd-test-store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

void
rd_test_remove (const char *path)
{
  g_autoptr (GDir) files = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL
                                                                      : g_dir_open (path, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      rd_test_remove (child);
    }

  g_assert_true (g_remove (path) == 0 || errno == ENOENT);
}

void
rd_test_store_clear (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "redouble", NULL);

  while (g_main_context_iteration (NULL, FALSE))
    continue;

  rd_test_remove (folder);
}

static void
run_then_tidy (gconstpointer test)
{
  ((GTestFunc) test) ();
  rd_test_store_clear ();
}

void
rd_test_store_add (const char *name, GTestFunc test)
{
  g_test_add_data_func (name, (gconstpointer) test, run_then_tidy);
}

int
rd_test_store_run (void)
{
  g_autofree char *home = g_dir_make_tmp ("redouble-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);

  status = g_test_run ();
  g_rmdir (home);

  return status;
}

static RdStore *
open_store (void)
{
  return rd_store_new (NULL, RD_STORE_FOREGROUND);
}

RdSession *
rd_test_session (void)
{
  g_autoptr (RdStore) store = open_store ();

  return rd_session_new (store);
}

RdLibrary *
rd_test_library (void)
{
  RdLibrary *library = rd_library_new (NULL, RD_STORE_FOREGROUND);

  rd_library_catch_up (library);

  return library;
}

void
rd_test_wait_for_jobs (RdLibrary *library)
{
  rd_test_wait_until (!rd_job_queue_get_busy (rd_library_get_jobs (library)));

  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
rd_test_close (RdLibrary *library)
{
  rd_library_close (library);
  rd_test_wait_for_jobs (library);
  g_assert_finalize_object (library);
}

RdGame *
rd_test_get_game (RdLibrary *library)
{
  return rd_session_get_game (rd_library_get_session (library));
}

gboolean
rd_test_flush (RdAutosave *autosave)
{
  g_autoptr (GPtrArray) unsaved = NULL;

  rd_autosave_flush_async (autosave, rd_test_done_cb, NULL);
  unsaved = rd_autosave_flush_finish (autosave, rd_test_wait ());

  return unsaved->len == 0;
}

void
rd_test_save (RdSession *session)
{
  g_autoptr (GError) error = NULL;

  rd_session_save (session, NULL, &error);
  g_assert_no_error (error);
}

RdGame *
rd_test_load (gint64 id)
{
  g_autoptr (RdStore) store = open_store ();
  g_autoptr (GError) error = NULL;
  RdGame *game = rd_store_load (store, id, NULL, &error);

  g_assert_no_error (error);

  return game;
}

gint64
rd_test_id (RdGame *game)
{
  return rd_game_get_receipt (game)->id;
}

gint64
rd_test_current_id (void)
{
  g_autoptr (RdStore) store = open_store ();
  RdReceipt receipt;

  g_assert_true (rd_store_peek_current (store, &receipt, NULL));

  return receipt.id;
}

guint
rd_test_count_games (void)
{
  g_autoptr (RdStore) store = open_store ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) games = rd_store_list (store, NULL, &error);

  g_assert_no_error (error);

  return games->len;
}

RdGame *
rd_test_store_game (guint side, guint32 seed, guint n_moves)
{
  g_autoptr (RdSession) session = rd_test_session ();

  return g_object_ref (rd_test_start (session, side, seed, n_moves));
}

RdGame *
rd_test_start (RdSession *session, guint side, guint32 seed, guint n_moves)
{
  g_autoptr (RdGame)
      seeded = rd_test_random_game (&(RdRules){ side, side, RD_ODDS_BRISK }, seed, n_moves);
  const guint length = rd_game_get_length (seeded);
  RdFacts facts = *rd_game_get_facts (seeded);
  g_autoptr (RdGame) game = NULL;

  facts.ranked = TRUE;
  game = rd_game_new_full (rd_history_copy (rd_game_get_history (seeded), length), &facts, length);
  rd_session_start (session, game);
  rd_test_save (session);

  return rd_session_get_game (session);
}

void
rd_test_diverge (RdSession *session)
{
  RdGame *game = rd_session_get_game (session);
  const guint cursor = rd_game_get_cursor (game);
  const guint ahead = cursor < rd_game_get_length (game)
                          ? rd_history_get_move (rd_game_get_history (game), cursor)->direction
                          : RD_N_DIRECTIONS;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (direction != ahead && rd_session_move (session, direction, 100))
      return;

  g_assert_not_reached ();
}

char *
rd_test_store_path (void)
{
  g_autoptr (RdStore) store = open_store ();
  g_autofree char *folder = g_path_get_dirname (rd_store_get_path (store));

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);

  return g_strdup (rd_store_get_path (store));
}

void
rd_test_execute (const char *sql)
{
  g_autofree char *path = rd_test_store_path ();
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

void
rd_assert_stored (RdGame *game)
{
  g_autoptr (RdGame) stored = rd_test_load (rd_test_id (game));
  const RdFacts *expected = rd_game_get_facts (game);
  const RdFacts *actual = rd_game_get_facts (stored);

  rd_assert_same_history (stored, game);
  g_assert_cmpuint (rd_game_get_cursor (stored), ==, rd_game_get_cursor (game));
  g_assert_cmpuint (actual->seed, ==, expected->seed);
  g_assert_cmpint (actual->started, ==, expected->started);
  g_assert_cmpuint (actual->undos, ==, expected->undos);
  g_assert_cmpuint (actual->hints, ==, expected->hints);
  g_assert_cmpint (actual->ranked, ==, expected->ranked);
  g_assert_cmpint (actual->branch, ==, expected->branch);
  g_assert_cmpint (actual->celebrated, ==, expected->celebrated);
}

void
rd_assert_store_sound (void)
{
  g_autoptr (RdStore) store = open_store ();
  guint n_games;
  g_auto (GStrv) problems = rd_store_check (store, &n_games, NULL);

  g_assert_cmpstr (problems[0], ==, NULL);
}

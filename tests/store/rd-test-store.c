#include "store/rd-test-store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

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
    ;

  rd_test_remove (folder);
}

static void
run_then_tidy (gconstpointer test)
{
  /* So that rd_game_new() deals the same games each time. One in fifty is lost within 40 moves. */
  g_random_set_seed (g_str_hash (g_test_get_path ()));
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
  /* Flatpak's build sets TMPDIR, as no export may go to its /tmp. g_get_tmp_dir() would keep it. */
  const char *base = g_getenv ("TMPDIR");
  g_autofree char *home = g_build_filename (base != NULL ? base : "/tmp", "redouble-test-XXXXXX",
                                            NULL);
  int status;

  /* Temporary folders too, as a killed process leaves them behind. */
  g_assert_nonnull (g_mkdtemp (home));
  g_setenv ("TMPDIR", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);

  status = g_test_run ();
  rd_test_remove (home);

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
  rd_test_wait_until (!rd_jobs_get_busy (rd_library_get_jobs (library)));

  while (g_main_context_iteration (NULL, FALSE))
    ;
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
rd_test_flush (RdSaver *saver)
{
  g_autoptr (GPtrArray) unsaved = NULL;

  rd_saver_flush_async (saver, rd_test_done_cb, NULL);
  unsaved = rd_saver_flush_finish (saver, rd_test_wait ());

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
  rd_test_count_rows (sql);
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

char *
rd_test_path (const char *name)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  return g_build_filename (folder, name, NULL);
}

void
rd_test_copy_file (const char *from, const char *to)
{
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (from, &contents, &size, NULL));
  g_assert_true (truncate (to, 0) == 0 || errno == ENOENT);
  g_assert_true (
      g_file_set_contents_full (to, contents, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
rd_test_use_fixture (int version)
{
  g_autofree char *name = g_strdup_printf ("games-version-%d.db", version);
  g_autofree char *fixture = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autofree char *path = rd_test_store_path ();

  rd_test_copy_file (fixture, path);
}

void
rd_test_back_up (const char *path)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdBackup) backup = rd_backup_new (store, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  rd_test_copy_file (rd_scratch_get_path (backup->scratch), path);
}

void
rd_test_purge (RdStore *store)
{
  g_autoptr (GArray) ids = rd_store_list_deleted (store);

  g_assert_true (rd_store_purge (store, ids, NULL));
}

gboolean
rd_test_restore (const char *path, RdRestored *restored, GError **error)
{
  g_autoptr (RdLibrary) library = rd_library_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gboolean done;

  rd_library_restore_async (library, file, NULL, rd_test_done_cb, NULL);
  done = rd_library_restore_finish (library, rd_test_wait (), restored, error);
  rd_test_wait_for_jobs (library);

  return done;
}

guint64
rd_test_top_score (gboolean unassisted)
{
  g_autoptr (RdStore) store = open_store ();
  g_autoptr (GArray) top =
      rd_store_rank (store, &(RdRanking){ .any_odds = TRUE, .unassisted = unassisted }, 1, NULL);
  g_autoptr (RdGame) replay = NULL;
  const RdSummary *row;

  if (top->len == 0)
    return 0;

  row = &g_array_index (top, RdSummary, 0);
  replay = rd_test_load (row->id);
  g_assert_cmpuint (rd_history_position_at (rd_game_get_history (replay), row->length).score, ==,
                    row->at_end.score);

  return row->at_end.score;
}

static int
count_row_cb (void *count, int n_columns, char **values, char **names)
{
  ++*(guint *) count;

  return 0;
}

guint
rd_test_count_rows (const char *sql)
{
  g_autofree char *path = rd_test_store_path ();
  guint count = 0;
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 60000);
  g_assert_cmpint (sqlite3_exec (db, sql, count_row_cb, &count, NULL), ==, SQLITE_OK);
  sqlite3_close (db);

  return count;
}

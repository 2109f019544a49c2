#include "store/db/rd-connection.h"
#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Everything that version 1 stored, as text. */
static char *
dump (const char *path)
{
  static const char *const queries[] = {
    "SELECT id, revision, family, seed, columns, rows, odds, started, added, deleted, ranked,"
    " branch, imported, celebrated, undos, hints, length, cursor, hex(start_board), start_score,"
    " hex(cursor_board), cursor_score, hex(board), score, millis FROM games",
    "SELECT * FROM moves",
    "SELECT current FROM state",
  };
  g_autofree char *uri = g_strconcat ("file:", path, "?immutable=1", NULL);
  GString *text = g_string_new (NULL);
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open_v2 (uri, &db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL), ==,
                   SQLITE_OK);

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++)
    {
      char **cells;
      int n_rows;
      int n_columns;

      g_assert_cmpint (sqlite3_get_table (db, queries[i], &cells, &n_rows, &n_columns, NULL), ==,
                       SQLITE_OK);

      for (int j = n_columns; j < (n_rows + 1) * n_columns; j++)
        g_string_append_printf (text, "%s ", cells[j] != NULL ? cells[j] : "-");

      sqlite3_free_table (cells);
    }

  sqlite3_close (db);

  return g_string_free (text, FALSE);
}

static void
assert_migrated_whole (void)
{
  g_autofree char *fixture = g_test_build_filename (G_TEST_DIST, "data", "games-version-1.db",
                                                    NULL);
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *kept_path = rd_test_path ("games.db.version-1");
  g_autofree char *expected = dump (fixture);
  g_autofree char *migrated = NULL;
  g_autofree char *kept = NULL;

  rd_assert_store_sound ();
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM pragma_user_version WHERE user_version > 1"),
                    ==, 1);

  migrated = dump (path);
  kept = dump (kept_path);
  g_assert_cmpstr (migrated, ==, expected);
  g_assert_cmpstr (kept, ==, expected);
}

static void
test_version_1_survives_a_full_disk_at_every_step (void)
{
  guint nth = 0;
  gboolean tripped;

  do
    {
      rd_test_store_clear ();
      rd_test_use_fixture (1);
      rd_test_disk_break (++nth, TRUE, SQLITE_FULL);

      /* Migrated or not, the games can be read. */
      g_assert_cmpuint (rd_test_count_games (), ==, 5);
      tripped = rd_test_disk_mend ();
      assert_migrated_whole ();
    }
  while (tripped);

  g_test_message ("%u steps", nth - 1);
  g_assert_cmpuint (nth, >, 30);
}

static void
test_version_1_survives_a_kill_at_every_step (void)
{
  guint nth = 0;
  int status;

  do
    {
      pid_t child;

      rd_test_store_clear ();
      rd_test_use_fixture (1);
      nth++;
      child = fork ();

      if (child == 0)
        {
          rd_test_disk_break (nth, FALSE, RD_TEST_DISK_KILL);
          _exit (rd_test_count_games () != 5);
        }

      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      assert_migrated_whole ();
    }
  while (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  g_assert_cmpint (status, ==, 0);
  g_assert_cmpuint (nth, >, 30);
}

static void
test_old_games_that_had_help_have_no_unassisted_score (void)
{
  g_autoptr (RdGame) game = NULL;

  rd_test_use_fixture (1);
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, 240);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, 0);

  /* Numbers go on from where they were. */
  game = rd_test_store_game (4, 1, 5);
  g_assert_cmpint (rd_test_id (game), ==, 6);
}

static void
test_a_bad_game_does_not_stop_the_migration (void)
{
  g_autoptr (RdGame) game = NULL;

  rd_test_use_fixture (2);
  rd_test_execute (
      "PRAGMA ignore_check_constraints = 1; UPDATE games SET cursor = -1 WHERE id = 9");
  game = rd_test_store_game (4, 1, 5);
  g_assert_cmpint (rd_test_id (game), ==, 11);
}

static void
test_what_version_2_left_half_written_goes (void)
{
  rd_test_use_fixture (2);
  rd_test_execute ("UPDATE games SET holder = 77 WHERE id = 9;"
                   "INSERT INTO moves VALUES (9, 36, 0, 0, 1, NULL)");
  rd_assert_store_sound ();
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves WHERE game = 9"), ==, 35);
}

static void
test_times_to_tiles_are_filled_in (void)
{
  rd_test_use_fixture (2);

  /* A record of the finished game 7, which has its last ten moves to itself. */
  rd_test_execute ("CREATE TEMP TABLE record AS SELECT * FROM games WHERE id = 7;"
                   "UPDATE record SET id = 1000000009, record_of = 7, shared = 222;"
                   "INSERT INTO games SELECT * FROM record;"
                   "INSERT INTO moves SELECT 1000000009, number, direction, cell, tile, millis"
                   " FROM moves WHERE game = 7 AND number > 222;"
                   "CREATE TABLE expected AS SELECT id, tile_times FROM games"
                   " WHERE tile_times IS NOT NULL AND ranked;"
                   "UPDATE games SET tile_times = NULL");
  rd_assert_store_sound ();

  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM expected"), >=, 2);
  g_assert_cmpuint (
      rd_test_count_rows ("SELECT * FROM expected EXCEPT SELECT id, tile_times FROM games"), ==, 0);
}

static void
test_a_day_that_ranked_twice_ranks_once (void)
{
  rd_test_use_fixture (2);
  rd_test_execute ("UPDATE games SET day = 20261224 WHERE id IN (6, 9) OR record_of IN (6, 9);"
                   "INSERT INTO played_days VALUES (20261224)");
  rd_assert_store_sound ();

  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games WHERE ranked AND id = 6"), ==, 1);
  g_assert_cmpuint (
      rd_test_count_rows ("SELECT DISTINCT family FROM games WHERE ranked AND day = 20261224"), ==,
      1);
}

/* Takes the file to a made-up next version. */
static gboolean
migrate_with (const char *step, GError **error)
{
  const char *const migrations[] = { rd_schema.migrations[0], rd_schema.migrations[1],
                                     rd_schema.migrations[2], step };
  const RdSchema next = { rd_schema.application_id, G_N_ELEMENTS (migrations), migrations, NULL };
  g_autofree char *path = rd_test_store_path ();
  g_autoptr (RdDatabase) db = rd_database_new (path, &next, RD_STORE_FOREGROUND);

  rd_connection_ensure (db, RD_ACCESS_WRITE);
  rd_database_begin (db, RD_ACCESS_WRITE);

  return rd_database_end (db, error);
}

static void
test_a_migration_backs_up_and_is_atomic (void)
{
  static const char *const slips[] = { "DELETE FROM moves; SELECT nonsense", "DELETE FROM games" };
  g_autofree char *backup_path = rd_test_path ("games.db.version-3");
  g_autoptr (RdStore) backup = rd_store_new (backup_path, RD_STORE_FOREGROUND);
  g_autoptr (RdGame) game = rd_test_store_game (6, 1, 600);
  g_autoptr (RdGame) kept = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (migrate_with (slips[i], &error));
      g_assert_error (error, RD_STORE_ERROR, RD_STORE_ERROR_BUG);
      rd_assert_store_sound ();
      rd_assert_stored (game);
    }

  g_assert_true (migrate_with ("DELETE FROM moves; ALTER TABLE games ADD note TEXT", NULL));
  kept = rd_store_load (backup, 1, NULL, NULL);
  rd_assert_same_history (kept, game);
}

static void
test_rebuilding_the_games_keeps_their_moves (void)
{
  g_autoptr (RdGame) game G_GNUC_UNUSED = rd_test_store_game (6, 1, 600);

  g_assert_true (migrate_with ("CREATE TABLE rebuilt (id INTEGER PRIMARY KEY);"
                               "INSERT INTO rebuilt SELECT id FROM games;"
                               "DROP TABLE games; ALTER TABLE rebuilt RENAME TO games",
                               NULL));
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==, 600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/migration/version-1-survives-a-full-disk-at-every-step",
                     test_version_1_survives_a_full_disk_at_every_step);
  rd_test_store_add ("/migration/version-1-survives-a-kill-at-every-step",
                     test_version_1_survives_a_kill_at_every_step);
  rd_test_store_add ("/migration/old-games-that-had-help-have-no-unassisted-score",
                     test_old_games_that_had_help_have_no_unassisted_score);
  rd_test_store_add ("/migration/a-migration-backs-up-and-is-atomic",
                     test_a_migration_backs_up_and_is_atomic);
  rd_test_store_add ("/migration/rebuilding-the-games-keeps-their-moves",
                     test_rebuilding_the_games_keeps_their_moves);
  rd_test_store_add ("/migration/a-bad-game-does-not-stop-the-migration",
                     test_a_bad_game_does_not_stop_the_migration);
  rd_test_store_add ("/migration/what-version-2-left-half-written-goes",
                     test_what_version_2_left_half_written_goes);
  rd_test_store_add ("/migration/times-to-tiles-are-filled-in", test_times_to_tiles_are_filled_in);
  rd_test_store_add ("/migration/a-day-that-ranked-twice-ranks-once",
                     test_a_day_that_ranked_twice_ranks_once);

  return rd_test_store_run ();
}

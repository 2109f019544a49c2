/* What people and other programs do to the games file while it is in use. */

#include "store/rd-test-store.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

/* Whether another process sees a lock on @byte. */
static gboolean
is_locked (const char *path, off_t byte)
{
  const pid_t child = fork ();
  int status;

  if (child == 0)
    {
      struct flock lock = { .l_type = F_WRLCK, .l_start = byte, .l_len = 1 };

      _exit (fcntl (open (path, O_RDWR), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK);
    }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);

  return WEXITSTATUS (status);
}

static void
test_locks_outlast_a_look_at_the_file (void)
{
  /* Where SQLite says that it is connected, in the file and in the log's index. */
  static const struct
  {
    const char *name;
    off_t byte;
  } locks[] = { { "games.db", 0x40000002 }, { "games.db-shm", 128 } };

  for (guint i = 0; i < G_N_ELEMENTS (locks); i++)
    {
      g_autofree char *path = rd_test_path (locks[i].name);
      RdSession *first = rd_test_session ();
      RdSession *second = rd_test_session ();

      rd_test_start (first, 4, 1, 10);
      rd_test_start (second, 4, 2, 10);
      g_assert_cmpint (close (open (path, O_RDONLY)), ==, 0);
      g_assert_true (is_locked (path, locks[i].byte));

      g_assert_finalize_object (first);
      g_assert_true (is_locked (path, locks[i].byte));
      g_assert_finalize_object (second);
      g_assert_false (is_locked (path, locks[i].byte));
    }
}

static void
play_on (RdSession *session, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      rd_test_diverge (session);
      rd_test_save (session);
    }
}

typedef enum
{
  BY_RENAME = 1 << 0,        /* or else by copying */
  AFTER_CHECKPOINT = 1 << 1, /* the log has been started over since the backup */
  PLAIN_COPY = 1 << 2,       /* the backup is the closed file itself */
  OTHER_LOOKS_FIRST = 1 << 3,
  THEN_QUIT = 1 << 4, /* without another move */
  ALL_WAYS = 1 << 5,
} Way;

static void
check_replacing (Way way)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  g_autoptr (RdGame) old = rd_test_store_game (6, 1, 900);
  g_autoptr (RdGame) game = rd_test_store_game (8, 2, 300);
  RdSession *session = rd_test_session ();

  if (way & PLAIN_COPY)
    rd_test_copy_file (path, backup);
  else
    rd_test_back_up (backup);

  rd_session_resume (session, game);
  play_on (session, 5);

  if (way & AFTER_CHECKPOINT)
    {
      g_autoptr (RdGame) later G_GNUC_UNUSED = rd_test_store_game (7, 3, 2000);

      rd_store_checkpoint (rd_session_get_store (session));
      play_on (session, 5);
    }

  if (way & BY_RENAME)
    g_assert_cmpint (g_rename (backup, path), ==, 0);
  else
    rd_test_copy_file (backup, path);

  if (way & OTHER_LOOKS_FIRST)
    rd_assert_store_sound ();

  if (!(way & THEN_QUIT))
    play_on (session, 5);

  g_assert_finalize_object (session);
  rd_assert_store_sound ();
  rd_assert_stored (old);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);

  if (!(way & THEN_QUIT))
    rd_assert_stored (game);
}

static void
test_a_backup_may_take_the_files_place (void)
{
  for (Way way = 0; way < ALL_WAYS; way++)
    {
      check_replacing (way);
      rd_test_store_clear ();
    }
}

static void
test_a_first_release_may_take_the_files_place (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 8, 1, 50);

  rd_test_use_fixture (1);
  play_on (session, 3);

  rd_assert_store_sound ();
  rd_assert_stored (game);
  g_assert_cmpuint (rd_test_count_games (), ==, 6);
}

/* Leaves the file and its log as a crash would. */
static RdGame *
crash (void)
{
  static const char *const names[] = { "games.db", "games.db-wal" };
  RdSession *session = rd_test_session ();
  RdGame *game = g_object_ref (rd_test_start (session, 8, 7, 400));
  char *contents[2];
  gsize sizes[2];

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *path = rd_test_path (names[i]);

      g_assert_true (g_file_get_contents (path, &contents[i], &sizes[i], NULL));
    }

  g_assert_finalize_object (session);

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *path = rd_test_path (names[i]);

      g_assert_true (g_file_set_contents (path, contents[i], (gssize) sizes[i], NULL));
      g_free (contents[i]);
    }

  return game;
}

static void
test_a_copied_folder_keeps_its_log (void)
{
  g_autoptr (RdGame) game = crash ();

  rd_assert_stored (game);
}

static void
test_the_log_of_a_crash_spares_a_backup (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  g_autoptr (RdGame) old = rd_test_store_game (6, 1, 900);

  rd_test_back_up (backup);
  g_object_unref (crash ());
  rd_test_copy_file (backup, path);

  rd_assert_store_sound ();
  rd_assert_stored (old);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
}

static void
test_a_file_that_is_moved_away_is_made_whole (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *away = rd_test_path ("away.db");
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdStore) moved = rd_store_new (away, RD_STORE_BACKGROUND);
  g_autoptr (RdGame) there = NULL;
  RdGame *game = rd_test_start (session, 4, 1, 20);

  g_assert_cmpint (g_rename (path, away), ==, 0);
  play_on (session, 1);

  there = rd_store_load (moved, 1, NULL, NULL);
  g_assert_cmpuint (rd_game_get_length (there), ==, 20);
  rd_assert_stored (game);
}

static void
test_a_deleted_log_is_not_lost (void)
{
  g_autofree char *log = rd_test_path ("games.db-wal");
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) first = g_object_ref (rd_test_start (session, 4, 1, 20));

  g_assert_cmpint (g_unlink (log), ==, 0);
  rd_assert_stored (rd_test_start (session, 4, 2, 20));
  rd_assert_stored (first);
}

static void
test_the_librarys_files_are_known_through_any_link (void)
{
  static const char *const names[] = { "games.db", "games.db-wal",      "games.db-shm", "soft",
                                       "hard",     "here/games.db-wal", "copy" };
  g_autoptr (RdGame) game G_GNUC_UNUSED = rd_test_store_game (4, 1, 5);
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *soft = rd_test_path ("soft");
  g_autofree char *hard = rd_test_path ("hard");
  g_autofree char *here = rd_test_path ("here");
  g_autofree char *copy = rd_test_path ("copy");
  g_autofree char *backup = rd_test_path ("backup");

  g_assert_cmpint (symlink (path, soft) | link (path, hard) | symlink (".", here), ==, 0);
  rd_test_copy_file (path, copy);
  rd_test_back_up (backup);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *target = rd_test_path (names[i]);

      g_assert_true (rd_store_is_library_file (store, target));
    }

  g_assert_false (rd_store_is_library_file (store, backup));
}

static void
test_a_file_that_comes_back_gets_its_log_back (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *away = rd_test_path ("away.db");
  g_autoptr (RdGame) game = crash ();

  g_assert_cmpint (g_rename (path, away), ==, 0);
  g_object_unref (crash ());
  g_assert_cmpint (g_rename (away, path), ==, 0);

  rd_assert_stored (game);
  rd_assert_store_sound ();
}

static void
test_the_log_of_a_first_release_spares_a_backup (void)
{
  /* One makes the file grow, and so has its first page. */
  static const char *const changes[] = { "UPDATE games SET undos = 7", "CREATE TABLE more (a)" };
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  g_autoptr (RdGame) game = rd_test_store_game (6, 1, 900);

  rd_test_back_up (backup);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      sqlite3 *db;

      rd_test_use_fixture (1);
      sqlite3_open (path, &db);
      sqlite3_db_config (db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
      g_assert_cmpint (sqlite3_exec (db, changes[i], NULL, NULL, NULL), ==, SQLITE_OK);
      sqlite3_close (db);

      rd_test_copy_file (backup, path);
      rd_assert_store_sound ();
      rd_assert_stored (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/files/locks-outlast-a-look-at-the-file",
                     test_locks_outlast_a_look_at_the_file);
  rd_test_store_add ("/files/a-backup-may-take-the-files-place",
                     test_a_backup_may_take_the_files_place);
  rd_test_store_add ("/files/a-first-release-may-take-the-files-place",
                     test_a_first_release_may_take_the_files_place);
  rd_test_store_add ("/files/a-copied-folder-keeps-its-log", test_a_copied_folder_keeps_its_log);
  rd_test_store_add ("/files/the-log-of-a-crash-spares-a-backup",
                     test_the_log_of_a_crash_spares_a_backup);
  rd_test_store_add ("/files/a-file-that-is-moved-away-is-made-whole",
                     test_a_file_that_is_moved_away_is_made_whole);
  rd_test_store_add ("/files/a-deleted-log-is-not-lost", test_a_deleted_log_is_not_lost);
  rd_test_store_add ("/files/the-librarys-files-are-known-through-any-link",
                     test_the_librarys_files_are_known_through_any_link);
  rd_test_store_add ("/files/a-file-that-comes-back-gets-its-log-back",
                     test_a_file_that_comes_back_gets_its_log_back);
  rd_test_store_add ("/files/the-log-of-a-first-release-spares-a-backup",
                     test_the_log_of_a_first_release_spares_a_backup);

  return rd_test_store_run ();
}

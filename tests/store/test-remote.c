/* A games file in a folder on the network. */

#include "store/rd-test-store.h"

#include <linux/magic.h>
#include <sqlite3.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <unistd.h>

static gboolean on_the_network;

/* In place of the C library's, which GIO asks. */
int
statfs (const char *path, struct statfs *info)
{
  const int result = (int) syscall (SYS_statfs, path, info);

  if (on_the_network)
    info->f_type = NFS_SUPER_MAGIC;

  return result;
}

static gboolean
shares_memory (void)
{
  g_autofree char *index = rd_test_path ("games.db-shm");

  return g_file_test (index, G_FILE_TEST_EXISTS);
}

static void
test_computers_take_turns_without_shared_memory (void)
{
  g_autoptr (RdSession) first = rd_test_session ();
  g_autoptr (RdSession) second = rd_test_session ();
  RdSession *const sessions[] = { first, second };

  /* The library began on a local disk. */
  on_the_network = FALSE;
  g_object_unref (rd_test_store_game (8, 1, 10));
  on_the_network = TRUE;

  rd_test_start (first, 8, 2, 10);
  rd_test_start (second, 8, 3, 10);

  for (guint i = 0; i < 20; i++)
    {
      rd_test_diverge (sessions[i % 2]);
      rd_test_save (sessions[i % 2]);
      rd_store_checkpoint (rd_session_get_store (sessions[i % 2]));
      g_assert_false (shares_memory ());
    }

  rd_assert_stored (rd_session_get_game (first));
  rd_assert_stored (rd_session_get_game (second));
  g_assert_cmpuint (rd_test_count_games (), ==, 3);
  rd_assert_store_sound ();
}

static void
test_the_other_computers_turn_is_waited_out (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  RdLibrary *library;
  sqlite3 *other;

  on_the_network = TRUE;
  library = rd_test_library ();
  sqlite3_open (path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN; SELECT * FROM games", NULL, NULL, NULL), ==,
                   SQLITE_OK);

  rd_test_diverge (rd_library_get_session (library));
  g_assert_false (rd_saver_is_settled (rd_library_get_saver (library)));
  sqlite3_close (other);
  g_assert_true (rd_test_flush (rd_library_get_saver (library)));

  rd_library_rest (library);
  rd_test_wait_for_jobs (library);
  rd_test_back_up (backup);
  rd_assert_stored (rd_test_get_game (library));
  g_assert_false (shares_memory ());
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/remote/computers-take-turns-without-shared-memory",
                     test_computers_take_turns_without_shared_memory);
  rd_test_store_add ("/remote/the-other-computers-turn-is-waited-out",
                     test_the_other_computers_turn_is_waited_out);

  return rd_test_store_run ();
}

#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <sqlite3.h>

static void
test_restoring_brings_back_every_game (void)
{
  g_autoptr (RdGame) first = rd_test_store_game (4, 1, 10);
  g_autoptr (RdGame) second = rd_test_store_game (4, 2, 10);
  g_autoptr (RdGame) third G_GNUC_UNUSED = rd_test_store_game (4, 3, 10);
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);

  g_assert_true (rd_trash_delete (trash, rd_test_id (first), NULL));
  g_assert_true (rd_trash_delete (trash, rd_test_id (second), NULL));
  g_assert_cmpuint (rd_trash_get_n_games (trash), ==, 2);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);

  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_cmpuint (rd_trash_get_n_games (trash), ==, 0);
  rd_test_close (library);
  rd_assert_stored (first);
  rd_assert_stored (second);
}

static void
test_the_game_in_play_comes_back_into_play (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  g_assert_true (rd_game_is_blank (rd_test_get_game (library)));
  g_assert_true (rd_trash_get_latest (trash));

  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (game));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_test_close (library);
}

static void
test_a_stand_in_that_was_played_stays_in_play (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  rd_test_diverge (rd_library_get_session (library));
  g_assert_false (rd_trash_get_latest (trash));

  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_cmpuint (rd_game_get_length (rd_test_get_game (library)), ==, 1);
  rd_assert_stored (game);
  rd_test_close (library);
}

static void
test_closing_makes_a_deletion_final (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_FOREGROUND);
  RdLibrary *library = rd_test_library ();

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (game), NULL));
  rd_test_close (library);

  rd_test_execute ("UPDATE games SET deleted = NULL");
  g_assert_null (rd_store_load (store, rd_test_id (game), NULL, NULL));
}

static void
test_what_a_crash_left_in_the_trash_goes (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  g_autoptr (RdStore) crashed = rd_store_new (NULL, RD_STORE_FOREGROUND);

  g_assert_true (rd_store_set_deleted (crashed, rd_test_id (game), TRUE, NULL));
  rd_test_close (rd_test_library ());
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==, 0);
}

static void
test_a_game_that_another_window_purged_comes_back (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  g_autoptr (RdGame) current G_GNUC_UNUSED = rd_test_store_game (4, 2, 10);
  g_autoptr (RdGame) back = NULL;
  RdLibrary *library = rd_test_library ();

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (game), NULL));
  rd_test_wait_for_jobs (library);
  rd_test_close (rd_test_library ());
  g_assert_true (rd_trash_restore (rd_library_get_trash (library), NULL));
  rd_test_close (library);

  back = rd_test_load (3);
  rd_assert_same_history (back, game);
}

static void
test_a_damaged_game_comes_back_as_it_was (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  g_autoptr (RdGame) current G_GNUC_UNUSED = rd_test_store_game (4, 2, 10);
  RdLibrary *library = rd_test_library ();

  rd_test_execute ("DELETE FROM moves WHERE game = 1 AND number = 7");
  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (game), NULL));
  g_assert_true (rd_trash_restore (rd_library_get_trash (library), NULL));
  rd_test_close (library);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
}

static void
test_a_game_that_was_asked_back_is_never_purged (void)
{
  g_autoptr (RdGame) unwanted = rd_test_store_game (4, 1, 10);
  g_autoptr (RdGame) game = rd_test_store_game (4, 2, 10);
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  rd_test_disk_break (1, TRUE, SQLITE_FULL);
  g_assert_true (rd_trash_restore (trash, NULL));
  rd_trash_empty (trash);
  rd_test_disk_mend ();
  g_assert_true (rd_trash_delete (trash, rd_test_id (unwanted), NULL));

  rd_test_wait_until (rd_saver_is_settled (rd_library_get_saver (library)));
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (game));
  rd_test_close (library);
  rd_assert_stored (game);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
}

static GPtrArray *
flush (RdLibrary *library)
{
  rd_saver_flush_async (rd_library_get_saver (library), rd_test_done_cb, NULL);

  return rd_saver_flush_finish (rd_library_get_saver (library), rd_test_wait ());
}

static void
test_quitting_accounts_for_games_that_were_asked_back (void)
{
  g_autoptr (RdGame) other = rd_test_store_game (4, 1, 10);
  g_autoptr (RdGame) in_play = rd_test_store_game (4, 2, 20);
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GPtrArray) again = NULL;
  g_autoptr (GPtrArray) mended = NULL;

  g_assert_true (rd_trash_delete (trash, rd_test_id (other), NULL));
  g_assert_true (rd_trash_delete (trash, rd_test_id (in_play), NULL));
  rd_test_disk_break (1, TRUE, SQLITE_FULL);
  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_error (rd_library_get_fault (library), RD_STORE_ERROR, RD_STORE_ERROR_FULL);

  games = flush (library);
  again = flush (library);
  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpuint (rd_game_get_length (games->pdata[0]), ==, 20);
  g_assert_cmpuint (rd_game_get_length (games->pdata[1]), ==, 10);
  g_assert_cmpmem (games->pdata, games->len * sizeof (gpointer), again->pdata,
                   again->len * sizeof (gpointer));

  rd_test_disk_mend ();
  mended = flush (library);
  g_assert_cmpuint (mended->len, ==, 0);
  g_assert_null (rd_library_get_fault (library));
  rd_assert_stored (other);
  rd_assert_stored (in_play);
  rd_test_close (library);
}

static gboolean
unlock_cb (gpointer db)
{
  g_assert_cmpint (sqlite3_close (db), ==, SQLITE_OK);

  return G_SOURCE_REMOVE;
}

static void
test_quitting_waits_out_a_passing_lock (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 10);
  g_autofree char *path = rd_test_store_path ();
  RdLibrary *library = rd_test_library ();
  RdTrash *trash = rd_library_get_trash (library);
  g_autoptr (GPtrArray) games = NULL;
  sqlite3 *db;

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  rd_test_wait_for_jobs (library);
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_null (rd_library_get_fault (library));

  g_idle_add (unlock_cb, db);
  games = flush (library);
  g_assert_cmpuint (games->len, ==, 0);
  rd_assert_stored (game);
  rd_test_close (library);
}

static void
test_unsaved_moves_come_back_with_their_game (void)
{
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdTrash *trash = rd_library_get_trash (library);
  g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 6, 1, 4));
  g_autoptr (RdGame) next = rd_session_deal (session);

  rd_test_disk_break (1, TRUE, SQLITE_FULL);
  rd_test_diverge (session);
  rd_session_start (session, next);
  rd_test_disk_mend ();

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  g_assert_true (rd_trash_restore (trash, NULL));
  g_assert_true (rd_test_get_game (library) == next);
  rd_test_close (library);
  rd_assert_stored (game);
}

static void
test_a_game_that_the_file_had_lost_comes_back (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  RdLibrary *library = rd_test_library ();
  RdSession *session = rd_library_get_session (library);
  RdTrash *trash = rd_library_get_trash (library);
  g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 6, 1, 8));

  rd_test_back_up (backup);
  rd_test_diverge (session);
  rd_test_copy_file (backup, path);

  g_assert_true (rd_trash_delete (trash, rd_test_id (game), NULL));
  rd_test_diverge (session);
  g_assert_true (rd_trash_restore (trash, NULL));

  rd_test_close (library);
  rd_assert_stored (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/trash/restoring-brings-back-every-game",
                     test_restoring_brings_back_every_game);
  rd_test_store_add ("/trash/the-game-in-play-comes-back-into-play",
                     test_the_game_in_play_comes_back_into_play);
  rd_test_store_add ("/trash/a-stand-in-that-was-played-stays-in-play",
                     test_a_stand_in_that_was_played_stays_in_play);
  rd_test_store_add ("/trash/closing-makes-a-deletion-final", test_closing_makes_a_deletion_final);
  rd_test_store_add ("/trash/a-game-that-was-asked-back-is-never-purged",
                     test_a_game_that_was_asked_back_is_never_purged);
  rd_test_store_add ("/trash/quitting-accounts-for-games-that-were-asked-back",
                     test_quitting_accounts_for_games_that_were_asked_back);
  rd_test_store_add ("/trash/quitting-waits-out-a-passing-lock",
                     test_quitting_waits_out_a_passing_lock);
  rd_test_store_add ("/trash/unsaved-moves-come-back-with-their-game",
                     test_unsaved_moves_come_back_with_their_game);
  rd_test_store_add ("/trash/a-game-that-the-file-had-lost-comes-back",
                     test_a_game_that_the_file_had_lost_comes_back);
  rd_test_store_add ("/trash/what-a-crash-left-in-the-trash-goes",
                     test_what_a_crash_left_in_the_trash_goes);
  rd_test_store_add ("/trash/a-game-that-another-window-purged-comes-back",
                     test_a_game_that_another_window_purged_comes_back);
  rd_test_store_add ("/trash/a-damaged-game-comes-back-as-it-was",
                     test_a_damaged_game_comes_back_as_it_was);

  return rd_test_store_run ();
}

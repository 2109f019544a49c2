#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

static void
try_to_save (RdSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!rd_session_save (session, NULL, &error))
    g_assert_true (g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE) ||
                   g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_FULL));
}

static void
keep_game_cb (RdSession *session, GParamSpec *pspec, GPtrArray *games)
{
  g_ptr_array_add (games, g_object_ref (rd_session_get_game (session)));
}

/* Creates the file, plays, drops moves, checkpoints, branches and starts again. */
static void
play_an_evening (RdSession *session)
{
  g_autoptr (RdGame) first = rd_test_random_game (&RD_RULES_DEFAULT, 1, 30);
  g_autoptr (RdGame) second = rd_test_random_game (&RD_RULES_DEFAULT, 2, 1);

  rd_session_start (session, first);
  try_to_save (session);
  rd_test_diverge (session);
  try_to_save (session);

  rd_game_undo (first, 3);
  try_to_save (session);
  rd_test_diverge (session);
  try_to_save (session);
  rd_store_checkpoint (rd_session_get_store (session));

  rd_game_undo (first, 25);
  rd_test_diverge (session);
  try_to_save (session);

  rd_session_start (session, second);
  try_to_save (session);
  rd_store_checkpoint (rd_session_get_store (session));
}

static gboolean
survive_fault (guint nth, gboolean for_good, int code)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *path = rd_test_store_path ();
  RdSession *session = rd_test_session ();
  gboolean tripped;

  g_signal_connect (session, "notify::game", G_CALLBACK (keep_game_cb), games);
  rd_test_disk_break (nth, for_good, code);
  play_an_evening (session);
  tripped = rd_test_disk_mend ();

  rd_assert_store_sound ();
  rd_test_save (session);
  g_assert_finalize_object (session);

  rd_assert_store_sound ();
  g_assert_cmpuint (games->len, ==, 3);
  g_assert_cmpuint (rd_test_count_games (), ==, 3);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (games->pdata[2]));

  for (guint i = 0; i < games->len; i++)
    rd_assert_stored (games->pdata[i]);

  g_assert_cmpint (g_unlink (path), ==, 0);

  return tripped;
}

static void
fail_every_write (gboolean for_good)
{
  guint nth = 1;

  while (survive_fault (nth, for_good, SQLITE_IOERR_WRITE) &&
         survive_fault (nth, for_good, SQLITE_FULL))
    nth++;

  g_test_message ("%u writes, syncs and truncations", nth - 1);
  g_assert_cmpuint (nth, >, 50);
}

static void
test_every_write_may_fail_once (void)
{
  fail_every_write (FALSE);
}

static void
test_every_write_may_fail_for_good (void)
{
  fail_every_write (TRUE);
}

static RdSaver *
new_saver (RdSession *session)
{
  g_autoptr (RdJobs) jobs = rd_jobs_new (NULL);

  return rd_saver_new (session, jobs);
}

static void
wait_for_fault (RdSaver *saver, gboolean present)
{
  while ((rd_saver_get_fault (saver) != NULL) != present)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_saver_retries_by_itself (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, 5);
  g_autoptr (RdSaver) saver = new_saver (session);

  rd_test_disk_break (1, TRUE, SQLITE_FULL);
  rd_test_diverge (session);
  g_assert_nonnull (g_strstr_len (rd_saver_get_fault (saver)->message, -1, "is full"));
  g_assert_false (rd_test_flush (saver));
  g_assert_true (rd_session_get_unsaved (session)->pdata[0] == game);

  rd_test_disk_mend ();
  wait_for_fault (saver, FALSE);
  rd_assert_stored (game);
}

static void
test_only_a_lasting_lock_is_a_fault (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, 5);
  g_autoptr (RdSaver) saver = new_saver (session);
  g_autofree char *path = rd_test_store_path ();
  sqlite3 *other;

  sqlite3_open (path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);

  rd_test_diverge (session);
  g_assert_false (rd_saver_is_settled (saver));
  g_assert_null (rd_saver_get_fault (saver));

  wait_for_fault (saver, TRUE);
  g_assert_error (rd_saver_get_fault (saver), RD_STORE_ERROR, RD_STORE_ERROR_LOCKED);

  sqlite3_close (other);
  g_assert_true (rd_test_flush (saver));
  rd_assert_stored (game);
}

static void
test_long_game_is_saved_while_play_goes_on (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdSaver) saver = new_saver (session);
  g_autoptr (RdGame)
      game = rd_test_random_game (&(RdRules){ 8, 8, RD_ODDS_CLASSIC }, 1, RD_MANY_MOVES + 10);

  rd_session_start (session, game);
  g_assert_false (rd_saver_is_settled (saver));

  /* These replace moves that the other thread is writing. */
  rd_game_undo (game, 5);
  rd_test_diverge (session);

  g_assert_true (rd_test_flush (saver));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_assert_stored (game);

  /* After a conflict, one move means writing them all again. */
  rd_test_execute ("UPDATE games SET revision = revision + 1");
  rd_test_diverge (session);
  g_assert_false (rd_saver_is_settled (saver));
  g_assert_true (rd_test_flush (saver));
  rd_assert_stored (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/faults/every-write-may-fail-once", test_every_write_may_fail_once);
  rd_test_store_add ("/faults/every-write-may-fail-for-good", test_every_write_may_fail_for_good);
  rd_test_store_add ("/faults/saver-retries-by-itself", test_saver_retries_by_itself);
  rd_test_store_add ("/faults/only-a-lasting-lock-is-a-fault", test_only_a_lasting_lock_is_a_fault);
  rd_test_store_add ("/faults/long-game-is-saved-while-play-goes-on",
                     test_long_game_is_saved_while_play_goes_on);

  return rd_test_store_run ();
}

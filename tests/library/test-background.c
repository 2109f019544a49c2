/* Play never waits for long work, or for the disk. */

#include "store/rd-file-state.h"
#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#define LONG_GAME 30000

typedef struct
{
  RdSession *player;
  guint n_moves;
  guint n_games; /* that the player should see meanwhile */
  GCancellable *cancellable;
} Watch;

/* Between two slices, on the worker's own thread: a lock that was still held could never go. */
static void
move_cb (double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_cmpuint (rd_test_count_games (), ==, watch->n_games);
  rd_test_diverge (watch->player);
  rd_test_save (watch->player);

  if (++watch->n_moves == 10)
    g_cancellable_cancel (watch->cancellable);
}

static GPtrArray *
new_long_games (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (games, rd_test_random_game (&RD_RULES_DEFAULT, 8, 10));
  g_ptr_array_add (games, rd_test_random_game (&(RdRules){ 8, 8, RD_ODDS_CLASSIC }, 9, LONG_GAME));

  return games;
}

static void
test_moves_are_stored_during_an_import (void)
{
  g_autoptr (RdStore) worker = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (RdSession) player = rd_test_session ();
  g_autoptr (GPtrArray) games = new_long_games ();
  RdGame *game = rd_test_start (player, 8, 1, 5);
  Watch watch = { player, 0, 1, NULL };

  g_assert_true (rd_store_import (worker, games, &(RdProgress){ move_cb, &watch, NULL }, NULL));
  g_assert_cmpuint (watch.n_moves, >=, 20);
  rd_assert_stored (game);
  rd_assert_stored (games->pdata[1]);
  g_assert_cmpuint (rd_test_count_games (), ==, 3);
}

static void
test_an_import_that_stops_halfway_leaves_nothing (void)
{
  g_autoptr (RdStore) worker = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (RdSession) player = rd_test_session ();
  g_autoptr (GPtrArray) games = new_long_games ();
  RdGame *game = rd_test_start (player, 8, 1, 5);
  Watch watch = { player, 0, 1, cancellable };

  g_assert_false (
      rd_store_import (worker, games, &(RdProgress){ move_cb, &watch, cancellable }, NULL));
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games"), ==, 1);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==, rd_game_get_length (game));
}

static void
test_a_script_that_is_overtaken_branches (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (RdSession) script = rd_session_new (store);
  g_autoptr (RdSession) player = rd_test_session ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RdGame *game = rd_test_start (player, 8, 1, 5);
  g_autoptr (RdGame) scripted = rd_test_load (rd_test_id (game));
  Watch watch = { player, 0, 1, NULL };

  rd_session_visit (script, scripted);
  rd_test_play (scripted, rand, LONG_GAME);
  g_assert_true (rd_session_save (script, &(RdProgress){ move_cb, &watch, NULL }, NULL));

  g_assert_cmpint (rd_test_id (game), ==, 1);
  rd_assert_stored (game);
  rd_assert_stored (scripted);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==,
                    rd_game_get_length (game) + rd_game_get_length (scripted));
}

static void
test_moves_are_stored_during_a_purge (void)
{
  g_autoptr (RdGame) old = rd_test_store_game (8, 9, 10 * LONG_GAME);
  g_autoptr (RdGame) game G_GNUC_UNUSED = rd_test_store_game (8, 1, 5);
  RdLibrary *library = rd_test_library ();
  guint n_halfway = 0;

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (old), NULL));
  rd_trash_empty (rd_library_get_trash (library));

  /* Halfway, the first move is still there and the last has gone. */
  while (rd_job_queue_get_shown (rd_library_get_jobs (library)) != NULL)
    {
      rd_test_diverge (rd_library_get_session (library));
      g_assert_true (rd_test_flush (rd_library_get_autosave (library)));
      n_halfway +=
          rd_test_count_rows ("SELECT 1 FROM moves WHERE game = 1 AND number IN (1, 300000)") == 1;
    }

  g_assert_cmpuint (n_halfway, >, 0);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves WHERE game = 1"), ==, 0);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_play_never_syncs_and_a_pause_does (void)
{
  g_autoptr (RdGame) stored G_GNUC_UNUSED = rd_test_store_game (8, 1, 5);
  g_autofree char *path = rd_test_store_path ();
  const guint by_player = rd_test_disk_count_syncs (TRUE);
  RdLibrary *library = rd_test_library ();

  /* The log is empty, then short, then long enough to start over, and then just started over. */
  for (guint i = 0; i < 4; i++)
    {
      const guint in_background = rd_test_disk_count_syncs (FALSE);

      for (guint j = 0; j < (i == 2 ? 400 : 1); j++)
        rd_test_diverge (rd_library_get_session (library));

      rd_test_wait_until (rd_test_disk_count_syncs (FALSE) > in_background);
      rd_test_wait_for_jobs (library);
      g_assert_cmpint (rd_file_state_read (path).log_size, <, 100000);
    }

  rd_library_rest (library);
  rd_test_wait_for_jobs (library);
  rd_test_diverge (rd_library_get_session (library));

  g_assert_cmpuint (rd_test_disk_count_syncs (TRUE), ==, by_player);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_resting_makes_the_file_whole_and_backs_it_up (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *copy_path = rd_test_path ("copy");
  g_autoptr (RdStore) copy = rd_store_new (copy_path, RD_STORE_BACKGROUND);
  g_autoptr (RdGame) copied = NULL;
  g_auto (GStrv) backups = NULL;
  RdLibrary *library = rd_test_library ();

  rd_test_diverge (rd_library_get_session (library));
  rd_library_rest (library);
  rd_test_wait_for_jobs (library);

  rd_test_copy_file (path, copy_path);
  copied = rd_store_load (copy, 1, NULL, NULL);
  rd_assert_same_history (copied, rd_test_get_game (library));

  backups = rd_store_list_backups (rd_library_get_store (library), 0);
  g_assert_cmpuint (g_strv_length (backups), ==, 1);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/background/moves-are-stored-during-an-import",
                     test_moves_are_stored_during_an_import);
  rd_test_store_add ("/background/an-import-that-stops-halfway-leaves-nothing",
                     test_an_import_that_stops_halfway_leaves_nothing);
  rd_test_store_add ("/background/a-script-that-is-overtaken-branches",
                     test_a_script_that_is_overtaken_branches);
  rd_test_store_add ("/background/moves-are-stored-during-a-purge",
                     test_moves_are_stored_during_a_purge);
  rd_test_store_add ("/background/play-never-syncs-and-a-pause-does",
                     test_play_never_syncs_and_a_pause_does);
  rd_test_store_add ("/background/resting-makes-the-file-whole-and-backs-it-up",
                     test_resting_makes_the_file_whole_and_backs_it_up);

  return rd_test_store_run ();
}

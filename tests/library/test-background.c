/* Play never waits for long work, or for the disk. */

#include "store/db/rd-file-state.h"
#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#define LONG_GAME 30000

static GPtrArray *
new_long_games (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (games, rd_test_random_game (&RD_RULES_DEFAULT, 8, 10));
  g_ptr_array_add (games, rd_test_random_game (&(RdRules){ 8, 8, RD_ODDS_CLASSIC }, 9, LONG_GAME));

  return games;
}

static void
cancel_halfway_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0.75)
    g_cancellable_cancel (cancellable);
}

static void
test_an_import_that_stops_halfway_leaves_nothing (void)
{
  g_autoptr (RdStore) worker = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) games = new_long_games ();
  g_autoptr (GError) error = NULL;

  rd_store_import (worker, games, &(RdProgress){ cancel_halfway_cb, cancellable, cancellable },
                   &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games UNION ALL SELECT 1 FROM moves"), ==,
                    0);
}

/* An import that stops inside its transaction, until it is let go. */
typedef struct
{
  GPtrArray *games;
  int inside; /* atomic */
  GAsyncQueue *gate;
} Held;

static void
hold_cb (double fraction, gpointer user_data)
{
  Held *held = user_data;

  if (!g_atomic_int_exchange (&held->inside, TRUE))
    {
      g_main_context_wakeup (NULL);
      g_async_queue_pop (held->gate);
    }
}

static gboolean
held_import_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  return rd_store_import (store, ((Held *) data)->games, &(RdProgress){ hold_cb, data, NULL },
                          error);
}

static void
set_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_moves_wait_for_an_import_without_a_fault (void)
{
  static const RdJobKind kind = { NULL, RD_JOB_CHANGES_GAMES, held_import_work };
  g_autoptr (RdGame) stored G_GNUC_UNUSED = rd_test_store_game (8, 1, 5);
  g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
  g_autoptr (GPtrArray) games = new_long_games ();
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  RdLibrary *library = rd_test_library ();
  RdSaver *saver = rd_library_get_saver (library);
  Held held = { games, FALSE, gate };
  gboolean grace_is_over = FALSE;
  guint n_faults = 0;

  g_signal_connect_swapped (saver, "notify::fault", G_CALLBACK (rd_test_count_cb), &n_faults);
  g_task_set_task_data (task, &held, NULL);
  rd_jobs_run (rd_library_get_jobs (library), &kind, task);
  rd_test_wait_until (g_atomic_int_get (&held.inside));

  /* Longer than another program's lock would be borne. */
  rd_test_diverge (rd_library_get_session (library));
  g_timeout_add_once (2000, set_cb, &grace_is_over);
  rd_test_wait_until (grace_is_over);
  g_assert_false (rd_saver_is_settled (saver));

  g_async_queue_push (gate, gate);
  rd_test_wait_until (rd_saver_is_settled (saver));
  g_assert_cmpuint (n_faults, ==, 0);
  g_assert_cmpuint (rd_game_get_length (rd_test_get_game (library)), ==, 6);
  rd_assert_stored (rd_test_get_game (library));
  g_assert_cmpuint (rd_test_count_games (), ==, 3);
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

  rd_test_store_add ("/background/play-never-syncs-and-a-pause-does",
                     test_play_never_syncs_and_a_pause_does);
  rd_test_store_add ("/background/resting-makes-the-file-whole-and-backs-it-up",
                     test_resting_makes_the_file_whole_and_backs_it_up);
  rd_test_store_add ("/background/an-import-that-stops-halfway-leaves-nothing",
                     test_an_import_that_stops_halfway_leaves_nothing);
  rd_test_store_add ("/background/moves-wait-for-an-import-without-a-fault",
                     test_moves_wait_for_an_import_without_a_fault);

  return rd_test_store_run ();
}

#include "store/db/rd-file-state.h"
#include "store/rd-test-store.h"

static void
test_repairing_a_foreign_file_saves_the_play_since (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *aside = NULL;
  g_autofree char *kept = NULL;
  RdLibrary *library;

  g_assert_true (g_file_set_contents (path, "Dear diary, today I made a 4096.", -1, NULL));
  library = rd_test_library ();
  g_assert_error (rd_library_get_fault (library), RD_STORE_ERROR, RD_STORE_ERROR_FOREIGN);
  rd_test_diverge (rd_library_get_session (library));

  rd_library_repair_async (library, rd_test_done_cb, NULL);
  aside = g_strdup (rd_library_repair_finish (library, rd_test_wait (), NULL)->damaged_path);
  g_assert_null (rd_library_get_fault (library));
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "Dear diary, today I made a 4096.");
  g_assert_cmpuint (rd_game_get_length (rd_test_get_game (library)), ==, 1);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_damage_that_a_job_meets_stops_all_writing (void)
{
  g_autoptr (RdGame) old = rd_test_store_game (4, 1, 20);
  g_autoptr (RdGame) current G_GNUC_UNUSED = rd_test_store_game (4, 2, 20);
  RdLibrary *library = rd_test_library ();

  rd_test_execute ("ALTER TABLE moves RENAME TO lost");
  rd_library_load_async (library, rd_test_id (old), NULL, rd_test_done_cb, NULL);
  g_assert_null (rd_library_load_finish (library, rd_test_wait (), NULL));
  g_assert_true (rd_library_needs_repair (library));

  rd_test_diverge (rd_library_get_session (library));
  g_assert_false (rd_test_flush (rd_library_get_saver (library)));
  rd_test_close (library);
}

static void
test_a_newer_file_is_not_offered_a_cure (void)
{
  g_autoptr (RdGame) stored G_GNUC_UNUSED = rd_test_store_game (4, 1, 20);
  RdLibrary *library;

  rd_test_execute ("PRAGMA user_version = 99");
  library = rd_test_library ();
  g_assert_error (rd_library_get_fault (library), RD_STORE_ERROR, RD_STORE_ERROR_NEWER);
  g_assert_false (rd_library_needs_repair (library));
  g_assert_true (rd_game_is_blank (rd_test_get_game (library)));
  rd_test_close (library);
}

static void
test_known_damage_is_reported_at_launch (void)
{
  g_autoptr (RdGame) game = rd_test_store_game (4, 1, 20);
  g_autofree char *path = rd_test_store_path ();
  RdLibrary *library;

  rd_file_state_set_damaged (path, TRUE);
  library = rd_test_library ();
  g_assert_true (rd_library_needs_repair (library));
  rd_assert_same_history (rd_test_get_game (library), game);

  /* The game in play keeps its number, and its moves since. */
  rd_test_diverge (rd_library_get_session (library));
  rd_library_repair_async (library, rd_test_done_cb, NULL);
  g_assert_cmpuint (rd_library_repair_finish (library, rd_test_wait (), NULL)->salvaged, ==, 1);
  g_assert_null (rd_library_get_fault (library));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_assert_stored (rd_test_get_game (library));
  rd_test_close (library);
}

static void
test_the_game_in_play_outlasts_an_older_file (void)
{
  g_autoptr (RdGame) old = rd_test_store_game (4, 1, 20);
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  RdLibrary *library = rd_test_library ();
  RdGame *game;

  rd_test_back_up (backup);
  game = rd_test_start (rd_library_get_session (library), 5, 2, 30);
  rd_test_copy_file (backup, path);
  rd_library_catch_up (library);

  g_assert_true (rd_test_get_game (library) == game);
  rd_assert_stored (game);
  rd_assert_stored (old);
  rd_test_close (library);
}

static void
test_a_backup_has_the_moves_that_could_not_be_saved (void)
{
  g_autoptr (RdGame) stored G_GNUC_UNUSED = rd_test_store_game (4, 1, 20);
  g_autoptr (RdGame) game = NULL;
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");
  g_autoptr (GFile) file = g_file_new_for_path (backup);
  RdLibrary *library = rd_test_library ();

  rd_file_state_set_damaged (path, TRUE);
  rd_test_diverge (rd_library_get_session (library));
  game = rd_game_copy (rd_test_get_game (library));
  rd_library_back_up_async (library, file, NULL, rd_test_done_cb, NULL);
  g_assert_nonnull (rd_library_back_up_finish (library, rd_test_wait (), NULL));
  rd_test_close (library);

  rd_test_copy_file (backup, path);
  rd_assert_stored (game);
}

static void
test_a_repair_brings_back_what_could_not_be_undeleted (void)
{
  g_autoptr (RdGame) deleted = rd_test_store_game (4, 1, 20);
  g_autoptr (RdGame) current G_GNUC_UNUSED = rd_test_store_game (4, 2, 20);
  g_autofree char *path = rd_test_store_path ();
  RdLibrary *library = rd_test_library ();

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), rd_test_id (deleted), NULL));
  rd_file_state_set_damaged (path, TRUE);
  g_assert_true (rd_trash_restore (rd_library_get_trash (library), NULL));

  rd_library_catch_up (library);
  rd_library_repair_async (library, rd_test_done_cb, NULL);
  g_assert_nonnull (rd_library_repair_finish (library, rd_test_wait (), NULL));
  rd_assert_stored (deleted);
  rd_test_close (library);
}

static void
test_leaving_or_quitting_saves_a_game_that_the_file_has_lost (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path ("backup");

  for (guint quitting = FALSE; quitting <= TRUE; quitting++)
    {
      RdLibrary *library = rd_test_library ();
      RdSession *session = rd_library_get_session (library);
      g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 6, 1, 8));
      g_autoptr (RdGame) next = rd_session_deal (session);

      rd_test_back_up (backup);
      rd_test_diverge (session);
      rd_test_copy_file (backup, path);

      if (quitting)
        g_assert_true (rd_test_flush (rd_library_get_saver (library)));
      else
        rd_session_switch (session, next, RD_SWITCH_NEW_GAME);

      rd_test_close (library);
      rd_assert_stored (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/recovery/repairing-a-foreign-file-saves-the-play-since",
                     test_repairing_a_foreign_file_saves_the_play_since);
  rd_test_store_add ("/recovery/damage-that-a-job-meets-stops-all-writing",
                     test_damage_that_a_job_meets_stops_all_writing);
  rd_test_store_add ("/recovery/a-newer-file-is-not-offered-a-cure",
                     test_a_newer_file_is_not_offered_a_cure);
  rd_test_store_add ("/recovery/known-damage-is-reported-at-launch",
                     test_known_damage_is_reported_at_launch);
  rd_test_store_add ("/recovery/the-game-in-play-outlasts-an-older-file",
                     test_the_game_in_play_outlasts_an_older_file);
  rd_test_store_add ("/recovery/a-backup-has-the-moves-that-could-not-be-saved",
                     test_a_backup_has_the_moves_that_could_not_be_saved);
  rd_test_store_add ("/recovery/a-repair-brings-back-what-could-not-be-undeleted",
                     test_a_repair_brings_back_what_could_not_be_undeleted);
  rd_test_store_add ("/recovery/leaving-or-quitting-saves-a-game-that-the-file-has-lost",
                     test_leaving_or_quitting_saves_a_game_that_the_file_has_lost);

  return rd_test_store_run ();
}

#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#define assert_restored(name, n_added, n_updated, n_unchanged)                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const RdRestored restored = restore (name);                                                    \
    g_assert_cmpuint (restored.added, ==, n_added);                                                \
    g_assert_cmpuint (restored.updated, ==, n_updated);                                            \
    g_assert_cmpuint (restored.unchanged, ==, n_unchanged);                                        \
  }                                                                                                \
  G_STMT_END

static void
back_up (const char *name)
{
  g_autofree char *path = rd_test_path (name);

  rd_test_back_up (path);
}

/* Each restore is made twice, and the second must find nothing to do. */
static RdRestored
restore (const char *name)
{
  g_autofree char *path = rd_test_path (name);
  g_autoptr (GError) error = NULL;
  RdRestored first;
  RdRestored second;

  rd_test_restore (path, &first, &error);
  g_assert_no_error (error);
  g_assert_true (rd_test_restore (path, &second, NULL));

  g_assert_cmpuint (first.unreadable, ==, 0);
  g_assert_cmpuint (second.unchanged, ==, first.added + first.updated + first.unchanged);
  rd_assert_store_sound ();

  return first;
}

/* Makes the library what the backup @name has, or with NULL an empty one. */
static void
become (const char *name)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *backup = rd_test_path (name);

  if (name != NULL)
    rd_test_copy_file (backup, path);
  else
    g_assert_cmpint (g_unlink (path), ==, 0);
}

/* Goes on with the current game, after undoing @n_undone moves. The caller owns the result. */
static RdGame *
go_on (guint n_undone, guint32 seed, guint n_moves)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = rd_test_load (rd_test_current_id ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  rd_session_resume (session, game);

  if (rd_game_undo (game, n_undone) > 0)
    rd_test_diverge (session);

  rd_test_play (rd_session_get_game (session), rand, n_moves);
  rd_test_save (session);

  return g_object_ref (rd_session_get_game (session));
}

static void
test_one_file_carries_everything (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (RdGame) small = rd_test_store_game (4, 1, G_MAXUINT);
  g_autoptr (RdGame) first = rd_test_store_game (6, 2, 200);
  g_autoptr (RdGame) lower G_GNUC_UNUSED = go_on (20, 1, 0);
  g_autoptr (RdGame) branch = go_on (50, 1, 10);
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;

  g_assert_true (rd_store_set_starred (store, 1, TRUE, NULL));
  g_assert_true (rd_store_set_name (store, 3, "Second try", NULL));
  rd_test_execute ("UPDATE games SET added = id");
  before = rd_store_list (store, NULL, NULL);

  back_up ("all");
  become (NULL);
  assert_restored ("all", 3, 0, 0);

  after = rd_store_list (store, NULL, NULL);

  for (guint i = 0; i < before->len; i++)
    {
      g_assert_true (rd_summary_is_same (&g_array_index (before, RdSummary, i),
                                         &g_array_index (after, RdSummary, i)));
      g_assert_cmpint (g_array_index (before, RdSummary, i).added, ==,
                       g_array_index (after, RdSummary, i).added);
    }

  rd_assert_stored (small);
  rd_assert_stored (branch);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (branch));
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (first)->score);
}

static void
test_a_game_that_went_on_is_updated (void)
{
  static const guint lengths[] = { 30, 5000 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (RdGame) early G_GNUC_UNUSED = rd_test_store_game (8, 1, 50);
      g_autoptr (RdGame) late = NULL;

      back_up ("early");
      late = go_on (0, 1, lengths[i]);
      back_up ("late");

      assert_restored ("early", 0, 0, 1);
      rd_assert_stored (late);

      become ("early");
      assert_restored ("late", 0, 1, 0);
      rd_assert_stored (late);
      rd_test_store_clear ();
    }
}

static void
test_a_game_that_went_on_differently_keeps_both_lines (void)
{
  g_autoptr (RdGame) early G_GNUC_UNUSED = rd_test_store_game (6, 1, 50);
  g_autoptr (RdGame) there = NULL;
  g_autoptr (RdGame) further = NULL;
  g_autoptr (RdGame) here = NULL;
  g_autoptr (RdGame) branch = NULL;

  back_up ("early");
  there = go_on (0, 1, 100);
  back_up ("there");
  further = go_on (0, 1, 20);
  back_up ("further");

  become ("early");
  here = go_on (0, 2, 10);
  assert_restored ("there", 1, 0, 0);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (there)->score);

  assert_restored ("further", 0, 1, 0);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (further)->score);

  branch = rd_test_load (2);
  g_assert_true (rd_game_get_facts (branch)->branch);
  rd_assert_same_history (branch, further);
  rd_assert_stored (here);
}

static void
test_an_older_backup_washes_no_help_away (void)
{
  g_autoptr (RdGame) clean = rd_test_store_game (6, 1, 50);
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) later = NULL;

  back_up ("clean");
  rd_session_count_hint (session, clean);
  rd_test_save (session);
  later = go_on (0, 1, 50);

  assert_restored ("clean", 0, 0, 1);
  rd_assert_stored (later);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (clean)->score);
}

static void
test_a_first_release_is_restored_untouched (void)
{
  g_autofree char *fixture = g_test_build_filename (G_TEST_DIST, "data", "games-version-1.db",
                                                    NULL);
  g_autofree char *path = rd_test_path ("old.db");
  g_autoptr (GBytes) expected = rd_test_read_data ("games-version-1.db");
  g_autoptr (RdGame) own = rd_test_store_game (4, 1, 10);
  g_autofree char *contents = NULL;
  gsize size;

  rd_test_copy_file (fixture, path);
  assert_restored ("old.db", 5, 0, 0);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (own));

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  g_assert_cmpmem (contents, size, g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));

  /* Its games are the same as those of a library that was migrated from it. */
  rd_test_use_fixture (1);
  assert_restored ("old.db", 0, 0, 5);
}

static void
test_a_library_is_restored_with_its_log (void)
{
  g_autofree char *path = rd_test_path ("other.db");
  g_autoptr (RdStore) store = rd_store_new (path, RD_STORE_FOREGROUND);
  g_autoptr (RdSession) session = rd_session_new (store);
  RdGame *game = rd_test_start (session, 4, 1, 30);

  assert_restored ("other.db", 1, 0, 0);
  rd_assert_stored (game);
}

static void
test_a_restore_is_all_or_nothing (void)
{
  g_autofree char *path = rd_test_path ("late");
  RdRestored restored;
  guint nth = 0;

  g_object_unref (rd_test_store_game (8, 1, 50));
  back_up ("early");
  g_object_unref (go_on (0, 1, 1600));
  g_object_unref (rd_test_store_game (8, 2, 1600));
  back_up ("late");
  become ("early");

  for (;;)
    {
      g_autoptr (RdGame) game = NULL;
      gboolean done;

      rd_test_disk_break (++nth, TRUE, SQLITE_FULL);
      done = rd_test_restore (path, &restored, NULL);
      rd_test_disk_mend ();

      game = rd_test_load (1);
      g_assert_cmpuint (rd_game_get_length (game), ==, done ? 1650 : 50);
      g_assert_cmpuint (rd_test_count_games (), ==, done ? 2 : 1);
      rd_assert_store_sound ();

      if (done)
        break;
    }

  g_assert_cmpuint (nth, >, 30);
}

static void
test_two_daily_backups_are_kept (void)
{
  static const int days[] = { 1, 1, 2, 3, 3 };
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_auto (GStrv) backups = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (GDateTime) today = g_date_time_new_local (2027, 1, days[i], 12, 0, 0);

      g_object_unref (rd_test_store_game (4, i, 10));
      g_assert_true (rd_store_back_up_daily (store, today, NULL, NULL));
    }

  backups = rd_store_list_backups (store, 0);
  g_assert_cmpuint (g_strv_length (backups), ==, 2);
  assert_restored (strstr (backups[1], "backups/daily-2027-01-02"), 0, 0, 3);
  assert_restored (strstr (backups[0], "backups/daily-2027-01-03"), 0, 0, 4);
}

static void
back_up_on (int day)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GDateTime) today = g_date_time_new_local (2027, 1, day, 12, 0, 0);

  g_assert_true (rd_store_back_up_daily (store, today, NULL, NULL));
}

static void
test_daily_backups_keep_the_last_good_copy (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_auto (GStrv) first = NULL;

  g_object_unref (rd_test_store_game (4, 1, 30));
  back_up_on (1);
  first = rd_store_list_backups (store, 0);

  /* A game goes bad, and later the whole file is lost. */
  rd_test_execute ("DELETE FROM moves WHERE number = 7");

  for (int day = 2; day < 8; day++)
    {
      if (day == 5)
        become (NULL);

      g_object_unref (rd_test_store_game (4, (guint32) day, 30));
      back_up_on (day);
    }

  assert_restored (strstr (first[0], "backups/"), 1, 0, 0);
}

static void
test_a_game_with_a_records_number_is_restored (void)
{
  g_object_unref (rd_test_store_game (4, 1, 30));
  rd_test_execute ("UPDATE games SET id = 1000000001; UPDATE moves SET game = 1000000001;"
                   "UPDATE state SET current = NULL");
  back_up ("all");
  become (NULL);
  assert_restored ("all", 1, 0, 0);
}

static void
test_each_bad_game_keeps_its_good_copies (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_auto (GStrv) backups = NULL;

  /* Game 2 is whole only on day 2, and game 3 only on days 3 and 4. */
  for (int day = 1; day <= 8; day++)
    {
      g_object_unref (rd_test_store_game (4, (guint32) day, 30));

      if (day == 3)
        rd_test_execute ("DELETE FROM moves WHERE game = 2 AND number = 7");
      else if (day == 5)
        rd_test_execute ("DELETE FROM moves WHERE game = 3 AND number = 7");

      back_up_on (day);
    }

  backups = rd_store_list_backups (store, 0);
  g_assert_cmpuint (g_strv_length (backups), ==, 5);
  g_assert_nonnull (strstr (backups[1], "daily-2027-01-07"));
  g_assert_nonnull (strstr (backups[2], "daily-2027-01-04"));
  g_assert_nonnull (strstr (backups[4], "daily-2027-01-02"));
}

static void
test_a_days_attempt_is_remembered_without_its_game (void)
{
  g_object_unref (rd_test_store_game (4, 1, 30));
  rd_test_execute ("INSERT INTO played_days VALUES (20270101, 7, 1)");
  back_up ("all");
  become (NULL);
  assert_restored ("all", 1, 0, 0);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM played_days WHERE day = 20270101"), ==, 1);
}

static void
test_a_repair_gives_no_new_game_a_lost_ones_number (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (RdGame) next = NULL;
  RdRepaired repaired;

  g_object_unref (rd_test_store_game (4, 1, 30));
  g_object_unref (rd_test_store_game (4, 2, 30));
  rd_test_execute ("DELETE FROM moves WHERE game = 2 AND number = 7");
  g_assert_true (rd_store_repair (store, &repaired, NULL, NULL));
  g_free (repaired.damaged_path);
  g_assert_cmpuint (repaired.lost, ==, 1);

  next = rd_test_store_game (4, 3, 30);
  g_assert_cmpint (rd_test_id (next), ==, 3);
}

static guint
repair_without_header (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  RdRepaired repaired;

  g_assert_true (g_file_set_contents (rd_store_get_path (store), "Wrecked", -1, NULL));
  g_assert_true (rd_store_repair (store, &repaired, NULL, NULL));
  g_free (repaired.damaged_path);

  return rd_test_count_games ();
}

static void
add_games (guint count)
{
  for (guint i = 0; i < count; i++)
    g_object_unref (rd_test_store_game (4, g_random_int (), 30));
}

static void
test_a_wrong_date_does_not_put_a_backup_first (void)
{
  add_games (3);
  back_up_on (11);
  add_games (21);
  back_up_on (10);
  g_assert_cmpuint (repair_without_header (), ==, 24);

  /* The wrong date comes true, and needs a backup like any other. */
  add_games (1);
  back_up_on (11);
  add_games (1);
  back_up_on (9);
  add_games (1);
  back_up_on (11);
  g_assert_cmpuint (repair_without_header (), ==, 27);
}

static void
test_backups_without_a_number_go_by_size (void)
{
  g_autofree char *folder = rd_test_path ("backups");

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  add_games (3);
  back_up ("backups/daily-2027-01-11-0000002a.redouble-backup");
  add_games (21);
  back_up ("backups/daily-2027-01-10-0000002a.redouble-backup");
  g_assert_cmpuint (repair_without_header (), ==, 24);
}

static void
test_a_daily_backup_outlasts_an_older_file (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_auto (GStrv) backups = NULL;

  add_games (1);
  back_up ("early");
  add_games (2);
  back_up_on (1);
  become ("early");

  for (int day = 2; day < 6; day++)
    {
      add_games (1);
      back_up_on (day);
    }

  backups = rd_store_list_backups (store, 0);
  g_assert_cmpuint (g_strv_length (backups), ==, 3);
  assert_restored (strstr (backups[2], "backups/"), 2, 0, 1);
}

static void
test_a_backup_mends_a_bad_game_in_place (void)
{
  static const struct
  {
    const char *sql;
    gboolean keeps_later_moves;
  } cases[] = {
    { "DELETE FROM moves WHERE number = 7", TRUE },
    { "UPDATE moves SET cell = 63 WHERE number = 7", TRUE },
    { "DELETE FROM moves WHERE number = 45", FALSE },
    { "UPDATE games SET score = score + 2", FALSE },
    { "PRAGMA ignore_check_constraints = 1; UPDATE games SET columns = 200", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdGame) early = rd_test_store_game (6, 1, 30);
      g_autoptr (RdGame) late = NULL;

      back_up ("early");
      late = go_on (0, 1, 30);
      rd_test_execute ("UPDATE games SET starred = 1");
      rd_test_execute (cases[i].sql);

      assert_restored ("early", 0, 1, 0);
      rd_assert_stored (cases[i].keeps_later_moves ? late : early);
      g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games"), ==, 1);
      g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games WHERE starred"), ==, 1);
      rd_test_store_clear ();
    }
}

static void
test_a_backup_mends_a_bad_record (void)
{
  g_autoptr (RdGame) best = rd_test_store_game (6, 1, 100);

  g_object_unref (go_on (15, 1, 0));
  back_up ("all");
  rd_test_execute ("DELETE FROM moves WHERE game != 1 AND number = 90");

  assert_restored ("all", 0, 1, 0);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (best)->score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/restore/one-file-carries-everything", test_one_file_carries_everything);
  rd_test_store_add ("/restore/a-game-that-went-on-is-updated",
                     test_a_game_that_went_on_is_updated);
  rd_test_store_add ("/restore/a-game-that-went-on-differently-keeps-both-lines",
                     test_a_game_that_went_on_differently_keeps_both_lines);
  rd_test_store_add ("/restore/an-older-backup-washes-no-help-away",
                     test_an_older_backup_washes_no_help_away);
  rd_test_store_add ("/restore/a-first-release-is-restored-untouched",
                     test_a_first_release_is_restored_untouched);
  rd_test_store_add ("/restore/a-library-is-restored-with-its-log",
                     test_a_library_is_restored_with_its_log);
  rd_test_store_add ("/restore/a-restore-is-all-or-nothing", test_a_restore_is_all_or_nothing);
  rd_test_store_add ("/restore/two-daily-backups-are-kept", test_two_daily_backups_are_kept);
  rd_test_store_add ("/restore/daily-backups-keep-the-last-good-copy",
                     test_daily_backups_keep_the_last_good_copy);
  rd_test_store_add ("/restore/a-game-with-a-records-number-is-restored",
                     test_a_game_with_a_records_number_is_restored);
  rd_test_store_add ("/restore/each-bad-game-keeps-its-good-copies",
                     test_each_bad_game_keeps_its_good_copies);
  rd_test_store_add ("/restore/a-days-attempt-is-remembered-without-its-game",
                     test_a_days_attempt_is_remembered_without_its_game);
  rd_test_store_add ("/restore/a-repair-gives-no-new-game-a-lost-ones-number",
                     test_a_repair_gives_no_new_game_a_lost_ones_number);
  rd_test_store_add ("/restore/a-backup-mends-a-bad-record", test_a_backup_mends_a_bad_record);
  rd_test_store_add ("/restore/a-backup-mends-a-bad-game-in-place",
                     test_a_backup_mends_a_bad_game_in_place);
  rd_test_store_add ("/restore/a-wrong-date-does-not-put-a-backup-first",
                     test_a_wrong_date_does_not_put_a_backup_first);
  rd_test_store_add ("/restore/backups-without-a-number-go-by-size",
                     test_backups_without_a_number_go_by_size);
  rd_test_store_add ("/restore/a-daily-backup-outlasts-an-older-file",
                     test_a_daily_backup_outlasts_an_older_file);

  return rd_test_store_run ();
}

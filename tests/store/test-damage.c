#include "store/backup/rd-backup.h"
#include "store/db/rd-connection.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);

  return bytes;
}

static void
write_store (gconstpointer data, gsize size)
{
  g_autofree char *path = rd_test_store_path ();

  g_assert_true (g_file_set_contents_full (path, data, (gssize) size,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

/* Two games, numbered 1 and 2, in a closed file. */
static GBytes *
make_store (void)
{
  g_autofree char *path = rd_test_store_path ();
  RdSession *session = rd_test_session ();

  rd_test_start (session, 6, 1, 600);
  rd_test_start (session, 4, 2, 30);
  g_assert_finalize_object (session);

  return read_file (path);
}

static void
assert_file_holds (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) actual = read_file (path);

  g_assert_true (g_bytes_equal (actual, expected));
}

/* The file is refused and left alone, play goes on, and a repair saves that play. */
static void
check_refused (RdStoreError code)
{
  g_autofree char *path = rd_test_store_path ();
  g_autoptr (GBytes) before = read_file (path);
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 5, 10);
  g_autoptr (GError) error = NULL;
  RdRepaired repaired;

  rd_session_start (session, game);
  g_assert_false (rd_session_save (session, NULL, &error));
  g_assert_error (error, RD_STORE_ERROR, (int) code);
  assert_file_holds (path, before);

  g_assert_true (rd_store_repair (rd_session_get_store (session), &repaired, NULL, NULL));
  assert_file_holds (repaired.damaged_path, before);
  g_free (repaired.damaged_path);
  rd_test_save (session);
  rd_assert_stored (game);
}

static void
test_text_is_foreign (void)
{
  static const char text[] = "Dear diary, today I made a 4096.\n";

  write_store (text, sizeof text);
  check_refused (RD_STORE_ERROR_FOREIGN);
}

static void
test_one_byte_is_foreign (void)
{
  write_store ("x", 1);
  check_refused (RD_STORE_ERROR_FOREIGN);
}

static void
test_an_empty_file_is_damaged (void)
{
  write_store ("", 0);
  check_refused (RD_STORE_ERROR_CORRUPT);
}

static void
test_another_database_is_foreign (void)
{
  rd_test_execute ("CREATE TABLE recipes (name)");
  check_refused (RD_STORE_ERROR_FOREIGN);
}

static void
test_newer_version_is_left_alone (void)
{
  g_bytes_unref (make_store ());
  rd_test_execute ("PRAGMA journal_mode = DELETE; PRAGMA user_version = 99");
  check_refused (RD_STORE_ERROR_NEWER);
}

static void
test_truncated_file_is_corrupt (void)
{
  g_autoptr (GBytes) whole = make_store ();

  write_store (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) / 2);
  check_refused (RD_STORE_ERROR_CORRUPT);
}

static void
test_every_ruined_page_is_noticed (void)
{
  g_autoptr (GBytes) whole = make_store ();
  g_autofree char *path = rd_test_store_path ();
  const gsize size = g_bytes_get_size (whole);

  for (gsize offset = 0; offset < size; offset += 4096)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) ruined = g_bytes_new_take (data, size);
      RdStore *store = rd_store_new (NULL, RD_STORE_FOREGROUND);
      g_auto (GStrv) problems = NULL;
      guint n_games;

      for (gsize i = 0; i < 4096; i++)
        data[offset + i] = (guint8) rd_random_at (offset, i);

      write_store (data, size);
      problems = rd_store_check (store, &n_games, NULL);
      g_assert_finalize_object (store);

      g_assert_nonnull (problems[0]);
      assert_file_holds (path, ruined);
    }
}

static void
test_a_bad_game_spares_the_others (void)
{
  static const struct
  {
    const char *sql;
    const char *message;
  } cases[] = {
    { "DELETE FROM moves WHERE game = 1 AND number = 57", "Game 1 is damaged: move 57 is missing" },
    { "UPDATE moves SET cell = 63 WHERE game = 1 AND number = 9",
      "Game 1 is damaged: move 9: a move needs*" },
    { "UPDATE moves SET direction = 2 WHERE game = 1", "Game 1 is damaged: move *" },
    { "DELETE FROM moves WHERE game = 1 AND number = 600", "*does not match its moves" },
    { "UPDATE games SET score = score + 2 WHERE id = 1", "*does not match its moves" },
    { "PRAGMA ignore_check_constraints = 1; UPDATE games SET columns = 200 WHERE id = 1",
      "*does not match its moves" },
    { "PRAGMA ignore_check_constraints = 1; UPDATE games SET cursor = -1 WHERE id = 1",
      "*does not match its moves" },
  };
  g_autoptr (GBytes) whole = make_store ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdSession) session = rd_test_session ();
      g_autoptr (GError) error = NULL;
      g_autoptr (RdGame) other = NULL;

      write_store (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole));
      rd_test_execute (cases[i].sql);

      g_assert_null (rd_store_load (rd_session_get_store (session), 1, NULL, &error));
      g_assert_error (error, RD_STORE_ERROR, RD_STORE_ERROR_BAD_GAME);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));

      other = rd_test_load (2);
      rd_session_resume (session, other);
      rd_test_diverge (session);
      rd_test_save (session);
      rd_assert_stored (other);
    }
}

static void
check_writing (RdStoreError code)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 5, 10);
  g_autoptr (GError) error = NULL;

  rd_session_start (session, game);
  g_assert_false (rd_session_save (session, NULL, &error));
  g_assert_error (error, RD_STORE_ERROR, (int) code);
}

static void
test_damage_is_remembered_until_the_file_is_sound (void)
{
  g_autoptr (GBytes) whole = make_store ();
  g_autoptr (GBytes) ruined = NULL;
  g_autoptr (RdGame) game = NULL;
  g_autofree char *path = rd_test_store_path ();
  const gsize size = g_bytes_get_size (whole);
  guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
  RdStore *store = rd_store_new (NULL, RD_STORE_BACKGROUND);

  /* Moves of the first game lie on the page before the last, which no new game needs. */
  data[size - 8192] = 0;
  ruined = g_bytes_new_take (data, size);
  write_store (data, size);
  g_assert_null (rd_store_load (store, 1, NULL, NULL));
  g_assert_finalize_object (store);

  check_writing (RD_STORE_ERROR_CORRUPT);
  assert_file_holds (path, ruined);
  game = rd_test_load (2);
  g_assert_cmpint (rd_test_id (game), ==, 2);

  /* A copy of the same damage is no cure. */
  write_store (data, size);
  check_writing (RD_STORE_ERROR_CORRUPT);

  write_store (g_bytes_get_data (whole, NULL), size);
  g_object_unref (rd_test_store_game (4, 3, 10));
  rd_assert_store_sound ();
}

static void
test_a_slip_of_ours_is_not_damage (void)
{
  g_autoptr (GBytes) whole G_GNUC_UNUSED = make_store ();
  g_autofree char *path = rd_test_store_path ();
  g_autoptr (RdDatabase) db = rd_database_new (path, &rd_schema, RD_STORE_FOREGROUND);
  g_autoptr (GError) error = NULL;

  rd_connection_ensure (db, RD_ACCESS_WRITE);
  rd_database_begin (db, RD_ACCESS_WRITE);
  rd_database_prepare (db, "SELECT scroe FROM games");
  rd_database_end (db, &error);

  g_assert_error (error, RD_STORE_ERROR, RD_STORE_ERROR_BUG);
  g_assert_true (g_str_has_suffix (error->message, "no such column: scroe"));
  g_assert_false (rd_connection_is_damaged (db));
}

static void
test_a_missing_column_is_damage (void)
{
  g_bytes_unref (make_store ());
  rd_test_execute ("ALTER TABLE games DROP tile_times");
  check_writing (RD_STORE_ERROR_CORRUPT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/damage/text-is-foreign", test_text_is_foreign);
  rd_test_store_add ("/damage/one-byte-is-foreign", test_one_byte_is_foreign);
  rd_test_store_add ("/damage/an-empty-file-is-damaged", test_an_empty_file_is_damaged);
  rd_test_store_add ("/damage/another-database-is-foreign", test_another_database_is_foreign);
  rd_test_store_add ("/damage/newer-version-is-left-alone", test_newer_version_is_left_alone);
  rd_test_store_add ("/damage/truncated-file-is-corrupt", test_truncated_file_is_corrupt);
  rd_test_store_add ("/damage/every-ruined-page-is-noticed", test_every_ruined_page_is_noticed);
  rd_test_store_add ("/damage/a-bad-game-spares-the-others", test_a_bad_game_spares_the_others);
  rd_test_store_add ("/damage/damage-is-remembered-until-the-file-is-sound",
                     test_damage_is_remembered_until_the_file_is_sound);
  rd_test_store_add ("/damage/a-slip-of-ours-is-not-damage", test_a_slip_of_ours_is_not_damage);
  rd_test_store_add ("/damage/a-missing-column-is-damage", test_a_missing_column_is_damage);

  return rd_test_store_run ();
}

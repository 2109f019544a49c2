/* Restoring from, and repairing, a file with a page of zeros. */

#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>

#define N_GAMES 100
#define PAGE_SIZE 4096

/* The library's games, by number from 1. */
static GPtrArray *
fill_library (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < N_GAMES; i++)
    g_ptr_array_add (games, g_object_ref (rd_test_start (session, 4, i, G_MAXUINT)));

  return games;
}

static GBytes *
read_library (void)
{
  g_autofree char *path = rd_test_store_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
write_with_hole (const char *path, GBytes *whole, gsize page)
{
  const gsize size = g_bytes_get_size (whole);
  g_autofree char *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);

  for (gsize i = 0; i < PAGE_SIZE; i++)
    data[page * PAGE_SIZE + i] = 0;

  g_assert_true (g_file_set_contents_full (path, data, (gssize) size,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

/* Asserts that every game in the library is one of @games, under its own number. */
static guint
count_right_games (const GPtrArray *games)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (GArray) list = rd_store_list (store, NULL, NULL);

  for (guint i = 0; i < list->len; i++)
    {
      const gint64 id = g_array_index (list, RdSummary, i).id;
      g_autoptr (RdGame) stored = rd_store_load (store, id, NULL, NULL);

      g_assert_cmpint (id, <=, games->len);
      rd_assert_same_history (stored, games->pdata[id - 1]);
    }

  return list->len;
}

static void
test_any_one_page_may_be_zeroed (void)
{
  g_autoptr (GPtrArray) games = fill_library ();
  g_autoptr (GBytes) whole = read_library ();
  const guint n_pages = (guint) (g_bytes_get_size (whole) / PAGE_SIZE);
  guint n_fatal = 0;
  guint fewest = N_GAMES;
  guint total = 0;

  for (guint page = 0; page < n_pages; page++)
    {
      g_autofree char *path = NULL;
      g_autoptr (GError) error = NULL;
      RdRestored restored = { .unreadable = N_GAMES };

      rd_test_store_clear ();
      path = rd_test_path ("damaged.db");
      write_with_hole (path, whole, page);

      if (!rd_test_restore (path, &restored, &error))
        g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

      g_assert_cmpuint (count_right_games (games), ==, restored.added);
      g_assert_cmpuint (restored.added + restored.unreadable, ==, N_GAMES);

      total += restored.added;
      n_fatal += restored.added == 0;
      fewest = MIN (fewest, restored.added > 0 ? restored.added : N_GAMES);
    }

  g_test_message ("Of %u pages, %u leave no game, and the others at least %u. The mean is %.1f.",
                  n_pages, n_fatal, fewest, (double) total / n_pages);
  g_assert_cmpuint (total, >=, (guint64) 85 * n_pages);
}

static void
test_a_file_that_is_cut_short_gives_its_first_games (void)
{
  g_autoptr (GPtrArray) games = fill_library ();
  g_autoptr (GBytes) whole = read_library ();
  g_autofree char *path = NULL;
  RdRestored restored;

  rd_test_store_clear ();
  path = rd_test_path ("cut.db");
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (whole, NULL),
                                      (gssize) g_bytes_get_size (whole) / 2, NULL));

  g_assert_true (rd_test_restore (path, &restored, NULL));
  g_assert_cmpuint (count_right_games (games), ==, restored.added);
  g_assert_cmpuint (restored.added, >, N_GAMES / 5);
  g_assert_cmpuint (restored.added + restored.unreadable, ==, N_GAMES);
}

/* A game that the player deleted since the backup stays deleted, wherever that can be seen. */
static void
test_a_repair_fills_the_gaps_from_a_backup (void)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (GPtrArray) games = fill_library ();
  g_autofree char *path = rd_test_store_path ();
  g_autoptr (GBytes) whole = NULL;
  RdStore *store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  guint n_filled = 0;

  g_assert_true (rd_store_back_up_daily (store, today, NULL, NULL));
  g_assert_true (rd_store_set_deleted (store, 50, TRUE, NULL));
  rd_test_purge (store);
  g_assert_finalize_object (store);
  whole = read_library ();

  for (guint page = 0; page < g_bytes_get_size (whole) / PAGE_SIZE; page += page < 16 ? 1 : 8)
    {
      RdRepaired repaired;

      write_with_hole (path, whole, page);
      store = rd_store_new (NULL, RD_STORE_BACKGROUND);
      g_assert_true (rd_store_repair (store, &repaired, NULL, NULL));
      g_assert_finalize_object (store);

      g_assert_cmpuint (repaired.lost, ==, 0);
      g_assert_cmpuint (repaired.salvaged + repaired.from_backups, ==,
                        N_GAMES - !repaired.uncounted);
      g_assert_cmpuint (count_right_games (games), ==, N_GAMES - !repaired.uncounted);
      g_assert_cmpint (g_unlink (repaired.damaged_path), ==, 0);
      g_free (repaired.damaged_path);
      n_filled += repaired.from_backups;
    }

  g_assert_cmpuint (n_filled, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/salvage/any-one-page-may-be-zeroed", test_any_one_page_may_be_zeroed);
  rd_test_store_add ("/salvage/a-file-that-is-cut-short-gives-its-first-games",
                     test_a_file_that_is_cut_short_gives_its_first_games);
  rd_test_store_add ("/salvage/a-repair-fills-the-gaps-from-a-backup",
                     test_a_repair_fills_the_gaps_from_a_backup);

  return rd_test_store_run ();
}

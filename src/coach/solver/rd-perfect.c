#include "coach/solver/rd-perfect.h"

#include "coach/solver/rd-solver.h"
#include "coach/solver/rd-table.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MOST_CELLS_UNASKED 8

/* Held while a table is made unasked, so that two threads do not both make it. It also guards the
 * tables that could not be saved, by path. */
static GMutex first_use_lock;
static GHashTable *unsaved_tables;

static gboolean
is_made_unasked (const RdRules *rules)
{
  return rules->columns * rules->rows <= MOST_CELLS_UNASKED;
}

static char *
build_path (const RdRules *rules)
{
  const RdShape shape = rd_shape_of (rules->columns, rules->rows);
  g_autofree char *name = g_strdup_printf ("%ux%u-%s.table", shape.columns, shape.rows,
                                           rd_odds_to_name (rules->odds));

  return g_build_filename (g_get_user_cache_dir (), "redouble", name, NULL);
}

/* NULL if the table is missing, cut or stale. The file is mapped anew for each question, so it may
 * be deleted or replaced at any time. */
static GBytes *
open_table (const char *path, const RdRules *rules)
{
  g_autoptr (GMappedFile) file = NULL;
  g_autoptr (GBytes) table = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    file = g_mapped_file_new (path, FALSE, NULL);

  if (file == NULL)
    return NULL;

  table = g_mapped_file_get_bytes (file);

  return rd_table_fits (table, rules) ? g_steal_pointer (&table) : NULL;
}

static gboolean
make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_name (folder);
  int code;

  if (g_mkdir_with_parents (folder, 0700) == 0 && g_access (folder, W_OK) == 0)
    return TRUE;

  code = errno;
  g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (code), "%s: %s", name,
               g_strerror (code));

  return FALSE;
}

/* The old file goes first, so that the two never take up room together. */
static gboolean
save_table (const char *path, GBytes *table, GError **error)
{
  g_unlink (path);

  return make_folder_for (path, error) &&
         g_file_set_contents_full (
             path, g_bytes_get_data (table, NULL), (gssize) g_bytes_get_size (table),
             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, error);
}

/* For a table that was missing or damaged a moment ago. NULL if cancelled. */
static GBytes *
make_unasked (const char *path, const RdRules *rules, GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&first_use_lock);
  g_autoptr (GBytes) saved = open_table (path, rules);
  GBytes *table;

  if (saved != NULL && rd_table_is_intact (saved))
    return g_steal_pointer (&saved);

  if (unsaved_tables == NULL)
    unsaved_tables = g_hash_table_new (g_str_hash, g_str_equal);

  table = g_hash_table_lookup (unsaved_tables, path);

  if (table != NULL)
    return g_bytes_ref (table);

  table = rd_solver_run (rules, &(RdProgress){ .cancellable = cancellable }, NULL);

  if (table != NULL && !save_table (path, table, NULL))
    g_hash_table_insert (unsaved_tables, g_strdup (path), g_bytes_ref (table));

  return table;
}

gboolean
rd_perfect_is_possible (const RdRules *rules)
{
  return rules->columns * rules->rows <= RD_SMALL_BOARD_MAX_CELLS;
}

static gboolean
has_table (const RdRules *rules)
{
  g_autofree char *path = build_path (rules);
  g_autoptr (GBytes) table = open_table (path, rules);

  return table != NULL;
}

gboolean
rd_perfect_is_due (const RdRules *rules)
{
  return is_made_unasked (rules) && !has_table (rules);
}

gboolean
rd_perfect_is_on_offer (const RdRules *rules)
{
  return rd_perfect_is_possible (rules) && !is_made_unasked (rules) && !has_table (rules);
}

gboolean
rd_perfect_prepare (const RdRules *rules,
                    const RdProgress *progress,
                    double *expected_score,
                    GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) table = NULL;

  g_return_val_if_fail (rd_perfect_is_possible (rules), FALSE);

  path = build_path (rules);
  table = open_table (path, rules);

  if (table == NULL || !rd_table_is_intact (table))
    {
      g_clear_pointer (&table, g_bytes_unref);

      /* Before the work, which would be in vain. */
      if (!make_folder_for (path, error))
        return FALSE;

      table = rd_solver_run (rules, progress, error);

      if (table == NULL || !save_table (path, table, error))
        return FALSE;
    }

  if (expected_score != NULL)
    *expected_score = rd_table_get_expected_score (table);

  return TRUE;
}

gboolean
rd_perfect_value_moves (const RdBoard *board,
                        RdOdds odds,
                        GCancellable *cancellable,
                        double values[RD_N_DIRECTIONS])
{
  const RdRules rules = { board->columns, board->rows, odds };
  g_autofree char *path = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) made = NULL;

  if (!rd_perfect_is_possible (&rules) ||
      rd_board_best_tile (board) > rd_shape_get_max_tile (rd_shape_of (rules.columns, rules.rows)))
    return FALSE;

  path = build_path (&rules);
  saved = open_table (path, &rules);

  if (saved != NULL)
    {
      const RdLookup lookup = rd_table_value_moves (saved, board, values);

      if (lookup != RD_LOOKUP_DAMAGED)
        return lookup == RD_LOOKUP_FOUND;

      /* So that it is made again, or offered again. */
      g_unlink (path);
    }

  if (is_made_unasked (&rules))
    made = make_unasked (path, &rules, cancellable);

  return made != NULL && rd_table_value_moves (made, board, values) == RD_LOOKUP_FOUND;
}

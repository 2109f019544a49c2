/* The automatic backups: making one a day, and choosing which to keep. */

#include "store/rd-salvage.h"
#include "store/rd-store-backup.h"

#include <glib/gstdio.h>
#include <string.h>

static char *
get_backup_folder (RdStore *self)
{
  g_autofree char *folder = g_path_get_dirname (rd_store_get_path (self));

  return g_build_filename (folder, "backups", NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

/* A name is "daily-DATE-LIBRARY" and the extension. */
static const char *
get_ending (const char *path)
{
  return g_strrstr_len (path, (gssize) (strlen (path) - strlen (RD_BACKUP_EXTENSION)), "-");
}

static char *
make_ending (gint64 library)
{
  return g_strdup_printf ("-%08" G_GINT64_MODIFIER "x" RD_BACKUP_EXTENSION, library);
}

GStrv
rd_store_list_backups (RdStore *self, gint64 library)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  g_autofree char *folder = get_backup_folder (self);
  g_autofree char *ending = library != 0 ? make_ending (library) : NULL;
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) chosen = g_strv_builder_new ();
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_pattern_match_simple ("daily-*" RD_BACKUP_EXTENSION, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_ptr_array_sort (paths, compare_newest_first);

  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], ending != NULL ? ending : get_ending (paths->pdata[0])))
      g_strv_builder_add (chosen, paths->pdata[i]);

  return g_strv_builder_end (chosen);
}

/* The library's number, or 0 if it has no game to keep. */
static gint64
find_library (RdStore *self)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT library FROM state"
          " WHERE EXISTS (SELECT 1 FROM games WHERE deleted IS NULL AND NOT disposable)");
  const gint64 library = rd_database_step (db, query) ? sqlite3_column_int64 (query, 0) : 0;

  return rd_database_end (db, NULL) ? library : 0;
}

static RdFound
look_for (RdSalvage *backup, gint64 id, const RdProgress *progress)
{
  g_auto (RdEntry) entry = { 0 };

  return rd_salvage_read (backup, id, &entry, progress);
}

/* The ids of the games that cannot be read whole from the backup at @path. */
static GArray *
list_bad_games (const char *path, const RdProgress *progress, GError **error)
{
  g_autoptr (RdSalvage) backup = rd_salvage_new (path, 0, error);
  g_autoptr (GArray) bad = g_array_new (FALSE, FALSE, sizeof (gint64));
  const GArray *ids;

  if (backup == NULL)
    return NULL;

  ids = rd_salvage_get_ids (backup);

  for (guint i = 0; i < ids->len; i++)
    {
      const gint64 id = g_array_index (ids, gint64, i);
      const RdFound found = look_for (backup, id, progress);

      if (!rd_progress_report (progress, i, ids->len, error))
        return NULL;

      if (found == RD_FOUND_DAMAGE || found == RD_FOUND_INCOMPLETE)
        g_array_append_val (bad, id);
    }

  return g_steal_pointer (&bad);
}

/* Removes from @bad the games that the backup at @path has whole. Returns whether it has any, or
 * might have. */
static gboolean
claim_good_copies (const char *path, GArray *bad)
{
  const guint n_bad = bad->len;
  g_autoptr (RdScratch) copy = NULL;
  g_autoptr (RdSalvage) backup = NULL;

  if (n_bad == 0)
    return FALSE;

  copy = rd_scratch_new (NULL, NULL);

  if (copy == NULL || !rd_scratch_fill_from_path (copy, path, NULL, NULL))
    return TRUE;

  backup = rd_salvage_new (rd_scratch_get_path (copy), 0, NULL);

  for (guint i = n_bad; backup != NULL && i-- > 0;)
    if (look_for (backup, g_array_index (bad, gint64, i), NULL) == RD_FOUND_WHOLE)
      g_array_remove_index_fast (bad, i);

  return bad->len < n_bad;
}

gboolean
rd_store_back_up_daily (RdStore *self, GDateTime *today, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  const gint64 library = find_library (self);
  g_autofree char *folder = get_backup_folder (self);
  g_autofree char *day = g_date_time_format (today, "daily-%Y-%m-%d");
  g_autofree char *ending = make_ending (library);
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, day, ending, NULL);
  g_autofree char *partial = g_build_filename (folder, "partial", NULL);
  g_autoptr (RdScratch) scratch = NULL;
  g_auto (GStrv) older = NULL;
  g_autoptr (GArray) bad = NULL;

  if (library == 0 || g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  /* What is left of a damaged file must not push out a good backup. */
  if (!rd_store_ensure_undamaged (self, error))
    return FALSE;

  scratch = rd_scratch_new (partial, error);

  if (scratch == NULL || !rd_store_back_up (self, scratch, NULL, progress, error))
    return FALSE;

  older = rd_store_list_backups (self, library);
  bad = list_bad_games (rd_scratch_get_path (scratch), progress, error);

  if (bad == NULL)
    return FALSE;

  if (g_rename (rd_scratch_get_path (scratch), path) != 0)
    {
      g_propagate_error (error, rd_store_error_from_errno (path));
      return FALSE;
    }

  /* The latest stays, and so does the latest good copy of each bad game. */
  for (guint i = 0; older[i] != NULL; i++)
    if (!claim_good_copies (older[i], bad) && i > 0)
      g_unlink (older[i]);

  return TRUE;
}

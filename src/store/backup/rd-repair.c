#include "store/backup/rd-repair.h"

#include "store/backup/rd-backup.h"
#include "store/backup/rd-daily.h"
#include "store/db/rd-locks.h"
#include "store/db/rd-upkeep.h"

#include <errno.h>
#include <glib/gstdio.h>

/* What a repair knows of each game so far. A backup shares its numbers with the library. */
typedef struct
{
  GHashTable *found; /* from an id to the best RdFound for it */
  gboolean complete; /* any other id is of no game, or of one that the player deleted */
  gint64 library;    /* its number, once that is known */
  gint64 last_lost;  /* the highest number of a game that could not be read */
} Gaps;

static gboolean
is_wanted (const Gaps *gaps, gint64 id)
{
  gpointer found;

  if (!g_hash_table_lookup_extended (gaps->found, &id, NULL, &found))
    return !gaps->complete;

  return GPOINTER_TO_UINT (found) == RD_FOUND_DAMAGE ||
         GPOINTER_TO_UINT (found) == RD_FOUND_INCOMPLETE;
}

static void
note_found (Gaps *gaps, gint64 id, RdFound found)
{
  if (found == RD_FOUND_DAMAGE && id < RD_FIRST_RECORD_ID / 2)
    gaps->last_lost = MAX (gaps->last_lost, id);

  if (found == RD_FOUND_WHOLE || found == RD_FOUND_INCOMPLETE ||
      !g_hash_table_contains (gaps->found, &id))
    g_hash_table_insert (gaps->found, g_memdup2 (&id, sizeof id), GUINT_TO_POINTER (found));
}

/* Adds to @fresh what @gaps lack and the file at @path has. A file that holds nothing readable is
 * no error. */
static gboolean
fill_gaps (RdStore *fresh,
           const char *path,
           Gaps *gaps,
           RdRestored *result,
           const RdProgress *progress,
           GError **error)
{
  g_autoptr (RdScratch)
      copy = rd_scratch_copy (path, rd_progress_get_cancellable (progress), error);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GError) cause = NULL;
  g_autoptr (RdSalvage) source = NULL;
  const GArray *ids;
  RdDatabase *db;

  *result = (RdRestored){ .uncounted = TRUE };

  if (copy == NULL)
    return FALSE;

  source = rd_salvage_new (rd_scratch_get_path (copy), TRUE, &cause);

  if (source == NULL && cause->domain == G_IO_ERROR)
    return TRUE;

  if (source == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  ids = rd_salvage_get_ids (source);

  for (guint i = 0; i < ids->len; i++)
    if (is_wanted (gaps, g_array_index (ids, gint64, i)))
      g_array_append_val (wanted, g_array_index (ids, gint64, i));

  db = rd_store_begin (fresh, RD_ACCESS_WRITE);
  *result = rd_merge (db, source, wanted, TRUE, progress);

  for (guint i = 0; i < wanted->len; i++)
    note_found (gaps, g_array_index (wanted, gint64, i),
                rd_salvage_get_found (source, g_array_index (wanted, gint64, i)));

  gaps->complete |= rd_salvage_is_complete (source);

  if (gaps->library == 0)
    gaps->library = rd_salvage_get_library (source);

  return rd_database_end (db, error);
}

static guint
count_found (const Gaps *gaps, RdFound wanted)
{
  GHashTableIter iter;
  gpointer found;
  guint count = 0;

  g_hash_table_iter_init (&iter, gaps->found);

  while (g_hash_table_iter_next (&iter, NULL, &found))
    count += GPOINTER_TO_UINT (found) == wanted;

  return count;
}

/* No new game gets the number of a lost one. The new file is the same library only if nothing was
 * lost, since a backup of the same library may be replaced though it has more games. */
static gboolean
take_over_numbers (RdStore *fresh, const Gaps *gaps, gboolean is_whole, GError **error)
{
  RdDatabase *db = rd_store_begin (fresh, RD_ACCESS_WRITE);
  sqlite3_stmt *update =
      rd_database_prepare (db, "UPDATE state SET library = coalesce(nullif(:library, 0), library),"
                               " last_number = max(last_number, :last_lost)");

  rd_database_bind (update, ":library", is_whole ? gaps->library : 0);
  rd_database_bind (update, ":last_lost", gaps->last_lost);
  rd_database_run (db, update);

  return rd_database_end (db, error);
}

static gboolean
rebuild (RdStore *self,
         const char *fresh_path,
         RdRepaired *result,
         const RdProgress *progress,
         GError **error)
{
  g_autoptr (RdStore) fresh = rd_store_new (fresh_path, RD_STORE_BACKGROUND);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (GStrv) backups = NULL;
  Gaps gaps = { .found = found };
  RdRestored restored;

  if (!fill_gaps (fresh, rd_store_get_path (self), &gaps, &restored, progress, error))
    return FALSE;

  result->salvaged = restored.added;
  result->uncounted = restored.uncounted;
  backups = rd_store_list_backups (self, gaps.library);

  for (guint i = 0; backups[i] != NULL; i++)
    {
      if (!fill_gaps (fresh, backups[i], &gaps, &restored, progress, error))
        return FALSE;

      result->from_backups += restored.added;
    }

  result->lost = count_found (&gaps, RD_FOUND_DAMAGE);

  return take_over_numbers (fresh, &gaps, result->lost == 0 && !result->uncounted, error) &&
         rd_upkeep_leave_wal (rd_store_get_database (fresh), error);
}

static char *
find_free_name (const char *path)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s.damaged-%u", path, i);

      if (!g_file_test (name, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&name);
    }
}

/* Gives a file a second name or, on a disk without hard links, a new one. It may be missing. */
static gboolean
keep_as (const char *from, const char *to, const char *suffix)
{
  g_autofree char *old_name = g_strconcat (from, suffix, NULL);
  g_autofree char *new_name = g_strconcat (to, suffix, NULL);

  g_unlink (new_name);

  return link (old_name, new_name) == 0 || g_rename (old_name, new_name) == 0 || errno == ENOENT;
}

static gboolean
remove_part (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);

  return g_unlink (name) == 0 || errno == ENOENT;
}

/* The damaged file keeps its log until the moment that it is replaced. After a crash just then, the
 * log is seen to be stray. */
static gboolean
swap (const char *path, const char *fresh, const char *aside, GError **error)
{
  g_auto (RdFolderLock) lock G_GNUC_UNUSED = rd_locks_lock_folder (path);
  const gboolean has_log = rd_file_state_read (path).log_size > 0;
  const gboolean done = keep_as (path, aside, "") && keep_as (path, aside, "-wal") &&
                        keep_as (path, aside, "-journal") && remove_part (path, "-journal") &&
                        remove_part (path, "-shm") && (has_log || remove_part (path, "-wal")) &&
                        g_rename (fresh, path) == 0 && (!has_log || remove_part (path, "-wal"));

  if (done)
    rd_file_state_set_damaged (path, FALSE);
  else
    g_propagate_error (error, rd_store_error_from_errno (errno, path));

  return done;
}

gboolean
rd_store_repair (RdStore *self, RdRepaired *result, const RdProgress *progress, GError **error)
{
  g_autofree char *path = rd_file_state_resolve (rd_store_get_path (self));
  g_autofree char *folder = g_strconcat (path, ".repair", NULL);
  g_autofree char *aside = find_free_name (path);
  g_autoptr (RdScratch) fresh = rd_scratch_new (folder, error);

  *result = (RdRepaired){ 0 };

  if (fresh == NULL || !rebuild (self, rd_scratch_get_path (fresh), result, progress, error) ||
      !swap (path, rd_scratch_get_path (fresh), aside, error))
    return FALSE;

  result->damaged_path = g_steal_pointer (&aside);

  return TRUE;
}

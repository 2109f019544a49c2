/* Restoring from another file, and repairing our own. */

#include "store/rd-file-state.h"
#include "store/rd-merge.h"
#include "store/rd-store-backup.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* What a repair knows of each game so far. A backup shares its numbers with the library. */
typedef struct
{
  GHashTable *found; /* from an id to the best RdFound for it */
  gboolean complete; /* any other id is of no game, or of one that the player deleted */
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
  if (found == RD_FOUND_WHOLE || found == RD_FOUND_INCOMPLETE ||
      !g_hash_table_contains (gaps->found, &id))
    g_hash_table_insert (gaps->found, g_memdup2 (&id, sizeof id), GUINT_TO_POINTER (found));
}

/* With @gaps, only what they lack is merged. */
static gboolean
merge_all (RdStore *self,
           RdSalvage *source,
           Gaps *gaps,
           RdRestored *result,
           const RdProgress *progress,
           GError **error)
{
  const GArray *ids = rd_salvage_get_ids (source);
  RdProgressPart part;
  g_autoptr (RdMerge)
      merge = rd_merge_new (self, gaps != NULL, rd_progress_part (&part, progress, 0, 1), error);

  *result = (RdRestored){ .uncounted = !rd_salvage_is_complete (source) };

  if (merge == NULL)
    return FALSE;

  for (guint i = 0; i < ids->len; i++)
    {
      const gint64 id = g_array_index (ids, gint64, i);
      g_auto (RdEntry) entry = { 0 };
      RdMerged outcome;
      RdFound found;

      if (gaps != NULL && !is_wanted (gaps, id))
        continue;

      found = rd_salvage_read (source, id, &entry,
                               rd_progress_part (&part, progress, 2 * i, 2 * ids->len));

      /* A cancelled read looks like damage, so this comes first. */
      if (!rd_progress_report (rd_progress_part (&part, progress, 2 * i + 1, 2 * ids->len), 0, 1,
                               error))
        return FALSE;

      if (gaps != NULL)
        note_found (gaps, id, found);

      result->unreadable += found == RD_FOUND_DAMAGE;

      if (entry.game == NULL)
        continue;

      if (!rd_merge_add (merge, &entry, id == rd_salvage_get_current (source), &outcome, error))
        return FALSE;

      result->added += outcome == RD_MERGED_ADDED;
      result->updated += outcome == RD_MERGED_UPDATED;
      result->unchanged += outcome == RD_MERGED_UNCHANGED;
    }

  return rd_merge_commit (merge, error);
}

gboolean
rd_store_restore (RdStore *self,
                  RdScratch *scratch,
                  RdRestored *result,
                  const RdProgress *progress,
                  GError **error)
{
  g_autoptr (RdSalvage) source = rd_salvage_new (rd_scratch_get_path (scratch), error);

  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  return source != NULL && merge_all (self, source, NULL, result, progress, error);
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
  g_autoptr (RdScratch) copy = rd_scratch_new (NULL, error);
  g_autoptr (RdSalvage) source = NULL;
  RdProgressPart part;

  *result = (RdRestored){ .uncounted = TRUE };

  if (copy == NULL ||
      !rd_scratch_fill_from_path (copy, path, rd_progress_part (&part, progress, 0, 100), error))
    return FALSE;

  source = rd_salvage_new (rd_scratch_get_path (copy), NULL);

  if (source == NULL)
    return TRUE;

  if (!merge_all (fresh, source, gaps, result, progress, error))
    return FALSE;

  gaps->complete |= rd_salvage_is_complete (source);

  return TRUE;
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

static gboolean
rebuild (RdStore *self,
         const char *fresh_path,
         RdRepaired *result,
         const RdProgress *progress,
         GError **error)
{
  g_autoptr (RdStore) fresh = rd_store_new (fresh_path, RD_STORE_BACKGROUND);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (GStrv) backups = rd_store_list_backups (self);
  Gaps gaps = { found, FALSE };
  RdRestored restored;

  if (!fill_gaps (fresh, rd_store_get_path (self), &gaps, &restored, progress, error))
    return FALSE;

  result->salvaged = restored.added;
  result->uncounted = restored.uncounted;

  for (guint i = 0; backups[i] != NULL; i++)
    {
      if (!fill_gaps (fresh, backups[i], &gaps, &restored, progress, error))
        return FALSE;

      result->from_backups += restored.added;
    }

  result->lost = count_found (&gaps, RD_FOUND_DAMAGE);

  return rd_database_leave_wal (rd_store_get_database (fresh), error);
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

static gboolean
rename_if_present (const char *from, const char *to, const char *suffix)
{
  g_autofree char *old_name = g_strconcat (from, suffix, NULL);
  g_autofree char *new_name = g_strconcat (to, suffix, NULL);

  return g_rename (old_name, new_name) == 0 || errno == ENOENT;
}

/* With a hard link there is a file at @path at every moment. Not every disk has those. */
static gboolean
swap (const char *path, const char *fresh, const char *aside, GError **error)
{
  const int lock = rd_claims_lock_folder (path);
  const gboolean done = (link (path, aside) == 0 || g_rename (path, aside) == 0) &&
                        rename_if_present (path, aside, "-wal") &&
                        rename_if_present (path, aside, "-shm") &&
                        rename_if_present (path, aside, "-journal") && g_rename (fresh, path) == 0;

  if (done)
    rd_file_state_set_damaged (path, FALSE);
  else
    g_propagate_error (error, rd_store_error_from_errno (path));

  if (lock >= 0)
    close (lock);

  return done;
}

gboolean
rd_store_repair (RdStore *self, RdRepaired *result, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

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

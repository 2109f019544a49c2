#include "store/backup/rd-backup.h"

#include "store/db/rd-upkeep.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* As in SQLite's "Database File Format", section 1.3. */
#define HEADER_MAGIC "SQLite format 3"
#define WRITE_VERSION_OFFSET 18
#define WRITE_VERSION_WAL 2
#define SCHEMA_COOKIE_OFFSET 40
#define APPLICATION_ID_OFFSET 68

RdFileKind
rd_backup_identify (const guint8 *header, gsize size)
{
  const guint32 id = GUINT32_TO_BE ((guint32) rd_schema.application_id);

  if (size < RD_BACKUP_HEADER_SIZE || memcmp (header, HEADER_MAGIC, sizeof HEADER_MAGIC) != 0)
    return RD_FILE_OTHER;

  if (memcmp (header + APPLICATION_ID_OFFSET, &id, sizeof id) == 0)
    return header[WRITE_VERSION_OFFSET] == WRITE_VERSION_WAL ? RD_FILE_LIBRARY : RD_FILE_BACKUP;

  /* Version 1 made its first checkpoint late. Until then, all but an empty page is in the log. */
  return header[WRITE_VERSION_OFFSET] == WRITE_VERSION_WAL &&
                 memcmp (header + SCHEMA_COOKIE_OFFSET, &(guint32){ 0 }, sizeof (guint32)) == 0
             ? RD_FILE_LIBRARY
             : RD_FILE_OTHER;
}

RdFileKind
rd_backup_identify_path (const char *path)
{
  guint8 header[RD_BACKUP_HEADER_SIZE];
  const int fd = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? open (path, O_RDONLY | O_CLOEXEC)
                                                            : -1;
  gssize size;

  if (fd < 0)
    return RD_FILE_OTHER;

  size = read (fd, header, sizeof header);
  close (fd);

  return rd_backup_identify (header, (gsize) MAX (size, 0));
}

/* Also for a file that does not exist yet. */
static char *
resolve_folder (const char *path)
{
  g_autofree char *whole = rd_file_state_resolve (path);
  g_autofree char *folder = g_path_get_dirname (whole);
  g_autofree char *real_folder = rd_file_state_resolve (folder);
  g_autofree char *name = g_path_get_basename (whole);

  return g_build_filename (real_folder, name, NULL);
}

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_str_equal (a, b) || (g_stat (a, &first) == 0 && g_stat (b, &second) == 0 &&
                                first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

gboolean
rd_store_is_library_file (RdStore *self, const char *path)
{
  static const char *const suffixes[] = { "", "-wal", "-shm", "-journal", "-damaged" };
  g_autofree char *ours = resolve_folder (rd_store_get_path (self));
  g_autofree char *target = resolve_folder (path);

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *part = g_strconcat (ours, suffixes[i], NULL);

      if (is_same_file (part, target))
        return TRUE;
    }

  /* Through a portal, only its contents give a library away. */
  return rd_backup_identify_path (path) == RD_FILE_LIBRARY;
}

static gboolean
write_copy (RdStore *store,
            const char *path,
            GPtrArray *unsaved,
            const RdProgress *progress,
            GError **error)
{
  g_autoptr (RdStore) copy = rd_store_new (path, RD_STORE_BACKGROUND);
  RdDatabase *db;

  if (!rd_upkeep_copy (rd_store_get_database (store), path, progress, error) ||
      (unsaved != NULL &&
       !rd_store_save (copy, unsaved, RD_ORDER_UNKNOWN, &(RdCurrent){ 0 }, progress, error)))
    return FALSE;

  /* Its pages lie in another order, so it needs a seal that the library's log does not know. */
  db = rd_store_begin (copy, RD_ACCESS_WRITE);
  rd_database_renew_seal (db);
  rd_database_execute (db, "DELETE FROM games WHERE deleted IS NOT NULL");

  return rd_database_end (db, error) && rd_upkeep_leave_wal (db, error);
}

static gboolean
read_back (RdBackup *self, const RdProgress *progress, GError **error)
{
  g_autoptr (RdSalvage) copy = rd_salvage_new (rd_scratch_get_path (self->scratch), FALSE, error);
  const GArray *ids;

  if (copy == NULL)
    return FALSE;

  ids = rd_salvage_get_ids (copy);

  for (guint i = 0; i < ids->len; i++)
    {
      const gint64 id = g_array_index (ids, gint64, i);
      g_auto (RdEntry) entry = { 0 };
      RdProgressPart part;
      const RdFound found = rd_salvage_read (copy, id, &entry,
                                             rd_progress_part (&part, progress, i, ids->len));

      if (!rd_progress_report (progress, i + 1, ids->len, error))
        return FALSE;

      if (found == RD_FOUND_DAMAGE || found == RD_FOUND_INCOMPLETE)
        g_array_append_val (self->damaged, id);
    }

  return TRUE;
}

RdBackup *
rd_backup_new (RdStore *store,
               const char *folder,
               GPtrArray *unsaved,
               const RdProgress *progress,
               GError **error)
{
  g_autoptr (RdBackup) self = g_new0 (RdBackup, 1);
  RdProgressPart part;

  self->damaged = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->scratch = rd_scratch_new (folder, error);

  return self->scratch != NULL &&
                 write_copy (store, rd_scratch_get_path (self->scratch), unsaved,
                             rd_progress_part (&part, progress, 0, 2), error) &&
                 read_back (self, rd_progress_part (&part, progress, 1, 2), error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
rd_backup_free (RdBackup *self)
{
  g_clear_pointer (&self->scratch, rd_scratch_free);
  g_array_unref (self->damaged);
  g_free (self);
}

/* Whether the backup in @db needs nothing of game @id in @old, as far as their rows tell. A game
 * was deleted if this library gave out its number, and has no trace of it left. */
static gboolean
is_covered (const RdBackup *self, RdDatabase *db, const RdSalvage *old, gint64 id)
{
  sqlite3_stmt *deleted =
      rd_database_prepare (db, "SELECT library = :library AND :id <= last_number"
                               " AND NOT EXISTS (SELECT 1 FROM games WHERE id = :id)"
                               " AND NOT EXISTS (SELECT 1 FROM moves WHERE game = :id) FROM state");
  sqlite3_stmt *as_late = rd_database_prepare (
      db, "SELECT games.id FROM games, state"
          " WHERE family = :family AND identity = :identity AND record_of IS NULL"
          " AND (revision = :revision OR (revision > :revision AND library = :library))");
  RdSummary game;
  gint64 ours;

  rd_database_bind (deleted, ":library", rd_salvage_get_library (old));
  rd_database_bind (deleted, ":id", id);

  if (rd_database_ask (db, deleted))
    return TRUE;

  if (!rd_salvage_peek (old, id, &game))
    return FALSE;

  rd_database_bind (as_late, ":library", rd_salvage_get_library (old));
  rd_database_bind (as_late, ":family", (gint64) game.facts.family);
  rd_database_bind (as_late, ":identity", (gint64) game.facts.identity);
  rd_database_bind (as_late, ":revision", game.revision);
  ours = rd_database_ask (db, as_late);

  for (guint i = 0; i < self->damaged->len; i++)
    if (g_array_index (self->damaged, gint64, i) == ours)
      return FALSE;

  return ours != 0;
}

/* What restoring @old would bring is what replacing it would lose. So this restores it into the new
 * backup, and rolls that back. */
static gboolean
try_restoring (const RdBackup *self,
               RdSalvage *old,
               RdRestored *result,
               const RdProgress *progress,
               GError **error)
{
  g_autoptr (RdStore) store = rd_store_new (rd_scratch_get_path (self->scratch), RD_STORE_SALVAGE);
  g_autoptr (GArray) doubtful = g_array_new (FALSE, FALSE, sizeof (gint64));
  const GArray *ids = rd_salvage_get_ids (old);
  RdDatabase *db = rd_store_begin (store, RD_ACCESS_WRITE);

  for (guint i = 0; i < ids->len; i++)
    if (!is_covered (self, db, old, g_array_index (ids, gint64, i)))
      g_array_append_val (doubtful, g_array_index (ids, gint64, i));

  *result = rd_merge (db, old, doubtful, FALSE, progress);

  return rd_database_roll_back (db, error);
}

gboolean
rd_backup_may_replace (const RdBackup *self,
                       const char *path,
                       const RdProgress *progress,
                       GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (RdScratch) copy = NULL;
  g_autoptr (RdSalvage) old = NULL;
  RdRestored result = { 0 };
  guint count;

  if (rd_backup_identify_path (path) == RD_FILE_OTHER)
    return TRUE;

  copy = rd_scratch_copy (path, rd_progress_get_cancellable (progress), &cause);
  old = copy != NULL ? rd_salvage_new (rd_scratch_get_path (copy), FALSE, &cause) : NULL;

  /* One in which no game can be found is no loss. */
  if (old == NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
      return FALSE;
    }

  if (old != NULL && !try_restoring (self, old, &result, progress, error))
    return FALSE;

  count = result.added + result.updated;

  if (count > 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 /* Translators: the path of a backup, then a number of games. */
                 ngettext ("%s is a backup with %u game that is missing, behind or damaged here. "
                           "Restore it first, or choose another name",
                           "%s is a backup with %u games that are missing, behind or damaged here. "
                           "Restore it first, or choose another name",
                           count),
                 name, count);

  return count == 0;
}

gboolean
rd_store_restore (RdStore *self,
                  RdScratch *scratch,
                  RdRestored *result,
                  const RdProgress *progress,
                  GError **error)
{
  g_autoptr (RdSalvage) source = rd_salvage_new (rd_scratch_get_path (scratch), FALSE, error);
  RdDatabase *db;

  if (source == NULL)
    return FALSE;

  db = rd_store_begin (self, RD_ACCESS_WRITE);
  *result = rd_merge (db, source, rd_salvage_get_ids (source), FALSE, progress);

  return rd_database_end (db, error);
}

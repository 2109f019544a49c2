/* Making backups, and knowing one when it is seen. */

#include "store/rd-store-backup.h"

#include "store/rd-file-state.h"
#include "store/rd-store-private.h"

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

gboolean
rd_backup_refuse (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("This is not a Redouble backup or library, or its beginning is damaged"));

  return FALSE;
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
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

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

gboolean
rd_store_back_up (RdStore *self,
                  RdScratch *scratch,
                  GPtrArray *unsaved,
                  const RdProgress *progress,
                  GError **error)
{
  g_autoptr (RdStore) backup = rd_store_new (rd_scratch_get_path (scratch), RD_STORE_BACKGROUND);
  RdDatabase *db;

  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  if (!rd_database_copy (rd_store_get_database (self), rd_scratch_get_path (scratch), progress,
                         error))
    return FALSE;

  if (unsaved != NULL && !rd_store_save (backup, unsaved, &(RdCurrent){ 0 }, progress, error))
    return FALSE;

  /* Its pages lie in another order, so it needs a seal that the library's log does not know. */
  db = rd_store_begin (backup, RD_ACCESS_WRITE);
  rd_database_renew_seal (db);

  return rd_database_end (db, error) && rd_store_sweep (backup, error) &&
         rd_database_leave_wal (db, error);
}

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

static gboolean
is_flawless (const char *path, const RdProgress *progress)
{
  g_autoptr (RdStore) backup = rd_store_new (path, RD_STORE_SALVAGE);
  guint n_games;
  g_auto (GStrv) problems = rd_store_check (backup, &n_games, progress);

  return problems[0] == NULL;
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
  guint n_older;
  guint kept;

  if (library == 0 || g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  /* What is left of a damaged file must not push out a good backup. */
  if (!rd_store_ensure_undamaged (self, error))
    return FALSE;

  scratch = rd_scratch_new (partial, error);

  if (scratch == NULL || !rd_store_back_up (self, scratch, NULL, progress, error))
    return FALSE;

  /* While a game is bad, the oldest backup may have its only good copy. */
  older = rd_store_list_backups (self, library);
  n_older = g_strv_length (older);
  kept = n_older < 2 || is_flawless (rd_scratch_get_path (scratch), progress) ? 0 : n_older - 1;

  if (!rd_progress_report (progress, 1, 1, error))
    return FALSE;

  if (g_rename (rd_scratch_get_path (scratch), path) != 0)
    {
      g_propagate_error (error, rd_store_error_from_errno (path));
      return FALSE;
    }

  for (guint i = 0; i < n_older; i++)
    if (i != kept)
      g_unlink (older[i]);

  return TRUE;
}

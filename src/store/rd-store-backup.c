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

  if (unsaved != NULL &&
      !rd_store_save (backup, unsaved, RD_ORDER_UNKNOWN, &(RdCurrent){ 0 }, progress, error))
    return FALSE;

  /* Its pages lie in another order, so it needs a seal that the library's log does not know. */
  db = rd_store_begin (backup, RD_ACCESS_WRITE);
  rd_database_renew_seal (db);

  return rd_database_end (db, error) && rd_store_sweep (backup, error) &&
         rd_database_leave_wal (db, error);
}

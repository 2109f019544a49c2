#include "store/backup/rd-daily.h"

#include "store/backup/rd-backup.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* "daily-DATE-LIBRARY-NUMBER". Version 1.1 gave no number. */
#define NAME_PATTERN "^daily-[0-9-]{10}-([0-9a-f]{8})(?:-([0-9]{1,9}))?\\" RD_BACKUP_EXTENSION "$"

typedef struct
{
  char *path;
  gint64 library;
  gint64 number;
  gint64 size;
} Daily;

static void
daily_clear (gpointer daily)
{
  g_free (((Daily *) daily)->path);
}

static char *
get_folder (RdStore *self)
{
  g_autofree char *folder = g_path_get_dirname (rd_store_get_path (self));

  return g_build_filename (folder, "backups", NULL);
}

/* Of two without a number, the larger has more play in it. */
static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  const Daily *first = a;
  const Daily *second = b;

  if (first->number != second->number)
    return first->number > second->number ? -1 : 1;

  if (first->size != second->size)
    return first->size > second->size ? -1 : 1;

  return strcmp (second->path, first->path);
}

/* Those of every library. */
static GArray *
list_all (RdStore *self)
{
  g_autofree char *folder = get_folder (self);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Daily));
  const char *name;

  g_array_set_clear_func (all, daily_clear);

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_auto (GStrv) parts = g_regex_split_simple (NAME_PATTERN, name, G_REGEX_RAW, 0);
      Daily daily;

      if (g_strv_length (parts) < 3)
        continue;

      daily.path = g_build_filename (folder, name, NULL);
      daily.library = g_ascii_strtoll (parts[1], NULL, 16);
      daily.number = g_ascii_strtoll (parts[2], NULL, 10);
      daily.size = rd_file_state_read (daily.path).size;
      g_array_append_val (all, daily);
    }

  g_array_sort (all, compare_latest_first);

  return all;
}

GStrv
rd_store_list_backups (RdStore *self, gint64 library)
{
  g_autoptr (GArray) all = list_all (self);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  if (library == 0 && all->len > 0)
    library = g_array_index (all, Daily, 0).library;

  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, Daily, i).library == library)
      g_strv_builder_add (paths, g_array_index (all, Daily, i).path);

  return g_strv_builder_end (paths);
}

/* The library's number, or 0 if it has no game to keep. */
static gint64
find_library (RdStore *self)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT library FROM state"
          " WHERE EXISTS (SELECT 1 FROM games WHERE deleted IS NULL AND NOT disposable)");
  const gint64 library = rd_database_ask (db, query);

  return rd_database_end (db, NULL) ? library : 0;
}

gboolean
rd_store_back_up_daily (RdStore *self, GDateTime *today, const RdProgress *progress, GError **error)
{
  const gint64 library = find_library (self);
  g_autoptr (GArray) all = list_all (self);
  g_auto (GStrv) older = rd_store_list_backups (self, library);
  g_autofree char *folder = get_folder (self);
  g_autofree char *day = g_date_time_format (today, "daily-%Y-%m-%d");
  g_autofree char *stem = g_build_filename (folder, day, NULL);
  g_autofree char *partial = g_build_filename (folder, "partial", NULL);
  g_autofree char *path =
      g_strdup_printf ("%s-%08x-%u" RD_BACKUP_EXTENSION, stem, (guint) library,
                       all->len > 0 ? (guint) g_array_index (all, Daily, 0).number + 1 : 1);
  g_autoptr (GPtrArray) obsolete = g_ptr_array_new ();
  g_autoptr (RdBackup) backup = NULL;

  if (library == 0 || (older[0] != NULL && g_str_has_prefix (older[0], stem)))
    return TRUE;

  /* What is left of a damaged file must not push out a good backup. */
  if (!rd_store_ensure_undamaged (self, error))
    return FALSE;

  backup = rd_backup_new (self, partial, NULL, progress, error);

  if (backup == NULL)
    return FALSE;

  for (guint i = 1; older[0] != NULL && older[i] != NULL; i++)
    if (rd_backup_may_replace (backup, older[i], progress, NULL))
      g_ptr_array_add (obsolete, older[i]);

  if (g_rename (rd_scratch_get_path (backup->scratch), path) != 0)
    {
      g_propagate_error (error, rd_store_error_from_errno (errno, path));
      return FALSE;
    }

  for (guint i = 0; i < obsolete->len; i++)
    g_unlink (obsolete->pdata[i]);

  return TRUE;
}

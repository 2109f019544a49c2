#include "store/db/rd-connection.h"

#include "store/db/rd-locks.h"
#include "store/db/rd-seal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static int
ask (RdDatabase *db, const char *sql)
{
  return (int) rd_database_ask (db, rd_database_prepare (db, sql));
}

/* A view in a table's place could run for ever. A table can pose as pragma_table_list, so this is
 * the statement. */
static gboolean
has_only_tables (RdDatabase *db)
{
  sqlite3_stmt *query = rd_database_prepare (db, "PRAGMA main.table_list");
  gboolean only_tables = TRUE;

  while (rd_database_step (db, query))
    only_tables &= g_strcmp0 ((const char *) sqlite3_column_text (query, 2), "table") == 0;

  return only_tables;
}

/* Returns the file's version, and fails if we must not touch it. */
static int
vet (RdDatabase *db)
{
  g_autofree char *name = g_filename_display_name (db->path);
  const int id = ask (db, "PRAGMA application_id");
  const int version = ask (db, "PRAGMA user_version");

  if (id == db->schema->application_id && version > db->schema->version)
    rd_database_fail (db, g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_NEWER,
                                       _ ("%s was written by a newer version of Redouble"), name));
  else if (id != db->schema->application_id || version < 1 || !has_only_tables (db))
    rd_database_check (db, SQLITE_NOTADB);

  return version;
}

/* Reads every page. A row that breaks the rules spoils only its own game. */
static void
check_soundness (RdDatabase *db)
{
  sqlite3_stmt *check;

  rd_database_execute (db, "PRAGMA ignore_check_constraints = ON");
  check = rd_database_prepare (db, "PRAGMA integrity_check(1)");

  if (rd_database_step (db, check) &&
      (g_strcmp0 ((const char *) sqlite3_column_text (check, 0), "ok") != 0 ||
       !rd_schema_is_present (db->schema, db->handle)))
    rd_database_check (db, SQLITE_CORRUPT);

  sqlite3_reset (check);
}

static guint
count_orphans (RdDatabase *db)
{
  sqlite3_stmt *query = rd_database_prepare (db, "PRAGMA foreign_key_check");
  guint count = 0;

  while (rd_database_step (db, query))
    count++;

  return count;
}

/* Foreign keys are off, or rebuilding a table would delete every row that refers to it. */
static void
run_migrations (RdDatabase *db, int version)
{
  /* Without its schema, the database takes no failure here for damage. */
  const RdSchema *schema = g_steal_pointer (&db->schema);
  guint n_orphans;

  rd_database_execute (db, "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
  n_orphans = count_orphans (db);

  if (rd_database_is_ok (db))
    rd_database_check (db, rd_schema_migrate (schema, db->handle, version, schema->version));

  if (count_orphans (db) > n_orphans)
    rd_database_fail (
        db, rd_store_error_from_bug ("the migration leaves moves without a game", db->path));

  rd_database_execute (db, "COMMIT");
  db->schema = schema;
}

/* Gives the file at @partial the name @path if all went well, and otherwise removes it. */
static void
publish (RdDatabase *db, const char *partial, const char *path)
{
  if (rd_database_is_ok (db) && g_rename (partial, path) != 0)
    rd_database_fail (db, rd_store_error_from_errno (errno, path));

  rd_file_state_remove (partial);
}

/* The file appears whole, so an empty one is always damage. */
static void
create (RdDatabase *db)
{
  g_autofree char *partial = g_strconcat (db->real_path, ".partial", NULL);
  g_auto (RdFolderLock) lock G_GNUC_UNUSED = rd_locks_lock_folder (db->real_path);

  if (rd_file_state_read (db->real_path).inode != 0)
    return;

  rd_file_state_remove (partial);
  rd_database_connect (db, partial, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  rd_database_execute (db, "PRAGMA journal_mode = MEMORY");
  run_migrations (db, 0);
  rd_database_disconnect (db, FALSE);
  rd_file_state_remove_logs (db->real_path);
  publish (db, partial, db->real_path);
}

static void
migrate (RdDatabase *db)
{
  g_auto (RdFolderLock) lock G_GNUC_UNUSED = rd_locks_lock_folder (db->real_path);
  const int version = vet (db); /* another process may have got here first */
  g_autofree char *kept = g_strdup_printf ("%s.version-%d", db->real_path, version);
  g_autofree char *partial = g_strconcat (kept, ".partial", NULL);
  sqlite3_stmt *copy;

  if (!rd_database_is_ok (db) || version == db->schema->version)
    return;

  check_soundness (db);
  rd_file_state_remove (partial);
  copy = rd_database_prepare (db, "VACUUM INTO :path");
  rd_database_bind_text (copy, ":path", partial);
  rd_database_run (db, copy);
  publish (db, partial, kept);
  run_migrations (db, version);
  rd_database_execute (db, "PRAGMA ignore_check_constraints = OFF");

  /* The file itself now has a seal. The new one is for the log. */
  if (rd_database_is_ok (db) && sqlite3_wal_checkpoint (db->handle, NULL) == SQLITE_OK)
    sqlite3_exec (db->handle, RD_SEAL_RENEW, NULL, NULL, NULL);
}

/* By the type, since versions of GIO differ in what they call remote. */
static gboolean
is_remote (const char *path)
{
  static const char *const remote_types[] = { "nfs", "cifs", "smb", "smb2", NULL };
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo)
      info = g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);
  const char *type = info != NULL
                         ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE)
                         : NULL;

  return type != NULL && g_strv_contains (remote_types, type);
}

/* The log needs memory that all of its users share, which two computers cannot. With SQLite's
 * older journal they take turns through file locks alone. */
static void
choose_journal (RdDatabase *db)
{
  const char *sql;
  int n_tries = 0;
  int code;

  if (!rd_database_is_ok (db))
    return;

  db->has_log = !is_remote (db->real_path);
  sql = db->has_log ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE";

  /* Two processes that switch at once do not wait for each other by themselves. */
  while ((code = sqlite3_exec (db->handle, sql, NULL, NULL, NULL)) == SQLITE_BUSY &&
         rd_database_wait (db, n_tries++))
    ;

  rd_database_check (db, code);

  /* NORMAL syncs only around checkpoints, and we make those ourselves. The log shrinks when it
   * starts over, so its size says how much it holds. It is opened by the first read. */
  if (db->has_log)
    rd_database_execute (db, "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;"
                             "PRAGMA journal_size_limit = 0; PRAGMA user_version");
}

static void
open_live (RdDatabase *db)
{
  g_autofree char *folder = g_path_get_dirname (db->path);
  int version;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    rd_database_fail (db, rd_store_error_from_errno (errno, db->path));

  if (!rd_database_is_ok (db) || !rd_seal_match_log (db->real_path, &db->error))
    return;

  if (rd_file_state_read (db->real_path).inode == 0)
    create (db);

  rd_database_connect (db, db->real_path, SQLITE_OPEN_READWRITE);
  version = vet (db);
  choose_journal (db);

  /* Room for the rows of some 30,000 games, which a ranking visits in no particular order. */
  rd_database_execute (db, "PRAGMA cache_size = -8192");

  if (rd_database_is_ok (db) && version < db->schema->version)
    migrate (db);

  rd_database_execute (db, "PRAGMA foreign_keys = ON");
}

static void
read_as_newest (RdDatabase *db)
{
  const int version = vet (db);

  if (rd_database_is_ok (db) && version < db->schema->version)
    rd_database_execute (db, db->schema->views[version]);

  rd_database_execute (db, "PRAGMA trusted_schema = OFF");
}

/* Even reading a WAL database creates files beside it, which a full or read-only disk refuses.
 * With no log to heed, the file can be read alone. */
static void
open_read_only (RdDatabase *db)
{
  g_autofree char *escaped = g_uri_escape_string (db->real_path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file://", escaped, "?immutable=1", NULL);

  if (rd_file_state_read (db->real_path).log_size == 0 || rd_seal_is_log_stray (db->real_path))
    rd_database_connect (db, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  else
    rd_database_connect (db, db->real_path, SQLITE_OPEN_READWRITE);

  read_as_newest (db);
}

static void
open_for_salvage (RdDatabase *db)
{
  rd_seal_match_log (db->real_path, &db->error);
  rd_database_connect (db, db->real_path, SQLITE_OPEN_READWRITE);

  /* The copy is ours alone, so its many short transactions need take no locks. */
  rd_database_execute (db, "PRAGMA locking_mode = EXCLUSIVE");

  /* With this, SQLite reads on in a file that is cut short or lacks part of its schema. */
  rd_database_execute (db, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON;"
                           "PRAGMA foreign_keys = ON");
  read_as_newest (db);
}

static void
connect_by (RdDatabase *db, void (*opener) (RdDatabase *))
{
  RdFileState before;

  g_free (db->real_path);
  db->real_path = rd_file_state_resolve (db->path);
  db->read_only = opener == open_read_only;
  db->access = RD_ACCESS_READ;
  before = rd_file_state_read (db->real_path);

  /* SQLite would take it for a new file, and delete its log. */
  if (before.inode != 0 && before.size == 0)
    rd_database_check (db, SQLITE_CORRUPT);
  else
    opener (db);

  db->state = rd_file_state_read (db->real_path);

  if (!rd_database_is_ok (db))
    rd_database_disconnect (db, db->state.log_size > 0);
}

/* For a file that was damaged once, and has been changed or replaced since. */
static gboolean
is_still_damaged (const RdDatabase *db)
{
  g_autoptr (RdDatabase) reader = rd_database_new (db->path, db->schema, db->role);
  gboolean damaged;

  connect_by (reader, open_read_only);
  check_soundness (reader);
  damaged = g_error_matches (reader->error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT);
  rd_database_disconnect (reader, TRUE);
  rd_file_state_set_damaged (db->real_path, damaged);

  return damaged;
}

gboolean
rd_connection_is_damaged (RdDatabase *db)
{
  const RdDamage damage = rd_file_state_get_damage (db->real_path);
  RdFileState now;

  if (damage != RD_DAMAGE_NONE)
    return damage == RD_DAMAGE_KNOWN || is_still_damaged (db);

  if (db->damaged.inode == 0)
    return FALSE;

  now = rd_file_state_read (db->real_path);

  return rd_file_state_equal (&now, &db->damaged);
}

/* SQLite trusts its cache and the log for as long as it is connected, whatever is done to the file.
 * A checkpoint looks the same from here, and only costs a new connection. */
static void
disconnect_if_changed (RdDatabase *db)
{
  g_autofree char *real_path = rd_file_state_resolve (db->path);
  const RdFileState now = rd_file_state_read (real_path);
  const gboolean same_file = rd_file_state_equal (&now, &db->state);

  if (db->handle == NULL || (same_file && now.log_inode == db->state.log_inode))
    return;

  /* The file or the log was taken away, but we still have both open: make the file whole. */
  if (same_file || now.inode == 0)
    sqlite3_wal_checkpoint (db->handle, NULL);

  rd_database_disconnect (db, TRUE);
}

void
rd_connection_ensure (RdDatabase *db, RdAccess access)
{
  g_autoptr (GError) cause = NULL;

  if (db->role == RD_STORE_SALVAGE)
    {
      if (db->handle == NULL)
        connect_by (db, open_for_salvage);

      return;
    }

  disconnect_if_changed (db);

  if (rd_connection_is_damaged (db))
    {
      rd_database_disconnect (db, TRUE);
      rd_database_check (db, SQLITE_CORRUPT);
    }
  else if (db->handle == NULL)
    {
      connect_by (db, open_live);

      if (g_error_matches (db->error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT))
        rd_database_mark_damaged (db);
    }

  if (access != RD_ACCESS_READ || rd_database_is_ok (db) || rd_store_error_is_lock (db->error))
    return;

  cause = g_steal_pointer (&db->error);
  connect_by (db, open_read_only);

  /* The first error says best why. */
  if (!rd_database_is_ok (db))
    {
      g_error_free (db->error);
      db->error = g_steal_pointer (&cause);
    }
}

void
rd_connection_let_go (RdDatabase *db)
{
  if (db->handle != NULL && rd_file_state_read (db->real_path).inode != 0)
    rd_connection_ensure (db, RD_ACCESS_WRITE);

  disconnect_if_changed (db);
}

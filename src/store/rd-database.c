#include "store/rd-database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Readers are locked out only while another process recovers or closes the file. */
#define READ_TIMEOUT_MILLIS 1000

struct _RdDatabase
{
  char *path;
  const RdSchema *schema;
  int timeout_millis;

  sqlite3 *handle;
  GHashTable *statements; /* by the address of their SQL */
  GError *error;          /* the first of this transaction */
  gboolean frozen;        /* opened without locks or a log, for one read */
  gboolean corrupt;       /* damage was seen, so write no more */
};

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

RdDatabase *
rd_database_new (const char *path, const RdSchema *schema, int timeout_millis)
{
  RdDatabase *self = g_new0 (RdDatabase, 1);

  self->path = g_canonicalize_filename (path, NULL);
  self->schema = schema;
  self->timeout_millis = timeout_millis;
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);

  return self;
}

static goffset
file_size (const char *path)
{
  GStatBuf info;

  return g_stat (path, &info) == 0 ? info.st_size : 0;
}

static gboolean
has_pending_log (const RdDatabase *self)
{
  g_autofree char *path = g_strconcat (self->path, "-wal", NULL);

  return file_size (path) > 0;
}

static void
close_handle (RdDatabase *self)
{
  /* Closing folds the log into the file, which must not happen to a damaged file. */
  if (self->handle != NULL && (self->error != NULL || self->corrupt) && has_pending_log (self))
    sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

  g_hash_table_remove_all (self->statements);
  sqlite3_close (g_steal_pointer (&self->handle));
  self->frozen = FALSE;
}

void
rd_database_reset (RdDatabase *self)
{
  close_handle (self);
  self->corrupt = FALSE;
}

void
rd_database_mark_damaged (RdDatabase *self)
{
  self->corrupt = TRUE;
}

void
rd_database_free (RdDatabase *self)
{
  close_handle (self);
  g_hash_table_unref (self->statements);
  g_free (self->path);
  g_free (self);
}

gboolean
rd_database_is_ok (const RdDatabase *self)
{
  return self->error == NULL;
}

void
rd_database_fail (RdDatabase *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

static void
check (RdDatabase *self, int code)
{
  if (code != SQLITE_OK && code != SQLITE_DONE)
    rd_database_fail (self, rd_store_error_from_sqlite (code, self->path));
}

static void
fail_with_errno (RdDatabase *self)
{
  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (self->path);

  rd_database_fail (self, g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE,
                                       _ ("Cannot use %s: %s"), name, cause));
}

static gboolean
failed_with (const RdDatabase *self, RdStoreError code)
{
  return g_error_matches (self->error, RD_STORE_ERROR, (int) code);
}

static void
execute (RdDatabase *self, const char *sql)
{
  if (self->error == NULL)
    check (self, sqlite3_exec (self->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *
rd_database_prepare (RdDatabase *self, const char *sql)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (self->error != NULL)
    return NULL;

  if (statement == NULL)
    {
      check (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL));

      if (statement == NULL)
        return NULL;

      g_hash_table_insert (self->statements, (gpointer) sql, statement);
    }

  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);

  return statement;
}

void
rd_database_bind (sqlite3_stmt *statement, const char *name, gint64 value)
{
  if (statement != NULL)
    sqlite3_bind_int64 (statement, sqlite3_bind_parameter_index (statement, name), value);
}

gboolean
rd_database_step (RdDatabase *self, sqlite3_stmt *statement)
{
  int code;

  if (self->error != NULL)
    return FALSE;

  code = sqlite3_step (statement);

  if (code == SQLITE_ROW)
    return TRUE;

  check (self, code);
  sqlite3_reset (statement);

  return FALSE;
}

/* Returns the file's schema version, 0 for an empty file, and fails if we must not touch it. */
static int
identify (RdDatabase *self)
{
  sqlite3_stmt *query = rd_database_prepare (
      self, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
            " FROM pragma_application_id, pragma_user_version");
  g_autofree char *name = g_filename_display_name (self->path);
  int id;
  int version;
  gboolean empty;

  if (!rd_database_step (self, query))
    return 0;

  id = sqlite3_column_int (query, 0);
  version = sqlite3_column_int (query, 1);
  empty = id == 0 && version == 0 && sqlite3_column_int (query, 2) == 0;
  sqlite3_reset (query);

  /* SQLite takes a file of one byte for an empty one. */
  if (empty ? file_size (self->path) == 1 : id != self->schema->application_id || version < 1)
    check (self, SQLITE_NOTADB);
  else if (version > self->schema->version)
    rd_database_fail (self,
                      g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_NEWER,
                                   _ ("%s was written by a newer version of Redouble"), name));

  return version;
}

/* Two processes that switch at once do not wait for each other, whatever the busy timeout. */
static void
switch_to_wal (RdDatabase *self)
{
  const gint64 deadline = g_get_monotonic_time () + self->timeout_millis * G_TIME_SPAN_MILLISECOND;

  execute (self, "PRAGMA journal_mode = WAL");

  while (failed_with (self, RD_STORE_ERROR_LOCKED) && g_get_monotonic_time () < deadline)
    {
      g_clear_error (&self->error);
      g_usleep (2 * G_TIME_SPAN_MILLISECOND);
      execute (self, "PRAGMA journal_mode = WAL");
    }
}

static void
back_up (RdDatabase *self, int version)
{
  g_autofree char *path = g_strdup_printf ("%s.version-%d", self->path, version);
  g_autofree char *partial = g_strconcat (path, ".partial", NULL);
  sqlite3_stmt *vacuum = rd_database_prepare (self, "VACUUM INTO ?");

  if (vacuum == NULL)
    return;

  g_unlink (partial);
  sqlite3_bind_text (vacuum, 1, partial, -1, SQLITE_TRANSIENT);
  rd_database_step (self, vacuum);

  if (self->error == NULL && g_rename (partial, path) != 0)
    fail_with_errno (self);
}

static void
migrate (RdDatabase *self, int version)
{
  /* Pragmas take no bound values. */
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            self->schema->application_id, self->schema->version);

  if (version > 0)
    back_up (self, version);

  execute (self, "BEGIN IMMEDIATE");

  /* Ask again: another process may have got here first. */
  for (int i = identify (self); self->error == NULL && i < self->schema->version; i++)
    execute (self, self->schema->migrations[i]);

  execute (self, stamp);
  execute (self, "COMMIT");
}

static void
open_for_writing (RdDatabase *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  int version;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      fail_with_errno (self);
      return;
    }

  check (self,
         sqlite3_open_v2 (self->path, &self->handle,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));

  if (self->error != NULL)
    return;

  sqlite3_busy_timeout (self->handle, MAX (self->timeout_millis, READ_TIMEOUT_MILLIS));
  version = identify (self);

  if (self->error == NULL)
    switch_to_wal (self);

  /* NORMAL syncs at checkpoints only. They are made when play pauses; the automatic one is the
   * backstop for a player who never does. */
  execute (self, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                 "PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 4194304");

  /* Room for the rows of some 30,000 games, which a ranking visits in no particular order. */
  execute (self, "PRAGMA cache_size = -8192");

  if (version < self->schema->version)
    migrate (self, version);
}

/* Even reading a WAL database creates files beside it, which a full or read-only disk refuses.
 * With no log pending, the file can be read alone. */
static void
open_frozen (RdDatabase *self)
{
  g_autofree char *escaped = g_uri_escape_string (self->path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file://", escaped, "?immutable=1", NULL);
  g_autoptr (GError) first_error = NULL;

  close_handle (self);
  first_error = g_steal_pointer (&self->error);

  check (self, sqlite3_open_v2 (uri, &self->handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL));
  self->frozen = TRUE;

  if (identify (self) != self->schema->version)
    {
      g_clear_error (&self->error);
      self->error = g_steal_pointer (&first_error);
    }
}

static gboolean
has_moved (const RdDatabase *self)
{
  int moved = 0;

  sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);

  return moved != 0;
}

void
rd_database_begin (RdDatabase *self, RdAccess access)
{
  const gboolean writing = access == RD_ACCESS_WRITE;

  /* Moves written to a deleted or replaced file would be lost. */
  if (self->handle != NULL && has_moved (self))
    rd_database_reset (self);

  if (writing && self->corrupt)
    check (self, SQLITE_CORRUPT);
  else if (self->handle == NULL)
    open_for_writing (self);

  if (!writing && failed_with (self, RD_STORE_ERROR_UNWRITABLE) && !has_pending_log (self))
    open_frozen (self);

  if (self->error != NULL)
    {
      close_handle (self);
      return;
    }

  /* Upgrading a read to a write fails at once when locked, so writers lock from the start. */
  sqlite3_busy_timeout (self->handle,
                        MAX (self->timeout_millis, writing ? 0 : READ_TIMEOUT_MILLIS));
  rd_database_step (self, rd_database_prepare (self, writing ? "BEGIN IMMEDIATE" : "BEGIN"));
}

gboolean
rd_database_end (RdDatabase *self, GError **error)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);

  while (g_hash_table_iter_next (&iter, NULL, &statement))
    sqlite3_reset (statement);

  rd_database_step (self, rd_database_prepare (self, "COMMIT"));

  if (self->handle != NULL && !sqlite3_get_autocommit (self->handle))
    sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);

  self->corrupt |= failed_with (self, RD_STORE_ERROR_CORRUPT);

  /* A file that was read-only when opened stays so until it is opened again. */
  if (self->frozen || failed_with (self, RD_STORE_ERROR_UNWRITABLE))
    close_handle (self);

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));

  return FALSE;
}

void
rd_database_checkpoint (RdDatabase *self)
{
  /* A checkpoint that fails loses nothing: the log stays, and the next one takes it. */
  if (self->handle != NULL && !self->corrupt)
    sqlite3_wal_checkpoint_v2 (self->handle, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

#include "store/rd-connection.h"

#include "store/rd-claims.h"
#include "store/rd-file-state.h"
#include "store/rd-functions.h"
#include "store/rd-locks.h"
#include "store/rd-seal.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* After the first error, every step does nothing. */
typedef struct
{
  const char *path;
  const RdSchema *schema;
  int timeout_millis;
  sqlite3 *handle;
  gboolean migrating;
  GError *error;
} Opening;

static GError *
new_bug (const char *path, const char *detail)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: the path of the games file, then a technical description in English. */
  return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_BUG,
                      _ ("A bug in Redouble keeps it from using %s: %s"), name, detail);
}

GError *
rd_connection_explain (sqlite3 *handle, int code, const char *path, const RdSchema *schema)
{
  g_autofree char *detail = NULL;

  if ((code & 0xff) != SQLITE_ERROR && (code & 0xff) != SQLITE_CONSTRAINT)
    return rd_store_error_from_sqlite (code, path);

  detail = g_utf8_make_valid (sqlite3_errmsg (handle), -1);

  /* SQLite has one code for a table that has gone and for a slip of ours. */
  if (schema != NULL && !rd_schema_is_present (schema, handle))
    return rd_store_error_from_sqlite (SQLITE_CORRUPT, path);

  return new_bug (path, detail);
}

static void
check (Opening *self, int code)
{
  if (self->error == NULL && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
    self->error = rd_connection_explain (self->handle, code, self->path,
                                         self->migrating ? NULL : self->schema);
}

static void
execute (Opening *self, const char *sql)
{
  if (self->error == NULL)
    check (self, sqlite3_exec (self->handle, sql, NULL, NULL, NULL));
}

/* Runs @sql, with @text for its parameter if that is not NULL, and returns the first number. */
static int
ask (Opening *self, const char *sql, const char *text)
{
  sqlite3_stmt *statement = NULL;
  int answer = 0;
  int code;

  if (self->error == NULL)
    check (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL));

  if (statement == NULL)
    return 0;

  if (text != NULL)
    sqlite3_bind_text (statement, 1, text, -1, SQLITE_STATIC);

  code = sqlite3_step (statement);

  if (code == SQLITE_ROW)
    answer = sqlite3_column_int (statement, 0);

  check (self, code);
  sqlite3_finalize (statement);

  return answer;
}

/* Returns the file's schema version, 0 for an empty file, and fails if we must not touch it. */
static int
identify (Opening *self)
{
  g_autofree char *name = g_filename_display_name (self->path);
  int n_tables;
  int version;
  int id;

  execute (self, "SAVEPOINT identify");
  id = ask (self, "PRAGMA application_id", NULL);
  version = ask (self, "PRAGMA user_version", NULL);
  n_tables = ask (self, "SELECT count(*) FROM (SELECT 1 FROM sqlite_schema LIMIT 1)", NULL);
  execute (self, "RELEASE identify");

  if (self->error != NULL)
    return 0;

  /* SQLite takes a file of one byte for an empty one. */
  if (id == 0 && version == 0 && n_tables == 0 ? rd_file_state_read (self->path).size == 1
                                               : id != self->schema->application_id || version < 1)
    check (self, SQLITE_NOTADB);
  else if (version > self->schema->version)
    self->error = g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_NEWER,
                               _ ("%s was written by a newer version of Redouble"), name);

  return version;
}

/* Two processes that switch at once do not wait for each other, whatever the busy timeout. */
static void
switch_to_wal (Opening *self)
{
  const gint64 deadline = g_get_monotonic_time () + self->timeout_millis * G_TIME_SPAN_MILLISECOND;

  if (self->error != NULL)
    return;

  execute (self, "PRAGMA journal_mode = WAL");

  while (g_error_matches (self->error, RD_STORE_ERROR, RD_STORE_ERROR_LOCKED) &&
         g_get_monotonic_time () < deadline)
    {
      g_clear_error (&self->error);
      g_usleep (2 * G_TIME_SPAN_MILLISECOND);
      execute (self, "PRAGMA journal_mode = WAL");
    }
}

static void
keep_old_version (Opening *self, int version)
{
  g_autofree char *path = g_strdup_printf ("%s.version-%d", self->path, version);
  g_autofree char *partial = g_strconcat (path, ".partial", NULL);
  g_autofree char *journal = g_strconcat (partial, "-journal", NULL);

  g_unlink (partial);
  g_unlink (journal);
  ask (self, "VACUUM INTO ?", partial);

  if (self->error == NULL && g_rename (partial, path) != 0)
    self->error = rd_store_error_from_errno (path);

  g_unlink (partial);
}

/* Foreign keys are off, or rebuilding a table would delete every row that refers to it. */
static void
run_migrations (Opening *self, int version)
{
  static const char count_orphans[] = "SELECT count(*) FROM pragma_foreign_key_check";
  /* Pragmas take no bound values. */
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            self->schema->application_id, self->schema->version);
  int n_orphans;

  execute (self, "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
  n_orphans = ask (self, count_orphans, NULL);
  self->migrating = TRUE;

  for (int i = version; i < self->schema->version; i++)
    execute (self, self->schema->migrations[i]);

  if (ask (self, count_orphans, NULL) > n_orphans)
    self->error = new_bug (self->path, "the migration leaves moves without a game");

  execute (self, stamp);
  execute (self, "COMMIT");
  self->migrating = FALSE;
}

static void
migrate (Opening *self)
{
  const int lock = rd_claims_lock_folder (self->path);
  const int version = identify (self); /* another process may have got here first */

  if (self->error == NULL && version < self->schema->version)
    {
      if (!rd_schema_is_present (self->schema, self->handle))
        check (self, SQLITE_CORRUPT);
      else if (version > 0)
        keep_old_version (self, version);

      run_migrations (self, version);

      /* The file itself now gets its first seal. The new one is for the log. */
      if (self->error == NULL && sqlite3_wal_checkpoint (self->handle, NULL) == SQLITE_OK)
        sqlite3_exec (self->handle, RD_SEAL_RENEW, NULL, NULL, NULL);
    }

  if (lock >= 0)
    close (lock);
}

static void
connect_to (Opening *self, const char *name, int flags)
{
  check (self, sqlite3_open_v2 (name, &self->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));

  if (self->error != NULL)
    return;

  sqlite3_busy_timeout (self->handle, self->timeout_millis);
  rd_functions_add (self->handle);
}

static void
open_live (Opening *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  int version;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    self->error = rd_store_error_from_errno (self->path);

  if (self->error != NULL || !rd_seal_match_log (self->path, &self->error))
    return;

  connect_to (self, self->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  version = identify (self);
  switch_to_wal (self);

  /* NORMAL syncs only around checkpoints, and we make those ourselves. The log shrinks when it
   * starts over, so its size says how much it holds. */
  execute (self, "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;"
                 "PRAGMA journal_size_limit = 0");

  /* Room for the rows of some 30,000 games, which a ranking visits in no particular order. */
  execute (self, "PRAGMA cache_size = -8192");

  if (self->error == NULL && version < self->schema->version)
    migrate (self);

  execute (self, "PRAGMA foreign_keys = ON");
}

static void
read_as_newest (Opening *self)
{
  const int version = identify (self);

  if (self->error == NULL && version == 0)
    check (self, SQLITE_NOTADB);

  if (self->error == NULL && version < self->schema->version)
    {
      execute (self, "PRAGMA temp_store = MEMORY");
      execute (self, self->schema->views[version]);
    }

  execute (self, "PRAGMA trusted_schema = OFF");
}

/* Even reading a WAL database creates files beside it, which a full or read-only disk refuses.
 * With no log to heed, the file can be read alone. */
static void
open_read_only (Opening *self)
{
  g_autofree char *escaped = g_uri_escape_string (self->path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file://", escaped, "?immutable=1", NULL);

  if (rd_file_state_read (self->path).log_size == 0 || rd_seal_is_log_stray (self->path))
    connect_to (self, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  else
    connect_to (self, self->path, SQLITE_OPEN_READWRITE);

  read_as_newest (self);
}

static void
open_for_salvage (Opening *self)
{
  if (!rd_seal_match_log (self->path, &self->error))
    return;

  connect_to (self, self->path, SQLITE_OPEN_READWRITE);

  /* With this, SQLite reads on in a file that is cut short or lacks part of its schema. */
  execute (self, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON");
  read_as_newest (self);

  /* A view in a table's place could run for ever. */
  if (ask (self, "SELECT count(*) FROM pragma_table_list WHERE schema = 'main' AND type != 'table'",
           NULL) > 0)
    check (self, SQLITE_NOTADB);
}

sqlite3 *
rd_connection_open (const char *path,
                    const RdSchema *schema,
                    RdOpenMode mode,
                    int timeout_millis,
                    GError **error)
{
  Opening self = { .path = path, .schema = schema, .timeout_millis = timeout_millis };

  rd_locks_install ();

  if (mode == RD_OPEN_LIVE)
    open_live (&self);
  else if (mode == RD_OPEN_READ_ONLY)
    open_read_only (&self);
  else
    open_for_salvage (&self);

  if (self.error == NULL)
    return self.handle;

  rd_connection_close (self.handle, rd_file_state_read (path).log_size > 0);
  g_propagate_error (error, self.error);

  return NULL;
}

void
rd_connection_close (sqlite3 *handle, gboolean leave_log)
{
  if (handle != NULL && leave_log)
    sqlite3_db_config (handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

  sqlite3_close (handle);
}

gboolean
rd_connection_is_sound (sqlite3 *handle, const RdSchema *schema)
{
  Opening self = { .path = "", .schema = schema, .handle = handle };
  const int n_problems = ask (
      &self, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'", NULL);
  g_autoptr (GError) error = self.error;

  return n_problems == 0 && !rd_store_error_needs_repair (error) &&
         rd_schema_is_present (schema, handle);
}

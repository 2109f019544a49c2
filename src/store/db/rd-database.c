#include "store/db/rd-database.h"

#include "store/db/rd-functions.h"
#include "store/db/rd-locks.h"
#include "store/db/rd-seal.h"

#include <errno.h>
#include <glib/gi18n.h>

/* How long to wait for a lock. Readers are locked out only while another process recovers or
 * closes the file, so even the window waits for that. */
#define FRAME_MILLIS 20
#define READ_MILLIS 1000
#define BACKGROUND_MILLIS 5000
#define POLL_MICROS 200

/* How many background transactions of this process hold a write lock. Atomic. */
static int n_jobs_writing;

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

RdDatabase *
rd_database_new (const char *path, const RdSchema *schema, RdStoreRole role)
{
  RdDatabase *self = g_new0 (RdDatabase, 1);

  self->path = g_canonicalize_filename (path, NULL);
  self->real_path = rd_file_state_resolve (path);
  self->schema = schema;
  self->role = role;
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);

  return self;
}

void
rd_database_free (RdDatabase *self)
{
  rd_database_disconnect (self, self->role == RD_STORE_SALVAGE);
  g_hash_table_unref (self->statements);
  g_clear_error (&self->error);
  g_free (self->real_path);
  g_free (self->path);
  g_free (self);
}

gboolean
rd_database_is_ok (const RdDatabase *self)
{
  return self->error == NULL;
}

static gboolean
failed_with (const RdDatabase *self, RdStoreError code)
{
  return g_error_matches (self->error, RD_STORE_ERROR, (int) code);
}

void
rd_database_fail (RdDatabase *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

gboolean
rd_database_report (RdDatabase *self, const RdProgress *progress, guint64 done, guint64 total)
{
  return self->error == NULL && rd_progress_report (progress, done, total, &self->error);
}

void
rd_database_tick (RdDatabase *self, const RdProgress *progress, guint64 done, guint64 total)
{
  if (self->error == NULL)
    rd_progress_tick (progress, done, total, &self->error);
}

static gboolean
is_behind_a_job (const RdDatabase *self)
{
  return g_atomic_int_get (&n_jobs_writing) > self->is_job;
}

/* SQLite has one code for a table that has gone and for a slip of ours. */
static GError *
explain_refusal (const RdDatabase *self)
{
  g_autofree char *detail = g_utf8_make_valid (sqlite3_errmsg (self->handle), -1);

  return self->schema == NULL || rd_schema_is_present (self->schema, self->handle)
             ? rd_store_error_from_bug (detail, self->path)
             : rd_store_error_from_sqlite (SQLITE_CORRUPT, self->path);
}

/* SQLite says so itself only of a write, and not when it cannot make a file or the log's index. */
static gboolean
is_out_of_room (const RdDatabase *self, int code)
{
  const int cause = self->handle != NULL ? sqlite3_system_errno (self->handle) : 0;

  return (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && (cause == ENOSPC || cause == EDQUOT);
}

void
rd_database_check (RdDatabase *self, int code)
{
  if (self->error != NULL || code == SQLITE_OK || code == SQLITE_DONE)
    return;

  if (code == SQLITE_ERROR || code == SQLITE_CONSTRAINT)
    self->error = explain_refusal (self);
  else if (code == SQLITE_BUSY && is_behind_a_job (self))
    self->error = g_error_new_literal (RD_STORE_ERROR, RD_STORE_ERROR_BUSY,
                                       _ ("Other games are being stored; try again in a moment"));
  else
    self->error = rd_store_error_from_sqlite (is_out_of_room (self, code) ? SQLITE_FULL : code,
                                              self->path);
}

/* In the background, the wait for another job has no end. The window waits only once for a writer,
 * so that a long lock costs one frame. */
gboolean
rd_database_wait (RdDatabase *self, int n_tries)
{
  const gint64 now = g_get_monotonic_time ();

  if (self->role != RD_STORE_FOREGROUND && (n_tries == 0 || is_behind_a_job (self)))
    self->deadline = now + BACKGROUND_MILLIS * G_TIME_SPAN_MILLISECOND;
  else if (n_tries == 0 && self->access == RD_ACCESS_READ)
    self->deadline = now + READ_MILLIS * G_TIME_SPAN_MILLISECOND;
  else if (n_tries == 0)
    self->deadline = now + (self->locked_out ? 0 : FRAME_MILLIS * G_TIME_SPAN_MILLISECOND);

  g_usleep ((gulong) MIN (n_tries + 1, 10) * POLL_MICROS);

  return g_get_monotonic_time () < self->deadline;
}

static int
busy_cb (void *self, int n_tries)
{
  return rd_database_wait (self, n_tries);
}

void
rd_database_connect (RdDatabase *self, const char *name, int flags)
{
  if (self->error != NULL)
    return;

  rd_locks_install ();
  rd_database_check (self,
                     sqlite3_open_v2 (name, &self->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));

  if (self->error != NULL)
    return;

  sqlite3_busy_handler (self->handle, busy_cb, self);
  rd_functions_add (self->handle);

  /* So that nothing depends on room in the temporary folder. */
  rd_database_execute (self, "PRAGMA temp_store = MEMORY");
}

void
rd_database_disconnect (RdDatabase *self, gboolean leave_log)
{
  g_hash_table_remove_all (self->statements);

  if (self->handle != NULL && leave_log)
    sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

  sqlite3_close (g_steal_pointer (&self->handle));
}

void
rd_database_execute (RdDatabase *self, const char *sql)
{
  if (self->error == NULL)
    rd_database_check (self, sqlite3_exec (self->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *
rd_database_prepare (RdDatabase *self, const char *sql)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (self->error != NULL)
    return NULL;

  if (statement == NULL)
    {
      rd_database_check (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL));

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

void
rd_database_bind_text (sqlite3_stmt *statement, const char *name, const char *text)
{
  if (statement != NULL)
    sqlite3_bind_text (statement, sqlite3_bind_parameter_index (statement, name), text, -1,
                       SQLITE_TRANSIENT);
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

  rd_database_check (self, code);
  sqlite3_reset (statement);

  return FALSE;
}

guint
rd_database_run (RdDatabase *self, sqlite3_stmt *statement)
{
  rd_database_step (self, statement);

  return self->error == NULL ? (guint) sqlite3_changes (self->handle) : 0;
}

gint64
rd_database_ask (RdDatabase *self, sqlite3_stmt *query)
{
  const gint64 answer = rd_database_step (self, query) ? sqlite3_column_int64 (query, 0) : 0;

  sqlite3_reset (query);

  return answer;
}

void
rd_database_collect (RdDatabase *self, sqlite3_stmt *query, GArray *numbers)
{
  while (rd_database_step (self, query))
    g_array_append_vals (numbers, &(gint64){ sqlite3_column_int64 (query, 0) }, 1);
}

void
rd_database_mark_damaged (RdDatabase *self)
{
  if (self->role == RD_STORE_SALVAGE)
    return;

  rd_database_disconnect (self, rd_file_state_read (self->real_path).log_size > 0);
  self->damaged = rd_file_state_read (self->real_path);
  rd_file_state_set_damaged (self->real_path, TRUE);
}

void
rd_database_begin (RdDatabase *self, RdAccess access)
{
  const gboolean writes = access == RD_ACCESS_WRITE;

  if (self->error != NULL)
    return;

  /* SQLite syncs a log's header so that old frames cannot outlive it. An empty log has none. */
  self->unsynced = writes && self->role == RD_STORE_FOREGROUND && self->has_log &&
                   rd_file_state_read (self->real_path).log_size == 0;

  if (self->unsynced)
    rd_database_execute (self, "PRAGMA synchronous = OFF");

  /* Upgrading a read to a write fails at once when locked, so writers lock from the start. */
  self->access = access;
  rd_database_run (self, rd_database_prepare (self, writes ? "BEGIN IMMEDIATE" : "BEGIN"));
  self->changes_before = sqlite3_total_changes64 (self->handle);
  self->is_job = writes && self->role == RD_STORE_BACKGROUND && self->error == NULL;

  if (self->is_job)
    g_atomic_int_inc (&n_jobs_writing);
}

void
rd_database_renew_seal (RdDatabase *self)
{
  self->changes_before = -1;
}

gboolean
rd_database_conclude (RdDatabase *self, GError **error)
{
  /* A file that was read-only when opened stays so until it is opened again. */
  if (self->handle != NULL && failed_with (self, RD_STORE_ERROR_CORRUPT))
    rd_database_mark_damaged (self);
  else if (self->read_only || failed_with (self, RD_STORE_ERROR_UNWRITABLE) ||
           failed_with (self, RD_STORE_ERROR_FULL))
    rd_database_disconnect (self,
                            self->read_only || rd_file_state_read (self->real_path).log_size > 0);

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));

  return FALSE;
}

static void
reset_statements (RdDatabase *self)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);

  while (g_hash_table_iter_next (&iter, NULL, &statement))
    sqlite3_reset (statement);
}

/* Ends what is left of the transaction. */
static gboolean
finish (RdDatabase *self, GError **error)
{
  if (self->handle != NULL && !sqlite3_get_autocommit (self->handle))
    sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);

  if (self->handle != NULL && self->unsynced)
    sqlite3_exec (self->handle, "PRAGMA synchronous = NORMAL", NULL, NULL, NULL);

  if (self->is_job)
    g_atomic_int_add (&n_jobs_writing, -1);

  if (self->access == RD_ACCESS_WRITE)
    self->locked_out = rd_store_error_is_lock (self->error);

  self->is_job = FALSE;
  self->unsynced = FALSE;

  return rd_database_conclude (self, error);
}

gboolean
rd_database_roll_back (RdDatabase *self, GError **error)
{
  reset_statements (self);

  return finish (self, error);
}

gboolean
rd_database_end (RdDatabase *self, GError **error)
{
  reset_statements (self);

  if (self->error == NULL && sqlite3_total_changes64 (self->handle) != self->changes_before)
    rd_database_run (self, rd_database_prepare (self, RD_SEAL_RENEW));

  rd_database_run (self, rd_database_prepare (self, "COMMIT"));

  return finish (self, error);
}

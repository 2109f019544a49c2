#include "store/rd-database.h"

#include "store/rd-connection.h"
#include "store/rd-file-state.h"
#include "store/rd-seal.h"

/* How long to wait for a lock. Readers are locked out only while another process recovers or
 * closes the file, so even the window waits for that. */
#define FRAME_MILLIS 20
#define READ_MILLIS 1000
#define BACKGROUND_MILLIS 5000
#define POLL_MICROS 200

/* A log that play has never left alone for long enough is checkpointed with writers locked out. */
#define HUGE_LOG_SIZE (G_GINT64_CONSTANT (64) << 20)

struct _RdDatabase
{
  char *path;
  const RdSchema *schema;
  RdStoreRole role;
  RdClaims *claims;

  sqlite3 *handle;
  char *real_path;
  RdFileState state;      /* of the file, when it was opened */
  gboolean read_only;     /* then the connection serves one transaction */
  GHashTable *statements; /* by the address of their SQL */

  /* Of this transaction. */
  RdAccess access;
  GError *error;
  gint64 deadline;
  gboolean waiting;
  gboolean unsynced;
  gint64 changes_before;

  RdFileState damaged; /* the file in which we met damage, in case that could not be noted */
};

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
  self->claims = rd_claims_new (self->path);
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);

  return self;
}

RdClaims *
rd_database_get_claims (RdDatabase *self)
{
  return self->claims;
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
  if (self->error == NULL && code != SQLITE_OK && code != SQLITE_DONE)
    self->error = rd_connection_explain (self->handle, code, self->path, self->schema);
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

  check (self, code);
  sqlite3_reset (statement);

  return FALSE;
}

guint
rd_database_run (RdDatabase *self, sqlite3_stmt *statement)
{
  rd_database_step (self, statement);

  return self->error == NULL ? (guint) sqlite3_changes (self->handle) : 0;
}

static void
disconnect (RdDatabase *self, gboolean leave_log)
{
  g_hash_table_remove_all (self->statements);
  rd_connection_close (g_steal_pointer (&self->handle), leave_log);
}

void
rd_database_mark_damaged (RdDatabase *self)
{
  if (self->role == RD_STORE_SALVAGE)
    return;

  disconnect (self, rd_file_state_read (self->real_path).log_size > 0);
  self->damaged = rd_file_state_read (self->real_path);
  rd_file_state_set_damaged (self->real_path, TRUE);
}

/* For a file that was damaged once, and has been changed or replaced since. */
static gboolean
is_still_damaged (RdDatabase *self)
{
  g_autoptr (GError) error = NULL;
  sqlite3 *handle = rd_connection_open (self->real_path, self->schema, RD_OPEN_READ_ONLY,
                                        READ_MILLIS, &error);
  const gboolean damaged = handle != NULL
                               ? !rd_connection_is_sound (handle, self->schema)
                               : g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT);

  rd_connection_close (handle, TRUE);
  rd_file_state_set_damaged (self->real_path, damaged);

  return damaged;
}

gboolean
rd_database_is_damaged (RdDatabase *self)
{
  const RdDamage damage = rd_file_state_get_damage (self->real_path);
  RdFileState now;

  if (damage != RD_DAMAGE_NONE)
    return damage == RD_DAMAGE_KNOWN || is_still_damaged (self);

  if (self->damaged.inode == 0)
    return FALSE;

  now = rd_file_state_read (self->real_path);

  return rd_file_state_equal (&now, &self->damaged);
}

/* A move waits its turn in the sight of long work, which then gives way. */
static int
busy_cb (void *user_data, int n_tries)
{
  RdDatabase *self = user_data;

  if (self->access == RD_ACCESS_WRITE && !self->waiting)
    self->waiting = rd_claims_take (self->claims, RD_CLAIM_WAITING);

  if (self->access == RD_ACCESS_WRITE && self->role == RD_STORE_FOREGROUND &&
      rd_claims_is_held_elsewhere (self->claims, RD_CLAIM_SYNCING))
    return FALSE;

  if (n_tries == 0)
    {
      const gint64 brief = self->access == RD_ACCESS_READ ? READ_MILLIS : FRAME_MILLIS;

      self->deadline = g_get_monotonic_time () +
                       G_TIME_SPAN_MILLISECOND *
                           (self->role == RD_STORE_FOREGROUND ? brief : BACKGROUND_MILLIS);
    }

  g_usleep (POLL_MICROS);

  return g_get_monotonic_time () < self->deadline;
}

static void
connect_in_mode (RdDatabase *self, RdOpenMode mode, GError **error)
{
  g_free (self->real_path);
  self->real_path = rd_file_state_resolve (self->path);
  self->handle = rd_connection_open (
      self->real_path, self->schema, mode,
      self->role == RD_STORE_FOREGROUND ? READ_MILLIS : BACKGROUND_MILLIS, error);
  self->read_only = mode == RD_OPEN_READ_ONLY;
  self->state = rd_file_state_read (self->real_path);

  if (self->handle != NULL)
    sqlite3_busy_handler (self->handle, busy_cb, self);
}

/* SQLite trusts its cache and the log for as long as it is connected, whatever is done to the file.
 * A checkpoint looks the same from here, and only costs a new connection. */
static void
disconnect_if_changed (RdDatabase *self)
{
  g_autofree char *real_path = rd_file_state_resolve (self->path);
  const RdFileState now = rd_file_state_read (real_path);
  const gboolean same_file = rd_file_state_equal (&now, &self->state);

  if (self->handle == NULL || (same_file && now.log_inode == self->state.log_inode))
    return;

  /* The file or the log was taken away, but we still have both open: make the file whole. */
  if (same_file || now.inode == 0)
    sqlite3_wal_checkpoint (self->handle, NULL);

  disconnect (self, TRUE);
}

static void
ensure_connected (RdDatabase *self)
{
  if (self->role == RD_STORE_SALVAGE)
    {
      if (self->handle == NULL)
        connect_in_mode (self, RD_OPEN_SALVAGE, &self->error);

      return;
    }

  disconnect_if_changed (self);

  if (rd_database_is_damaged (self))
    {
      disconnect (self, TRUE);
      check (self, SQLITE_CORRUPT);
    }
  else if (self->handle == NULL)
    connect_in_mode (self, RD_OPEN_LIVE, &self->error);

  if (failed_with (self, RD_STORE_ERROR_CORRUPT) && !rd_database_is_damaged (self))
    rd_database_mark_damaged (self);

  if (self->access != RD_ACCESS_READ || self->error == NULL ||
      failed_with (self, RD_STORE_ERROR_LOCKED))
    return;

  /* What cannot be written may still be read. If not, the first error says best why. */
  connect_in_mode (self, RD_OPEN_READ_ONLY, NULL);

  if (self->handle != NULL)
    g_clear_error (&self->error);
}

static void
give_way (RdDatabase *self)
{
  const gint64 deadline = g_get_monotonic_time () + READ_MILLIS * G_TIME_SPAN_MILLISECOND;

  while (rd_claims_is_held_elsewhere (self->claims, RD_CLAIM_WAITING) &&
         g_get_monotonic_time () < deadline)
    g_usleep (POLL_MICROS);
}

void
rd_database_begin (RdDatabase *self, RdAccess access)
{
  self->access = access;
  ensure_connected (self);

  if (self->error != NULL)
    return;

  if (access == RD_ACCESS_SLICE)
    give_way (self);

  /* SQLite syncs a log's header so that old frames cannot outlive it. An empty log has none. */
  self->unsynced = access != RD_ACCESS_READ && self->role == RD_STORE_FOREGROUND &&
                   rd_file_state_read (self->real_path).log_size == 0;

  if (self->unsynced)
    execute (self, "PRAGMA synchronous = OFF");

  /* Upgrading a read to a write fails at once when locked, so writers lock from the start. */
  rd_database_step (
      self, rd_database_prepare (self, access == RD_ACCESS_READ ? "BEGIN" : "BEGIN IMMEDIATE"));
  self->changes_before = sqlite3_total_changes64 (self->handle);

  if (self->waiting)
    rd_claims_release (self->claims, RD_CLAIM_WAITING);

  self->waiting = FALSE;
}

void
rd_database_renew_seal (RdDatabase *self)
{
  self->changes_before = -1;
}

/* Draws the consequences of the error, if there was one, and hands it over. */
static gboolean
conclude (RdDatabase *self, GError **error)
{
  /* A file that was read-only when opened stays so until it is opened again. */
  if (self->handle != NULL && failed_with (self, RD_STORE_ERROR_CORRUPT))
    rd_database_mark_damaged (self);
  else if (self->read_only || failed_with (self, RD_STORE_ERROR_UNWRITABLE))
    disconnect (self, self->read_only || rd_file_state_read (self->real_path).log_size > 0);

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));

  return FALSE;
}

gboolean
rd_database_end (RdDatabase *self, GError **error)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);

  while (g_hash_table_iter_next (&iter, NULL, &statement))
    sqlite3_reset (statement);

  if (self->error == NULL && sqlite3_total_changes64 (self->handle) != self->changes_before)
    rd_database_step (self, rd_database_prepare (self, RD_SEAL_RENEW));

  rd_database_step (self, rd_database_prepare (self, "COMMIT"));

  if (self->handle != NULL && !sqlite3_get_autocommit (self->handle))
    sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);

  if (self->handle != NULL && self->unsynced)
    sqlite3_exec (self->handle, "PRAGMA synchronous = NORMAL", NULL, NULL, NULL);

  self->unsynced = FALSE;

  return conclude (self, error);
}

void
rd_database_free (RdDatabase *self)
{
  /* Closing moves the log into the file, so first make sure that it is still the same file. */
  if (self->handle != NULL && rd_file_state_read (self->real_path).inode != 0)
    {
      self->access = RD_ACCESS_WRITE;
      ensure_connected (self);
      g_clear_error (&self->error);
    }

  disconnect_if_changed (self);
  disconnect (self, self->role == RD_STORE_SALVAGE);

  rd_claims_free (self->claims);
  g_hash_table_unref (self->statements);
  g_free (self->real_path);
  g_free (self->path);
  g_free (self);
}

typedef struct
{
  RdDatabase *db;
  const char *path;
  const RdProgress *progress;
} Copy;

static int
copy_progress_cb (void *user_data)
{
  const Copy *copy = user_data;
  const gint64 total = copy->db->state.size + copy->db->state.log_size;

  return !rd_progress_report (copy->progress,
                              (guint64) MIN (rd_file_state_read (copy->path).size, total),
                              (guint64) total, &copy->db->error);
}

gboolean
rd_database_copy (RdDatabase *self, const char *path, const RdProgress *progress, GError **error)
{
  sqlite3_stmt *vacuum;

  self->access = RD_ACCESS_READ;
  ensure_connected (self);
  vacuum = rd_database_prepare (self, "VACUUM INTO :path");

  if (vacuum != NULL)
    {
      rd_database_bind_text (vacuum, ":path", path);
      sqlite3_progress_handler (self->handle, 100000, copy_progress_cb,
                                &(Copy){ self, path, progress });
      rd_database_step (self, vacuum);
      sqlite3_progress_handler (self->handle, 0, NULL, NULL);
    }

  return conclude (self, error);
}

gboolean
rd_database_leave_wal (RdDatabase *self, GError **error)
{
  self->access = RD_ACCESS_WRITE;
  ensure_connected (self);
  execute (self, "PRAGMA journal_mode = DELETE");
  disconnect (self, FALSE);

  return conclude (self, error);
}

gboolean
rd_database_sync (RdDatabase *self, GError **error)
{
  sqlite3_file *log = NULL;

  self->access = RD_ACCESS_WRITE;
  ensure_connected (self);

  if (self->error == NULL)
    sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);

  if (log != NULL && log->pMethods != NULL)
    check (self, log->pMethods->xSync (log, SQLITE_SYNC_NORMAL));

  return conclude (self, error);
}

/* The first write after a checkpoint starts the log over, and waits for the disk. So that write is
 * made here, and a reader keeps the log from starting over until the write lock is ours. A
 * checkpoint that fails loses nothing: the log stays, and the next one takes it. */
void
rd_database_checkpoint (RdDatabase *self)
{
  g_autoptr (RdDatabase) reader = rd_database_new (self->path, self->schema, self->role);
  const gboolean huge = rd_file_state_read (self->real_path).log_size > HUGE_LOG_SIZE;

  self->access = RD_ACCESS_SLICE;
  ensure_connected (self);

  if (!conclude (self, NULL))
    return;

  rd_database_begin (reader, RD_ACCESS_READ);
  rd_database_step (reader, rd_database_prepare (reader, "SELECT 1 FROM seal"));
  sqlite3_wal_checkpoint (self->handle, NULL);
  rd_claims_take (self->claims, RD_CLAIM_SYNCING);

  if (huge)
    {
      rd_database_end (reader, NULL);
      sqlite3_wal_checkpoint_v2 (self->handle, NULL, SQLITE_CHECKPOINT_FULL, NULL, NULL);
    }

  rd_database_begin (self, RD_ACCESS_SLICE);

  if (!huge)
    rd_database_end (reader, NULL);

  rd_database_renew_seal (self);
  rd_database_end (self, NULL);
  rd_claims_release (self->claims, RD_CLAIM_SYNCING);
}

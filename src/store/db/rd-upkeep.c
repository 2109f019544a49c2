#include "store/db/rd-upkeep.h"

#include "store/db/rd-connection.h"

#include <errno.h>

/* A sync turns into a checkpoint at this size of the log: some 200 moves. */
#define LONG_LOG_SIZE (G_GINT64_CONSTANT (4) << 20)

/* A log that play has never left alone for long enough is checkpointed with writers locked out. */
#define HUGE_LOG_SIZE (G_GINT64_CONSTANT (64) << 20)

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

  return !rd_database_report (copy->db, copy->progress,
                              (guint64) rd_file_state_read (copy->path).size,
                              (guint64) (copy->db->state.size + copy->db->state.log_size));
}

gboolean
rd_upkeep_copy (RdDatabase *db, const char *path, const RdProgress *progress, GError **error)
{
  sqlite3_stmt *vacuum;

  rd_connection_ensure (db, RD_ACCESS_READ);
  vacuum = rd_database_prepare (db, "VACUUM INTO :path");

  if (vacuum == NULL)
    return rd_database_conclude (db, error);

  rd_database_bind_text (vacuum, ":path", path);
  sqlite3_progress_handler (db->handle, 100000, copy_progress_cb, &(Copy){ db, path, progress });
  rd_database_run (db, vacuum);
  sqlite3_progress_handler (db->handle, 0, NULL, NULL);

  /* Only the copy is written to, and it may be on another disk. */
  if (g_error_matches (db->error, RD_STORE_ERROR, RD_STORE_ERROR_FULL))
    {
      g_error_free (db->error);
      db->error = rd_store_error_from_errno (ENOSPC, path);
    }

  return rd_database_conclude (db, error);
}

gboolean
rd_upkeep_leave_wal (RdDatabase *db, GError **error)
{
  rd_connection_ensure (db, RD_ACCESS_WRITE);
  rd_database_execute (db, "PRAGMA journal_mode = DELETE");
  rd_database_disconnect (db, FALSE);

  return rd_database_conclude (db, error);
}

gboolean
rd_upkeep_sync (RdDatabase *db, GError **error)
{
  sqlite3_file *log = NULL;

  rd_connection_ensure (db, RD_ACCESS_WRITE);

  if (rd_database_is_ok (db))
    sqlite3_file_control (db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);

  if (log != NULL && log->pMethods != NULL)
    rd_database_check (db, log->pMethods->xSync (log, SQLITE_SYNC_NORMAL) & 0xff);

  if (!rd_database_conclude (db, error))
    return FALSE;

  if (rd_file_state_read (db->real_path).log_size > LONG_LOG_SIZE)
    rd_upkeep_checkpoint (db);

  return TRUE;
}

/* The first write after a checkpoint starts the log over, and waits for the disk. So that write is
 * made here, and a reader keeps the log from starting over until the write lock is ours. A
 * checkpoint that fails loses nothing: the log stays, and the next one takes it. */
void
rd_upkeep_checkpoint (RdDatabase *db)
{
  g_autoptr (RdDatabase) reader = rd_database_new (db->path, db->schema, db->role);
  const gboolean huge = rd_file_state_read (db->real_path).log_size > HUGE_LOG_SIZE;

  rd_connection_ensure (db, RD_ACCESS_WRITE);

  if (!rd_database_conclude (db, NULL) || !db->has_log)
    return;

  if (!huge)
    {
      rd_connection_ensure (reader, RD_ACCESS_READ);
      rd_database_begin (reader, RD_ACCESS_READ);
      rd_database_ask (reader, rd_database_prepare (reader, "SELECT 1 FROM seal"));
    }

  sqlite3_wal_checkpoint_v2 (db->handle, NULL,
                             huge ? SQLITE_CHECKPOINT_FULL : SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
  rd_connection_ensure (db, RD_ACCESS_WRITE);
  rd_database_begin (db, RD_ACCESS_WRITE);
  rd_database_disconnect (reader, TRUE);
  rd_database_renew_seal (db);
  rd_database_end (db, NULL);
}

/* Statements and transactions on one SQLite connection.
 *
 * A database remembers its first error. After that every call does nothing, and rd_database_end()
 * rolls back and reports it, so the code in between needs no checks. */

#pragma once

#include "model/rd-progress.h"
#include "store/db/rd-file-state.h"
#include "store/db/rd-schema.h"
#include "store/rd-store-error.h"
#include "store/rd-store-role.h"

G_BEGIN_DECLS

typedef enum
{
  RD_ACCESS_READ,
  RD_ACCESS_WRITE,
} RdAccess;

/* The members are for the files of this folder alone. */
typedef struct
{
  char *path;
  const RdSchema *schema;
  RdStoreRole role;
  GError *error;

  sqlite3 *handle;
  GHashTable *statements; /* by the address of their SQL */
  char *real_path;
  RdFileState state;   /* of the file, when it was opened */
  RdFileState damaged; /* the file in which we met damage, in case that could not be noted */
  gboolean read_only;  /* then the connection serves one transaction */
  gboolean has_log;

  /* Of this transaction. */
  RdAccess access;
  gint64 deadline;
  gint64 changes_before;
  gboolean is_job;
  gboolean unsynced;

  gboolean locked_out; /* of the transaction before */
} RdDatabase;

RdDatabase *rd_database_new (const char *path, const RdSchema *schema, RdStoreRole role);
void rd_database_free (RdDatabase *self);

/* The last connection to close moves the log into the file, unless it is told to @leave_log. */
void rd_database_connect (RdDatabase *self, const char *name, int flags);
void rd_database_disconnect (RdDatabase *self, gboolean leave_log);

void rd_database_begin (RdDatabase *self, RdAccess access);
gboolean rd_database_end (RdDatabase *self, GError **error);
gboolean rd_database_roll_back (RdDatabase *self, GError **error);
gboolean rd_database_is_ok (const RdDatabase *self);

/* Fails the transaction: with @error, which it takes; if SQLite's result @code is a failure; or if
 * @progress has been cancelled. The last returns whether to go on. */
void rd_database_fail (RdDatabase *self, GError *error);
void rd_database_check (RdDatabase *self, int code);
gboolean
rd_database_report (RdDatabase *self, const RdProgress *progress, guint64 done, guint64 total);

/* The same report for tight loops, as in rd_progress_tick(). */
void rd_database_tick (RdDatabase *self, const RdProgress *progress, guint64 done, guint64 total);

/* Hands over the error of work outside a transaction, as rd_database_end() would. */
gboolean rd_database_conclude (RdDatabase *self, GError **error);

void rd_database_execute (RdDatabase *self, const char *sql);

/* The statement for the string literal @sql, or NULL after an error. The database keeps it. */
sqlite3_stmt *rd_database_prepare (RdDatabase *self, const char *sql);
void rd_database_bind (sqlite3_stmt *statement, const char *name, gint64 value);
void rd_database_bind_text (sqlite3_stmt *statement, const char *name, const char *text);

/* Returns TRUE for each row, then FALSE, which leaves the statement ready to run again. */
gboolean rd_database_step (RdDatabase *self, sqlite3_stmt *statement);

/* Runs a statement that returns nothing, and says how many rows it changed. */
guint rd_database_run (RdDatabase *self, sqlite3_stmt *statement);

/* The first column of the first row, or 0; and that of every row, appended to @numbers. */
gint64 rd_database_ask (RdDatabase *self, sqlite3_stmt *query);
void rd_database_collect (RdDatabase *self, sqlite3_stmt *query, GArray *numbers);

/* Sleeps a little. Returns FALSE once the @n_tries at one lock have taken too long. */
gboolean rd_database_wait (RdDatabase *self, int n_tries);

/* Has the transaction write a new seal, as any that changes something does. */
void rd_database_renew_seal (RdDatabase *self);

/* Has every connection, now and after a restart, refuse to write to this file. Meeting
 * RD_STORE_ERROR_CORRUPT does so by itself. Call it between transactions. */
void rd_database_mark_damaged (RdDatabase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdDatabase, rd_database_free)

G_END_DECLS

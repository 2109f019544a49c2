/* Runs transactions on a games file. It connects on demand, and again whenever the file has been
 * replaced or changed behind SQLite's back.
 *
 * A transaction remembers its first error. After that every call does nothing, and
 * rd_database_end() rolls back and reports it, so the code in between needs no checks. */

#pragma once

#include "model/rd-progress.h"
#include "store/rd-claims.h"
#include "store/rd-schema.h"
#include "store/rd-store-error.h"
#include "store/rd-store-role.h"

G_BEGIN_DECLS

typedef enum
{
  RD_ACCESS_READ,
  RD_ACCESS_WRITE,
  RD_ACCESS_SLICE, /* a few milliseconds of long work, which lets any waiting writer go first */
} RdAccess;

typedef struct _RdDatabase RdDatabase;

RdDatabase *rd_database_new (const char *path, const RdSchema *schema, RdStoreRole role);
void rd_database_free (RdDatabase *self);

/* They belong to the database. */
RdClaims *rd_database_get_claims (RdDatabase *self);

void rd_database_begin (RdDatabase *self, RdAccess access);
gboolean rd_database_end (RdDatabase *self, GError **error);
gboolean rd_database_is_ok (const RdDatabase *self);

/* Fails the transaction, and takes @error. */
void rd_database_fail (RdDatabase *self, GError *error);

/* The statement for the string literal @sql, or NULL after an error. The database keeps it. */
sqlite3_stmt *rd_database_prepare (RdDatabase *self, const char *sql);
void rd_database_bind (sqlite3_stmt *statement, const char *name, gint64 value);
void rd_database_bind_text (sqlite3_stmt *statement, const char *name, const char *text);

/* Returns TRUE for each row, then FALSE, which leaves the statement ready to run again. */
gboolean rd_database_step (RdDatabase *self, sqlite3_stmt *statement);

/* Runs a statement that returns nothing, and says how many rows it changed. */
guint rd_database_run (RdDatabase *self, sqlite3_stmt *statement);

/* Has the transaction write a new seal, as any that changes something does. */
void rd_database_renew_seal (RdDatabase *self);

/* The rest are called between transactions. */

/* Has every connection, now and after a restart, refuse to write to this file. Meeting
 * RD_STORE_ERROR_CORRUPT does so by itself. */
void rd_database_mark_damaged (RdDatabase *self);
gboolean rd_database_is_damaged (RdDatabase *self);

/* Writes a compact copy of the file as it is now, at @path, where nothing may be yet. */
gboolean
rd_database_copy (RdDatabase *self, const char *path, const RdProgress *progress, GError **error);

/* Makes the file one that stands alone, with no log, until it is next written to. */
gboolean rd_database_leave_wal (RdDatabase *self, GError **error);

/* These wait for the disk. The first makes the log proof against a power cut. The second moves it
 * into the file and starts the next one, so that no move has to. */
gboolean rd_database_sync (RdDatabase *self, GError **error);
void rd_database_checkpoint (RdDatabase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdDatabase, rd_database_free)

G_END_DECLS

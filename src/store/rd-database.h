/* An SQLite connection that opens on demand, vets and migrates its file, and runs transactions.
 *
 * A transaction remembers its first error. After that every call does nothing, and
 * rd_database_end() rolls back and reports it, so the code in between needs no checks. */

#pragma once

#include "store/rd-store-error.h"

#include <sqlite3.h>

G_BEGIN_DECLS

typedef struct
{
  int application_id;
  int version;
  const char *const *migrations; /* number i takes version i to i + 1 */
} RdSchema;

typedef enum
{
  RD_ACCESS_READ,
  RD_ACCESS_WRITE,
} RdAccess;

typedef struct _RdDatabase RdDatabase;

extern const RdSchema rd_schema;

/* Writers wait @timeout_millis for a lock. */
RdDatabase *rd_database_new (const char *path, const RdSchema *schema, int timeout_millis);
void rd_database_free (RdDatabase *self);

/* Closes the connection and forgets what was wrong with the file. */
void rd_database_reset (RdDatabase *self);

/* Refuses writes from now on, as after meeting damage. */
void rd_database_mark_damaged (RdDatabase *self);

void rd_database_begin (RdDatabase *self, RdAccess access);
gboolean rd_database_end (RdDatabase *self, GError **error);
gboolean rd_database_is_ok (const RdDatabase *self);

/* Fails the transaction, and takes @error. */
void rd_database_fail (RdDatabase *self, GError *error);

/* The statement for the string literal @sql, or NULL after an error. The database keeps it. */
sqlite3_stmt *rd_database_prepare (RdDatabase *self, const char *sql);
void rd_database_bind (sqlite3_stmt *statement, const char *name, gint64 value);

/* Returns TRUE for each row, then FALSE, which leaves the statement ready to run again. */
gboolean rd_database_step (RdDatabase *self, sqlite3_stmt *statement);

/* Moves the write-ahead log into the file proper, if that needs no waiting. */
void rd_database_checkpoint (RdDatabase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdDatabase, rd_database_free)

G_END_DECLS

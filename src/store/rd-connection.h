/* One SQLite connection to a games file: opening it, vetting it and migrating it. */

#pragma once

#include "store/rd-schema.h"
#include "store/rd-store-error.h"

G_BEGIN_DECLS

typedef enum
{
  RD_OPEN_LIVE,      /* creates or migrates the file, and uses the write-ahead log */
  RD_OPEN_READ_ONLY, /* changes nothing, for a file that is damaged or on a full disk */
  RD_OPEN_SALVAGE,   /* reads whatever it can of a private copy */
} RdOpenMode;

/* Waits up to @timeout_millis for locks. Close the result with rd_connection_close(). */
sqlite3 *rd_connection_open (const char *path,
                             const RdSchema *schema,
                             RdOpenMode mode,
                             int timeout_millis,
                             GError **error);

/* The last connection to close moves the log into the file, unless it is told to @leave_log. */
void rd_connection_close (sqlite3 *handle, gboolean leave_log);

/* Describes the result @code of the last call on @handle. The caller owns the error. */
GError *rd_connection_explain (sqlite3 *handle, int code, const char *path, const RdSchema *schema);

/* Reads every page. Returns FALSE only if that shows damage. */
gboolean rd_connection_is_sound (sqlite3 *handle, const RdSchema *schema);

G_END_DECLS

/* The ways in which storage fails. Each calls for its own remedy. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_STORE_ERROR (rd_store_error_quark ())

typedef enum
{
  RD_STORE_ERROR_UNWRITABLE, /* full, read-only or failing: try again later */
  RD_STORE_ERROR_LOCKED,     /* another process is writing: try again soon */
  RD_STORE_ERROR_CORRUPT,    /* the file is damaged: it can be repaired */
  RD_STORE_ERROR_FOREIGN,    /* the file is not ours: it can be repaired */
  RD_STORE_ERROR_NEWER,      /* a later version wrote the file: leave it */
  RD_STORE_ERROR_BAD_GAME,   /* one game's rows break the rules; the others are fine */
  RD_STORE_ERROR_NOT_FOUND,
  RD_STORE_ERROR_BUG, /* a statement of ours is wrong; the file is fine */
} RdStoreError;

GQuark rd_store_error_quark (void);

/* Describes an SQLite result @code about the file at @path. The caller owns the error. */
GError *rd_store_error_from_sqlite (int code, const char *path);

/* The same for the system's errno. */
GError *rd_store_error_from_errno (const char *path);

/* Whether two errors, which may be NULL, say the same. */
gboolean rd_store_error_equal (const GError *error, const GError *other);

/* Whether a repair would cure @error, which may be NULL. */
gboolean rd_store_error_needs_repair (const GError *error);

/* Whether @error, which may be NULL, is a lock that may only mean that another writer is
 * committing. Such a one is no fault until it lasts. @failing_since is a monotonic time. */
gboolean rd_store_error_may_pass (const GError *error, gint64 failing_since);

G_END_DECLS

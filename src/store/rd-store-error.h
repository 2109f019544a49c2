/* The ways in which storage fails. Each calls for its own remedy. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_STORE_ERROR (rd_store_error_quark ())

typedef enum
{
  RD_STORE_ERROR_UNWRITABLE, /* read-only or failing: try again later */
  RD_STORE_ERROR_FULL,       /* the same, once there is room */
  RD_STORE_ERROR_BUSY,       /* a job of this process is writing: wait for it */
  RD_STORE_ERROR_LOCKED,     /* another process is writing: try again soon */
  RD_STORE_ERROR_CORRUPT,    /* the file is damaged: it can be repaired */
  RD_STORE_ERROR_FOREIGN,    /* the file is not ours: it can be repaired */
  RD_STORE_ERROR_NEWER,      /* a later version wrote the file: leave it */
  RD_STORE_ERROR_BAD_GAME,   /* one game's rows break the rules; the others are fine */
  RD_STORE_ERROR_NOT_FOUND,
  RD_STORE_ERROR_BUG, /* a statement of ours is wrong; the file is fine */
} RdStoreError;

GQuark rd_store_error_quark (void);

/* These describe trouble with the file at @path: an SQLite result @code, a value of errno, or a
 * slip of ours, in English. The caller owns the error. */
GError *rd_store_error_from_sqlite (int code, const char *path);
GError *rd_store_error_from_errno (int number, const char *path);
GError *rd_store_error_from_bug (const char *detail, const char *path);

/* Whether a repair would cure @error, which may be NULL. */
gboolean rd_store_error_needs_repair (const GError *error);

/* Whether @error, which may be NULL, means that someone else is writing. */
gboolean rd_store_error_is_lock (const GError *error);

G_END_DECLS

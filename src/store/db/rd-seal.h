/* Tells whether the write-ahead log beside a games file belongs to that file.
 *
 * SQLite applies any log that it finds, and so ruins a backup that is put in the file's place. So
 * each transaction writes a new random seal, beside the one before it. A log belongs to a file if
 * it names the seal that the file itself holds. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The table's one row ends its page: 8 bytes to know it by, then both seals in 16 digits each. */
#define RD_SEAL_CREATE                                                                             \
  "CREATE TABLE seal (mark TEXT NOT NULL) STRICT;"                                                 \
  "INSERT INTO seal VALUES (char(1) || 'RdbSeal' || hex(zeroblob(8)) || hex(randomblob(8)));"

#define RD_SEAL_RENEW                                                                              \
  "UPDATE seal SET mark = substr(mark, 1, 8) || substr(mark, 25) || hex(randomblob(8))"

/* A log without seals, from version 1 or another program, is stray only if it cannot fit. */
gboolean rd_seal_is_log_stray (const char *path);

/* Sets a stray log aside, in the folder PATH.stray-logs, and brings one back from there if its file
 * has returned. Connections that are open then find that their file has been replaced, and whatever
 * they write can do no harm. */
gboolean rd_seal_match_log (const char *path, GError **error);

G_END_DECLS

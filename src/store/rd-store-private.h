/* What the parts of the store share. These run inside a transaction of the caller's. */

#pragma once

#include "store/rd-database.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* The leading columns of any query whose rows go to rd_store_read_summary(). */
#define RD_SUMMARY_COLUMNS                                                                         \
  "id, family, seed, columns, rows, odds, started, added, ranked, branch, imported, celebrated,"   \
  " undos, hints, length, cursor, cursor_board, cursor_score, board, score, millis, revision"

/* The SQL condition for a game that was left before its first move. */
#define RD_ABANDONED "(length = 0 AND NOT imported AND id IS NOT (SELECT current FROM state))"

RdDatabase *rd_store_begin (RdStore *self, RdAccess access);

/* Binds :columns, :rows and :odds. */
void rd_store_bind_rules (sqlite3_stmt *statement, const RdRules *rules);

/* Returns FALSE if the row makes no sense. */
gboolean rd_store_read_summary (sqlite3_stmt *row, RdSummary *summary);

/* Returns NULL, and sets @error, for a missing or bad game. Other faults fail the transaction. */
RdGame *rd_store_read_game (RdDatabase *db, gint64 id, const RdProgress *progress, GError **error);

G_END_DECLS

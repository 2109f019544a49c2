/* What the parts of the store share. Those that take an RdDatabase run inside the caller's
 * transaction. */

#pragma once

#include "store/db/rd-database.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* The leading columns of any query whose rows go to rd_store_read_summary(). */
#define RD_SUMMARY_COLUMNS                                                                         \
  "id, family, seed, columns, rows, odds, started, added, ranked, branch, imported, celebrated,"   \
  " undos, hints, length, cursor, cursor_board, cursor_score, board, score, millis, revision,"     \
  " identity, parent, fork, helped, disposable, starred, name, record_of, shared,"                 \
  " seeded, day, rival_family, rival_identity, rival_score"

/* SQL conditions: for a game that the player can see, and for a row without any help. */
#define RD_LISTED                                                                                  \
  "(deleted IS NULL AND record_of IS NULL"                                                         \
  " AND (NOT disposable OR id IS (SELECT current FROM state)))"
#define RD_UNASSISTED(row) "is_unassisted(" row "undos, " row "hints, " row "helped, " row "branch)"

/* For a row that ranks above the row "other". Of two equal scores, the older does. */
#define RD_OUTRANKS_OTHER "(score > other.score OR (score = other.score AND id < other.id))"
#define RD_OUTRANKED_IN_FAMILY(among)                                                              \
  "EXISTS (SELECT 1 FROM games WHERE family = other.family AND id != other.id "                    \
  "AND " RD_OUTRANKS_OTHER " AND " among ")"

#define RD_FINISHED "is_over(columns, rows, board)"

/* For the rules that rd_store_bind_rules() binds; and for those of rd_store_bind_ranking(). */
#define RD_WITH_RULES "columns = :columns AND rows = :rows AND odds = :odds"
#define RD_WITH_ANY_RULES                                                                          \
  "(:columns = 0 OR (columns = :columns AND rows = :rows)) AND (:any_odds OR odds = :odds)"

/* For a row that can rank. */
#define RD_ELIGIBLE                                                                                \
  "ranked AND deleted IS NULL AND length > 0 AND (NOT :unassisted OR " RD_UNASSISTED ("") ")"

RdDatabase *rd_store_get_database (RdStore *self);
RdDatabase *rd_store_begin (RdStore *self, RdAccess access);

void rd_store_bind_board (sqlite3_stmt *statement, const char *name, const RdBoard *board);

/* Binds :columns, :rows and :odds. */
void rd_store_bind_rules (sqlite3_stmt *statement, const RdRules *rules);

/* Binds those, :any_odds and :unassisted. */
void rd_store_bind_ranking (sqlite3_stmt *statement, const RdRanking *ranking);

/* Binds :rival_family, :rival_identity and :rival_score. */
void rd_store_bind_rival (sqlite3_stmt *statement, const RdRival *rival);

/* Returns FALSE if the row makes no sense. */
gboolean rd_store_read_summary (sqlite3_stmt *row, RdSummary *summary);

/* Ends the transaction, and returns the RdSummary of each row. Rows that make no sense are counted
 * in @n_damaged, which may be NULL. */
GArray *rd_store_collect (RdDatabase *db, sqlite3_stmt *query, guint *n_damaged, GError **error);

/* Whether the row is a record whose every move is still in its game. */
gboolean rd_store_is_wholly_shared (sqlite3_stmt *row);

/* Returns NULL, and sets @error, for a missing or bad game. Other faults fail the transaction.
 * @summary may be NULL. */
RdGame *rd_store_read_game (RdDatabase *db,
                            gint64 id,
                            RdSummary *summary,
                            const RdProgress *progress,
                            GError **error);

/* The same, but with @even_deleted it looks in the trash too. */
RdGame *rd_store_read_any_game (RdDatabase *db,
                                gint64 id,
                                gboolean even_deleted,
                                RdSummary *summary,
                                const RdProgress *progress,
                                GError **error);

/* Makes game @id the current one, as @current says, and discards the disposable games that it
 * leaves behind. */
void rd_store_set_current (RdDatabase *db, gint64 id, const RdCurrent *current);

G_END_DECLS

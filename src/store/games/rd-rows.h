/* Games to rows, inside the caller's transaction. Every @progress may be NULL. */

#pragma once

#include "store/rd-store-private.h"

G_BEGIN_DECLS

/* What a new row needs besides its game. Every other member may be left at zero. */
typedef struct
{
  RdGame *game;
  gint64 number;         /* the id that it would like */
  gboolean reuse_number; /* even one that a deleted game had */
  gint64 revision;
  gint64 added;
  gint64 record_of;
  guint shared;
} RdRow;

/* Writes the game with its moves, and returns its receipt. */
RdReceipt rd_rows_insert (RdDatabase *db, const RdRow *row, const RdProgress *progress);

/* Writes all of the row that its moves must agree with. Help that it knows of is never forgotten.
 */
void rd_rows_update (RdDatabase *db, RdGame *game, gint64 id, gint64 revision);

/* Writes the moves after the first @from, wherever game @id lacks them. */
void rd_rows_insert_moves (RdDatabase *db,
                           gint64 id,
                           RdGame *game,
                           guint from,
                           const RdProgress *progress);

/* Removes the moves after the first @from, up to and including number @to. */
void rd_rows_delete_moves (RdDatabase *db, gint64 id, guint from, guint to);

/* Removes row @id for good, with its moves and records. */
void rd_rows_delete (RdDatabase *db, gint64 id);

/* Hides game @id with its records, or brings it back. */
void rd_rows_set_deleted (RdDatabase *db, gint64 id, gboolean deleted);

/* Whether @game ranks: it says so, and no other family has made the first attempt at its day. */
gboolean rd_rows_may_rank (RdDatabase *db, RdGame *game);

G_END_DECLS

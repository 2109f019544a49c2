/* Games to rows, inside the caller's transaction. */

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
  gboolean starred;
  const char *name;
  gint64 holder; /* hides the row */
  gint64 record_of;
  guint shared;
} RdRow;

/* Later revisions are greater, and two files are unlikely ever to reach the same one by different
 * ways. */
gint64 rd_rows_next_revision (gint64 revision);

/* Writes no moves. Returns the id, and fills in a revision that @row left at 0. */
gint64 rd_rows_insert (RdDatabase *db, RdRow *row);

/* Writes what play changes. Help that the row knows of is never forgotten. */
void rd_rows_update (RdDatabase *db, RdGame *game, gint64 id, gint64 revision);

/* These take the moves after the first @from, up to and including number @to. */
void rd_rows_insert_moves (RdDatabase *db, gint64 id, RdGame *game, guint from, guint to);
void rd_rows_delete_moves (RdDatabase *db, gint64 id, guint from, guint to);

/* Notes that @day's game has been attempted. Writing such a game does so itself. */
void rd_rows_insert_day (RdDatabase *db, RdDay day);

G_END_DECLS

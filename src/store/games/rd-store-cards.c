#include "store/games/rd-store-cards.h"

#include "store/db/rd-functions.h"
#include "store/rd-store-private.h"

#define COLUMNS "columns, rows, odds, board, played, misses, missed, changed"
#define VALUES "(:columns, :rows, :odds, :board, :played, :misses, :missed, :changed)"

enum
{
  COLUMN_COLUMNS,
  COLUMN_ROWS,
  COLUMN_ODDS,
  COLUMN_BOARD,
  COLUMN_PLAYED,
  COLUMN_MISSES,
  COLUMN_MISSED,
  COLUMN_CHANGED,
};

/* FALSE if the row makes no sense. */
static gboolean
read_card (sqlite3_stmt *row, RdCard *card)
{
  const char *odds = (const char *) sqlite3_column_text (row, COLUMN_ODDS);

  card->played = (RdDirection) sqlite3_column_int (row, COLUMN_PLAYED);
  card->misses = (guint) sqlite3_column_int (row, COLUMN_MISSES);
  card->missed = (RdDay) sqlite3_column_int (row, COLUMN_MISSED);
  card->changed = sqlite3_column_int64 (row, COLUMN_CHANGED);

  return odds != NULL && rd_odds_from_name (odds, &card->odds) && card->played < RD_N_DIRECTIONS &&
         rd_functions_read_board (row, COLUMN_COLUMNS, COLUMN_BOARD, &card->board);
}

GArray *
rd_store_list_cards (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " COLUMNS " FROM cards ORDER BY changed");
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (RdCard));
  RdCard card;

  while (rd_database_step (db, query))
    if (read_card (query, &card))
      g_array_append_val (cards, card);

  return rd_database_end (db, error) ? g_steal_pointer (&cards) : NULL;
}

static void
write_card (RdDatabase *db, const char *sql, const RdCard *card)
{
  sqlite3_stmt *insert = rd_database_prepare (db, sql);

  rd_store_bind_rules (insert, &(RdRules){ card->board.columns, card->board.rows, card->odds });
  rd_store_bind_board (insert, ":board", &card->board);
  rd_database_bind (insert, ":played", card->played);
  rd_database_bind (insert, ":misses", card->misses);
  rd_database_bind (insert, ":missed", card->missed);
  rd_database_bind (insert, ":changed", card->changed);
  rd_database_run (db, insert);
}

gboolean
rd_store_put_card (RdStore *self, const RdCard *card, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);

  write_card (db, "REPLACE INTO cards (" COLUMNS ") VALUES " VALUES, card);

  return rd_database_end (db, error);
}

void
rd_store_merge_card (RdDatabase *db, const RdCard *card)
{
  write_card (db,
              "INSERT INTO cards (" COLUMNS ") VALUES " VALUES " ON CONFLICT DO UPDATE"
              " SET (" COLUMNS ") = " VALUES " WHERE changed < :changed",
              card);
}

#include "store/games/rd-store-results.h"

#include "store/db/rd-functions.h"
#include "store/games/rd-tile-times.h"
#include "store/rd-store-private.h"

/* Only a finished game has times, and asking that is quicker than asking the rules. */
#define COUNTS RD_ELIGIBLE " AND (tile_times IS NOT NULL OR " RD_FINISHED ")"
#define OUTRANKED RD_OUTRANKED_IN_FAMILY (COUNTS)

/* As in a ranking, a record that lies wholly in its game goes by that game's number. Most families
 * have one row, and need no search for a better. */
#define RESULTS                                                                                    \
  "SELECT iif(record_of IS NOT NULL AND shared = length, record_of, id) AS number,"                \
  " coalesce(started, added) AS date, score, columns, rows, board, tile_times,"                    \
  " iif(family IN (SELECT family FROM games GROUP BY family HAVING count(*) > 1), " OUTRANKED      \
  ", 0)"                                                                                           \
  " FROM games AS other WHERE " RD_WITH_ANY_RULES " AND " COUNTS " ORDER BY date, number"

enum
{
  COLUMN_ID,
  COLUMN_DATE,
  COLUMN_SCORE,
  COLUMN_COLUMNS,
  COLUMN_ROWS,
  COLUMN_BOARD,
  COLUMN_TILE_TIMES,
  COLUMN_OUTRANKED,
};

void
rd_results_free (RdResults *self)
{
  g_array_unref (self->games);
  g_free (self);
}

static RdTile
read_best_tile (sqlite3_stmt *row)
{
  RdBoard board;

  return rd_functions_read_board (row, COLUMN_COLUMNS, COLUMN_BOARD, &board)
             ? rd_board_best_tile (&board)
             : RD_TILE_NONE;
}

static void
note_times (RdResults *self, sqlite3_stmt *row, const RdResult *result)
{
  for (RdTile tile = 1; tile <= result->best_tile; tile++)
    {
      const guint64 millis = rd_tile_times_read (row, COLUMN_TILE_TIMES, tile);

      if (millis > 0 && (self->fastest[tile].id == 0 || millis < self->fastest[tile].millis))
        self->fastest[tile] = (RdFastest){ result->id, millis };
    }
}

RdResults *
rd_store_read_results (RdStore *self, const RdRanking *ranking, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, RESULTS);
  g_autoptr (RdResults) results = g_new0 (RdResults, 1);

  results->games = g_array_new (FALSE, FALSE, sizeof (RdResult));
  rd_store_bind_ranking (query, ranking);

  while (rd_database_step (db, query))
    {
      const RdResult result = {
        .id = sqlite3_column_int64 (query, COLUMN_ID),
        .date = sqlite3_column_int64 (query, COLUMN_DATE),
        .score = (guint64) MAX (sqlite3_column_int64 (query, COLUMN_SCORE), 0),
        .best_tile = read_best_tile (query),
      };

      if (result.best_tile == RD_TILE_NONE)
        continue;

      note_times (results, query, &result);

      if (!sqlite3_column_int (query, COLUMN_OUTRANKED))
        g_array_append_val (results->games, result);
    }

  return rd_database_end (db, error) ? g_steal_pointer (&results) : NULL;
}

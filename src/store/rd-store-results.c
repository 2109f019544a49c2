#include "store/rd-store-results.h"

#include "store/rd-functions.h"
#include "store/rd-store-private.h"
#include "store/rd-tile-times.h"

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
  self->n_unmeasured += sqlite3_column_type (row, COLUMN_TILE_TIMES) == SQLITE_NULL;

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

static GArray *
list_unmeasured (RdStore *self, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id FROM games WHERE tile_times IS NULL AND ranked"
                               " AND deleted IS NULL AND " RD_FINISHED);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (rd_database_step (db, query))
    g_array_append_vals (ids, &(gint64){ sqlite3_column_int64 (query, 0) }, 1);

  return rd_database_end (db, error) ? g_steal_pointer (&ids) : NULL;
}

/* A game that cannot be replayed has no times, and is not tried again. */
static gboolean
measure (RdStore *self, gint64 id, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  g_autoptr (RdGame) game = rd_store_read_game (db, id, NULL, NULL, NULL);
  sqlite3_stmt *update;

  if (!rd_database_end (db, error))
    return FALSE;

  rd_database_begin (db, RD_ACCESS_WRITE);
  update = rd_database_prepare (db, "UPDATE games SET tile_times = coalesce(:tile_times, x'')"
                                    " WHERE id = :id AND tile_times IS NULL");
  rd_database_bind (update, ":id", id);

  if (game != NULL)
    rd_tile_times_bind (update, rd_game_get_history (game));

  rd_database_run (db, update);

  return rd_database_end (db, error);
}

gboolean
rd_store_measure_results (RdStore *self, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  g_autoptr (GArray) ids = list_unmeasured (self, error);

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (!rd_progress_report (progress, i, ids->len, error) ||
        !measure (self, g_array_index (ids, gint64, i), error))
      return FALSE;

  return ids != NULL;
}

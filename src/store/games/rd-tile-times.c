#include "store/games/rd-tile-times.h"

#include "store/db/rd-functions.h"

#define N_BYTES 8

/* Fills in up to RD_TILE_MAX @times, and returns their size in bytes. */
static int
measure (const RdHistory *history, guint64 *times)
{
  const RdTile best = rd_board_best_tile (&rd_history_get_end (history)->board);

  for (RdTile tile = 1; tile <= best; tile++)
    times[tile - 1] = GUINT64_TO_LE (rd_history_find_tile (history, tile)->millis);

  return best * N_BYTES;
}

void
rd_tile_times_bind (sqlite3_stmt *statement, const RdHistory *history)
{
  guint64 times[RD_TILE_MAX];
  const int size = measure (history, times);

  if (statement != NULL)
    sqlite3_bind_blob (statement, sqlite3_bind_parameter_index (statement, ":tile_times"), times,
                       size, SQLITE_TRANSIENT);
}

/* Returns NULL at a move that breaks the rules. */
static RdHistory *
replay (sqlite3_stmt *moves)
{
  g_autoptr (RdHistory) history = NULL;
  RdPosition start = { 0 };

  while (sqlite3_step (moves) == SQLITE_ROW)
    {
      const RdMove move = {
        .direction = (guint8) sqlite3_column_int (moves, 3),
        .spawn = { (guint8) sqlite3_column_int (moves, 4), (RdTile) sqlite3_column_int (moves, 5) },
        .millis = (guint32) sqlite3_column_int64 (moves, 6),
      };

      if (history == NULL && rd_functions_read_board (moves, 0, 2, &start.board) &&
          rd_board_best_tile (&start.board) <= RD_TILE_MAX_START)
        history = rd_history_new (&start);

      if (history == NULL || rd_history_append (history, &move) != RD_VERDICT_LEGAL)
        return NULL;
    }

  return g_steal_pointer (&history);
}

static void
tile_times_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  g_autoptr (RdHistory) history = NULL;
  sqlite3_stmt *moves = NULL;

  sqlite3_prepare_v2 (sqlite3_context_db_handle (context),
                      "SELECT columns, rows, start_board, direction, cell, tile,"
                      " coalesce(moves.millis, -1) FROM games JOIN moves"
                      " ON game IN (id, record_of) AND (game = id) = (number > shared)"
                      " WHERE id = ? ORDER BY number",
                      -1, &moves, NULL);
  sqlite3_bind_value (moves, 1, values[0]);
  history = replay (moves);
  sqlite3_finalize (moves);

  if (history != NULL)
    {
      guint64 times[RD_TILE_MAX];

      sqlite3_result_blob (context, times, measure (history, times), SQLITE_TRANSIENT);
    }
}

int
rd_tile_times_add_function (sqlite3 *handle)
{
  return sqlite3_create_function (handle, "tile_times", 1, SQLITE_UTF8, NULL, tile_times_cb, NULL,
                                  NULL);
}

guint64
rd_tile_times_read (sqlite3_stmt *row, int column, RdTile tile)
{
  const guint8 *bytes = sqlite3_column_blob (row, column);
  guint64 millis = 0;

  if (tile == RD_TILE_NONE || sqlite3_column_bytes (row, column) < tile * N_BYTES)
    return 0;

  for (int i = 1; i <= N_BYTES; i++)
    millis = millis << 8 | bytes[tile * N_BYTES - i];

  return millis;
}

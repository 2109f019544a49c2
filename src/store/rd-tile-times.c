#include "store/rd-tile-times.h"

#define N_BYTES 8

void
rd_tile_times_bind (sqlite3_stmt *statement, const RdHistory *history)
{
  const RdTile best = rd_board_best_tile (&rd_history_get_end (history)->board);
  guint64 times[RD_TILE_MAX];

  if (statement == NULL)
    return;

  for (RdTile tile = 1; tile <= best; tile++)
    times[tile - 1] = GUINT64_TO_LE (rd_history_find_tile (history, tile)->millis);

  sqlite3_bind_blob (statement, sqlite3_bind_parameter_index (statement, ":tile_times"), times,
                     best * N_BYTES, SQLITE_TRANSIENT);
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

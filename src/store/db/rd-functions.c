#include "store/db/rd-functions.h"

#include "model/rd-game.h"

/* A board is stored as one exponent a cell. */
static gboolean
decode (gint64 columns, gint64 rows, const RdTile *cells, int n_cells, RdBoard *board)
{
  if (MIN (columns, rows) < RD_MIN_SIDE || MAX (columns, rows) > RD_MAX_SIDE ||
      n_cells != columns * rows)
    return FALSE;

  rd_board_init (board, (guint) columns, (guint) rows);

  for (int i = 0; i < n_cells; i++)
    board->cells[i] = cells[i];

  return rd_board_best_tile (board) <= RD_TILE_MAX;
}

gboolean
rd_functions_read_board (sqlite3_stmt *row, int size_column, int column, RdBoard *board)
{
  const RdTile *cells = sqlite3_column_blob (row, column);

  return decode (sqlite3_column_int64 (row, size_column),
                 sqlite3_column_int64 (row, size_column + 1), cells,
                 sqlite3_column_bytes (row, column), board);
}

static gboolean
read_arguments (sqlite3_value **values, RdBoard *board)
{
  const RdTile *cells = sqlite3_value_blob (values[2]);

  return decode (sqlite3_value_int64 (values[0]), sqlite3_value_int64 (values[1]), cells,
                 sqlite3_value_bytes (values[2]), board);
}

static void
is_over_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  RdBoard board;

  sqlite3_result_int (context, read_arguments (values, &board) && rd_board_is_over (&board));
}

static void
has_goal_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  RdBoard board;

  sqlite3_result_int (context, read_arguments (values, &board) && rd_board_has_goal (&board));
}

static void
is_unassisted_cb (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const RdFacts facts = {
    .undos = sqlite3_value_int64 (values[0]) != 0,
    .hints = sqlite3_value_int64 (values[1]) != 0,
    .helped = sqlite3_value_int64 (values[2]) != 0,
    .branch = sqlite3_value_int64 (values[3]) != 0,
  };

  sqlite3_result_int (context, rd_facts_are_unassisted (&facts));
}

void
rd_functions_add (sqlite3 *handle)
{
  const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;

  sqlite3_create_function (handle, "is_over", 3, flags, NULL, is_over_cb, NULL, NULL);
  sqlite3_create_function (handle, "has_goal", 3, flags, NULL, has_goal_cb, NULL, NULL);
  sqlite3_create_function (handle, "is_unassisted", 4, flags, NULL, is_unassisted_cb, NULL, NULL);
}

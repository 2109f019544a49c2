#include "store/rd-store-results.h"

#include "store/rd-store-private.h"
#include "store/rd-tile-times.h"

/* As in a ranking, a record that lies wholly in its game goes by that game's number. */
#define RESULT_COLUMNS                                                                             \
  "iif(record_of IS NOT NULL AND shared = length, record_of, id), family,"                         \
  " coalesce(started, added), score, columns, rows, board, tile_times"

enum
{
  COLUMN_ID,
  COLUMN_FAMILY,
  COLUMN_DATE,
  COLUMN_SCORE,
  COLUMN_COLUMNS,
  COLUMN_ROWS,
  COLUMN_BOARD,
  COLUMN_TILE_TIMES,
  COLUMN_ROW_ID,
};

typedef struct
{
  gint64 family;
  RdResult result;
} Member;

void
rd_results_free (RdResults *self)
{
  g_array_unref (self->games);
  g_free (self);
}

/* The best tile of a finished game. Any other row gives RD_TILE_NONE. */
static RdTile
read_ending (sqlite3_stmt *row)
{
  const int columns = sqlite3_column_int (row, COLUMN_COLUMNS);
  const int rows = sqlite3_column_int (row, COLUMN_ROWS);
  const RdTile *cells = sqlite3_column_blob (row, COLUMN_BOARD);
  RdBoard board;

  if (MIN (columns, rows) < RD_MIN_SIDE || MAX (columns, rows) > RD_MAX_SIDE ||
      sqlite3_column_bytes (row, COLUMN_BOARD) != columns * rows)
    return RD_TILE_NONE;

  rd_board_init (&board, (guint) columns, (guint) rows);

  for (int i = 0; i < columns * rows; i++)
    board.cells[i] = MIN (cells[i], RD_TILE_MAX);

  return rd_board_is_over (&board) ? rd_board_best_tile (&board) : RD_TILE_NONE;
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

static int
compare_numbers (gint64 a, gint64 b)
{
  return (a > b) - (a < b);
}

/* By family, and within it the best first. */
static int
compare_members (gconstpointer a, gconstpointer b)
{
  const Member *first = a;
  const Member *second = b;

  return first->family != second->family
             ? compare_numbers (first->family, second->family)
             : compare_numbers ((gint64) second->result.score, (gint64) first->result.score);
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const RdResult *first = a;
  const RdResult *second = b;

  return first->date != second->date ? compare_numbers (first->date, second->date)
                                     : compare_numbers (first->id, second->id);
}

static void
keep_best_of_each_family (RdResults *self, GArray *members)
{
  g_array_sort (members, compare_members);

  for (guint i = 0; i < members->len; i++)
    {
      const Member *member = &g_array_index (members, Member, i);

      if (i == 0 || member->family != member[-1].family)
        g_array_append_vals (self->games, &member->result, 1);
    }

  g_array_sort (self->games, compare_dates);
}

RdResults *
rd_store_read_results (RdStore *self, const RdRanking *ranking, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RESULT_COLUMNS
                                                 " FROM games WHERE " RD_WITH_ANY_RULES
                                                 " AND " RD_ELIGIBLE " ORDER BY id");
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (RdResults) results = g_new0 (RdResults, 1);

  results->games = g_array_new (FALSE, FALSE, sizeof (RdResult));
  rd_store_bind_ranking (query, ranking);

  while (rd_database_step (db, query))
    {
      const Member member = {
        .family = sqlite3_column_int64 (query, COLUMN_FAMILY),
        .result.id = sqlite3_column_int64 (query, COLUMN_ID),
        .result.date = sqlite3_column_int64 (query, COLUMN_DATE),
        .result.score = (guint64) MAX (sqlite3_column_int64 (query, COLUMN_SCORE), 0),
        .result.best_tile = read_ending (query),
      };

      if (member.result.best_tile == RD_TILE_NONE)
        continue;

      g_array_append_val (members, member);
      note_times (results, query, &member.result);
    }

  if (!rd_database_end (db, error))
    return NULL;

  keep_best_of_each_family (results, members);

  return g_steal_pointer (&results);
}

static GArray *
list_unmeasured (RdStore *self, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT " RESULT_COLUMNS ", id FROM games"
                               " WHERE tile_times IS NULL AND ranked AND deleted IS NULL");
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (rd_database_step (db, query))
    if (read_ending (query) != RD_TILE_NONE)
      g_array_append_vals (ids, &(gint64){ sqlite3_column_int64 (query, COLUMN_ROW_ID) }, 1);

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

  rd_database_begin (db, RD_ACCESS_SLICE);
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

#include "store/rd-rows.h"

#include "store/rd-tile-times.h"

/* A revision counts saves in its upper bits, and is random in these. */
#define RANDOM_BITS 20

gint64
rd_rows_next_revision (gint64 revision)
{
  const gint64 n_saves = CLAMP (revision, 0, G_MAXINT64 / 2) >> RANDOM_BITS;

  return (n_saves + 1) << RANDOM_BITS | g_random_int_range (0, 1 << RANDOM_BITS);
}

static void
bind_position (sqlite3_stmt *statement,
               const char *board,
               const char *score,
               const RdPosition *position)
{
  if (statement == NULL)
    return;

  sqlite3_bind_blob (statement, sqlite3_bind_parameter_index (statement, board),
                     position->board.cells, (int) rd_board_n_cells (&position->board),
                     SQLITE_TRANSIENT);
  rd_database_bind (statement, score, (gint64) position->score);
}

/* Binds the columns that play changes. */
static void
bind_progress (sqlite3_stmt *statement, RdGame *game)
{
  const RdMilestone *win = rd_history_find_tile (rd_game_get_history (game), RD_TILE_WINNING);
  const RdSummary summary = rd_summary_of_game (game);

  rd_database_bind (statement, ":ranked", summary.facts.ranked);
  rd_database_bind (statement, ":celebrated", summary.facts.celebrated);
  rd_database_bind (statement, ":disposable", rd_game_is_disposable (game));
  rd_database_bind (statement, ":helped", summary.facts.helped);
  rd_database_bind (statement, ":undos", summary.facts.undos);
  rd_database_bind (statement, ":hints", summary.facts.hints);
  rd_database_bind (statement, ":length", summary.length);
  rd_database_bind (statement, ":cursor", summary.cursor);
  rd_database_bind (statement, ":millis", (gint64) summary.millis);
  bind_position (statement, ":cursor_board", ":cursor_score", &summary.at_cursor);
  bind_position (statement, ":board", ":score", &summary.at_end);

  if (win != NULL)
    rd_database_bind (statement, ":win_millis", (gint64) win->millis);

  if (rd_game_is_finished (game))
    rd_tile_times_bind (statement, rd_game_get_history (game));
}

void
rd_rows_insert_day (RdDatabase *db, RdDay day)
{
  sqlite3_stmt *insert = rd_database_prepare (db,
                                              "INSERT OR IGNORE INTO played_days VALUES (:day)");

  rd_database_bind (insert, ":day", day);
  rd_database_run (db, insert);
}

/* Any game of a day's deal is that day's attempt, however it was started, and wherever. */
static void
note_day (RdDatabase *db, RdGame *game)
{
  const RdDay day = rd_game_get_length (game) > 0 ? rd_game_find_day (game) : 0;

  if (day != 0)
    rd_rows_insert_day (db, day);
}

static gint64
take_number (RdDatabase *db, const RdRow *row)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT iif(:wanted > last_number OR (:reuse AND :wanted > 0"
          "  AND NOT EXISTS (SELECT 1 FROM games WHERE id = :wanted)), :wanted, last_number + 1)"
          " FROM state");
  sqlite3_stmt *update =
      rd_database_prepare (db, "UPDATE state SET last_number = max(last_number, :id)");
  gint64 id;

  rd_database_bind (query, ":wanted", row->number < RD_FIRST_RECORD_ID / 2 ? row->number : 0);
  rd_database_bind (query, ":reuse", row->reuse_number);
  id = rd_database_step (db, query) ? sqlite3_column_int64 (query, 0) : 0;

  rd_database_bind (update, ":id", id);
  rd_database_run (db, update);

  return id;
}

gint64
rd_rows_insert (RdDatabase *db, RdRow *row)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db,
      "INSERT INTO games (id, revision, family, identity, parent, fork, seed, columns, rows, odds,"
      "  started, added, branch, imported, start_board, start_score, starred, name,"
      "  holder, deleted, record_of, shared, seeded, day, rival_family, rival_identity, "
      "rival_score,"
      "  ranked, celebrated, disposable, helped, undos, hints, length, cursor, millis,"
      "  cursor_board, cursor_score, board, score, win_millis, tile_times)"
      " VALUES (:id, :revision, :family, :identity, :parent, :fork, :seed, :columns, :rows, :odds,"
      "  :started, coalesce(nullif(:added, 0), unixepoch()), :branch, :imported, :start_board,"
      "  :start_score, :starred, coalesce(:name, ''),"
      "  nullif(:holder, 0), iif(:holder, unixepoch(), NULL), nullif(:record_of, 0), :shared,"
      "  :seeded, :day, :rival_family, :rival_identity, :rival_score,"
      "  :ranked, :celebrated, :disposable, :helped, :undos, :hints, :length, :cursor, :millis,"
      "  :cursor_board, :cursor_score, :board, :score, :win_millis, :tile_times)");
  const RdFacts *facts = rd_game_get_facts (row->game);
  const RdRules rules = rd_game_get_rules (row->game);

  if (row->revision <= 0)
    row->revision = rd_rows_next_revision (0);

  if (row->record_of == 0)
    rd_database_bind (insert, ":id", take_number (db, row));

  if (facts->started != RD_TIME_UNKNOWN)
    rd_database_bind (insert, ":started", facts->started);

  rd_database_bind (insert, ":revision", row->revision);
  rd_database_bind (insert, ":added", row->added);
  rd_database_bind (insert, ":starred", row->starred);
  rd_database_bind_text (insert, ":name", row->name);
  rd_database_bind (insert, ":holder", row->holder);
  rd_database_bind (insert, ":record_of", row->record_of);
  rd_database_bind (insert, ":shared", row->shared);
  rd_database_bind (insert, ":family", (gint64) facts->family);
  rd_database_bind (insert, ":identity", (gint64) facts->identity);
  rd_database_bind (insert, ":parent", (gint64) facts->parent);
  rd_database_bind (insert, ":fork", facts->fork);
  rd_database_bind (insert, ":seed", (gint64) facts->seed);
  rd_database_bind (insert, ":seeded", facts->seeded);
  rd_database_bind (insert, ":day", facts->day);
  rd_store_bind_rival (insert, &facts->rival);
  rd_database_bind (insert, ":branch", facts->branch);
  rd_database_bind (insert, ":imported", facts->imported);
  rd_store_bind_rules (insert, &rules);
  bind_position (insert, ":start_board", ":start_score",
                 rd_history_get_start (rd_game_get_history (row->game)));
  bind_progress (insert, row->game);
  note_day (db, row->game);

  return rd_database_run (db, insert) > 0 ? sqlite3_last_insert_rowid (sqlite3_db_handle (insert))
                                          : 0;
}

void
rd_rows_update (RdDatabase *db, RdGame *game, gint64 id, gint64 revision)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET revision = :revision, holder = NULL, ranked = :ranked,"
          "  celebrated = :celebrated, disposable = disposable AND :disposable,"
          "  helped = helped OR :helped, undos = max(undos, :undos),"
          "  hints = max(hints + :hints - :stored_hints, :hints),"
          "  length = :length, cursor = :cursor, millis = :millis,"
          "  cursor_board = :cursor_board, cursor_score = :cursor_score, board = :board,"
          "  score = :score, win_millis = :win_millis, tile_times = :tile_times"
          " WHERE id = :id");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":revision", revision);
  rd_database_bind (update, ":stored_hints", rd_game_get_receipt (game)->hints);
  bind_progress (update, game);
  rd_database_run (db, update);
  note_day (db, game);
}

void
rd_rows_insert_moves (RdDatabase *db, gint64 id, RdGame *game, guint from, guint to)
{
  sqlite3_stmt *insert =
      rd_database_prepare (db, "INSERT INTO moves VALUES (?, ?, ?, ?, ?, nullif(?, 0xffffffff))");
  const RdHistory *history = rd_game_get_history (game);

  for (guint i = from; i < to && rd_database_is_ok (db); i++)
    {
      const RdMove *move = rd_history_get_move (history, i);
      const gint64 values[] = {
        id, i + 1, move->direction, move->spawn.cell, move->spawn.tile, move->millis
      };

      for (guint column = 0; column < G_N_ELEMENTS (values); column++)
        sqlite3_bind_int64 (insert, (int) column + 1, values[column]);

      rd_database_step (db, insert);
    }
}

void
rd_rows_delete_moves (RdDatabase *db, gint64 id, guint from, guint to)
{
  sqlite3_stmt *drop = rd_database_prepare (
      db, "DELETE FROM moves WHERE game = :id AND number > :from AND number <= :to");

  rd_database_bind (drop, ":id", id);
  rd_database_bind (drop, ":from", from);
  rd_database_bind (drop, ":to", to);
  rd_database_run (db, drop);
}

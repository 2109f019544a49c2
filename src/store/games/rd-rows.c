#include "store/games/rd-rows.h"

#include "store/games/rd-revisions.h"
#include "store/games/rd-tile-times.h"

void
rd_store_bind_board (sqlite3_stmt *statement, const char *name, const RdBoard *board)
{
  if (statement != NULL)
    sqlite3_bind_blob (statement, sqlite3_bind_parameter_index (statement, name), board->cells,
                       (int) rd_board_n_cells (board), SQLITE_TRANSIENT);
}

void
rd_store_bind_rules (sqlite3_stmt *statement, const RdRules *rules)
{
  rd_database_bind (statement, ":columns", rules->columns);
  rd_database_bind (statement, ":rows", rules->rows);
  rd_database_bind_text (statement, ":odds", rd_odds_to_name (rules->odds));
}

void
rd_store_bind_ranking (sqlite3_stmt *statement, const RdRanking *ranking)
{
  rd_store_bind_rules (statement, &ranking->rules);
  rd_database_bind (statement, ":any_odds", ranking->any_odds);
  rd_database_bind (statement, ":unassisted", ranking->unassisted);
}

void
rd_store_bind_rival (sqlite3_stmt *statement, const RdRival *rival)
{
  rd_database_bind (statement, ":rival_family", (gint64) rival->family);
  rd_database_bind (statement, ":rival_identity", (gint64) rival->identity);
  rd_database_bind (statement, ":rival_score", (gint64) rival->score);
}

static void
bind_position (sqlite3_stmt *statement,
               const char *board,
               const char *score,
               const RdPosition *position)
{
  rd_store_bind_board (statement, board, &position->board);
  rd_database_bind (statement, score, (gint64) position->score);
}

gboolean
rd_rows_may_rank (RdDatabase *db, RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  sqlite3_stmt *query;

  if (!facts->ranked || facts->day == 0)
    return facts->ranked;

  query = rd_database_prepare (
      db, "SELECT 1 FROM played_days WHERE day = :day AND family NOT IN (0, :family)");
  rd_database_bind (query, ":day", facts->day);
  rd_database_bind (query, ":family", (gint64) facts->family);

  return !rd_database_ask (db, query);
}

/* Any game of a day's deal is an attempt at that day, however it was started. */
static void
note_day (RdDatabase *db, RdGame *game)
{
  const RdDay day = rd_game_get_length (game) > 0 ? rd_game_find_day (game) : 0;
  sqlite3_stmt *insert;

  if (day == 0)
    return;

  insert = rd_database_prepare (db,
                                "INSERT OR IGNORE INTO played_days VALUES (:day, :family, :now)");
  rd_database_bind (insert, ":day", day);
  rd_database_bind (insert, ":family", (gint64) rd_game_get_facts (game)->family);
  rd_database_bind (insert, ":now", g_get_real_time ());
  rd_database_run (db, insert);
}

/* Binds the columns that both an insert and an update write. */
static void
bind_play (RdDatabase *db, sqlite3_stmt *statement, RdGame *game)
{
  const RdSummary summary = rd_summary_of_game (game);
  const RdRules rules = rd_game_get_rules (game);

  note_day (db, game);
  rd_store_bind_rules (statement, &rules);
  rd_database_bind (statement, ":ranked", rd_rows_may_rank (db, game));
  rd_database_bind (statement, ":celebrated", summary.facts.celebrated);
  rd_database_bind (statement, ":disposable", rd_game_is_disposable (game));
  rd_database_bind (statement, ":helped", summary.facts.helped);
  rd_database_bind (statement, ":undos", summary.facts.undos);
  rd_database_bind (statement, ":hints", summary.facts.hints);
  rd_database_bind (statement, ":length", summary.length);
  rd_database_bind (statement, ":cursor", summary.cursor);
  rd_database_bind (statement, ":millis", (gint64) summary.millis);
  bind_position (statement, ":start_board", ":start_score",
                 rd_history_get_start (rd_game_get_history (game)));
  bind_position (statement, ":cursor_board", ":cursor_score", &summary.at_cursor);
  bind_position (statement, ":board", ":score", &summary.at_end);

  if (rd_game_is_finished (game))
    rd_tile_times_bind (statement, rd_game_get_history (game));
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
  id = rd_database_ask (db, query);

  rd_database_bind (update, ":id", id);
  rd_database_run (db, update);

  return id;
}

RdReceipt
rd_rows_insert (RdDatabase *db, const RdRow *row, const RdProgress *progress)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db, "INSERT INTO games (id, revision, family, identity, parent, fork, seed, started, added,"
          "  branch, imported, record_of, shared, seeded, day,"
          "  rival_family, rival_identity, rival_score, columns, rows, odds,"
          "  ranked, celebrated, disposable, helped, undos, hints, length, cursor, millis,"
          "  start_board, start_score, cursor_board, cursor_score, board, score, tile_times)"
          " VALUES (:id, :revision, :family, :identity, :parent, :fork, :seed, :started,"
          "  coalesce(nullif(:added, 0), unixepoch()),"
          "  :branch, :imported, nullif(:record_of, 0), :shared, :seeded, :day,"
          "  :rival_family, :rival_identity, :rival_score, :columns, :rows, :odds,"
          "  :ranked, :celebrated, :disposable, :helped, :undos, :hints, :length, :cursor, :millis,"
          "  :start_board, :start_score, :cursor_board, :cursor_score, :board, :score,"
          "  :tile_times)");
  const RdFacts *facts = rd_game_get_facts (row->game);
  RdReceipt receipt = {
    .revision = row->revision > 0 ? row->revision : rd_revision_start_run (0),
    .n_moves = rd_game_get_length (row->game),
    .hints = facts->hints,
    .in_run = row->revision <= 0,
  };

  if (row->record_of == 0)
    rd_database_bind (insert, ":id", take_number (db, row));

  if (facts->started != RD_TIME_UNKNOWN)
    rd_database_bind (insert, ":started", facts->started);

  rd_database_bind (insert, ":revision", receipt.revision);
  rd_database_bind (insert, ":added", row->added);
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
  bind_play (db, insert, row->game);

  if (rd_database_run (db, insert) > 0)
    receipt.id = sqlite3_last_insert_rowid (sqlite3_db_handle (insert));

  rd_rows_insert_moves (db, receipt.id, row->game, row->shared, progress);

  return receipt;
}

void
rd_rows_update (RdDatabase *db, RdGame *game, gint64 id, gint64 revision)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET revision = :revision, columns = :columns, rows = :rows, odds = :odds,"
          "  ranked = :ranked, celebrated = :celebrated, disposable = disposable AND :disposable,"
          "  helped = helped OR :helped, undos = max(undos, :undos),"
          "  hints = max(hints + :hints - :stored_hints, :hints),"
          "  length = :length, cursor = :cursor, millis = :millis,"
          "  start_board = :start_board, start_score = :start_score,"
          "  cursor_board = :cursor_board, cursor_score = :cursor_score,"
          "  board = :board, score = :score, tile_times = :tile_times"
          " WHERE id = :id");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":revision", revision);
  rd_database_bind (update, ":stored_hints", rd_game_get_receipt (game)->hints);
  bind_play (db, update, game);
  rd_database_run (db, update);
}

void
rd_rows_insert_moves (RdDatabase *db,
                      gint64 id,
                      RdGame *game,
                      guint from,
                      const RdProgress *progress)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db, "INSERT INTO moves VALUES (?, ?, ?, ?, ?, nullif(?, 0xffffffff)) ON CONFLICT DO NOTHING");
  const guint length = rd_game_get_length (game);

  for (guint i = from; i < length && rd_database_is_ok (db); i++)
    {
      const RdMove *move = rd_history_get_move (rd_game_get_history (game), i);
      const gint64 values[] = {
        id, i + 1, move->direction, move->spawn.cell, move->spawn.tile, move->millis
      };

      for (guint column = 0; column < G_N_ELEMENTS (values); column++)
        sqlite3_bind_int64 (insert, (int) column + 1, values[column]);

      rd_database_step (db, insert);
      rd_database_tick (db, progress, i - from, length - from);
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

void
rd_rows_delete (RdDatabase *db, gint64 id)
{
  sqlite3_stmt *drop = rd_database_prepare (db, "DELETE FROM games WHERE id = :id");

  rd_database_bind (drop, ":id", id);
  rd_database_run (db, drop);
}

/* A game that the player asks back is no longer one to discard. */
void
rd_rows_set_deleted (RdDatabase *db, gint64 id, gboolean deleted)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET deleted = iif(:deleted, unixepoch(), NULL),"
          " disposable = disposable AND length = 0 WHERE id = :id OR record_of = :id");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":deleted", deleted);
  rd_database_run (db, update);
}

/* Games to rows: saving, importing and deleting. */

#include "store/rd-store-private.h"

/* What a transaction will have done to one game, if it commits. */
typedef struct
{
  RdReceipt receipt;
  gboolean branched;
} Outcome;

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
  rd_database_bind (statement, ":undos", summary.facts.undos);
  rd_database_bind (statement, ":hints", summary.facts.hints);
  rd_database_bind (statement, ":length", summary.length);
  rd_database_bind (statement, ":cursor", summary.cursor);
  rd_database_bind (statement, ":millis", (gint64) summary.millis);
  bind_position (statement, ":cursor_board", ":cursor_score", &summary.at_cursor);
  bind_position (statement, ":board", ":score", &summary.at_end);

  if (win != NULL)
    rd_database_bind (statement, ":win_millis", (gint64) win->millis);
}

static gint64
insert_game (RdDatabase *db, RdGame *game, gboolean as_branch)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db,
      "INSERT INTO games (revision, family, seed, columns, rows, odds, started, branch, imported,"
      "  start_board, start_score, ranked, celebrated, undos, hints, length, cursor, millis,"
      "  cursor_board, cursor_score, board, score, win_millis)"
      " VALUES (1, :family, :seed, :columns, :rows, :odds, :started, :branch, :imported,"
      "  :start_board, :start_score, :ranked, :celebrated, :undos, :hints, :length, :cursor,"
      "  :millis, :cursor_board, :cursor_score, :board, :score, :win_millis)");
  const RdFacts *facts = rd_game_get_facts (game);
  const RdRules rules = rd_game_get_rules (game);

  rd_database_bind (insert, ":family", (gint64) facts->family);
  rd_database_bind (insert, ":seed", (gint64) facts->seed);
  rd_database_bind (insert, ":branch", facts->branch || as_branch);
  rd_database_bind (insert, ":imported", facts->imported);
  rd_store_bind_rules (insert, &rules);
  bind_position (insert, ":start_board", ":start_score",
                 rd_history_get_start (rd_game_get_history (game)));
  bind_progress (insert, game);

  if (facts->started != RD_TIME_UNKNOWN)
    rd_database_bind (insert, ":started", facts->started);

  rd_database_step (db, insert);

  return rd_database_is_ok (db) ? sqlite3_last_insert_rowid (sqlite3_db_handle (insert)) : 0;
}

static void
update_game (RdDatabase *db, RdGame *game)
{
  const RdReceipt *receipt = rd_game_get_receipt (game);
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET revision = revision + 1, ranked = :ranked, celebrated = :celebrated,"
          "  undos = max(undos, :undos), hints = max(hints, :hints),"
          "  length = :length, cursor = :cursor, millis = :millis,"
          "  cursor_board = :cursor_board, cursor_score = :cursor_score, board = :board,"
          "  score = :score, win_millis = :win_millis"
          " WHERE id = :id");
  sqlite3_stmt *drop =
      rd_database_prepare (db, "DELETE FROM moves WHERE game = :id AND number > :kept");

  rd_database_bind (update, ":id", receipt->id);
  bind_progress (update, game);
  rd_database_step (db, update);

  rd_database_bind (drop, ":id", receipt->id);
  rd_database_bind (drop, ":kept", receipt->n_moves);
  rd_database_step (db, drop);
}

static void
insert_moves (RdDatabase *db,
              const RdHistory *history,
              gint64 id,
              guint first,
              const RdProgress *progress)
{
  sqlite3_stmt *insert =
      rd_database_prepare (db, "INSERT INTO moves VALUES (?, ?, ?, ?, ?, nullif(?, 0xffffffff))");
  const guint length = rd_history_get_length (history);

  for (guint i = first; i < length && rd_database_is_ok (db); i++)
    {
      const RdMove *move = rd_history_get_move (history, i);
      const gint64 values[] = {
        id, i + 1, move->direction, move->spawn.cell, move->spawn.tile, move->millis
      };
      GError *error = NULL;

      for (guint column = 0; column < G_N_ELEMENTS (values); column++)
        sqlite3_bind_int64 (insert, (int) column + 1, values[column]);

      rd_database_step (db, insert);

      if (!rd_progress_tick (progress, i - first, length - first, &error))
        rd_database_fail (db, error);
    }
}

/* Returns 0 if the game is not in this file. The family tells it from a stranger that was given
 * the same number after the file was replaced. */
static gint64
stored_revision (RdDatabase *db, RdGame *game)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT revision FROM games"
                               " WHERE id = :id AND family = :family AND deleted IS NULL");

  rd_database_bind (query, ":id", rd_game_get_receipt (game)->id);
  rd_database_bind (query, ":family", (gint64) rd_game_get_facts (game)->family);

  return rd_database_step (db, query) ? sqlite3_column_int64 (query, 0) : 0;
}

static Outcome
write_game (RdDatabase *db, RdGame *game, const RdProgress *progress)
{
  const RdReceipt *receipt = rd_game_get_receipt (game);
  const gint64 revision = stored_revision (db, game);
  const gboolean in_place = revision != 0 && revision == receipt->revision;
  Outcome outcome = {
    .receipt = { receipt->id, in_place ? revision + 1 : 1, rd_game_get_length (game) },
    .branched = revision != 0 && !in_place,
  };

  if (in_place)
    update_game (db, game);
  else
    outcome.receipt.id = insert_game (db, game, outcome.branched);

  insert_moves (db, rd_game_get_history (game), outcome.receipt.id, in_place ? receipt->n_moves : 0,
                progress);

  return outcome;
}

/* A game that has been left, and has no new move, is not worth a branch when someone else has
 * changed it. Only the help that it was given must not be forgotten. */
static gboolean
merge_if_stale (RdDatabase *db, RdGame *game)
{
  const RdReceipt *receipt = rd_game_get_receipt (game);
  const gint64 revision = stored_revision (db, game);
  sqlite3_stmt *update;

  if (revision == 0 || revision == receipt->revision ||
      receipt->n_moves < rd_game_get_length (game))
    return FALSE;

  update = rd_database_prepare (
      db, "UPDATE games SET undos = max(undos, :undos), hints = max(hints, :hints) WHERE id = :id");
  rd_database_bind (update, ":id", receipt->id);
  rd_database_bind (update, ":undos", rd_game_get_facts (game)->undos);
  rd_database_bind (update, ":hints", rd_game_get_facts (game)->hints);
  rd_database_step (db, update);

  return TRUE;
}

/* The day's grace keeps the numbers valid for a script that starts several games before it plays
 * them. */
static void
tidy (RdDatabase *db, RdStoreRole role)
{
  sqlite3_stmt *purge = rd_database_prepare (
      db, "DELETE FROM games WHERE (deleted < unixepoch() - 86400 AND length <= :budget)"
          " OR (added < unixepoch() - 86400 AND " RD_ABANDONED ")");

  rd_database_bind (purge, ":budget", role == RD_STORE_FOREGROUND ? RD_MANY_MOVES : G_MAXUINT);
  rd_database_step (db, purge);
}

/* A branch is spared if the rest of its family has gone meanwhile. */
static void
discard (RdDatabase *db, const RdReceipt *receipt)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games AS game SET deleted = 0"
          " WHERE id = :id AND revision = :revision AND deleted IS NULL"
          "  AND (length = 0 OR EXISTS (SELECT 1 FROM games WHERE family = game.family"
          "   AND id != game.id AND length >= game.length AND deleted IS NULL))");

  rd_database_bind (update, ":id", receipt->id);
  rd_database_bind (update, ":revision", receipt->revision);
  rd_database_step (db, update);
}

/* Returns whether the current game is now another. */
static gboolean
set_current (RdDatabase *db, gint64 id, const RdCurrent *current)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE state SET current = :id"
          " WHERE current IS NOT :id AND :instead_of IN (0, current) RETURNING 1");

  if (current->takeover == RD_TAKEOVER_DISCARD && current->former.id != id)
    discard (db, &current->former);

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":instead_of",
                    current->takeover == RD_TAKEOVER_IF_CURRENT ? current->former.id : 0);

  return rd_database_step (db, update);
}

static gboolean
commit (RdDatabase *db, GPtrArray *games, const Outcome *outcomes, GError **error)
{
  if (!rd_database_end (db, error))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      rd_game_set_receipt (games->pdata[i], &outcomes[i].receipt);

      if (outcomes[i].branched)
        rd_game_mark_branch (games->pdata[i]);
    }

  return TRUE;
}

gboolean
rd_store_is_long_save (RdStore *self, GPtrArray *games)
{
  guint64 n_moves = 0;
  RdDatabase *db;

  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  for (guint i = 0; i < games->len; i++)
    n_moves += rd_game_get_length (games->pdata[i]);

  if (n_moves <= RD_MANY_MOVES)
    return FALSE;

  db = rd_store_begin (self, RD_ACCESS_READ);

  for (guint i = 0; i < games->len; i++)
    {
      const RdReceipt *receipt = rd_game_get_receipt (games->pdata[i]);

      if (stored_revision (db, games->pdata[i]) == receipt->revision)
        n_moves -= receipt->n_moves;
    }

  /* A save that is going to fail is short. */
  return rd_database_end (db, NULL) && n_moves > RD_MANY_MOVES;
}

gboolean
rd_store_save (RdStore *self,
               GPtrArray *games,
               const RdCurrent *current,
               const RdProgress *progress,
               GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  g_autofree Outcome *outcomes = g_new0 (Outcome, games->len);

  for (guint i = 0; i < games->len; i++)
    {
      RdGame *game = games->pdata[i];

      if (game != current->game && merge_if_stale (db, game))
        outcomes[i].receipt = *rd_game_get_receipt (game);
      else
        outcomes[i] = write_game (db, game, progress);

      if (game == current->game && set_current (db, outcomes[i].receipt.id, current))
        tidy (db, rd_store_get_role (self));
    }

  return commit (db, games, outcomes, error);
}

/* A duplicate has the same start and the same moves, up to its end or its cursor: that is where an
 * export stops. */
static RdGame *
find_duplicate (RdDatabase *db, RdGame *game, const RdProgress *progress)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT id FROM games"
          " WHERE columns = :columns AND rows = :rows AND odds = :odds AND deleted IS NULL"
          "  AND start_board = :start_board AND start_score = :start_score AND NOT " RD_ABANDONED
          "  AND (:length, :board, :score) IN"
          "   (VALUES (length, board, score), (cursor, cursor_board, cursor_score))"
          " ORDER BY cursor = :length DESC, id");
  const RdHistory *history = rd_game_get_history (game);
  const RdRules rules = rd_game_get_rules (game);

  rd_store_bind_rules (query, &rules);
  rd_database_bind (query, ":length", rd_history_get_length (history));
  bind_position (query, ":start_board", ":start_score", rd_history_get_start (history));
  bind_position (query, ":board", ":score", rd_history_get_end (history));

  while (rd_database_step (db, query))
    {
      /* A damaged copy does not count: importing is how the player gets that game back. */
      g_autoptr (RdGame)
          stored = rd_store_read_game (db, sqlite3_column_int64 (query, 0), progress, NULL);

      if (stored != NULL && rd_history_count_shared (rd_game_get_history (stored), history) ==
                                rd_history_get_length (history))
        return g_steal_pointer (&stored);
    }

  return NULL;
}

gboolean
rd_store_import (RdStore *self, GPtrArray *games, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  g_autofree Outcome *outcomes = g_new0 (Outcome, games->len);

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (RdGame) duplicate = find_duplicate (db, games->pdata[i], progress);

      if (duplicate == NULL)
        {
          outcomes[i] = write_game (db, games->pdata[i], progress);
          continue;
        }

      outcomes[i].receipt = *rd_game_get_receipt (duplicate);
      g_set_object (&games->pdata[i], duplicate);
    }

  return commit (db, games, outcomes, error);
}

gboolean
rd_store_set_deleted (RdStore *self, gint64 id, gboolean deleted, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET deleted = iif(:deleted, unixepoch(), NULL) WHERE id = :id");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":deleted", deleted);
  rd_database_step (db, update);

  return rd_database_end (db, error);
}

gboolean
rd_store_purge (RdStore *self, gint64 id, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *purge =
      rd_database_prepare (db, "DELETE FROM games WHERE id = :id AND deleted IS NOT NULL");

  rd_database_bind (purge, ":id", id);
  rd_database_step (db, purge);
  tidy (db, rd_store_get_role (self));

  return rd_database_end (db, error);
}

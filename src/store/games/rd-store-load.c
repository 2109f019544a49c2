/* Rows to games. Nothing that is read is trusted. */

#include "store/db/rd-functions.h"
#include "store/rd-store-private.h"

#include <glib/gi18n.h>

/* RD_SUMMARY_COLUMNS, then those that only loading needs. */
enum
{
  COLUMN_ID,
  COLUMN_FAMILY,
  COLUMN_SEED,
  COLUMN_COLUMNS,
  COLUMN_ROWS,
  COLUMN_ODDS,
  COLUMN_STARTED,
  COLUMN_ADDED,
  COLUMN_RANKED,
  COLUMN_BRANCH,
  COLUMN_IMPORTED,
  COLUMN_CELEBRATED,
  COLUMN_UNDOS,
  COLUMN_HINTS,
  COLUMN_LENGTH,
  COLUMN_CURSOR,
  COLUMN_CURSOR_BOARD,
  COLUMN_CURSOR_SCORE,
  COLUMN_BOARD,
  COLUMN_SCORE,
  COLUMN_MILLIS,
  COLUMN_REVISION,
  COLUMN_IDENTITY,
  COLUMN_PARENT,
  COLUMN_FORK,
  COLUMN_HELPED,
  COLUMN_DISPOSABLE,
  COLUMN_STARRED,
  COLUMN_NAME,
  COLUMN_RECORD_OF,
  COLUMN_SHARED,
  COLUMN_SEEDED,
  COLUMN_DAY,
  COLUMN_RIVAL_FAMILY,
  COLUMN_RIVAL_IDENTITY,
  COLUMN_RIVAL_SCORE,
  COLUMN_START_BOARD,
  COLUMN_START_SCORE,
  COLUMN_DELETED,
};

/* Reads a column that should hold 0 to @max. Anything else becomes @max. */
static guint
read_count (sqlite3_stmt *row, int column, guint max)
{
  const guint64 value = (guint64) sqlite3_column_int64 (row, column);

  return (guint) MIN (value, max);
}

/* Reads a board, and its score from the next column. */
static gboolean
read_position (sqlite3_stmt *row, int column, RdTile max_tile, RdPosition *position)
{
  position->score = (guint64) sqlite3_column_int64 (row, column + 1);

  return rd_functions_read_board (row, COLUMN_COLUMNS, column, &position->board) &&
         rd_board_best_tile (&position->board) <= max_tile && position->score <= G_MAXINT64;
}

gboolean
rd_store_read_summary (sqlite3_stmt *row, RdSummary *summary)
{
  const char *odds = (const char *) sqlite3_column_text (row, COLUMN_ODDS);
  const gboolean dated = sqlite3_column_type (row, COLUMN_STARTED) != SQLITE_NULL;
  const char *name = (const char *) sqlite3_column_text (row, COLUMN_NAME);

  *summary = (RdSummary){
    .id = sqlite3_column_int64 (row, COLUMN_ID),
    .revision = sqlite3_column_int64 (row, COLUMN_REVISION),
    .date = sqlite3_column_int64 (row, dated ? COLUMN_STARTED : COLUMN_ADDED),
    .added = sqlite3_column_int64 (row, COLUMN_ADDED),
    .record_of = sqlite3_column_int64 (row, COLUMN_RECORD_OF),
    .starred = sqlite3_column_int (row, COLUMN_STARRED) != 0,
    .length = read_count (row, COLUMN_LENGTH, G_MAXUINT),
    .cursor = read_count (row, COLUMN_CURSOR, G_MAXUINT),
    .millis = (guint64) sqlite3_column_int64 (row, COLUMN_MILLIS),
  };
  summary->facts = (RdFacts){
    .seed = (guint64) sqlite3_column_int64 (row, COLUMN_SEED),
    .family = (guint64) sqlite3_column_int64 (row, COLUMN_FAMILY),
    .identity = (guint64) sqlite3_column_int64 (row, COLUMN_IDENTITY),
    .parent = (guint64) sqlite3_column_int64 (row, COLUMN_PARENT),
    .fork = read_count (row, COLUMN_FORK, G_MAXUINT),
    .rival.family = (guint64) sqlite3_column_int64 (row, COLUMN_RIVAL_FAMILY),
    .rival.identity = (guint64) sqlite3_column_int64 (row, COLUMN_RIVAL_IDENTITY),
    .rival.score = (guint64) sqlite3_column_int64 (row, COLUMN_RIVAL_SCORE),
    .day = read_count (row, COLUMN_DAY, G_MAXUINT32),
    .seeded = sqlite3_column_int (row, COLUMN_SEEDED) != 0,
    .helped = sqlite3_column_int (row, COLUMN_HELPED) != 0,
    .started = dated ? summary->date : RD_TIME_UNKNOWN,
    .undos = read_count (row, COLUMN_UNDOS, G_MAXUINT),
    .hints = read_count (row, COLUMN_HINTS, G_MAXUINT),
    .ranked = sqlite3_column_int (row, COLUMN_RANKED) != 0,
    .branch = sqlite3_column_int (row, COLUMN_BRANCH) != 0,
    .imported = sqlite3_column_int (row, COLUMN_IMPORTED) != 0,
    .celebrated = sqlite3_column_int (row, COLUMN_CELEBRATED) != 0,
  };

  summary->facts.untouched = summary->facts.branch && sqlite3_column_int (row, COLUMN_DISPOSABLE);

  if (name != NULL && *name != '\0')
    rd_summary_set_name (summary, name);

  return odds != NULL && rd_odds_from_name (odds, &summary->facts.odds) &&
         summary->cursor <= summary->length &&
         read_position (row, COLUMN_CURSOR_BOARD, RD_TILE_MAX, &summary->at_cursor) &&
         read_position (row, COLUMN_BOARD, RD_TILE_MAX, &summary->at_end);
}

gboolean
rd_store_is_wholly_shared (sqlite3_stmt *row)
{
  return sqlite3_column_type (row, COLUMN_RECORD_OF) != SQLITE_NULL &&
         sqlite3_column_int64 (row, COLUMN_SHARED) == sqlite3_column_int64 (row, COLUMN_LENGTH);
}

/* Appends the moves of game @id to @history, up to number @last. Returns the reason, to be freed,
 * if one is bad. */
static char *
read_moves (RdDatabase *db, gint64 id, guint last, RdHistory *history, const RdProgress *progress)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT number, direction, cell, tile, coalesce(millis, -1)"
                               " FROM moves WHERE game = :id AND number BETWEEN :first AND :last"
                               " ORDER BY number");
  const guint first = rd_history_get_length (history) + 1;

  rd_database_bind (query, ":id", id);
  rd_database_bind (query, ":first", first);
  rd_database_bind (query, ":last", last);

  for (guint number = first; number <= last && rd_database_step (db, query); number++)
    {
      const RdMove move = {
        .direction = (guint8) read_count (query, 1, G_MAXUINT8),
        .spawn.cell = (guint8) read_count (query, 2, G_MAXUINT8),
        .spawn.tile = (RdTile) read_count (query, 3, G_MAXUINT8),
        .millis = read_count (query, 4, RD_MILLIS_UNKNOWN),
      };
      RdVerdict verdict;

      if (sqlite3_column_int64 (query, 0) != number)
        return g_strdup_printf (_ ("move %u is missing"), number);

      verdict = rd_history_append (history, &move);

      if (verdict != RD_VERDICT_LEGAL)
        {
          g_autofree char *cause = rd_verdict_explain (verdict, &move);

          /* Translators: a move's number, then why it is against the rules. */
          return g_strdup_printf (_ ("move %u: %s"), number, cause);
        }

      rd_database_tick (db, progress, number, last);
    }

  return NULL;
}

static gboolean
history_fits_summary (const RdHistory *history, const RdSummary *summary)
{
  const RdPosition *end = rd_history_get_end (history);

  return rd_history_get_length (history) == summary->length &&
         end->score == summary->at_end.score &&
         rd_board_equal (&end->board, &summary->at_end.board);
}

RdGame *
rd_store_read_any_game (RdDatabase *db,
                        gint64 id,
                        gboolean even_deleted,
                        RdSummary *summary_out,
                        const RdProgress *progress,
                        GError **error)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT " RD_SUMMARY_COLUMNS ", start_board, start_score, deleted IS NOT NULL"
          " FROM games WHERE id = :id AND (deleted IS NULL OR :even_deleted)");
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  g_autoptr (RdHistory) history = NULL;
  g_autofree char *cause = NULL;
  RdSummary summary;
  RdPosition start;
  RdGame *game;

  rd_database_bind (query, ":id", id);
  rd_database_bind (query, ":even_deleted", even_deleted);

  if (!rd_database_step (db, query))
    {
      if (rd_database_is_ok (db))
        /* Translators: %s is a game's number. */
        g_set_error (error, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND, _ ("There is no game %s"),
                     name);
      return NULL;
    }

  if (rd_store_read_summary (query, &summary) &&
      read_position (query, COLUMN_START_BOARD, RD_TILE_MAX_START, &start))
    {
      history = rd_history_new (&start);

      if (summary.record_of != 0)
        cause = read_moves (db, summary.record_of,
                            read_count (query, COLUMN_SHARED, summary.length), history, progress);

      if (cause == NULL)
        cause = read_moves (db, id, summary.length, history, progress);
    }

  if (!rd_database_is_ok (db))
    return NULL;

  if (history == NULL || cause != NULL || !history_fits_summary (history, &summary))
    {
      /* Translators: a game's number, then what is wrong with it. */
      g_set_error (error, RD_STORE_ERROR, RD_STORE_ERROR_BAD_GAME, _ ("Game %s is damaged: %s"),
                   name, cause != NULL ? cause : _ ("its record does not match its moves"));
      return NULL;
    }

  game = rd_game_new_full (g_steal_pointer (&history), &summary.facts, summary.cursor);
  rd_game_set_receipt (game, &(RdReceipt){ .id = id,
                                           .revision = summary.revision,
                                           .n_moves = summary.length,
                                           .hints = summary.facts.hints,
                                           .deleted = sqlite3_column_int (query, COLUMN_DELETED) });

  if (summary_out != NULL)
    *summary_out = summary;

  return game;
}

RdGame *
rd_store_read_game (RdDatabase *db,
                    gint64 id,
                    RdSummary *summary,
                    const RdProgress *progress,
                    GError **error)
{
  return rd_store_read_any_game (db, id, FALSE, summary, progress, error);
}

static RdReceipt
read_current (RdDatabase *db)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id, revision, length FROM games"
                               " WHERE id = (SELECT current FROM state) AND deleted IS NULL");

  if (!rd_database_step (db, query))
    return (RdReceipt){ 0 };

  return (RdReceipt){ .id = sqlite3_column_int64 (query, 0),
                      .revision = sqlite3_column_int64 (query, 1),
                      .n_moves = read_count (query, 2, G_MAXUINT) };
}

RdGame *
rd_store_load (RdStore *self, gint64 id, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  const gint64 number = id == RD_CURRENT_GAME ? read_current (db).id : id;
  GError *refusal = NULL;
  g_autoptr (RdGame) game = NULL;

  if (id == RD_CURRENT_GAME && number == 0)
    refusal = g_error_new_literal (RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND,
                                   _ ("There is no current game"));
  else
    game = rd_store_read_game (db, number, NULL, progress, &refusal);

  if (refusal != NULL)
    rd_database_fail (db, refusal);

  return rd_database_end (db, error) ? g_steal_pointer (&game) : NULL;
}

RdGame *
rd_store_load_deleted (RdStore *self, gint64 id, const RdProgress *progress)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  g_autoptr (RdGame) game = rd_store_read_any_game (db, id, TRUE, NULL, progress, NULL);

  return rd_database_end (db, NULL) ? g_steal_pointer (&game) : NULL;
}

gboolean
rd_store_peek_current (RdStore *self, RdReceipt *receipt, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);

  *receipt = read_current (db);

  return rd_database_end (db, error);
}

gboolean
rd_store_has_lost (RdStore *self, RdGame *game)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT 1 FROM games WHERE id = :id AND family = :family AND revision >= :revision");
  gboolean found;

  rd_database_bind (query, ":id", rd_game_get_receipt (game)->id);
  rd_database_bind (query, ":revision", rd_game_get_receipt (game)->revision);
  rd_database_bind (query, ":family", (gint64) rd_game_get_facts (game)->family);
  found = rd_database_ask (db, query) != 0;

  return rd_database_end (db, NULL) && !found && rd_game_get_receipt (game)->id != 0;
}

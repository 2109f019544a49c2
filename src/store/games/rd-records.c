#include "store/games/rd-records.h"

#define COPIED_COLUMNS                                                                             \
  "revision, family, identity, parent, fork, seed, columns, rows, odds, started, added, ranked,"   \
  " branch, imported, celebrated, helped, undos, hints, length, start_board, start_score, board,"  \
  " score, millis, tile_times, seeded, day"

static guint64
final_score (RdGame *game)
{
  return rd_history_get_end (rd_game_get_history (game))->score;
}

static void
copy_as_record (RdDatabase *db, gint64 id)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db, "INSERT INTO games (" COPIED_COLUMNS ", cursor, cursor_board, cursor_score,"
          "  record_of, shared, deleted)"
          " SELECT " COPIED_COLUMNS ", length, board, score, id, length, deleted"
          " FROM games WHERE id = :id");

  rd_database_bind (insert, ":id", id);
  rd_database_run (db, insert);
}

void
rd_records_hand_over_moves (RdDatabase *db, gint64 id, guint n_kept)
{
  sqlite3_stmt *insert = rd_database_prepare (
      db, "INSERT INTO moves SELECT record.id, number, direction, cell, tile, moves.millis"
          " FROM games AS record CROSS JOIN moves"
          " WHERE record_of = :id AND game = :id AND number > :kept AND number <= shared");
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET shared = :kept WHERE record_of = :id AND shared > :kept");
  sqlite3_stmt *const statements[] = { insert, update };

  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      rd_database_bind (statements[i], ":id", id);
      rd_database_bind (statements[i], ":kept", n_kept);
      rd_database_run (db, statements[i]);
    }
}

gboolean
rd_records_rewrite_game (RdDatabase *db,
                         RdGame *game,
                         guint n_kept,
                         gint64 revision,
                         const RdProgress *progress)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT ranked, length, score, " RD_UNASSISTED ("") " FROM games WHERE id = :id");
  const RdFacts *facts = rd_game_get_facts (game);
  const gint64 id = rd_game_get_receipt (game)->id;
  gboolean ranked;
  gboolean unassisted;
  gint64 length;
  guint64 score;

  rd_database_bind (query, ":id", id);

  if (!rd_database_step (db, query))
    return FALSE;

  ranked = sqlite3_column_int (query, 0);
  length = sqlite3_column_int64 (query, 1);
  score = (guint64) sqlite3_column_int64 (query, 2);
  unassisted = sqlite3_column_int (query, 3);

  if (ranked && length > 0 &&
      (!facts->ranked || final_score (game) < score ||
       (unassisted && !rd_facts_are_unassisted (facts))))
    copy_as_record (db, id);

  if (n_kept < length)
    rd_records_hand_over_moves (db, id, n_kept);

  rd_rows_update (db, game, id, revision);
  rd_rows_delete_moves (db, id, n_kept, G_MAXUINT);
  rd_rows_insert_moves (db, id, game, n_kept, progress);

  return unassisted;
}

gboolean
rd_records_add (RdDatabase *db, gint64 id, RdGame *game, RdGame *line)
{
  sqlite3_stmt *as_good = rd_database_prepare (
      db, "SELECT 1 FROM games WHERE (id = :id OR record_of = :id) AND ranked AND length > 0"
          " AND score >= :score AND (NOT :unassisted OR " RD_UNASSISTED ("") ")");
  RdRow row = { .game = line, .record_of = id };

  rd_database_bind (as_good, ":id", id);
  rd_database_bind (as_good, ":score", (gint64) final_score (line));
  rd_database_bind (as_good, ":unassisted", rd_facts_are_unassisted (rd_game_get_facts (line)));

  if (rd_game_get_length (line) == 0 || !rd_rows_may_rank (db, line) ||
      rd_database_ask (db, as_good))
    return FALSE;

  row.shared = rd_history_count_shared (rd_game_get_history (game), rd_game_get_history (line));
  rd_rows_insert (db, &row, NULL);

  return TRUE;
}

gboolean
rd_records_drop_damaged (RdDatabase *db, gint64 id, RdGame *line)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT id FROM games WHERE record_of = :id AND score = coalesce(:score, score)");
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (gint64));
  gboolean dropped = FALSE;

  rd_database_bind (query, ":id", id);

  if (line != NULL)
    rd_database_bind (query, ":score", (gint64) final_score (line));

  rd_database_collect (db, query, records);

  for (guint i = 0; i < records->len; i++)
    {
      const gint64 record = g_array_index (records, gint64, i);
      g_autoptr (RdGame) stored = rd_store_read_game (db, record, NULL, NULL, NULL);

      if (stored == NULL)
        rd_rows_delete (db, record);

      dropped |= stored == NULL;
    }

  return dropped;
}

void
rd_records_prune (RdDatabase *db, gint64 id)
{
  sqlite3_stmt *prune = rd_database_prepare (
      db,
      "DELETE FROM games AS other WHERE record_of = :id AND EXISTS (SELECT 1 FROM games"
      " WHERE (id = :id OR record_of = :id) AND ranked AND deleted IS NULL AND " RD_OUTRANKS_OTHER
      "  AND (" RD_UNASSISTED ("") " OR NOT " RD_UNASSISTED ("other.") "))");

  rd_database_bind (prune, ":id", id);
  rd_database_run (db, prune);
}

/* Call before game @id is given help. */
static void
keep_unassisted_score (RdDatabase *db, gint64 id)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT 1 FROM games WHERE id = :id AND record_of IS NULL AND "
                               "ranked AND length > 0 AND " RD_UNASSISTED (""));

  rd_database_bind (query, ":id", id);

  if (rd_database_step (db, query))
    copy_as_record (db, id);
}

void
rd_records_merge_help (RdDatabase *db, gint64 id, const RdFacts *facts)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET undos = max(undos, :undos), hints = max(hints, :hints),"
          " helped = helped OR :helped WHERE id = :id AND family = :family AND record_of IS NULL");

  if (facts->undos == 0 && facts->hints == 0 && !facts->helped)
    return;

  keep_unassisted_score (db, id);
  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":family", (gint64) facts->family);
  rd_database_bind (update, ":undos", facts->undos);
  rd_database_bind (update, ":hints", facts->hints);
  rd_database_bind (update, ":helped", facts->helped);
  rd_database_run (db, update);
}

void
rd_records_inherit_help (RdDatabase *db, gint64 id, gint64 parent)
{
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET undos = max(games.undos, parent.undos),"
          " hints = max(games.hints, parent.hints)"
          " FROM games AS parent WHERE games.id = :id AND parent.id = :parent");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":parent", parent);
  rd_database_run (db, update);
}

/* For a row "other" that has shown "game" its tiles: a branch, or a stranger with the same deal. */
#define HELPING_BRANCH                                                                             \
  "other.family = game.family AND other.branch AND other.record_of IS NULL AND (other.hints > 0"   \
  " OR other.length > max(other.fork, iif(other.ranked, game.length, 0)))"
#define SAME_DEAL                                                                                  \
  "other.seed = game.seed AND other.seeded AND other.columns = game.columns"                       \
  " AND other.rows = game.rows AND other.odds = game.odds AND other.family != game.family"         \
  " AND other.length > 0"

void
rd_records_collect_help (RdDatabase *db, gint64 id, gboolean in_time)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT 1 FROM games AS game WHERE id = :id AND ranked"
          " AND (EXISTS (SELECT 1 FROM games AS other WHERE " HELPING_BRANCH ")"
          "  OR EXISTS (SELECT 1 FROM games AS other INDEXED BY games_by_seed WHERE " SAME_DEAL "))"
          " AND " RD_UNASSISTED (""));
  sqlite3_stmt *update = rd_database_prepare (db, "UPDATE games SET helped = 1 WHERE id = :id");

  rd_database_bind (query, ":id", id);

  if (!rd_database_step (db, query))
    return;

  if (in_time)
    keep_unassisted_score (db, id);

  rd_database_bind (update, ":id", id);
  rd_database_run (db, update);
}

/* Gives @n_hints, or else help of another kind, to each game of @query that is not over. If there
 * is a @newcomer, only to those that gain by its deal. */
static void
charge (RdDatabase *db, sqlite3_stmt *query, guint n_hints, RdGame *newcomer)
{
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (RdSummary));

  while (rd_database_step (db, query))
    {
      RdSummary other;

      if (rd_store_read_summary (query, &other) && !rd_board_is_over (&other.at_end.board) &&
          (newcomer == NULL || rd_summary_gains_by_deal (&other, newcomer)))
        g_array_append_val (others, other);
    }

  for (guint i = 0; i < others->len; i++)
    {
      RdSummary *other = &g_array_index (others, RdSummary, i);

      other->facts.hints += n_hints;
      other->facts.helped |= n_hints == 0;
      rd_records_merge_help (db, other->id, &other->facts);
    }
}

/* A family shares its tiles. So a hint counts for each game that is not over. Moves in a branch
 * count too, if the coach or a script made them, or if they go further than that game has. */
void
rd_records_spread_help (RdDatabase *db, RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  const RdReceipt *receipt = rd_game_get_receipt (game);
  const guint length = rd_game_get_length (game);
  const guint n_hints = facts->hints - MIN (receipt->hints, facts->hints);
  sqlite3_stmt *query;

  if (n_hints == 0 && !(facts->branch && length > MAX (receipt->n_moves, facts->fork)))
    return;

  /* Deleted games may come back, so they count. */
  query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS " FROM games"
                                   " WHERE family = :family AND id != :id AND record_of IS NULL"
                                   "  AND (:hints > 0 OR (ranked AND " RD_UNASSISTED (
                                       "") " AND (length < :length OR NOT :ranked)))");
  rd_database_bind (query, ":family", (gint64) facts->family);
  rd_database_bind (query, ":id", receipt->id);
  rd_database_bind (query, ":hints", n_hints);
  rd_database_bind (query, ":length", length);
  rd_database_bind (query, ":ranked", facts->ranked);
  charge (db, query, n_hints, NULL);
}

void
rd_records_charge_deal (RdDatabase *db, RdGame *game)
{
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS
                                                 " FROM games INDEXED BY games_by_seed"
                                                 " WHERE seed = :seed AND record_of IS NULL");

  rd_database_bind (query, ":seed", (gint64) rd_game_get_facts (game)->seed);
  charge (db, query, 0, game);
}

gboolean
rd_records_has_news_of_help (RdDatabase *db, gint64 id, RdGame *game)
{
  sqlite3_stmt *query;

  if (!rd_facts_are_unassisted (rd_game_get_facts (game)))
    return FALSE;

  query = rd_database_prepare (db, "SELECT 1 FROM games WHERE id = :id AND helped");
  rd_database_bind (query, ":id", id);

  return rd_database_step (db, query);
}

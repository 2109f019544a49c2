/* Lists and rankings. They read no moves. */

#include "store/rd-store-private.h"

/* A family's row is its best game or record. Written this way, the top of a ranking is read off the
 * index without visiting the rest. */
#define RANKING(rules)                                                                             \
  "SELECT " RD_SUMMARY_COLUMNS " FROM games AS other WHERE " rules " AND " RD_ELIGIBLE             \
  " AND NOT " RD_OUTRANKED_IN_FAMILY (RD_ELIGIBLE) " ORDER BY score DESC, id LIMIT :limit"

/* The end of a query for the games that the row "game" is tied to. Of two with one identity, the
 * older counts. */
#define OF_PARENT                                                                                  \
  " FROM games WHERE game.branch AND family = game.family AND identity = game.parent"              \
  " AND id != game.id AND " RD_LISTED " ORDER BY id"
#define OF_RIVAL                                                                                   \
  " FROM games WHERE game.rival_identity != 0 AND family = game.rival_family"                      \
  " AND identity = game.rival_identity AND " RD_LISTED " ORDER BY id"
#define OF_ATTEMPTS                                                                                \
  " FROM games WHERE rival_identity != 0 AND rival_family = game.family"                           \
  " AND rival_identity = game.identity AND NOT branch AND " RD_LISTED

/* Summaries, followed by what read_ties() expects. */
#define N_TIES 5
#define SELECT_WITH_TIES                                                                           \
  "SELECT " RD_SUMMARY_COLUMNS ", (SELECT id" OF_PARENT "), (SELECT name" OF_PARENT "),"           \
  " (SELECT id" OF_RIVAL "), (SELECT name" OF_RIVAL "), (SELECT max(score)" OF_ATTEMPTS ")"        \
  " FROM games AS game"

#define PLAYED RD_LISTED " AND (length > 0 OR imported)"

/* In the order of RdGameState; and, as rd_summary_get_position() has it, of RdGameOrder. */
#define IN_STATE                                                                                   \
  "CASE :state WHEN 1 THEN NOT " RD_FINISHED " WHEN 2 THEN " RD_FINISHED                           \
  " WHEN 3 THEN has_goal(columns, rows, iif(" RD_FINISHED ", board, cursor_board))"                \
  " WHEN 4 THEN starred ELSE TRUE END"
#define IN_ORDER                                                                                   \
  " ORDER BY iif(:order = 0, coalesce(started, added), iif(" RD_FINISHED ", score, cursor_score))" \
  " DESC, id DESC"

/* NULL for none. */
static const char *
intern_name (sqlite3_stmt *row, int column)
{
  const char *name = (const char *) sqlite3_column_text (row, column);
  RdSummary named;

  if (name == NULL || *name == '\0')
    return NULL;

  rd_summary_set_name (&named, name);

  return g_intern_string (named.name);
}

static void
read_ties (sqlite3_stmt *row, RdSummary *summary)
{
  const int first = sqlite3_column_count (row) - N_TIES;

  summary->parent = sqlite3_column_int64 (row, first);
  summary->parent_name = intern_name (row, first + 1);
  summary->rival = sqlite3_column_int64 (row, first + 2);
  summary->rival_name = intern_name (row, first + 3);
  summary->best_attempt = (guint64) sqlite3_column_int64 (row, first + 4);
}

static GArray *
collect (RdDatabase *db, sqlite3_stmt *query, gboolean with_ties, guint *n_damaged, GError **error)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));
  guint skipped = 0;

  while (rd_database_step (db, query))
    {
      RdSummary summary;

      if (!rd_store_read_summary (query, &summary))
        {
          skipped++;
          continue;
        }

      /* Such a record goes by its game's number: that game's replay passes through it. */
      if (rd_store_is_wholly_shared (query))
        summary.id = summary.record_of;

      if (with_ties)
        read_ties (query, &summary);

      g_array_append_val (summaries, summary);
    }

  if (n_damaged != NULL)
    *n_damaged = skipped;

  return rd_database_end (db, error) ? g_steal_pointer (&summaries) : NULL;
}

GArray *
rd_store_collect (RdDatabase *db, sqlite3_stmt *query, guint *n_damaged, GError **error)
{
  return collect (db, query, FALSE, n_damaged, error);
}

GArray *
rd_store_list (RdStore *self, guint *n_damaged, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, SELECT_WITH_TIES " WHERE " RD_LISTED
                                                                  " ORDER BY added DESC, id DESC");

  return collect (db, query, TRUE, n_damaged, error);
}

GArray *
rd_store_filter (RdStore *self,
                 const RdGameFilter *filter,
                 guint limit,
                 guint *n_damaged,
                 GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  /* Choosing by id first keeps the games beyond the limit from being read whole. */
  sqlite3_stmt *query = rd_database_prepare (
      db, SELECT_WITH_TIES " WHERE id IN (SELECT id FROM games WHERE " PLAYED " AND " IN_STATE
                           " AND (:columns = 0 OR (columns = :columns AND rows = :rows))" IN_ORDER
                           " LIMIT :limit)" IN_ORDER);

  rd_database_bind (query, ":state", filter->state);
  rd_database_bind (query, ":columns", filter->columns);
  rd_database_bind (query, ":rows", filter->rows);
  rd_database_bind (query, ":order", filter->order);
  rd_database_bind (query, ":limit", limit > 0 ? (gint64) limit : -1);

  return collect (db, query, TRUE, n_damaged, error);
}

GArray *
rd_store_list_sizes (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT DISTINCT columns, rows FROM games WHERE " PLAYED
          " AND length(board) = columns * rows ORDER BY columns * rows, columns");
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (RdRules));

  while (rd_database_step (db, query))
    {
      const RdRules size = { .columns = (guint) sqlite3_column_int (query, 0),
                             .rows = (guint) sqlite3_column_int (query, 1) };

      g_array_append_val (sizes, size);
    }

  return rd_database_end (db, error) ? g_steal_pointer (&sizes) : NULL;
}

GArray *
rd_store_list_family (RdStore *self, guint64 family, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS " FROM games"
                                                 " WHERE family = :family AND " RD_LISTED);

  rd_database_bind (query, ":family", (gint64) family);

  return rd_store_collect (db, query, NULL, error);
}

GArray *
rd_store_rank (RdStore *self, const RdRanking *ranking, guint limit, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  const gboolean mixed = ranking->rules.columns == 0 || ranking->any_odds;
  sqlite3_stmt *query = rd_database_prepare (db, mixed ? RANKING (RD_WITH_ANY_RULES)
                                                       : RANKING (RD_WITH_RULES));

  rd_store_bind_ranking (query, ranking);
  rd_database_bind (query, ":limit", limit > 0 ? (gint64) limit : -1);

  return rd_store_collect (db, query, NULL, error);
}

guint
rd_store_count_imported (RdStore *self, const RdRanking *ranking)
{
  g_return_val_if_fail (RD_IS_STORE (self), 0);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT count(*) FROM games WHERE imported AND " RD_LISTED " AND " RD_WITH_ANY_RULES);
  guint count;

  rd_store_bind_ranking (query, ranking);
  count = rd_database_step (db, query) ? (guint) sqlite3_column_int (query, 0) : 0;

  return rd_database_end (db, NULL) ? count : 0;
}

GArray *
rd_store_list_rankings (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  /* Asking the index about each kind of game is quicker than reading every game. */
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT 1 WHERE EXISTS (SELECT 1 FROM games WHERE " RD_WITH_RULES
                               " AND " RD_ELIGIBLE ")");
  g_autoptr (GArray) rankings = g_array_new (FALSE, FALSE, sizeof (RdRules));
  RdRules rules;

  rd_database_bind (query, ":unassisted", FALSE);

  for (rules.columns = RD_MIN_SIDE; rules.columns <= RD_MAX_SIDE; rules.columns++)
    for (rules.rows = RD_MIN_SIDE; rules.rows <= RD_MAX_SIDE; rules.rows++)
      for (rules.odds = 0; rules.odds < RD_N_ODDS; rules.odds++)
        {
          rd_store_bind_rules (query, &rules);

          while (rd_database_step (db, query))
            g_array_append_val (rankings, rules);
        }

  return rd_database_end (db, error) ? g_steal_pointer (&rankings) : NULL;
}

/* Lists and rankings. They read no moves. */

#include "store/rd-store-private.h"

#define ELIGIBLE                                                                                   \
  "ranked AND deleted IS NULL AND length > 0 AND (NOT :unassisted OR " RD_UNASSISTED ("") ")"

#define WITH_RULES "columns = :columns AND rows = :rows AND odds = :odds"

#define WITH_ANY_RULES                                                                             \
  "(:columns = 0 OR (columns = :columns AND rows = :rows)) AND (:any_odds OR odds = :odds)"

/* A family's row is its best game or record, and the older of two equals. Written this way, the top
 * of a ranking is read off the index without visiting the rest. */
#define OUTSCORED                                                                                  \
  "EXISTS (SELECT 1 FROM games WHERE family = game.family AND id != game.id"                       \
  " AND (score > game.score OR (score = game.score AND id < game.id)) AND " ELIGIBLE ")"

#define RANKING(rules)                                                                             \
  "SELECT " RD_SUMMARY_COLUMNS " FROM games AS game"                                               \
  " WHERE " rules " AND " ELIGIBLE " AND NOT " OUTSCORED " ORDER BY score DESC, id LIMIT :limit"

static sqlite3_stmt *
prepare_for_ranking (RdDatabase *db, const char *sql, const RdRanking *ranking)
{
  sqlite3_stmt *query = rd_database_prepare (db, sql);

  rd_store_bind_rules (query, &ranking->rules);
  rd_database_bind (query, ":any_odds", ranking->any_odds);
  rd_database_bind (query, ":unassisted", ranking->unassisted);

  return query;
}

static GArray *
collect (RdDatabase *db, sqlite3_stmt *query, guint *n_damaged, GError **error)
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

      g_array_append_val (summaries, summary);
    }

  if (n_damaged != NULL)
    *n_damaged = skipped;

  return rd_database_end (db, error) ? g_steal_pointer (&summaries) : NULL;
}

static int
compare_added (gconstpointer a, gconstpointer b)
{
  const gint64 first = ((const RdSummary *) a)->added;
  const gint64 second = ((const RdSummary *) b)->added;

  return (first < second) - (first > second);
}

static guint
hash_identity (gconstpointer facts)
{
  return g_int64_hash (&((const RdFacts *) facts)->family) ^
         g_int64_hash (&((const RdFacts *) facts)->identity);
}

static gboolean
same_identity (gconstpointer a, gconstpointer b)
{
  const RdFacts *first = a;
  const RdFacts *second = b;

  return first->family == second->family && first->identity == second->identity;
}

/* @games is newest first, so of two with one identity the older counts. */
static void
find_parents (GArray *games)
{
  g_autoptr (GHashTable) by_identity = g_hash_table_new (hash_identity, same_identity);

  for (guint i = 0; i < games->len; i++)
    g_hash_table_insert (by_identity, &g_array_index (games, RdSummary, i).facts,
                         &g_array_index (games, RdSummary, i));

  for (guint i = 0; i < games->len; i++)
    {
      RdSummary *game = &g_array_index (games, RdSummary, i);
      const RdSummary *parent = g_hash_table_lookup (
          by_identity, &(RdFacts){ .family = game->facts.family, .identity = game->facts.parent });

      if (game->facts.branch && parent != NULL && parent != game)
        game->parent = parent->id;
    }
}

GArray *
rd_store_list (RdStore *self, guint *n_damaged, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS " FROM games"
                                                 " WHERE " RD_LISTED " ORDER BY id DESC");
  GArray *games = collect (db, query, n_damaged, error);

  if (games == NULL)
    return NULL;

  find_parents (games);

  /* Only restored games are out of order, so this is quicker than having SQLite sort them all. */
  g_array_sort (games, compare_added);

  return games;
}

GArray *
rd_store_rank (RdStore *self, const RdRanking *ranking, guint limit, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  const gboolean mixed = ranking->rules.columns == 0 || ranking->any_odds;
  sqlite3_stmt *query =
      prepare_for_ranking (db, mixed ? RANKING (WITH_ANY_RULES) : RANKING (WITH_RULES), ranking);

  rd_database_bind (query, ":limit", limit > 0 ? (gint64) limit : -1);

  return collect (db, query, NULL, error);
}

gboolean
rd_store_get_statistics (RdStore *self,
                         const RdRanking *ranking,
                         RdStatistics *statistics,
                         GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  /* Sorting one pass over the table beats a jump into it for each game. */
  sqlite3_stmt *query = prepare_for_ranking (
      db,
      "SELECT count(*), count(fastest), avg(best), min(fastest) FROM"
      " (SELECT max(score) AS best, min(win_millis) AS fastest FROM games NOT INDEXED"
      "  WHERE " WITH_ANY_RULES " AND " ELIGIBLE " GROUP BY family)",
      ranking);

  *statistics = (RdStatistics){ 0 };

  if (rd_database_step (db, query))
    *statistics = (RdStatistics){
      .played = (guint) sqlite3_column_int (query, 0),
      .won = (guint) sqlite3_column_int (query, 1),
      .mean_score = sqlite3_column_double (query, 2),
      .fastest_win_millis = (guint64) sqlite3_column_int64 (query, 3),
    };

  return rd_database_end (db, error);
}

GArray *
rd_store_list_rankings (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  /* Asking the index about each of the 98 is quicker than reading every game. */
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT 1 WHERE EXISTS (SELECT 1 FROM games WHERE " WITH_RULES " AND " ELIGIBLE ")");
  g_autoptr (GArray) rankings = g_array_new (FALSE, FALSE, sizeof (RdRules));
  RdRules rules;

  rd_database_bind (query, ":unassisted", FALSE);

  for (rules.columns = RD_MIN_SIDE; rules.columns <= RD_MAX_SIDE; rules.columns++)
    for (rules.rows = RD_MIN_SIDE; rules.rows <= RD_MAX_SIDE; rules.rows++)
      for (rules.odds = RD_ODDS_BRISK; rules.odds <= RD_ODDS_CLASSIC; rules.odds++)
        {
          rd_store_bind_rules (query, &rules);

          while (rd_database_step (db, query))
            g_array_append_val (rankings, rules);
        }

  return rd_database_end (db, error) ? g_steal_pointer (&rankings) : NULL;
}

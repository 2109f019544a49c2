/* Lists and rankings. They read no moves. */

#include "store/rd-store-private.h"

/* A family's row is its best game or record, and the older of two equals. Written this way, the top
 * of a ranking is read off the index without visiting the rest. */
#define OUTSCORED                                                                                  \
  "EXISTS (SELECT 1 FROM games WHERE family = game.family AND id != game.id"                       \
  " AND (score > game.score OR (score = game.score AND id < game.id)) AND " RD_ELIGIBLE ")"

#define RANKING(rules)                                                                             \
  "SELECT " RD_SUMMARY_COLUMNS " FROM games AS game"                                               \
  " WHERE " rules " AND " RD_ELIGIBLE " AND NOT " OUTSCORED                                        \
  " ORDER BY score DESC, id LIMIT :limit"

GArray *
rd_store_collect (RdDatabase *db, sqlite3_stmt *query, guint *n_damaged, GError **error)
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

static void
link_rival (RdSummary *race, GHashTable *by_identity)
{
  const RdRival *key = &race->facts.rival;
  RdSummary *rival = g_hash_table_lookup (
      by_identity, &(RdFacts){ .family = key->family, .identity = key->identity });

  if (rival == NULL)
    return;

  race->rival = rival->id;

  if (!race->facts.branch)
    rival->best_attempt = MAX (rival->best_attempt, race->at_end.score);
}

/* @games is newest first, so of two with one identity the older counts. */
static void
link_games (GArray *games)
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

      if (rd_facts_are_of_race (&game->facts))
        link_rival (game, by_identity);
    }
}

GArray *
rd_store_list (RdStore *self, guint *n_damaged, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS " FROM games"
                                                 " WHERE " RD_LISTED " ORDER BY id DESC");
  GArray *games = rd_store_collect (db, query, n_damaged, error);

  if (games == NULL)
    return NULL;

  link_games (games);

  /* Only restored games are out of order, so this is quicker than having SQLite sort them all. */
  g_array_sort (games, compare_added);

  return games;
}

GArray *
rd_store_list_latest (RdStore *self, guint limit, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT " RD_SUMMARY_COLUMNS " FROM games WHERE id IN (SELECT id FROM games"
          " WHERE " RD_LISTED " ORDER BY coalesce(started, added) DESC, id DESC LIMIT :limit)"
          " ORDER BY id DESC");
  GArray *games;

  rd_database_bind (query, ":limit", limit);
  games = rd_store_collect (db, query, NULL, error);

  if (games != NULL)
    link_games (games);

  return games;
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
  /* Asking the index about each of the 98 is quicker than reading every game. */
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT 1 WHERE EXISTS (SELECT 1 FROM games WHERE " RD_WITH_RULES
                               " AND " RD_ELIGIBLE ")");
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

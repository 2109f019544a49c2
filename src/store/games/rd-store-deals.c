#include "store/games/rd-store-deals.h"

#include "store/rd-store-private.h"

GArray *
rd_store_list_deal (RdStore *self, const RdDeal *deal, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS " FROM games"
                                                 " WHERE seed = :seed AND seeded AND " RD_WITH_RULES
                                                 " AND " RD_LISTED " ORDER BY id");

  rd_database_bind (query, ":seed", (gint64) deal->seed);
  rd_store_bind_rules (query, &deal->rules);

  return rd_store_collect (db, query, NULL, error);
}

RdSummary
rd_store_find_listed (RdStore *self, guint64 family, guint64 identity)
{
  g_autoptr (GArray) games = rd_store_list_family (self, family, NULL);

  for (guint i = 0; games != NULL && i < games->len; i++)
    if (g_array_index (games, RdSummary, i).facts.identity == identity)
      return g_array_index (games, RdSummary, i);

  return (RdSummary){ 0 };
}

RdGame *
rd_store_find_twin (RdStore *self, RdGame *game, RdDirection direction)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  const RdFacts *facts = rd_game_get_facts (game);
  const guint cursor = rd_game_get_cursor (game);
  g_autoptr (GArray) family = NULL;
  RdPosition ending;

  if (rd_game_would_end (game, direction, &ending))
    family = rd_store_list_family (self, facts->family, NULL);

  for (guint i = 0; family != NULL && i < family->len; i++)
    {
      const RdSummary *other = &g_array_index (family, RdSummary, i);
      g_autoptr (RdGame) twin = NULL;

      if (other->length == cursor + 1 && other->facts.ranked == facts->ranked &&
          rd_board_equal (&other->at_end.board, &ending.board))
        twin = rd_store_load (self, other->id, NULL, NULL);

      if (twin != NULL && rd_game_get_length (twin) == cursor + 1 &&
          rd_history_count_shared (rd_game_get_history (twin), rd_game_get_history (game)) ==
              cursor &&
          rd_history_get_move (rd_game_get_history (twin), cursor)->direction == direction)
        return g_steal_pointer (&twin);
    }

  return NULL;
}

void
rd_store_give_up_branch (RdStore *self, RdGame *branch)
{
  g_return_if_fail (RD_IS_STORE (self));

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update = rd_database_prepare (
      db,
      "UPDATE games SET disposable = 1 WHERE id = :id AND revision = :revision"
      " AND NOT starred AND name = '' AND NOT EXISTS (SELECT 1 FROM games WHERE record_of = :id)");

  rd_database_bind (update, ":id", rd_game_get_receipt (branch)->id);
  rd_database_bind (update, ":revision", rd_game_get_receipt (branch)->revision);
  rd_database_run (db, update);
  rd_database_end (db, NULL);
}

/* Ends the transaction. Returns the first column of the first row, or 0. */
static gint64
answer (RdDatabase *db, sqlite3_stmt *query)
{
  const gint64 value = rd_database_step (db, query) ? sqlite3_column_int64 (query, 0) : 0;

  return rd_database_end (db, NULL) ? value : 0;
}

gboolean
rd_store_has_played_day (RdStore *self, RdDay day)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT 1 FROM played_days WHERE day = :day");

  rd_database_bind (query, ":day", day);

  return answer (db, query) != 0;
}

gint64
rd_store_find_rival (RdStore *self, const RdRival *rival)
{
  g_return_val_if_fail (RD_IS_STORE (self), 0);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT id FROM games"
          " WHERE family = :rival_family AND identity = :rival_identity AND deleted IS NULL"
          "  AND (record_of IS NULL OR (score = :rival_score AND shared < length))"
          " ORDER BY score = :rival_score DESC, id");

  rd_store_bind_rival (query, rival);

  return answer (db, query);
}

guint64
rd_store_get_best_attempt (RdStore *self, const RdRival *rival, gint64 except)
{
  g_return_val_if_fail (RD_IS_STORE (self), 0);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT max(score) FROM games WHERE rival_identity != 0 AND rival_family = :rival_family"
          " AND rival_identity = :rival_identity AND NOT branch AND id != :id AND " RD_LISTED);

  rd_store_bind_rival (query, rival);
  rd_database_bind (query, ":id", except);

  return (guint64) answer (db, query);
}

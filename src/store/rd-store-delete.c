/* Hiding games, and removing what is hidden. No clock decides when a deletion is final. */

#include "store/rd-rows.h"

#define IN_TRANSIT "(deleted IS NOT NULL OR holder IS NOT NULL)"

/* A blank game gets a day's grace, which keeps the numbers valid for a script that starts several
 * games before it plays them. A branch is spared for good if its family has nothing as good left.
 */
static void
retire_disposable_games (RdDatabase *db, gint64 without_grace)
{
  sqlite3_stmt *hide = rd_database_prepare (
      db, "UPDATE games AS game SET deleted = unixepoch()"
          " WHERE disposable AND deleted IS NULL AND id IS NOT (SELECT current FROM state)"
          "  AND (branch OR id = :id OR added < unixepoch() - 86400)"
          "  AND (length = 0 OR EXISTS (SELECT 1 FROM games WHERE family = game.family"
          "   AND NOT disposable AND deleted IS NULL AND length >= game.length"
          "   AND score >= game.score AND ranked >= game.ranked))");
  sqlite3_stmt *spare = rd_database_prepare (
      db, "UPDATE games SET disposable = 0 WHERE disposable AND deleted IS NULL AND length > 0"
          " AND id IS NOT (SELECT current FROM state)");

  rd_database_bind (hide, ":id", without_grace);
  rd_database_run (db, hide);
  rd_database_run (db, spare);
}

gboolean
rd_store_set_current (RdDatabase *db, gint64 id, const RdCurrent *current)
{
  sqlite3_stmt *update = rd_database_prepare (
      db,
      "UPDATE state SET current = :id WHERE current IS NOT :id AND :instead_of IN (0, current)");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":instead_of",
                    current->takeover == RD_TAKEOVER_IF_CURRENT ? current->former : 0);

  if (rd_database_run (db, update) == 0)
    return FALSE;

  retire_disposable_games (db, current->takeover == RD_TAKEOVER_DISCARD ? current->former : 0);

  return TRUE;
}

gboolean
rd_store_set_deleted (RdStore *self, gint64 id, gboolean deleted, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  /* A game that the player asks back is no longer one to discard. */
  sqlite3_stmt *update = rd_database_prepare (
      db,
      deleted
          ? "UPDATE games SET deleted = unixepoch(), holder = :token"
            " WHERE (id = :id OR record_of = :id) AND deleted IS NULL"
          : "UPDATE games SET deleted = NULL, holder = NULL, disposable = disposable AND length = 0"
            " WHERE (id = :id OR record_of = :id) AND holder = :token");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":token", rd_store_get_token (self));
  rd_database_run (db, update);

  return rd_database_end (db, error);
}

gboolean
rd_store_purge (RdStore *self, gint64 id, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_SLICE);
  sqlite3_stmt *let_go = rd_database_prepare (
      db,
      "UPDATE games SET holder = NULL WHERE (id = :id OR record_of = :id) AND deleted IS NOT NULL");

  rd_database_bind (let_go, ":id", id);
  rd_database_run (db, let_go);

  return rd_database_end (db, error) && rd_store_sweep (self, error);
}

/* Finds a holder who is gone; 0 stands for none at all. Returns FALSE if there is nothing to sweep.
 */
static gboolean
find_gone_holder (RdStore *self, RdDatabase *db, gint64 *holder)
{
  sqlite3_stmt *query = rd_database_prepare (db,
                                             "SELECT DISTINCT holder FROM games WHERE " IN_TRANSIT);

  while (rd_database_step (db, query))
    {
      *holder = sqlite3_column_int64 (query, 0);

      if (*holder == 0 || (*holder != rd_store_get_token (self) &&
                           !rd_claims_is_held_elsewhere (rd_database_get_claims (db), *holder)))
        return TRUE;
    }

  return FALSE;
}

/* Removes up to @budget moves from one row of @holder: all of a hidden row's, or those beyond the
 * length of a visible one. Returns what that cost, which is 0 if there is no such row. */
static guint
sweep_row (RdDatabase *db, gint64 holder, guint budget)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id, deleted IS NULL, iif(deleted IS NULL, length, 0),"
                               "  (SELECT max(number) FROM moves WHERE game = id)"
                               " FROM games WHERE " IN_TRANSIT
                               " AND holder IS nullif(:holder, 0) ORDER BY id DESC LIMIT 1");
  sqlite3_stmt *finish;
  gint64 id;
  guint n_kept;
  guint n_extra;

  rd_database_bind (query, ":holder", holder);

  if (!rd_database_step (db, query))
    return 0;

  id = sqlite3_column_int64 (query, 0);
  finish = rd_database_prepare (db, sqlite3_column_int (query, 1)
                                        ? "UPDATE games SET holder = NULL WHERE id = :id"
                                        : "DELETE FROM games WHERE id = :id");
  n_kept = (guint) sqlite3_column_int64 (query, 2);
  n_extra = (guint) MAX (sqlite3_column_int64 (query, 3) - n_kept, 0);
  sqlite3_reset (query);

  rd_rows_delete_moves (db, id, n_kept + n_extra - MIN (n_extra, budget), G_MAXUINT);

  if (n_extra <= budget)
    {
      rd_database_bind (finish, ":id", id);
      rd_database_run (db, finish);
    }

  return RD_ROW_COST + MIN (n_extra, budget);
}

gboolean
rd_store_sweep (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  for (;;)
    {
      RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
      gint64 holder = 0;
      const gboolean found = find_gone_holder (self, db, &holder);
      guint cost = 1;

      if (!rd_database_end (db, error))
        return FALSE;

      if (!found)
        return TRUE;

      rd_database_begin (db, RD_ACCESS_SLICE);

      for (guint spent = 0; spent < RD_SLICE_MOVES && cost > 0; spent += cost)
        cost = sweep_row (db, holder, RD_SLICE_MOVES - spent);

      if (!rd_database_end (db, error))
        return FALSE;
    }
}

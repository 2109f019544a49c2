/* Stars and names. They are no part of play, so they leave the revision alone. A game that has one
 * is no longer disposable. */

#include "store/rd-store-private.h"

gboolean
rd_store_set_starred (RdStore *self, gint64 id, gboolean starred, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update = rd_database_prepare (
      db, "UPDATE games SET starred = :starred, disposable = 0 WHERE id = :id");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":starred", starred != FALSE);
  rd_database_run (db, update);

  return rd_database_end (db, error);
}

gboolean
rd_store_set_name (RdStore *self, gint64 id, const char *name, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update =
      rd_database_prepare (db, "UPDATE games SET name = :name, disposable = 0 WHERE id = :id");
  RdSummary summary;

  rd_summary_set_name (&summary, name);
  rd_database_bind (update, ":id", id);
  rd_database_bind_text (update, ":name", summary.name);
  rd_database_run (db, update);

  return rd_database_end (db, error);
}

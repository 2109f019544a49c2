/* The store itself, and its calls that need no game in memory. */

#include "store/db/rd-connection.h"
#include "store/db/rd-upkeep.h"
#include "store/games/rd-rows.h"

struct _RdStore
{
  GObject parent_instance;

  RdDatabase *db;
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

static void
rd_store_finalize (GObject *object)
{
  RdStore *self = RD_STORE (object);

  rd_connection_let_go (self->db);
  rd_database_free (self->db);

  G_OBJECT_CLASS (rd_store_parent_class)->finalize (object);
}

static void
rd_store_class_init (RdStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_store_finalize;
}

static void
rd_store_init (RdStore *self)
{
}

RdStore *
rd_store_new (const char *path, RdStoreRole role)
{
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "redouble", "games.db", NULL);
  RdStore *self = g_object_new (RD_TYPE_STORE, NULL);

  self->db = rd_database_new (path != NULL ? path : own, &rd_schema, role);

  return self;
}

RdStoreRole
rd_store_get_role (RdStore *self)
{
  return self->db->role;
}

const char *
rd_store_get_path (RdStore *self)
{
  return self->db->path;
}

RdDatabase *
rd_store_get_database (RdStore *self)
{
  return self->db;
}

RdDatabase *
rd_store_begin (RdStore *self, RdAccess access)
{
  rd_connection_ensure (self->db, access);
  rd_database_begin (self->db, access);

  return self->db;
}

gboolean
rd_store_set_deleted (RdStore *self, gint64 id, gboolean deleted, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);

  rd_rows_set_deleted (db, id, deleted);

  return rd_database_end (db, error);
}

GArray *
rd_store_list_deleted (RdStore *self)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT id FROM games WHERE deleted IS NOT NULL AND record_of IS NULL");
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  rd_database_collect (db, query, ids);
  rd_database_end (db, NULL);

  return ids;
}

gboolean
rd_store_purge (RdStore *self, const GArray *ids, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *drop =
      rd_database_prepare (db, "DELETE FROM games WHERE id = :id AND deleted IS NOT NULL");

  for (guint i = 0; i < ids->len; i++)
    {
      rd_database_bind (drop, ":id", g_array_index (ids, gint64, i));
      rd_database_run (db, drop);
    }

  return rd_database_end (db, error);
}

/* Ends the transaction. A change is dated after the one that it replaces, whatever the clock says.
 */
static gboolean
change_label (RdDatabase *db, sqlite3_stmt *update, gint64 id, GError **error)
{
  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":now", g_get_real_time ());
  rd_database_run (db, update);

  return rd_database_end (db, error);
}

gboolean
rd_store_set_starred (RdStore *self, gint64 id, gboolean starred, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update =
      rd_database_prepare (db, "UPDATE games SET starred = :starred, disposable = 0,"
                               " starred_at = max(starred_at + 1, :now) WHERE id = :id");

  rd_database_bind (update, ":starred", starred != FALSE);

  return change_label (db, update, id, error);
}

gboolean
rd_store_set_name (RdStore *self, gint64 id, const char *name, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  sqlite3_stmt *update = rd_database_prepare (db,
                                              "UPDATE games SET name = :name, disposable = 0,"
                                              " named_at = max(named_at + 1, :now) WHERE id = :id");
  RdSummary summary;

  rd_summary_set_name (&summary, name);
  rd_database_bind_text (update, ":name", summary.name);

  return change_label (db, update, id, error);
}

gboolean
rd_store_ensure_undamaged (RdStore *self, GError **error)
{
  if (!rd_connection_is_damaged (self->db))
    return TRUE;

  g_propagate_error (error, rd_store_error_from_sqlite (SQLITE_CORRUPT, self->db->path));

  return FALSE;
}

gboolean
rd_store_sync (RdStore *self, GError **error)
{
  return rd_upkeep_sync (self->db, error);
}

void
rd_store_checkpoint (RdStore *self)
{
  rd_upkeep_checkpoint (self->db);
}

#include "store/games/rd-revisions.h"

#define ONE_SAVE (G_GINT64_CONSTANT (1) << 32)

gint64
rd_revision_continue (gint64 revision)
{
  return CLAMP (revision, 0, G_MAXINT64 / 2) + ONE_SAVE;
}

gint64
rd_revision_start_run (gint64 revision)
{
  return rd_revision_continue (revision) / ONE_SAVE * ONE_SAVE + g_random_int ();
}

gboolean
rd_revision_leads_to (gint64 revision, gint64 last)
{
  return revision <= last && revision % ONE_SAVE == last % ONE_SAVE;
}

void
rd_revisions_add (RdDatabase *db, gint64 id, gint64 revision)
{
  sqlite3_stmt *insert =
      rd_database_prepare (db, "INSERT OR IGNORE INTO revisions VALUES (:id, :revision)");

  rd_database_bind (insert, ":id", id);
  rd_database_bind (insert, ":revision", revision);
  rd_database_run (db, insert);
}

GArray *
rd_revisions_list (RdDatabase *db, gint64 id)
{
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT revision FROM revisions WHERE game = :id");
  GArray *revisions = g_array_new (FALSE, FALSE, sizeof (gint64));

  rd_database_bind (query, ":id", id);
  rd_database_collect (db, query, revisions);

  return revisions;
}

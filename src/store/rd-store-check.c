/* Looks for damage: in the file's structure, then in every game. */

#include "store/rd-store-private.h"

#include <glib/gi18n.h>

static void
add_problem (GStrvBuilder *problems, const char *description)
{
  g_autofree char *detail = g_strdelimit (g_utf8_make_valid (description, -1), "\n", ' ');
  /* Translators: %s is a technical description from SQLite, in English. */
  g_autofree char *problem = g_strdup_printf (_ ("The database is damaged: %s"), detail);

  g_strv_builder_add (problems, problem);
}

/* Returns FALSE if pages are damaged. Rows without a game are reported, but do no harm. */
static gboolean
check_structure (RdDatabase *db, GStrvBuilder *problems)
{
  sqlite3_stmt *pages = rd_database_prepare (db, "PRAGMA integrity_check");
  sqlite3_stmt *orphans = rd_database_prepare (db, "PRAGMA foreign_key_check");
  gboolean sound = TRUE;

  while (rd_database_step (db, pages))
    if (!g_str_equal (sqlite3_column_text (pages, 0), "ok"))
      {
        add_problem (problems, (const char *) sqlite3_column_text (pages, 0));
        sound = FALSE;
      }

  if (rd_database_step (db, orphans))
    {
      g_autofree char *tables = g_strjoin (" -> ", sqlite3_column_text (orphans, 0),
                                           sqlite3_column_text (orphans, 2), NULL);

      add_problem (problems, tables);
    }

  return sound;
}

GStrv
rd_store_check (RdStore *self, guint *n_games, const RdProgress *progress)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  g_autoptr (GStrvBuilder) problems = g_strv_builder_new ();
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id, record_of IS NULL FROM games WHERE " RD_LISTED
                               " OR (record_of IS NOT NULL AND deleted IS NULL) ORDER BY id");
  g_autoptr (GError) damage = NULL;
  gboolean sound;

  *n_games = 0;

  while (rd_database_step (db, query))
    {
      const gint64 id = sqlite3_column_int64 (query, 0);

      g_array_append_val (ids, id);
      *n_games += sqlite3_column_int (query, 1) != 0;
    }

  sound = check_structure (db, problems);

  if (rd_database_end (db, &damage) && sound)
    rd_store_ensure_undamaged (self, &damage);

  if (!sound)
    rd_database_mark_damaged (db);

  if (damage != NULL)
    g_strv_builder_add (problems, damage->message);

  /* One transaction a game, so that a bad page under one does not hide the state of the rest. */
  for (guint i = 0; i < ids->len && rd_progress_report (progress, i, ids->len, NULL); i++)
    {
      const gint64 id = g_array_index (ids, gint64, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (RdGame) game = rd_store_load (self, id, NULL, &error);

      if (game != NULL || g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND))
        continue;

      if (!g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_BAD_GAME))
        {
          g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT, id);

          /* Translators: %s is a game's number. The cause follows. */
          g_prefix_error (&error, _ ("Cannot read game %s: "), name);
        }

      g_strv_builder_add (problems, error->message);
    }

  return g_strv_builder_end (problems);
}

#include "store/backup/rd-salvage.h"

#include "store/games/rd-revisions.h"
#include "store/games/rd-store-cards.h"

#include <glib/gi18n.h>

/* Where no list of the games is whole, the numbers in a gap up to this wide are tried one by one.
 */
#define WIDEST_GAP 100000

struct _RdSalvage
{
  RdStore *store;
  GArray *ids;
  gboolean complete;
  gint64 current;
  gint64 library;
  gboolean even_deleted;

  GHashTable *found;   /* from an id to its RdFound */
  GHashTable *records; /* from a game's id to a GArray of its records' ids */
  gboolean lost_records;
};

void
rd_entry_clear (RdEntry *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_clear_pointer (&self->revisions, g_array_unref);
}

void
rd_entry_read_changes (RdEntry *self, RdDatabase *db)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT starred_at, named_at FROM games WHERE id = :id");

  rd_database_bind (query, ":id", self->summary.id);

  while (rd_database_step (db, query))
    {
      self->starred_at = sqlite3_column_int64 (query, 0);
      self->named_at = sqlite3_column_int64 (query, 1);
    }

  self->revisions = rd_revisions_list (db, self->summary.id);
}

/* Appends the first column of every row that @sql gives. Returns whether it got to the end. */
static gboolean
collect (const RdSalvage *self, const char *sql, gint64 id, GArray *numbers)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, sql);

  rd_database_bind (query, ":id", id);
  rd_database_collect (db, query, numbers);

  return rd_database_end (db, NULL);
}

/* Returns 0 for no row, and -1 for damage. */
static gint64
look_up (const RdSalvage *self, const char *sql, gint64 id)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  if (!collect (self, sql, id, numbers))
    return -1;

  return numbers->len > 0 ? g_array_index (numbers, gint64, 0) : 0;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* The table and its index each list every game, on pages of their own. */
static GArray *
list_rows (RdSalvage *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  self->complete = collect (self, "SELECT id FROM main.games NOT INDEXED", 0, ids) ||
                   collect (self, "SELECT id FROM main.games INDEXED BY games_by_family", 0, ids);

  if (!self->complete)
    {
      collect (self, "SELECT id FROM main.games NOT INDEXED ORDER BY id DESC", 0, ids);
      collect (self, "SELECT id FROM main.games INDEXED BY games_by_family ORDER BY family DESC", 0,
               ids);
      collect (self, "SELECT last_number FROM state", 0, ids);
      g_array_sort (ids, compare_ids);

      for (guint i = 0, n_seen = ids->len; i < n_seen; i++)
        {
          const gint64 low = i > 0 ? g_array_index (ids, gint64, i - 1) : 0;
          const gint64 high = g_array_index (ids, gint64, i);

          for (gint64 id = high - 1; low >= 0 && high - low < WIDEST_GAP && id > low; id--)
            g_array_append_val (ids, id);
        }
    }

  g_array_sort (ids, compare_ids);

  return ids;
}

/* Returns FALSE for a game: version 1, left running through an upgrade, numbers them so too. */
static gboolean
note_record (RdSalvage *self, gint64 id)
{
  const gint64 game = look_up (self, "SELECT record_of FROM games WHERE id = :id", id);
  GArray *records = g_hash_table_lookup (self->records, &game);

  if (game == 0)
    return FALSE;

  self->lost_records |= game < 0;

  if (records == NULL)
    {
      records = g_array_new (FALSE, FALSE, sizeof (gint64));
      g_hash_table_insert (self->records, g_memdup2 (&game, sizeof game), records);
    }

  g_array_append_val (records, id);

  return TRUE;
}

gboolean
rd_salvage_refuse (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("This is not a Redouble backup or library, or its beginning is damaged"));

  return FALSE;
}

static void
refuse (const GError *cause, GError **error)
{
  if (cause->code == RD_STORE_ERROR_FOREIGN)
    rd_salvage_refuse (error);
  else if (cause->code == RD_STORE_ERROR_NEWER)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("This file was written by a newer version of Redouble"));
  else if (cause->code == RD_STORE_ERROR_CORRUPT || cause->code == RD_STORE_ERROR_BUG)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This file is so damaged that no game in it can be found"));
  else
    g_propagate_error (error, g_error_copy (cause));
}

RdSalvage *
rd_salvage_new (const char *path, gboolean even_deleted, GError **error)
{
  g_autoptr (RdSalvage) self = g_new0 (RdSalvage, 1);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GArray) rows = NULL;

  self->store = rd_store_new (path, RD_STORE_SALVAGE);
  self->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->found = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->records = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                         (GDestroyNotify) g_array_unref);

  if (!rd_database_end (rd_store_begin (self->store, RD_ACCESS_READ), &cause))
    {
      refuse (cause, error);
      return NULL;
    }

  rows = list_rows (self);
  self->current = MAX (look_up (self, "SELECT current FROM state", 0), 0);
  self->library = MAX (look_up (self, "SELECT library FROM state", 0), 0);
  self->even_deleted = even_deleted;
  self->lost_records = !self->complete;

  for (guint i = 0; i < rows->len; i++)
    {
      const gint64 id = g_array_index (rows, gint64, i);

      if (id <= 0 || (i > 0 && id == g_array_index (rows, gint64, i - 1)))
        continue;

      if (id < RD_FIRST_RECORD_ID || !note_record (self, id))
        g_array_append_val (self->ids, id);
    }

  if (self->complete || self->ids->len > 0)
    return g_steal_pointer (&self);

  cause = rd_store_error_from_sqlite (SQLITE_CORRUPT, path);
  refuse (cause, error);

  return NULL;
}

void
rd_salvage_free (RdSalvage *self)
{
  g_hash_table_unref (self->records);
  g_hash_table_unref (self->found);
  g_array_unref (self->ids);
  g_object_unref (self->store);
  g_free (self);
}

const GArray *
rd_salvage_get_ids (const RdSalvage *self)
{
  return self->ids;
}

gboolean
rd_salvage_is_complete (const RdSalvage *self)
{
  return self->complete;
}

gint64
rd_salvage_get_current (const RdSalvage *self)
{
  return self->current;
}

gint64
rd_salvage_get_library (const RdSalvage *self)
{
  return self->library;
}

GArray *
rd_salvage_list_attempts (const RdSalvage *self)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT day, family, attempted FROM played_days");
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (RdAttempt));

  while (rd_database_step (db, query))
    {
      const RdAttempt attempt = { sqlite3_column_int64 (query, 0), sqlite3_column_int64 (query, 1),
                                  sqlite3_column_int64 (query, 2) };

      g_array_append_val (attempts, attempt);
    }

  rd_database_end (db, NULL);

  return attempts;
}

GArray *
rd_salvage_list_cards (const RdSalvage *self)
{
  return rd_store_list_cards (self->store, NULL);
}

gboolean
rd_salvage_peek (const RdSalvage *self, gint64 id, RdSummary *summary)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, "SELECT " RD_SUMMARY_COLUMNS
                                                 " FROM games WHERE id = :id");
  gboolean readable;

  rd_database_bind (query, ":id", id);
  readable = rd_database_step (db, query) && rd_store_read_summary (query, summary);

  return rd_database_end (db, NULL) && readable;
}

/* Sets the game of @entry, and all but its records, only for RD_FOUND_WHOLE. */
static RdFound
read_game (const RdSalvage *self, gint64 id, RdEntry *entry, const RdProgress *progress)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame)
      game = rd_store_read_any_game (db, id, self->even_deleted, &entry->summary, progress, &error);
  gint64 deleted;

  if (game != NULL && !rd_game_is_blank (game))
    {
      entry->game = g_object_ref (game);
      rd_entry_read_changes (entry, db);
    }

  /* Once a game has been replayed, it matters little how the transaction ends. */
  rd_database_end (db, NULL);

  if (game != NULL)
    return entry->game != NULL ? RD_FOUND_WHOLE : RD_FOUND_NOTHING;

  deleted = look_up (self, "SELECT deleted IS NOT NULL FROM games WHERE id = :id", id);

  /* Without a whole list of the games, the id may have been only a guess. */
  if (deleted > 0 ||
      (!self->complete && g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND)))
    return RD_FOUND_NOTHING;

  return RD_FOUND_DAMAGE;
}

/* Returns whether none is lost. */
static gboolean
read_records (const RdSalvage *self, RdEntry *entry, const RdProgress *progress)
{
  const GArray *ids = g_hash_table_lookup (self->records, &entry->summary.id);
  gboolean whole = !self->lost_records;

  entry->records = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    {
      g_auto (RdEntry) record = { 0 };

      whole &= read_game (self, g_array_index (ids, gint64, i), &record, progress) !=
               RD_FOUND_DAMAGE;

      if (record.game != NULL)
        g_ptr_array_add (entry->records, g_object_ref (record.game));
    }

  return whole || rd_game_get_receipt (entry->game)->deleted;
}

RdFound
rd_salvage_read (RdSalvage *self, gint64 id, RdEntry *entry, const RdProgress *progress)
{
  RdFound found = read_game (self, id, entry, progress);

  if (found == RD_FOUND_WHOLE && !read_records (self, entry, progress))
    found = RD_FOUND_INCOMPLETE;

  g_hash_table_insert (self->found, g_memdup2 (&id, sizeof id), GUINT_TO_POINTER (found));

  return found;
}

RdFound
rd_salvage_get_found (const RdSalvage *self, gint64 id)
{
  return (RdFound) GPOINTER_TO_UINT (g_hash_table_lookup (self->found, &id));
}

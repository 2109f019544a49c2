#include "store/rd-salvage.h"

#include "store/rd-store-backup.h"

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
  gint64 holder;

  GHashTable *records; /* from a game's id to a GArray of its records' ids */
  gboolean lost_records;
};

void
rd_entry_clear (RdEntry *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->records, g_ptr_array_unref);
}

/* Appends the first column of every row that @sql gives. Returns whether it got to the end. */
static gboolean
collect (const RdSalvage *self, const char *sql, gint64 id, GArray *numbers)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (db, sql);

  rd_database_bind (query, ":id", id);

  while (rd_database_step (db, query))
    g_array_append_vals (numbers, &(gint64){ sqlite3_column_int64 (query, 0) }, 1);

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

static void
refuse (const GError *cause, GError **error)
{
  const char *message = cause->message;

  if (cause->code == RD_STORE_ERROR_FOREIGN)
    {
      rd_backup_refuse (error);
      return;
    }

  if (cause->code == RD_STORE_ERROR_NEWER)
    message = _ ("This file was written by a newer version of Redouble");
  else if (cause->code == RD_STORE_ERROR_CORRUPT || cause->code == RD_STORE_ERROR_BUG)
    message = _ ("This file is so damaged that no game in it can be found");

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
}

RdSalvage *
rd_salvage_new (const char *path, gint64 holder, GError **error)
{
  g_autoptr (RdSalvage) self = g_new0 (RdSalvage, 1);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GArray) rows = NULL;

  self->store = rd_store_new (path, RD_STORE_SALVAGE);
  self->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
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
  self->holder = holder;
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
rd_salvage_list_days (const RdSalvage *self)
{
  GArray *days = g_array_new (FALSE, FALSE, sizeof (gint64));

  collect (self, "SELECT day FROM played_days", 0, days);

  return days;
}

/* The caller owns @game, which is set only for RD_FOUND_WHOLE. */
static RdFound
read_game (const RdSalvage *self,
           gint64 id,
           RdGame **game,
           RdSummary *summary,
           const RdProgress *progress)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame)
      found = rd_store_read_held_game (db, id, self->holder, summary, progress, &error);

  /* Once a game has been replayed, it matters little how the transaction ends. */
  rd_database_end (db, NULL);

  if (found == NULL)
    return g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND) ? RD_FOUND_NOTHING
                                                                             : RD_FOUND_DAMAGE;

  if (rd_game_is_blank (found))
    return RD_FOUND_NOTHING;

  *game = g_steal_pointer (&found);

  return RD_FOUND_WHOLE;
}

RdFound
rd_salvage_read (RdSalvage *self, gint64 id, RdEntry *entry, const RdProgress *progress)
{
  const GArray *records = g_hash_table_lookup (self->records, &id);
  const RdFound found = read_game (self, id, &entry->game, &entry->summary, progress);
  gboolean whole = !self->lost_records;

  if (found != RD_FOUND_WHOLE)
    return found;

  entry->records = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; records != NULL && i < records->len; i++)
    {
      RdGame *record = NULL;

      whole &= read_game (self, g_array_index (records, gint64, i), &record, NULL, progress) !=
               RD_FOUND_DAMAGE;

      if (record != NULL)
        g_ptr_array_add (entry->records, record);
    }

  return whole ? RD_FOUND_WHOLE : RD_FOUND_INCOMPLETE;
}

/* Adds games from files, without doubling any. A duplicate has the same odds, start and moves, up
 * to its end or to its cursor: that is where an export stops. */

#include "store/games/rd-rows.h"

static gpointer
hash_position (guint n_moves, const RdPosition *position)
{
  guint hash = n_moves * 31 + g_int64_hash (&position->score);

  for (guint i = 0; i < rd_board_n_cells (&position->board); i++)
    hash = hash * 31 + position->board.cells[i];

  return GUINT_TO_POINTER (hash);
}

static gpointer
hash_end (RdGame *game)
{
  return hash_position (rd_game_get_length (game), rd_history_get_end (rd_game_get_history (game)));
}

static void
add_candidate (GHashTable *index, gpointer hash, gint64 id, gboolean first)
{
  GArray *ids = g_hash_table_lookup (index, hash);

  if (ids == NULL)
    {
      ids = g_array_new (FALSE, FALSE, sizeof (gint64));
      g_hash_table_insert (index, hash, ids);
    }

  g_array_insert_val (ids, first ? 0 : ids->len, id);
}

/* One pass over the library, however many games come. One that stands at the very position is the
 * best duplicate, and then the oldest. */
static GHashTable *
index_library (RdDatabase *db)
{
  GHashTable *index = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT " RD_SUMMARY_COLUMNS " FROM games WHERE " RD_LISTED " ORDER BY id DESC");
  RdSummary game;

  while (rd_database_step (db, query))
    if (rd_store_read_summary (query, &game))
      {
        add_candidate (index, hash_position (game.cursor, &game.at_cursor), game.id, TRUE);

        if (game.cursor < game.length)
          add_candidate (index, hash_position (game.length, &game.at_end), game.id, FALSE);
      }

  return index;
}

static gboolean
begins_with (RdGame *game, RdGame *prefix)
{
  const RdHistory *whole = rd_game_get_history (game);
  const RdHistory *part = rd_game_get_history (prefix);

  return rd_game_get_facts (game)->odds == rd_game_get_facts (prefix)->odds &&
         rd_history_get_start (whole)->score == rd_history_get_start (part)->score &&
         rd_board_equal (&rd_history_get_start (whole)->board,
                         &rd_history_get_start (part)->board) &&
         rd_history_count_shared (whole, part) == rd_history_get_length (part);
}

/* The caller owns the result. A damaged copy does not count: importing is a way to get it back. */
static RdGame *
find_duplicate (RdDatabase *db, GHashTable *index, RdGame *game, const RdProgress *progress)
{
  const GArray *ids = g_hash_table_lookup (index, hash_end (game));

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    {
      g_autoptr (RdGame)
          other = rd_store_read_game (db, g_array_index (ids, gint64, i), NULL, progress, NULL);

      if (other != NULL && begins_with (other, game))
        return g_steal_pointer (&other);
    }

  return NULL;
}

gboolean
rd_store_import (RdStore *self, GPtrArray *games, const RdProgress *progress, GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  g_autoptr (GHashTable) index = index_library (db);

  for (guint i = 0; i < games->len && rd_database_report (db, progress, i, games->len); i++)
    {
      RdProgressPart part;
      const RdProgress *share = rd_progress_part (&part, progress, i, games->len);
      RdGame *game = games->pdata[i];
      g_autoptr (RdGame) duplicate = find_duplicate (db, index, game, share);
      RdReceipt receipt;

      if (duplicate != NULL)
        {
          g_set_object (&games->pdata[i], duplicate);
          continue;
        }

      receipt = rd_rows_insert (db, &(RdRow){ .game = game }, share);
      rd_game_set_receipt (game, &receipt);
      add_candidate (index, hash_end (game), receipt.id, FALSE);
    }

  return rd_database_end (db, error);
}

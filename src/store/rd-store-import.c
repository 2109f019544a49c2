/* Adds games from files, without doubling any. A duplicate has the same odds, start and moves, up
 * to its end or to its cursor: that is where an export stops. */

#include "store/rd-batch.h"

/* A stored game, or one earlier in this import. */
typedef struct
{
  gint64 id;
  RdGame *game;
} Candidate;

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
add_candidate (GHashTable *index, gpointer hash, Candidate candidate, gboolean first)
{
  GArray *candidates = g_hash_table_lookup (index, hash);

  if (candidates == NULL)
    {
      candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
      g_hash_table_insert (index, hash, candidates);
    }

  g_array_insert_val (candidates, first ? 0 : candidates->len, candidate);
}

/* One pass over the library, however many games come. One that stands at the very position is the
 * best duplicate, and then the oldest. */
static GHashTable *
index_library (RdStore *self, GError **error)
{
  g_autoptr (GHashTable)
      index = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT " RD_SUMMARY_COLUMNS " FROM games WHERE " RD_LISTED " ORDER BY id DESC");
  RdSummary game;

  while (rd_database_step (db, query))
    if (rd_store_read_summary (query, &game))
      {
        add_candidate (index, hash_position (game.cursor, &game.at_cursor),
                       (Candidate){ game.id, NULL }, TRUE);

        if (game.cursor < game.length)
          add_candidate (index, hash_position (game.length, &game.at_end),
                         (Candidate){ game.id, NULL }, FALSE);
      }

  return rd_database_end (db, error) ? g_steal_pointer (&index) : NULL;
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

/* Sets @duplicate, which the caller owns, if there is one. */
static gboolean
find_duplicate (RdStore *self,
                GHashTable *index,
                RdGame *game,
                RdGame **duplicate,
                const RdProgress *progress,
                GError **error)
{
  const GArray *candidates = g_hash_table_lookup (index, hash_end (game));

  for (guint i = 0; candidates != NULL && i < candidates->len && *duplicate == NULL; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      g_autoptr (RdGame) other = NULL;

      if (candidate->game != NULL)
        other = g_object_ref (candidate->game);
      else
        {
          RdDatabase *db = rd_store_begin (self, RD_ACCESS_READ);

          /* A damaged copy does not count: importing is how the player gets that game back. */
          other = rd_store_read_game (db, candidate->id, NULL, progress, NULL);

          if (!rd_database_end (db, error))
            return FALSE;
        }

      if (other != NULL && begins_with (other, game))
        *duplicate = g_steal_pointer (&other);
    }

  return TRUE;
}

gboolean
rd_store_import (RdStore *self, GPtrArray *games, const RdProgress *progress, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  g_autoptr (RdBatch) batch = rd_batch_new (self, progress);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GHashTable) index = NULL;
  RdDatabase *db;

  if (!rd_batch_take_turn (batch, error))
    return FALSE;

  index = index_library (self, error);

  if (index == NULL)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (RdGame) duplicate = NULL;
      RdGame *game = games->pdata[i];

      if (!find_duplicate (self, index, game, &duplicate, progress, error))
        return FALSE;

      if (duplicate != NULL)
        {
          g_set_object (&games->pdata[i], duplicate);
          continue;
        }

      rd_batch_add (batch, &(RdRow){ .game = game });
      g_ptr_array_add (added, game);
      add_candidate (index, hash_end (game), (Candidate){ 0, game }, FALSE);
    }

  if (!rd_batch_flush (batch, error))
    return FALSE;

  db = rd_store_begin (self, RD_ACCESS_SLICE);
  rd_batch_publish (batch);

  if (!rd_database_end (db, error))
    return FALSE;

  for (guint i = 0; i < added->len; i++)
    {
      const RdReceipt receipt = rd_batch_get_receipt (batch, i);

      rd_game_set_receipt (added->pdata[i], &receipt);
    }

  return TRUE;
}

#include "library/rd-origin.h"

#include "core/rd-transform.h"

typedef struct
{
  RdBoard board;
  RdGame *origin;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_clear_object (&search->origin);
  g_free (search);
}

static guint64
sum_tiles (const RdBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    sum += rd_tile_value (board->cells[cell]);

  return sum;
}

static guint64
measure_tiles (const RdHistory *history, guint n_moves)
{
  const RdBoard board = rd_history_position_at (history, n_moves).board;

  return sum_tiles (&board);
}

/* Every move adds to the sum of the tiles, so only one position can be the same. */
static gboolean
passes_through (const RdHistory *history, const RdBoard *board)
{
  const guint n_moves = rd_history_count_within (history, measure_tiles, sum_tiles (board));
  const RdBoard candidate = rd_history_position_at (history, n_moves).board;

  return rd_board_is_congruent (&candidate, board);
}

static gboolean
is_origin (RdGame *game, const RdBoard *board)
{
  return game != NULL && rd_game_get_facts (game)->ranked && !rd_game_is_finished (game) &&
         passes_through (rd_game_get_history (game), board);
}

/* The caller owns the result. */
static RdGame *
find_in_memory (RdLibrary *self, const RdBoard *board)
{
  RdGame *const games[] = {
    rd_session_get_game (rd_library_get_session (self)),
    rd_session_get_previous (rd_library_get_session (self)),
    rd_trash_get_game_in_play (rd_library_get_trash (self)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (is_origin (games[i], board))
      return g_object_ref (games[i]);

  return NULL;
}

static gboolean
search_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Search *search = data;
  g_autoptr (GArray) games = rd_store_list (store, NULL, NULL);

  for (guint i = 0; games != NULL && search->origin == NULL && i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->facts.ranked && !rd_board_is_over (&game->at_end.board) &&
          rd_board_is_congruent (&game->at_cursor.board, &search->board))
        search->origin = rd_store_load (store, game->id, progress, NULL);
    }

  return TRUE;
}

void
rd_library_find_origin_async (RdLibrary *self,
                              const RdBoard *board,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, search_work };
  g_autoptr (GTask) task = NULL;
  Search *search;

  g_return_if_fail (RD_IS_LIBRARY (self));

  search = g_new0 (Search, 1);
  search->board = *board;

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, search, search_free);

  search->origin = find_in_memory (self, board);

  if (search->origin != NULL)
    g_task_return_boolean (task, TRUE);
  else
    rd_job_queue_run (rd_library_get_jobs (self), &kind, task);
}

RdGame *
rd_library_find_origin_finish (RdLibrary *self, GAsyncResult *result)
{
  Search *search;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  search = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL) ? g_steal_pointer (&search->origin)
                                                          : NULL;
}

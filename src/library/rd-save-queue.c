#include "library/rd-save-queue.h"

#include <glib/gi18n.h>

struct _RdSaveQueue
{
  GPtrArray *waiting;
  RdOrder order;
  GPtrArray *saving; /* the games whose copies another thread is saving */
};

/* All that a background save may touch. */
typedef struct
{
  GPtrArray *copies;
  RdOrder order;
  RdCurrent current;
} Save;

RdSaveQueue *
rd_save_queue_new (void)
{
  RdSaveQueue *self = g_new0 (RdSaveQueue, 1);

  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  self->saving = g_ptr_array_new_with_free_func (g_object_unref);

  return self;
}

void
rd_save_queue_free (RdSaveQueue *self)
{
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->saving);
  g_free (self);
}

void
rd_save_queue_add (RdSaveQueue *self, RdGame *game)
{
  guint index;

  if (self->waiting->len == 0)
    self->order = RD_ORDER_AS_LISTED;

  if (!g_ptr_array_find (self->waiting, game, &index))
    g_ptr_array_add (self->waiting, g_object_ref (game));
  else if (index + 1 < self->waiting->len)
    self->order = RD_ORDER_UNKNOWN;
}

void
rd_save_queue_remove (RdSaveQueue *self, RdGame *game)
{
  g_ptr_array_remove (self->waiting, game);
}

GPtrArray *
rd_save_queue_get_waiting (RdSaveQueue *self)
{
  return self->waiting;
}

gboolean
rd_save_queue_is_saving (RdSaveQueue *self, RdGame *game)
{
  return g_ptr_array_find (self->saving, game, NULL);
}

static RdGame *
find (const GPtrArray *games, gint64 id)
{
  for (guint i = 0; i < games->len; i++)
    if (rd_game_get_receipt (games->pdata[i])->id == id)
      return games->pdata[i];

  return NULL;
}

RdGame *
rd_save_queue_find (RdSaveQueue *self, gint64 id)
{
  RdGame *game = find (self->waiting, id);

  return game != NULL ? game : find (self->saving, id);
}

GPtrArray *
rd_save_queue_copy_games (RdSaveQueue *self)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->saving->len; i++)
    if (!g_ptr_array_find (self->waiting, self->saving->pdata[i], NULL))
      g_ptr_array_add (copies, rd_game_copy (self->saving->pdata[i]));

  for (guint i = 0; i < self->waiting->len; i++)
    g_ptr_array_add (copies, rd_game_copy (self->waiting->pdata[i]));

  return copies;
}

gboolean
rd_save_queue_save (RdSaveQueue *self,
                    RdStore *store,
                    const RdCurrent *current,
                    const RdProgress *progress,
                    GError **error)
{
  g_return_val_if_fail (self->saving->len == 0, FALSE);

  if (!rd_store_save (store, self->waiting, self->order, current, progress, error))
    return FALSE;

  g_ptr_array_set_size (self->waiting, 0);

  return TRUE;
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_ptr_array_unref (save->copies);
  g_free (save);
}

static gboolean
save_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  const Save *save = data;

  return rd_store_save (store, save->copies, save->order, &save->current, progress, error);
}

void
rd_save_queue_start (RdSaveQueue *self, RdJobQueue *jobs, const RdCurrent *current, GTask *task)
{
  static const RdJobKind kind = { N_ ("Saving…"), RD_JOB_ESSENTIAL, save_work };
  Save *save = g_new0 (Save, 1);

  save->copies = g_ptr_array_new_with_free_func (g_object_unref);
  save->order = self->order;
  save->current = (RdCurrent){ NULL, current->takeover, current->former };

  for (guint i = 0; i < self->waiting->len; i++)
    {
      RdGame *game = self->waiting->pdata[i];

      g_ptr_array_add (save->copies, rd_game_copy (game));
      g_ptr_array_add (self->saving, g_object_ref (game));

      if (game == current->game)
        save->current.game = save->copies->pdata[i];
    }

  g_ptr_array_set_size (self->waiting, 0);
  g_task_set_task_data (task, save, save_free);
  rd_job_queue_run (jobs, &kind, task);
}

/* Gives @game the receipt of its saved @copy, less any moves that it has dropped meanwhile. */
static void
adopt_receipt (RdGame *game, RdGame *copy)
{
  RdReceipt receipt = *rd_game_get_receipt (copy);

  receipt.n_moves = MIN (receipt.n_moves, rd_history_count_shared (rd_game_get_history (game),
                                                                   rd_game_get_history (copy)));
  rd_game_set_receipt (game, &receipt);

  if (rd_game_get_facts (copy)->parent != rd_game_get_facts (game)->parent)
    rd_game_mark_branch (game, rd_game_get_facts (copy)->fork);
}

gboolean
rd_save_queue_finish (RdSaveQueue *self, GTask *task, GError **error)
{
  const Save *save = g_task_get_task_data (task);
  const gboolean saved = g_task_propagate_boolean (task, error);

  for (guint i = 0; i < self->saving->len; i++)
    if (saved)
      adopt_receipt (self->saving->pdata[i], save->copies->pdata[i]);
    else
      rd_save_queue_add (self, self->saving->pdata[i]);

  /* They now wait behind any game that has changed since. */
  if (!saved)
    self->order = RD_ORDER_UNKNOWN;

  g_ptr_array_set_size (self->saving, 0);

  return saved;
}

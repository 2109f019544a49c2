#include "store/rd-session.h"

struct _RdSession
{
  GObject parent_instance;

  RdStore *store;
  RdGame *game;
  gulong changed_id;
  gint64 visited_id; /* 0 unless visiting */
  gboolean untouched_branch;
  gint64 abandoned_id; /* a disposable game that was left, to purge once another is current */

  GPtrArray *unsaved;
  GPtrArray *in_flight; /* the games whose twins another thread is saving */
};

/* All that a background save may touch. */
typedef struct
{
  char *path;
  GPtrArray *twins;
  RdCurrent current;
} Flight;

G_DEFINE_FINAL_TYPE (RdSession, rd_session, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_GAME,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_BRANCHED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
rd_session_finalize (GObject *object)
{
  RdSession *self = RD_SESSION (object);

  g_clear_signal_handler (&self->changed_id, self->game);
  g_clear_object (&self->game);
  g_clear_object (&self->store);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  g_clear_pointer (&self->in_flight, g_ptr_array_unref);

  G_OBJECT_CLASS (rd_session_parent_class)->finalize (object);
}

static void
rd_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_GAME)
    g_value_set_object (value, RD_SESSION (object)->game);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_session_class_init (RdSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_session_finalize;
  object_class->get_property = rd_session_get_property;

  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_BRANCHED] = g_signal_new ("branched", RD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_session_init (RdSession *self)
{
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->in_flight = g_ptr_array_new_with_free_func (g_object_unref);
}

RdSession *
rd_session_new (RdStore *store)
{
  RdSession *self = g_object_new (RD_TYPE_SESSION, NULL);

  self->store = g_object_ref (store);

  return self;
}

RdStore *
rd_session_get_store (RdSession *self)
{
  return self->store;
}

RdGame *
rd_session_get_game (RdSession *self)
{
  return self->game;
}

GPtrArray *
rd_session_get_unsaved (RdSession *self)
{
  return self->unsaved;
}

RdGame *
rd_session_find_unsaved_moves (RdSession *self)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    {
      RdGame *game = self->unsaved->pdata[i];

      if (rd_game_get_receipt (game)->n_moves < rd_game_get_length (game))
        return game;
    }

  return NULL;
}

static void
enqueue (RdSession *self, RdGame *game)
{
  if (!g_ptr_array_find (self->unsaved, game, NULL))
    g_ptr_array_add (self->unsaved, g_object_ref (game));
}

static void
game_changed_cb (RdSession *self, RdGame *game)
{
  if (game == self->game)
    self->untouched_branch = FALSE;
  enqueue (self, game);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
set_game (RdSession *self, RdGame *game)
{
  g_clear_signal_handler (&self->changed_id, self->game);
  g_set_object (&self->game, game);
  self->untouched_branch = FALSE;
  self->changed_id = g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed_cb), self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
}

void
rd_session_resume (RdSession *self, RdGame *game)
{
  self->visited_id = 0;
  set_game (self, game);
}

void
rd_session_visit (RdSession *self, RdGame *game)
{
  self->visited_id = rd_game_get_receipt (game)->id;
  set_game (self, game);
}

gboolean
rd_session_is_disposable (RdSession *self)
{
  return self->untouched_branch || rd_game_is_blank (self->game);
}

void
rd_session_start (RdSession *self, RdGame *game)
{
  const gboolean fresh_branch = rd_game_get_facts (game)->branch &&
                                rd_game_get_receipt (game)->id == 0 &&
                                !g_ptr_array_find (self->unsaved, game, NULL);

  if (self->game != NULL && self->game != game && rd_session_is_disposable (self))
    {
      self->abandoned_id = rd_game_get_receipt (self->game)->id;
      rd_session_forget (self, self->game);
    }

  rd_session_resume (self, game);
  game_changed_cb (self, game);
  self->untouched_branch = fresh_branch;
}

gboolean
rd_session_move (RdSession *self, RdDirection direction, guint32 millis)
{
  if (rd_game_needs_branch (self->game, direction))
    {
      g_autoptr (RdGame) parent = g_object_ref (self->game);
      g_autoptr (RdGame) branch = rd_game_branch (parent);

      /* The move below saves both games in one transaction. */
      set_game (self, branch);
      rd_game_seek (parent, rd_game_get_length (parent));
      enqueue (self, parent);
      g_signal_emit (self, signals[SIGNAL_BRANCHED], 0);
    }

  return rd_game_play (self->game, direction, millis);
}

void
rd_session_count_hint (RdSession *self, RdGame *game)
{
  rd_game_count_hint (game);

  if (game != self->game)
    game_changed_cb (self, game);
}

static gboolean
has_id (gconstpointer game, gconstpointer id)
{
  return rd_game_get_receipt ((RdGame *) game)->id == *(const gint64 *) id;
}

RdGame *
rd_session_find (RdSession *self, gint64 id)
{
  guint index;

  if (self->game != NULL && has_id (self->game, &id))
    return self->game;

  if (g_ptr_array_find_with_equal_func (self->unsaved, &id, has_id, &index))
    return self->unsaved->pdata[index];

  if (g_ptr_array_find_with_equal_func (self->in_flight, &id, has_id, &index))
    return self->in_flight->pdata[index];

  return NULL;
}

void
rd_session_forget (RdSession *self, RdGame *game)
{
  g_ptr_array_remove (self->unsaved, game);
}

static void
tell_if_refiled (RdSession *self, RdGame *game, gint64 old_id)
{
  if (game == self->game && old_id != 0 && old_id != rd_game_get_receipt (game)->id &&
      rd_game_get_facts (game)->branch)
    g_signal_emit (self, signals[SIGNAL_BRANCHED], 0);
}

gboolean
rd_session_save (RdSession *self, const RdProgress *progress, GError **error)
{
  const RdCurrent current = { self->game, self->visited_id };
  gint64 old_id;

  g_return_val_if_fail (self->in_flight->len == 0, FALSE);

  if (self->unsaved->len == 0)
    return TRUE;

  old_id = self->game != NULL ? rd_game_get_receipt (self->game)->id : 0;

  if (!rd_store_save (self->store, self->unsaved, &current, progress, error))
    return FALSE;

  g_ptr_array_set_size (self->unsaved, 0);

  /* If this fails, a game too many is kept. */
  if (self->abandoned_id != 0)
    rd_store_purge (self->store, self->abandoned_id, NULL);

  self->abandoned_id = 0;

  if (self->game != NULL)
    tell_if_refiled (self, self->game, old_id);

  return TRUE;
}

static void
flight_free (gpointer data)
{
  Flight *flight = data;

  g_free (flight->path);
  g_ptr_array_unref (flight->twins);
  g_free (flight);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Flight *flight = task_data;
  g_autoptr (RdStore) store = rd_store_new (flight->path, RD_PATIENCE_LONG);
  GError *error = NULL;

  if (rd_store_save (store, flight->twins, &flight->current, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
rd_session_save_async (RdSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  Flight *flight = g_new0 (Flight, 1);

  flight->path = g_strdup (rd_store_get_path (self->store));
  flight->twins = g_ptr_array_new_with_free_func (g_object_unref);
  flight->current.instead_of = self->visited_id;

  for (guint i = 0; i < self->unsaved->len; i++)
    {
      RdGame *game = self->unsaved->pdata[i];
      RdReceipt receipt = *rd_game_get_receipt (game);

      g_ptr_array_add (flight->twins, rd_game_copy (game));
      g_ptr_array_add (self->in_flight, g_object_ref (game));

      if (game == self->game)
        flight->current.game = flight->twins->pdata[i];

      /* From here the receipt tracks how much of the twin the game still agrees with. */
      receipt.n_moves = rd_game_get_length (game);
      rd_game_set_receipt (game, &receipt);
    }

  g_ptr_array_set_size (self->unsaved, 0);
  g_task_set_task_data (task, flight, flight_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
rd_session_save_finish (RdSession *self, GAsyncResult *result, GError **error)
{
  const Flight *flight = g_task_get_task_data (G_TASK (result));
  const gboolean saved = g_task_propagate_boolean (G_TASK (result), error);

  for (guint i = 0; i < self->in_flight->len; i++)
    {
      RdGame *game = self->in_flight->pdata[i];
      RdGame *twin = flight->twins->pdata[i];
      const gint64 old_id = rd_game_get_receipt (game)->id;
      RdReceipt receipt = *rd_game_get_receipt (twin);

      receipt.n_moves = MIN (receipt.n_moves, rd_game_get_receipt (game)->n_moves);
      rd_game_set_receipt (game, &receipt);

      if (rd_game_get_facts (twin)->branch)
        rd_game_mark_branch (game);

      if (saved)
        tell_if_refiled (self, game, old_id);
      else
        enqueue (self, game);
    }

  g_ptr_array_set_size (self->in_flight, 0);

  return saved;
}

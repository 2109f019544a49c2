#include "library/rd-retry.h"

struct _RdRetry
{
  GObject parent_instance;

  RdLibrary *library;
  GSignalGroup *game_signals;

  guint known_length;   /* the most moves that are no news */
  GCancellable *lookup; /* NULL until the parent is looked for, at the first move */
  guint length_to_beat; /* 0 while there is none */
};

typedef struct
{
  RdFacts branch;
  guint lost_after; /* the parent's length, or 0 if it is gone or not lost */
} Lookup;

G_DEFINE_FINAL_TYPE (RdRetry, rd_retry, G_TYPE_OBJECT)

static guint outlasted_signal;

static RdGame *
get_game (const RdRetry *self)
{
  return rd_session_get_game (rd_library_get_session (self->library));
}

static void
compare_lengths (RdRetry *self)
{
  if (self->length_to_beat == 0 || rd_game_get_cursor (get_game (self)) <= self->length_to_beat)
    return;

  self->length_to_beat = 0;

  if (!rd_autoplay_get_running (rd_library_get_autoplay (self->library)))
    g_signal_emit (self, outlasted_signal, 0);
}

static gboolean
look_up_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Lookup *lookup = data;
  g_autoptr (GArray) games = rd_store_list_family (store, lookup->branch.family, error);

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->facts.identity == lookup->branch.parent && rd_board_is_over (&game->at_end.board))
        lookup->lost_after = game->length;
    }

  return games != NULL;
}

static void
looked_up_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdRetry *self = RD_RETRY (object);
  const Lookup *lookup = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL) && lookup->lost_after >= self->known_length)
    {
      self->length_to_beat = lookup->lost_after;
      compare_lengths (self);
    }
}

static void
look_up_parent (RdRetry *self, const RdFacts *facts)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, look_up_work };
  const Lookup lookup = { .branch = *facts };
  g_autoptr (GTask) task = NULL;

  self->lookup = g_cancellable_new ();
  task = g_task_new (self, self->lookup, looked_up_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&lookup, sizeof lookup), g_free);
  rd_job_queue_run (rd_library_get_jobs (self->library), &kind, task);
}

static void
stepped_cb (RdGame *game, const RdStep *step, RdRetry *self)
{
  if (self->lookup == NULL && rd_game_get_facts (game)->parent != 0)
    look_up_parent (self, rd_game_get_facts (game));

  compare_lengths (self);
}

static void
bind_cb (RdRetry *self, RdGame *game)
{
  g_cancellable_cancel (self->lookup);
  g_clear_object (&self->lookup);
  self->known_length = rd_game_get_length (game);
  self->length_to_beat = 0;
}

static void
rd_retry_dispose (GObject *object)
{
  RdRetry *self = RD_RETRY (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->lookup);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_retry_parent_class)->dispose (object);
}

static void
rd_retry_class_init (RdRetryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_retry_dispose;

  outlasted_signal = g_signal_new ("outlasted", RD_TYPE_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
rd_retry_init (RdRetry *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (bind_cb), self);
  g_signal_group_connect_after (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
}

RdRetry *
rd_retry_new (RdLibrary *library)
{
  RdRetry *self;

  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  self = g_object_new (RD_TYPE_RETRY, NULL);
  self->library = g_object_ref (library);
  g_object_bind_property (rd_library_get_session (library), "game", self->game_signals, "target",
                          G_BINDING_SYNC_CREATE);

  return self;
}

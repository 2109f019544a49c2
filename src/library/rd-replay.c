#include "library/rd-replay.h"

#include <glib/gi18n.h>

struct _RdReplay
{
  GObject parent_instance;

  RdLibrary *library;
  RdGame *original;
  RdGame *game;

  GCancellable *review; /* NULL unless reviewing */
  GArray *points;
};

typedef struct
{
  RdHistory *history;
  RdOdds odds;
  GArray *points;
} Review;

G_DEFINE_FINAL_TYPE (RdReplay, rd_replay, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ORIGINAL,
  PROP_REVIEWING,
  N_PROPS,
};

enum
{
  SIGNAL_REVIEWED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
review_free (gpointer data)
{
  Review *review = data;

  g_clear_pointer (&review->points, g_array_unref);
  rd_history_free (review->history);
  g_free (review);
}

static gboolean
review_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Review *review = data;

  review->points = rd_review_find_turning_points (
      review->history, rd_history_get_length (review->history), review->odds, progress, error);

  return review->points != NULL;
}

static void
reviewed_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdReplay *self = RD_REPLAY (object);
  Review *review = g_task_get_task_data (G_TASK (result));

  if (g_task_get_cancellable (G_TASK (result)) != self->review)
    return;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      self->points = g_steal_pointer (&review->points);
      g_signal_emit (self, signals[SIGNAL_REVIEWED], 0);
    }
  else
    rd_replay_set_reviewing (self, FALSE);
}

static void
start_review (RdReplay *self)
{
  static const RdJobKind kind = { N_ ("Reviewing…"), RD_JOB_DISPOSABLE, review_work };
  g_autoptr (GTask) task = NULL;
  Review *review = g_new0 (Review, 1);

  review->history = rd_history_copy (rd_game_get_history (self->game),
                                     rd_game_get_length (self->game));
  review->odds = rd_game_get_facts (self->game)->odds;

  self->review = g_cancellable_new ();
  task = g_task_new (self, self->review, reviewed_cb, NULL);
  g_task_set_task_data (task, review, review_free);
  rd_job_queue_run (rd_library_get_jobs (self->library), &kind, task);
}

static void
stop_review (RdReplay *self)
{
  g_cancellable_cancel (self->review);
  g_clear_object (&self->review);
  g_clear_pointer (&self->points, g_array_unref);
}

static void
rd_replay_constructed (GObject *object)
{
  RdReplay *self = RD_REPLAY (object);

  G_OBJECT_CLASS (rd_replay_parent_class)->constructed (object);

  self->game = rd_game_copy (self->original);
  rd_game_seek (self->game, 0);
}

static void
rd_replay_dispose (GObject *object)
{
  RdReplay *self = RD_REPLAY (object);

  stop_review (self);
  g_clear_object (&self->game);
  g_clear_object (&self->original);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_replay_parent_class)->dispose (object);
}

static void
rd_replay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdReplay *self = RD_REPLAY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ORIGINAL:
      g_value_set_object (value, self->original);
      break;
    case PROP_REVIEWING:
      g_value_set_boolean (value, rd_replay_get_reviewing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_replay_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdReplay *self = RD_REPLAY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ORIGINAL:
      self->original = g_value_dup_object (value);
      break;
    case PROP_REVIEWING:
      rd_replay_set_reviewing (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_replay_class_init (RdReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_replay_constructed;
  object_class->dispose = rd_replay_dispose;
  object_class->get_property = rd_replay_get_property;
  object_class->set_property = rd_replay_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ORIGINAL] = g_param_spec_object ("original", NULL, NULL, RD_TYPE_GAME,
                                              G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                  G_PARAM_STATIC_STRINGS);
  props[PROP_REVIEWING] = g_param_spec_boolean ("reviewing", NULL, NULL, FALSE,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                    G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_REVIEWED] = g_signal_new ("reviewed", RD_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_replay_init (RdReplay *self)
{
}

RdReplay *
rd_replay_new (RdLibrary *library, RdGame *original)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (RD_IS_GAME (original), NULL);

  return g_object_new (RD_TYPE_REPLAY, "library", library, "original", original, NULL);
}

RdGame *
rd_replay_get_original (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->original;
}

RdGame *
rd_replay_get_game (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->game;
}

gboolean
rd_replay_get_reviewing (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  return self->review != NULL;
}

void
rd_replay_set_reviewing (RdReplay *self, gboolean reviewing)
{
  g_return_if_fail (RD_IS_REPLAY (self));

  if (!!reviewing == rd_replay_get_reviewing (self))
    return;

  if (reviewing)
    start_review (self);
  else
    stop_review (self);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_REVIEWING]);
}

const GArray *
rd_replay_get_points (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->points;
}

/* The first point whose move is numbered above @number, as an index that may be past the end. */
static guint
find_after (const RdReplay *self, guint number)
{
  guint index = 0;

  while (index < self->points->len &&
         g_array_index (self->points, RdTurningPoint, index).move <= number)
    index++;

  return index;
}

const RdTurningPoint *
rd_replay_get_current_point (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  for (guint i = 0; self->points != NULL && i < self->points->len; i++)
    {
      const RdTurningPoint *point = &g_array_index (self->points, RdTurningPoint, i);

      if (point->move == rd_game_get_cursor (self->game) + 1)
        return point;
    }

  return NULL;
}

const RdTurningPoint *
rd_replay_get_neighbor_point (RdReplay *self, gboolean after)
{
  guint index;

  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  if (self->points == NULL)
    return NULL;

  /* Before the first point, this wraps around to far past the end. */
  index = after ? find_after (self, rd_game_get_cursor (self->game) + 1)
                : find_after (self, rd_game_get_cursor (self->game)) - 1;

  return index < self->points->len ? &g_array_index (self->points, RdTurningPoint, index) : NULL;
}

void
rd_replay_ask_hint (RdReplay *self)
{
  g_return_if_fail (RD_IS_REPLAY (self));

  rd_hints_ask (rd_library_get_hints (self->library), self->game, self->original);
}

void
rd_replay_branch (RdReplay *self)
{
  g_autoptr (RdGame) branch = NULL;

  g_return_if_fail (RD_IS_REPLAY (self));

  if (rd_game_is_over (self->game))
    return;

  branch = rd_game_branch (self->game);
  rd_session_switch (rd_library_get_session (self->library), branch, RD_SWITCH_BRANCH);
}

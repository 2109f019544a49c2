#include "library/rd-trash.h"

#include <glib/gi18n.h>

#define KEEP_SECONDS 60
#define RETRY_MILLIS 250

/* A game that was asked back, and that the store still hides. */
typedef struct
{
  gint64 id;
  RdGame *game; /* NULL until it is needed */
} Wanted;

struct _RdTrash
{
  GObject parent_instance;

  RdSession *session;
  RdJobQueue *jobs;

  GArray *ids;
  RdGame *was_in_play;
  gboolean latest;
  guint timer_id;

  GArray *wanted;
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (RdTrash, rd_trash, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SESSION,
  PROP_JOBS,
  PROP_N_GAMES,
  PROP_LATEST,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_latest (RdTrash *self, gboolean latest)
{
  if (self->latest == latest)
    return;

  self->latest = latest;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LATEST]);
}

static void
session_changed_cb (RdTrash *self)
{
  set_latest (self, FALSE);
}

static void
rd_trash_constructed (GObject *object)
{
  RdTrash *self = RD_TRASH (object);

  G_OBJECT_CLASS (rd_trash_parent_class)->constructed (object);

  g_signal_connect_object (self->session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_trash_finalize (GObject *object)
{
  RdTrash *self = RD_TRASH (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_pointer (&self->ids, g_array_unref);
  g_clear_pointer (&self->wanted, g_array_unref);
  g_clear_object (&self->was_in_play);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_trash_parent_class)->finalize (object);
}

static void
rd_trash_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdTrash *self = RD_TRASH (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    case PROP_N_GAMES:
      g_value_set_uint (value, self->ids->len);
      break;
    case PROP_LATEST:
      g_value_set_boolean (value, self->latest);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_trash_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdTrash *self = RD_TRASH (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      self->session = g_value_dup_object (value);
      break;
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_trash_class_init (RdTrashClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_trash_constructed;
  object_class->finalize = rd_trash_finalize;
  object_class->get_property = rd_trash_get_property;
  object_class->set_property = rd_trash_set_property;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  props[PROP_N_GAMES] = g_param_spec_uint ("n-games", NULL, NULL, 0, G_MAXUINT, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_LATEST] = g_param_spec_boolean ("latest", NULL, NULL, FALSE,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_TRASH, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
wanted_clear (gpointer data)
{
  Wanted *wanted = data;

  g_clear_object (&wanted->game);
}

static void
rd_trash_init (RdTrash *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->wanted = g_array_new (FALSE, FALSE, sizeof (Wanted));
  g_array_set_clear_func (self->wanted, wanted_clear);
}

RdTrash *
rd_trash_new (RdSession *session, RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_TRASH, "session", session, "jobs", jobs, NULL);
}

guint
rd_trash_get_n_games (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), 0);

  return self->ids->len;
}

gboolean
rd_trash_get_latest (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  return self->latest;
}

static void
timer_cb (gpointer user_data)
{
  RdTrash *self = user_data;

  self->timer_id = 0;
  rd_trash_empty (self);
}

static void
take_out_of_play (RdTrash *self, RdGame *game)
{
  g_autoptr (RdGame) stand_in = rd_session_deal (self->session);

  g_set_object (&self->was_in_play, game);

  /* Starting alone would discard a disposable game, which must be restorable too. */
  rd_session_resume (self->session, stand_in);
  rd_session_start (self->session, stand_in);
}

RdGame *
rd_trash_get_game_in_play (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), NULL);

  return self->was_in_play;
}

gboolean
rd_trash_delete (RdTrash *self, gint64 id, GError **error)
{
  RdGame *live;

  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  if (!rd_store_set_deleted (rd_session_get_store (self->session), id, TRUE, error))
    return FALSE;

  live = rd_session_find (self->session, id);

  if (live != NULL)
    rd_session_forget (self->session, live);

  if (live != NULL && live == rd_session_get_game (self->session))
    take_out_of_play (self, live);

  rd_session_forget_previous (self->session);
  g_array_append_val (self->ids, id);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (KEEP_SECONDS * 1000, timer_cb, self);

  set_latest (self, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  return TRUE;
}

static void
clear_ids (RdTrash *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_array_set_size (self->ids, 0);
  set_latest (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);
}

static gboolean
was_in_play (const RdTrash *self, gint64 id)
{
  return self->was_in_play != NULL && rd_game_get_receipt (self->was_in_play)->id == id;
}

static void
retry_cb (gpointer user_data)
{
  RdTrash *self = user_data;

  self->retry_id = 0;
  rd_trash_retry (self);
}

static gboolean
bring_back (RdTrash *self, GError **error)
{
  g_clear_handle_id (&self->retry_id, g_source_remove);

  while (self->wanted->len > 0)
    {
      const gint64 id = g_array_index (self->wanted, Wanted, 0).id;

      if (!rd_store_set_deleted (rd_session_get_store (self->session), id, FALSE, error))
        {
          self->retry_id = g_timeout_add_once (RETRY_MILLIS, retry_cb, self);
          return FALSE;
        }

      g_array_remove_index (self->wanted, 0);

      if (was_in_play (self, id))
        {
          g_autoptr (RdGame) game = g_steal_pointer (&self->was_in_play);

          rd_session_take_back (self->session, game);
        }
    }

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  return TRUE;
}

gboolean
rd_trash_restore (RdTrash *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  for (guint i = 0; i < self->ids->len; i++)
    g_array_append_vals (self->wanted, &(Wanted){ .id = g_array_index (self->ids, gint64, i) }, 1);

  clear_ids (self);

  if (bring_back (self, &cause))
    return TRUE;

  if (!g_error_matches (cause, RD_STORE_ERROR, RD_STORE_ERROR_LOCKED))
    g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

void
rd_trash_retry (RdTrash *self)
{
  g_return_if_fail (RD_IS_TRASH (self));

  if (self->wanted->len > 0)
    bring_back (self, NULL);
}

GPtrArray *
rd_trash_list_wanted (RdTrash *self)
{
  GPtrArray *games;

  g_return_val_if_fail (RD_IS_TRASH (self), NULL);

  games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->wanted->len; i++)
    {
      Wanted *wanted = &g_array_index (self->wanted, Wanted, i);

      if (was_in_play (self, wanted->id))
        g_set_object (&wanted->game, self->was_in_play);
      else if (wanted->game == NULL)
        wanted->game = rd_store_load_deleted (rd_session_get_store (self->session), wanted->id);

      if (wanted->game != NULL && rd_game_get_length (wanted->game) > 0)
        g_ptr_array_add (games, g_object_ref (wanted->game));
    }

  return games;
}

static gboolean
purge_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  const GArray *ids = data;

  for (guint i = 0; i < ids->len; i++)
    if (!rd_store_purge (store, g_array_index (ids, gint64, i), error))
      return FALSE;

  return TRUE;
}

void
rd_trash_empty (RdTrash *self)
{
  static const RdJobKind kind = { N_ ("Deleting…"), RD_JOB_ESSENTIAL, purge_work };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_TRASH (self));

  /* The library may be closing, so this is the last chance for games that were asked back. */
  rd_trash_retry (self);

  if (self->ids->len == 0)
    return;

  /* A game that cannot be purged now stays hidden, and the store's own tidying takes it later. */
  task = g_task_new (self, NULL, NULL, NULL);
  g_task_set_task_data (task, g_array_copy (self->ids), (GDestroyNotify) g_array_unref);
  rd_job_queue_run (self->jobs, &kind, task);
  g_clear_object (&self->was_in_play);
  clear_ids (self);
}

void
rd_trash_forget (RdTrash *self)
{
  g_return_if_fail (RD_IS_TRASH (self));

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_array_set_size (self->wanted, 0);
  g_clear_object (&self->was_in_play);
  clear_ids (self);
}

#include "library/rd-trash.h"

#include <glib/gi18n.h>

#define KEEP_SECONDS 60
#define RETRY_MILLIS 250

/* A deleted game. It is kept in memory too: a disk that is too full to bring it back may not let it
 * be read either. */
typedef struct
{
  gint64 id;
  gint64 token;
  RdGame *game;  /* NULL until it has been read */
  gboolean live; /* it was in memory, perhaps with moves that the store lacks */
} Entry;

struct _RdTrash
{
  GObject parent_instance;

  RdSession *session;
  RdJobQueue *jobs;

  GPtrArray *deleted; /* Entries */
  RdGame *was_in_play;
  gboolean latest;
  guint timer_id;

  GPtrArray *wanted;    /* Entries that were asked back, and that the store still hides */
  gint64 failing_since; /* monotonic; 0 while none are wanted */
  GError *fault;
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
  PROP_FAULT,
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
  g_clear_pointer (&self->deleted, g_ptr_array_unref);
  g_clear_pointer (&self->wanted, g_ptr_array_unref);
  g_clear_object (&self->was_in_play);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);
  g_clear_error (&self->fault);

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
      g_value_set_uint (value, self->deleted->len);
      break;
    case PROP_LATEST:
      g_value_set_boolean (value, self->latest);
      break;
    case PROP_FAULT:
      g_value_set_boxed (value, self->fault);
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
  props[PROP_FAULT] = g_param_spec_boxed ("fault", NULL, NULL, G_TYPE_ERROR,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_TRASH, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_object (&entry->game);
  g_free (entry);
}

static void
rd_trash_init (RdTrash *self)
{
  self->deleted = g_ptr_array_new_with_free_func (entry_free);
  self->wanted = g_ptr_array_new_with_free_func (entry_free);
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

  return self->deleted->len;
}

gboolean
rd_trash_get_latest (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  return self->latest;
}

const GError *
rd_trash_get_fault (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), NULL);

  return self->fault;
}

gboolean
rd_trash_is_restoring (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  return self->wanted->len > 0;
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

static gboolean
read_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Entry *entry = data;

  entry->game = rd_store_load_deleted (store, entry->id, entry->token, progress);

  return TRUE;
}

static void
fill_in (const GPtrArray *entries, const Entry *read)
{
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];

      if (entry->id == read->id && entry->game == NULL)
        g_set_object (&entry->game, read->game);
    }
}

static void
read_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  const RdTrash *self = RD_TRASH (object);
  const Entry *read = g_task_get_task_data (G_TASK (result));

  fill_in (self->deleted, read);
  fill_in (self->wanted, read);
}

/* @live is the game if it is in memory already, or NULL. */
static void
add_entry (RdTrash *self, gint64 id, RdGame *live)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, read_work };
  Entry *entry = g_new0 (Entry, 1);
  g_autoptr (GTask) task = NULL;

  entry->id = id;
  entry->token = rd_store_get_token (rd_session_get_store (self->session));
  g_ptr_array_add (self->deleted, entry);

  if (live != NULL)
    {
      entry->game = g_object_ref (live);
      entry->live = TRUE;
      return;
    }

  task = g_task_new (self, NULL, read_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (entry, sizeof *entry), entry_free);
  rd_job_queue_run (self->jobs, &kind, task);
}

gboolean
rd_trash_delete (RdTrash *self, gint64 id, GError **error)
{
  RdGame *live;

  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  if (!rd_store_set_deleted (rd_session_get_store (self->session), id, TRUE, error))
    return FALSE;

  live = rd_session_find (self->session, id);
  add_entry (self, id, live);

  if (live != NULL)
    rd_session_forget (self->session, live);

  if (live != NULL && live == rd_session_get_game (self->session))
    take_out_of_play (self, live);

  rd_session_forget_previous (self->session);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (KEEP_SECONDS * 1000, timer_cb, self);

  set_latest (self, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  return TRUE;
}

static void
clear_deleted (RdTrash *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_set_size (self->deleted, 0);
  set_latest (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);
}

static void
retry_cb (gpointer user_data)
{
  RdTrash *self = user_data;

  self->retry_id = 0;
  rd_trash_retry (self);
}

/* @error is the outcome of bringing games back. */
static void
update_fault (RdTrash *self, const GError *error)
{
  if (error == NULL)
    self->failing_since = 0;
  else if (self->failing_since == 0)
    self->failing_since = g_get_monotonic_time ();

  if (rd_store_error_may_pass (error, self->failing_since) ||
      rd_store_error_equal (error, self->fault))
    return;

  g_clear_error (&self->fault);
  self->fault = error != NULL ? g_error_copy (error) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FAULT]);
}

static void
return_to_session (RdTrash *self, RdGame *game)
{
  const gboolean in_play = game == self->was_in_play;

  if (in_play)
    g_clear_object (&self->was_in_play);

  rd_session_take_back (self->session, game, in_play);
}

static gboolean
bring_back (RdTrash *self, GError **error)
{
  g_clear_handle_id (&self->retry_id, g_source_remove);

  while (self->wanted->len > 0)
    {
      const Entry *entry = self->wanted->pdata[0];
      g_autoptr (RdGame) live = entry->live ? g_object_ref (entry->game) : NULL;
      g_autoptr (GError) cause = NULL;

      if (!rd_store_set_deleted (rd_session_get_store (self->session), entry->id, FALSE, &cause))
        {
          self->retry_id = g_timeout_add_once (RETRY_MILLIS, retry_cb, self);
          update_fault (self, cause);
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }

      g_ptr_array_remove_index (self->wanted, 0);

      if (live != NULL)
        return_to_session (self, live);
    }

  update_fault (self, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  return TRUE;
}

gboolean
rd_trash_restore (RdTrash *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  while (self->deleted->len > 0)
    g_ptr_array_add (self->wanted, g_ptr_array_steal_index (self->deleted, 0));

  clear_deleted (self);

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

  if (rd_trash_is_restoring (self))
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
      Entry *entry = self->wanted->pdata[i];

      if (entry->game == NULL)
        read_work (entry, rd_session_get_store (self->session), NULL, NULL);

      if (entry->game != NULL && rd_game_get_length (entry->game) > 0)
        g_ptr_array_add (games, g_object_ref (entry->game));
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
  GArray *ids;

  g_return_if_fail (RD_IS_TRASH (self));

  /* The library may be closing, so this is the last chance for games that were asked back. */
  rd_trash_retry (self);

  if (self->deleted->len == 0)
    return;

  ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < self->deleted->len; i++)
    g_array_append_val (ids, ((const Entry *) self->deleted->pdata[i])->id);

  /* A game that cannot be purged now stays hidden, and the store's own tidying takes it later. */
  task = g_task_new (self, NULL, NULL, NULL);
  g_task_set_task_data (task, ids, (GDestroyNotify) g_array_unref);
  rd_job_queue_run (self->jobs, &kind, task);
  g_clear_object (&self->was_in_play);
  clear_deleted (self);
}

void
rd_trash_forget (RdTrash *self)
{
  g_return_if_fail (RD_IS_TRASH (self));

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_ptr_array_set_size (self->wanted, 0);
  update_fault (self, NULL);
  g_clear_object (&self->was_in_play);
  clear_deleted (self);
}

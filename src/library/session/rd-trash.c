#include "library/session/rd-trash.h"

#include <glib/gi18n.h>

#define KEEP_SECONDS 60

/* A deleted game. It is kept in memory too: a disk that is too full to bring it back may not let it
 * be read either. */
typedef struct
{
  gint64 id;
  RdGame *game; /* NULL until it has been read */
  gboolean was_in_play;
} Entry;

struct _RdTrash
{
  GObject parent_instance;

  RdSession *session;
  RdJobs *jobs;

  GPtrArray *entries;
  gboolean latest;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (RdTrash, rd_trash, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_N_GAMES,
  PROP_LATEST,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_object (&entry->game);
  g_free (entry);
}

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
rd_trash_finalize (GObject *object)
{
  RdTrash *self = RD_TRASH (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_trash_parent_class)->finalize (object);
}

static void
rd_trash_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_N_GAMES)
    g_value_set_uint (value, RD_TRASH (object)->entries->len);
  else if (prop_id == PROP_LATEST)
    g_value_set_boolean (value, RD_TRASH (object)->latest);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_trash_class_init (RdTrashClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_trash_finalize;
  object_class->get_property = rd_trash_get_property;

  props[PROP_N_GAMES] = g_param_spec_uint ("n-games", NULL, NULL, 0, G_MAXUINT, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_LATEST] = g_param_spec_boolean ("latest", NULL, NULL, FALSE,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_trash_init (RdTrash *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

RdTrash *
rd_trash_new (RdSession *session, RdJobs *jobs)
{
  RdTrash *self = g_object_new (RD_TYPE_TRASH, NULL);

  self->session = g_object_ref (session);
  self->jobs = g_object_ref (jobs);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

guint
rd_trash_get_n_games (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), 0);

  return self->entries->len;
}

gboolean
rd_trash_get_latest (RdTrash *self)
{
  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  return self->latest;
}

static gboolean
read_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Entry *entry = data;

  entry->game = rd_store_load_deleted (store, entry->id, progress);

  return TRUE;
}

static void
read_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  const GPtrArray *entries = RD_TRASH (object)->entries;
  const Entry *read = g_task_get_task_data (G_TASK (result));

  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];

      if (entry->id == read->id && entry->game == NULL)
        g_set_object (&entry->game, read->game);
    }
}

static void
read_in_background (RdTrash *self, const Entry *entry)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, read_work };
  g_autoptr (GTask) task = g_task_new (self, NULL, read_cb, NULL);

  g_task_set_task_data (task, g_memdup2 (entry, sizeof *entry), entry_free);
  rd_jobs_run (self->jobs, &kind, task);
}

static void
timer_cb (gpointer user_data)
{
  RdTrash *self = user_data;

  self->timer_id = 0;
  rd_trash_empty (self);
}

gboolean
rd_trash_delete (RdTrash *self, gint64 id, GError **error)
{
  Entry *entry;

  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  if (!rd_store_set_deleted (rd_session_get_store (self->session), id, TRUE, error))
    return FALSE;

  entry = g_new0 (Entry, 1);
  entry->id = id;
  g_ptr_array_add (self->entries, entry);

  if (g_set_object (&entry->game, rd_session_find (self->session, id)))
    {
      entry->was_in_play = entry->game == rd_session_get_game (self->session);
      rd_session_forget (self->session, entry->game);
    }
  else
    read_in_background (self, entry);

  if (entry->was_in_play)
    {
      g_autoptr (RdGame) stand_in = rd_session_deal (self->session);

      /* Starting alone would discard a disposable game, which must be restorable too. */
      rd_session_resume (self->session, stand_in);
      rd_session_start (self->session, stand_in);
    }

  rd_session_forget_previous (self->session);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (KEEP_SECONDS * 1000, timer_cb, self);
  set_latest (self, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);

  return TRUE;
}

static void
clear (RdTrash *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_set_size (self->entries, 0);
  set_latest (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_GAMES]);
}

gboolean
rd_trash_restore (RdTrash *self, GError **error)
{
  g_return_val_if_fail (RD_IS_TRASH (self), FALSE);

  RdStore *store = rd_session_get_store (self->session);
  gboolean all_back = TRUE;

  /* Last first, so that of several that were in play, the latest is so again. */
  for (guint i = self->entries->len; i-- > 0;)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->game == NULL)
        read_work (entry, store, NULL, NULL);

      if (entry->game != NULL)
        rd_session_take_back (self->session, entry->game, entry->was_in_play);
      else
        all_back &= rd_store_set_deleted (store, entry->id, FALSE, all_back ? error : NULL);
    }

  clear (self);

  return all_back;
}

static gboolean
purge_work (gpointer ids, RdStore *store, const RdProgress *progress, GError **error)
{
  return rd_store_purge (store, ids, error);
}

void
rd_trash_empty (RdTrash *self)
{
  static const RdJobKind kind = { N_ ("Deleting…"), RD_JOB_ESSENTIAL, purge_work };
  g_autoptr (GArray) ids = NULL;

  g_return_if_fail (RD_IS_TRASH (self));

  ids = rd_store_list_deleted (rd_session_get_store (self->session));

  /* These were asked back, and wait to be saved. */
  for (guint i = ids->len; i-- > 0;)
    if (rd_session_find (self->session, g_array_index (ids, gint64, i)) != NULL)
      g_array_remove_index_fast (ids, i);

  /* A game that cannot be purged now stays hidden until the next time. */
  if (ids->len > 0)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

      g_task_set_task_data (task, g_array_ref (ids), (GDestroyNotify) g_array_unref);
      rd_jobs_run (self->jobs, &kind, task);
    }

  if (self->entries->len > 0)
    clear (self);
}

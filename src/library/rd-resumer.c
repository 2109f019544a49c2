#include "library/rd-resumer.h"

#include "library/rd-load.h"

struct _RdResumer
{
  GObject parent_instance;

  RdSession *session;
  RdAutosave *autosave;
  RdJobQueue *jobs;

  RdReceipt loading;  /* the current game, while it loads in the background */
  RdReceipt replaced; /* the game that was in play when that began */
  RdReceipt refused;  /* a current game that has been reported already */
};

G_DEFINE_FINAL_TYPE (RdResumer, rd_resumer, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SESSION,
  PROP_AUTOSAVE,
  PROP_JOBS,
  N_PROPS,
};

enum
{
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
is_same (const RdReceipt *a, const RdReceipt *b)
{
  return a->id == b->id && a->revision == b->revision;
}

static RdReceipt
get_receipt_in_play (const RdResumer *self)
{
  RdGame *game = rd_session_get_game (self->session);

  return game != NULL ? *rd_game_get_receipt (game) : (RdReceipt){ 0 };
}

static void
fail (RdResumer *self, const RdReceipt *current, const GError *error)
{
  if (error->domain != RD_STORE_ERROR || error->code == RD_STORE_ERROR_BAD_GAME ||
      error->code == RD_STORE_ERROR_NOT_FOUND)
    {
      self->refused = *current;
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
    }
  else
    rd_autosave_report (self->autosave, error);

  /* Give the player a board, but write nothing until it is played. */
  if (rd_session_get_game (self->session) == NULL)
    {
      g_autoptr (RdGame) game = rd_session_deal (self->session);

      rd_session_resume (self->session, game);
    }
}

static void
loaded_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdResumer) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_load_finish (RD_JOB_QUEUE (jobs), result, &error);
  const RdReceipt current = self->loading;
  const RdReceipt in_play = get_receipt_in_play (self);

  self->loading = (RdReceipt){ 0 };

  if (game == NULL)
    fail (self, &current, error);
  else if (is_same (&in_play, &self->replaced) && rd_autosave_is_settled (self->autosave))
    rd_session_resume (self->session, game);
}

static void
load (RdResumer *self, const RdReceipt *current)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = NULL;

  if (current->n_moves > RD_MANY_MOVES)
    {
      self->loading = *current;
      self->replaced = get_receipt_in_play (self);
      rd_load_async (self->jobs, RD_CURRENT_GAME, NULL, loaded_cb, g_object_ref (self));
      return;
    }

  /* Any ordinary game is there before the first frame, and before the first key. */
  game = rd_store_load (rd_session_get_store (self->session), RD_CURRENT_GAME, NULL, &error);

  if (game != NULL)
    rd_session_resume (self->session, game);
  else
    fail (self, current, error);
}

static void
rd_resumer_dispose (GObject *object)
{
  RdResumer *self = RD_RESUMER (object);

  g_clear_object (&self->session);
  g_clear_object (&self->autosave);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_resumer_parent_class)->dispose (object);
}

static void
rd_resumer_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdResumer *self = RD_RESUMER (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_AUTOSAVE:
      g_value_set_object (value, self->autosave);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_resumer_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdResumer *self = RD_RESUMER (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      self->session = g_value_dup_object (value);
      break;
    case PROP_AUTOSAVE:
      self->autosave = g_value_dup_object (value);
      break;
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_resumer_class_init (RdResumerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_resumer_dispose;
  object_class->get_property = rd_resumer_get_property;
  object_class->set_property = rd_resumer_set_property;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_AUTOSAVE] = g_param_spec_object ("autosave", NULL, NULL, RD_TYPE_AUTOSAVE,
                                              G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                  G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_FAILED] = g_signal_new ("failed", RD_TYPE_RESUMER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rd_resumer_init (RdResumer *self)
{
}

RdResumer *
rd_resumer_new (RdSession *session, RdAutosave *autosave, RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);
  g_return_val_if_fail (RD_IS_AUTOSAVE (autosave), NULL);
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_RESUMER, "session", session, "autosave", autosave, "jobs", jobs,
                       NULL);
}

void
rd_resumer_catch_up (RdResumer *self)
{
  g_autoptr (GError) error = NULL;
  RdStore *store;
  RdGame *playing;
  RdReceipt in_play;
  RdReceipt current;

  g_return_if_fail (RD_IS_RESUMER (self));

  if (self->loading.id != 0 || !rd_autosave_is_settled (self->autosave))
    return;

  store = rd_session_get_store (self->session);
  playing = rd_session_get_game (self->session);

  if (!rd_store_peek_current (store, &current, &error))
    {
      fail (self, &current, error);
      return;
    }

  /* A damaged file may still give its current game. */
  rd_store_ensure_undamaged (store, &error);
  rd_autosave_report (self->autosave, error);

  /* Turning away from a game that the file has lost would be the end of it. */
  if (rd_session_rescue (self->session))
    {
      rd_session_start (self->session, playing);
      return;
    }

  in_play = get_receipt_in_play (self);

  if (current.id == 0 && playing == NULL)
    {
      g_autoptr (RdGame) game = rd_session_deal (self->session);

      rd_session_start (self->session, game);
    }
  else if (current.id != 0 && !is_same (&current, &in_play) && !is_same (&current, &self->refused))
    load (self, &current);
}

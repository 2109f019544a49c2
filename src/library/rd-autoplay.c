#include "library/rd-autoplay.h"

#include "library/rd-advisor.h"

struct _RdAutoplay
{
  GObject parent_instance;

  RdSession *session;
  RdJobQueue *jobs;
  RdAdvisor *advisor;
  gboolean running;
  guint pause_id;
};

G_DEFINE_FINAL_TYPE (RdAutoplay, rd_autoplay, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SESSION,
  PROP_JOBS,
  PROP_RUNNING,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
set_running (RdAutoplay *self, gboolean running)
{
  if (self->running == running)
    return;

  self->running = running;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RUNNING]);
}

static void
think_cb (gpointer user_data)
{
  RdAutoplay *self = user_data;

  self->pause_id = 0;
  rd_advisor_ask (self->advisor, rd_session_get_game (self->session));
}

static void
advised_cb (RdAutoplay *self, const RdAdvice *advice)
{
  rd_session_move (self->session, advice->best, RD_MILLIS_UNKNOWN);

  if (rd_game_is_over (rd_session_get_game (self->session)))
    rd_autoplay_stop (self);
  else if (self->running)
    self->pause_id = g_timeout_add_once (RD_AUTOPLAY_MILLIS, think_cb, self);
}

static void
rd_autoplay_constructed (GObject *object)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

  G_OBJECT_CLASS (rd_autoplay_parent_class)->constructed (object);

  self->advisor = rd_advisor_new (self->jobs);
  g_signal_connect_object (self->advisor, "advised", G_CALLBACK (advised_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::game", G_CALLBACK (rd_autoplay_stop), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_autoplay_dispose (GObject *object)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->advisor);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_autoplay_parent_class)->dispose (object);
}

static void
rd_autoplay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdAutoplay *self = RD_AUTOPLAY (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, self->running);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_autoplay_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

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
rd_autoplay_class_init (RdAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_autoplay_constructed;
  object_class->dispose = rd_autoplay_dispose;
  object_class->get_property = rd_autoplay_get_property;
  object_class->set_property = rd_autoplay_set_property;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  props[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_autoplay_init (RdAutoplay *self)
{
}

RdAutoplay *
rd_autoplay_new (RdSession *session, RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_AUTOPLAY, "session", session, "jobs", jobs, NULL);
}

gboolean
rd_autoplay_get_running (RdAutoplay *self)
{
  g_return_val_if_fail (RD_IS_AUTOPLAY (self), FALSE);

  return self->running;
}

void
rd_autoplay_start (RdAutoplay *self)
{
  g_autoptr (RdGame) branch = NULL;

  g_return_if_fail (RD_IS_AUTOPLAY (self));

  if (self->running)
    return;

  branch = rd_game_branch (rd_session_get_game (self->session));
  rd_game_unrank (branch);
  rd_game_leave_race (branch);
  rd_session_switch (self->session, branch, RD_SWITCH_COACH);
  set_running (self, TRUE);
  think_cb (self);
}

void
rd_autoplay_stop (RdAutoplay *self)
{
  g_return_if_fail (RD_IS_AUTOPLAY (self));

  g_clear_handle_id (&self->pause_id, g_source_remove);
  rd_advisor_cancel (self->advisor);
  set_running (self, FALSE);
}

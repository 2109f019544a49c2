#include "ui/rd-autoplay.h"

#include "ui/rd-advisor.h"

struct _RdAutoplay
{
  GObject parent_instance;

  RdSession *session;
  RdAdvisor *advisor;
  gboolean running;
  guint pause_id;
};

G_DEFINE_FINAL_TYPE (RdAutoplay, rd_autoplay, G_TYPE_OBJECT)

static GParamSpec *running_prop;

static void
set_running (RdAutoplay *self, gboolean running)
{
  if (self->running == running)
    return;

  self->running = running;
  g_object_notify_by_pspec (G_OBJECT (self), running_prop);
}

static void
think_cb (gpointer user_data)
{
  RdAutoplay *self = user_data;

  self->pause_id = 0;
  rd_advisor_ask (self->advisor, rd_session_get_game (self->session));
}

static void
advised_cb (RdAutoplay *self, guint direction)
{
  rd_session_move (self->session, direction, RD_MILLIS_UNKNOWN);

  if (rd_game_is_over (rd_session_get_game (self->session)))
    rd_autoplay_stop (self);
  else if (self->running)
    self->pause_id = g_timeout_add_once (RD_AUTOPLAY_MILLIS, think_cb, self);
}

gboolean
rd_autoplay_is_running (RdAutoplay *self)
{
  return self->running;
}

void
rd_autoplay_start (RdAutoplay *self)
{
  g_autoptr (RdGame) branch = rd_game_branch (rd_session_get_game (self->session));

  rd_game_unrank (branch);
  rd_session_start (self->session, branch);
  set_running (self, TRUE);
  think_cb (self);
}

void
rd_autoplay_stop (RdAutoplay *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  rd_advisor_cancel (self->advisor);
  set_running (self, FALSE);
}

static void
rd_autoplay_dispose (GObject *object)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->advisor);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_autoplay_parent_class)->dispose (object);
}

static void
rd_autoplay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (pspec == running_prop)
    g_value_set_boolean (value, RD_AUTOPLAY (object)->running);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_autoplay_class_init (RdAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_autoplay_dispose;
  object_class->get_property = rd_autoplay_get_property;

  running_prop = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, running_prop);
}

static void
rd_autoplay_init (RdAutoplay *self)
{
  self->advisor = rd_advisor_new ();
  g_signal_connect_swapped (self->advisor, "advised", G_CALLBACK (advised_cb), self);
}

RdAutoplay *
rd_autoplay_new (RdSession *session)
{
  RdAutoplay *self = g_object_new (RD_TYPE_AUTOPLAY, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (rd_autoplay_stop), self,
                           G_CONNECT_SWAPPED);

  return self;
}

#include "library/coaching/rd-autoplay.h"

#include "library/coaching/rd-advisor.h"

#define USUAL_SPEED 7
#define TOP_SPEED 1000

struct _RdAutoplay
{
  GObject parent_instance;

  RdSession *session;
  RdJobs *jobs;
  RdAdvisor advisor;
  guint cursor; /* where the game stood when the advisor was asked */
  gboolean running;
  gboolean paused;
  guint n_steps; /* the moves to make even if paused */
  guint speed;
  guint wait_id;
};

G_DEFINE_FINAL_TYPE (RdAutoplay, rd_autoplay, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_RUNNING,
  PROP_PAUSED,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint advised_signal;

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

  self->wait_id = 0;
  self->cursor = rd_game_get_cursor (rd_session_get_game (self->session));
  rd_advisor_ask (&self->advisor, self->jobs, rd_session_get_game (self->session));
}

static void
think_now (RdAutoplay *self)
{
  g_clear_handle_id (&self->wait_id, g_source_remove);
  think_cb (self);
}

static void
advised_cb (gpointer owner, const RdAdvice *advice)
{
  RdAutoplay *self = owner;

  if (advice == NULL || rd_game_get_cursor (rd_session_get_game (self->session)) != self->cursor)
    {
      rd_autoplay_stop (self);
      return;
    }

  if (self->paused && self->n_steps == 0)
    {
      g_signal_emit (self, advised_signal, 0, advice);
      return;
    }

  self->n_steps -= MIN (self->n_steps, 1);
  rd_session_move (self->session, advice->best, RD_MILLIS_UNKNOWN);

  if (rd_game_is_over (rd_session_get_game (self->session)))
    rd_autoplay_stop (self);
  else if (self->paused)
    think_now (self);
  else if (self->running)
    self->wait_id = g_timeout_add_once (rd_autoplay_get_millis (self), think_cb, self);
}

static void
rd_autoplay_dispose (GObject *object)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

  g_clear_handle_id (&self->wait_id, g_source_remove);
  rd_advisor_cancel (&self->advisor);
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
    case PROP_RUNNING:
      g_value_set_boolean (value, self->running);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_SPEED:
      g_value_set_uint (value, self->speed);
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
    case PROP_PAUSED:
      rd_autoplay_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_autoplay_class_init (RdAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_autoplay_dispose;
  object_class->get_property = rd_autoplay_get_property;
  object_class->set_property = rd_autoplay_set_property;

  props[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_SPEED] = g_param_spec_uint ("speed", NULL, NULL, 1, TOP_SPEED, USUAL_SPEED,
                                         G_PARAM_READWRITE | G_PARAM_CONSTRUCT |
                                             G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  advised_signal = g_signal_new ("advised", RD_TYPE_AUTOPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rd_autoplay_init (RdAutoplay *self)
{
  self->advisor = (RdAdvisor){ .answer = advised_cb, .owner = self };
}

RdAutoplay *
rd_autoplay_new (RdSession *session, RdJobs *jobs)
{
  RdAutoplay *self = g_object_new (RD_TYPE_AUTOPLAY, NULL);

  self->session = g_object_ref (session);
  self->jobs = g_object_ref (jobs);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (rd_autoplay_stop), self,
                           G_CONNECT_SWAPPED);

  return self;
}

gboolean
rd_autoplay_get_running (RdAutoplay *self)
{
  g_return_val_if_fail (RD_IS_AUTOPLAY (self), FALSE);

  return self->running;
}

/* Whether @game is a branch that stands where the coach or a script left it. */
static gboolean
can_play_on (RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  const guint length = rd_game_get_length (game);

  return facts->branch && !facts->ranked && !rd_facts_are_of_race (facts) && length > facts->fork &&
         rd_game_get_cursor (game) == length &&
         rd_history_get_move (rd_game_get_history (game), length - 1)->millis == RD_MILLIS_UNKNOWN;
}

void
rd_autoplay_start (RdAutoplay *self)
{
  g_return_if_fail (RD_IS_AUTOPLAY (self));

  if (self->running)
    return;

  if (!can_play_on (rd_session_get_game (self->session)))
    {
      g_autoptr (RdGame) branch = rd_game_branch (rd_session_get_game (self->session));

      rd_game_unrank (branch);
      rd_game_leave_race (branch);
      rd_session_switch (self->session, branch, RD_SWITCH_COACH);
    }

  self->n_steps = 1;
  set_running (self, TRUE);
  think_now (self);
}

void
rd_autoplay_stop (RdAutoplay *self)
{
  g_return_if_fail (RD_IS_AUTOPLAY (self));

  g_clear_handle_id (&self->wait_id, g_source_remove);
  rd_advisor_cancel (&self->advisor);
  self->n_steps = 0;
  set_running (self, FALSE);
  rd_autoplay_set_paused (self, FALSE);
}

gboolean
rd_autoplay_get_paused (RdAutoplay *self)
{
  g_return_val_if_fail (RD_IS_AUTOPLAY (self), FALSE);

  return self->paused;
}

void
rd_autoplay_set_paused (RdAutoplay *self, gboolean paused)
{
  g_return_if_fail (RD_IS_AUTOPLAY (self));

  if (self->paused == (paused && self->running))
    return;

  self->paused = !self->paused;

  /* With steps to make, it is thinking already. */
  if (self->running && self->n_steps == 0)
    think_now (self);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PAUSED]);
}

void
rd_autoplay_step (RdAutoplay *self)
{
  g_return_if_fail (RD_IS_AUTOPLAY (self));

  if (!self->running)
    return;

  if (self->n_steps++ == 0)
    think_now (self);

  rd_autoplay_set_paused (self, TRUE);
}

guint
rd_autoplay_get_millis (RdAutoplay *self)
{
  g_return_val_if_fail (RD_IS_AUTOPLAY (self), 0);

  return 1000 / self->speed;
}

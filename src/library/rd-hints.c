#include "library/rd-hints.h"

#include "library/rd-advisor.h"

struct _RdHints
{
  GObject parent_instance;

  RdSession *session;
  RdJobQueue *jobs;
  RdAdvisor *advisor;

  RdGame *shown;
  RdGame *original;
  GSignalGroup *game_signals;
  gboolean counted; /* the position on show has had its hint */
};

G_DEFINE_FINAL_TYPE (RdHints, rd_hints, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SESSION,
  PROP_JOBS,
  N_PROPS,
};

enum
{
  SIGNAL_HINTED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
count (RdHints *self)
{
  if (self->original == NULL)
    rd_session_count_hint (self->session, self->shown);
  else if (!rd_game_is_finished (self->original))
    {
      rd_session_count_hint (self->session, self->original);
      rd_game_count_hint (self->shown); /* for a branch to inherit */
    }
}

static void
advised_cb (RdHints *self, const RdAdvice *advice)
{
  if (!self->counted)
    count (self);

  self->counted = TRUE;
  g_signal_emit (self, signals[SIGNAL_HINTED], 0, self->shown, advice);
}

static void
position_changed_cb (RdHints *self)
{
  self->counted = FALSE;
}

static void
rd_hints_constructed (GObject *object)
{
  RdHints *self = RD_HINTS (object);

  G_OBJECT_CLASS (rd_hints_parent_class)->constructed (object);

  self->advisor = rd_advisor_new (self->jobs);
  g_signal_connect_object (self->advisor, "advised", G_CALLBACK (advised_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::game", G_CALLBACK (rd_hints_cancel), self,
                           G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (position_changed_cb), self);
}

static void
rd_hints_dispose (GObject *object)
{
  RdHints *self = RD_HINTS (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->shown);
  g_clear_object (&self->original);
  g_clear_object (&self->advisor);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_hints_parent_class)->dispose (object);
}

static void
rd_hints_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdHints *self = RD_HINTS (object);

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_hints_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdHints *self = RD_HINTS (object);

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
rd_hints_class_init (RdHintsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_hints_constructed;
  object_class->dispose = rd_hints_dispose;
  object_class->get_property = rd_hints_get_property;
  object_class->set_property = rd_hints_set_property;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOB_QUEUE,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_HINTED] = g_signal_new ("hinted", RD_TYPE_HINTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 2, RD_TYPE_GAME, G_TYPE_POINTER);
}

static void
rd_hints_init (RdHints *self)
{
}

RdHints *
rd_hints_new (RdSession *session, RdJobQueue *jobs)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);
  g_return_val_if_fail (RD_IS_JOB_QUEUE (jobs), NULL);

  return g_object_new (RD_TYPE_HINTS, "session", session, "jobs", jobs, NULL);
}

void
rd_hints_ask (RdHints *self, RdGame *shown, RdGame *original)
{
  g_return_if_fail (RD_IS_HINTS (self));

  if (g_set_object (&self->shown, shown))
    position_changed_cb (self);

  g_set_object (&self->original, original);
  g_signal_group_set_target (self->game_signals, shown);
  rd_advisor_ask (self->advisor, shown);
}

void
rd_hints_cancel (RdHints *self)
{
  g_return_if_fail (RD_IS_HINTS (self));

  rd_advisor_cancel (self->advisor);
}

#include "library/coaching/rd-hints.h"

#include "library/coaching/rd-advisor.h"

struct _RdHints
{
  GObject parent_instance;

  RdSession *session;
  RdJobs *jobs;
  RdAdvisor advisor;

  RdGame *shown;
  RdGame *original;
  GSignalGroup *game_signals;
  gboolean counted; /* the position on show has had its hint */
};

G_DEFINE_FINAL_TYPE (RdHints, rd_hints, G_TYPE_OBJECT)

static guint hinted_signal;

static gboolean
count (RdHints *self)
{
  if (self->counted || (self->original != NULL && rd_game_is_finished (self->original)))
    return FALSE;

  self->counted = TRUE;
  rd_session_count_hint (self->session, self->original != NULL ? self->original : self->shown);

  if (self->original != NULL)
    rd_game_count_hint (self->shown); /* for a branch to inherit */

  return TRUE;
}

static void
advised_cb (gpointer owner, const RdAdvice *advice)
{
  RdHints *self = owner;

  if (advice == NULL)
    return;

  count (self);
  g_signal_emit (self, hinted_signal, 0, self->shown, advice);
}

static void
position_changed_cb (RdHints *self)
{
  self->counted = FALSE;
  rd_advisor_cancel (&self->advisor);
}

static void
turn_to (RdHints *self, RdGame *shown, RdGame *original)
{
  if (g_set_object (&self->shown, shown))
    position_changed_cb (self);

  g_set_object (&self->original, original);
  g_signal_group_set_target (self->game_signals, shown);
}

static void
rd_hints_dispose (GObject *object)
{
  RdHints *self = RD_HINTS (object);

  rd_advisor_cancel (&self->advisor);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->shown);
  g_clear_object (&self->original);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_hints_parent_class)->dispose (object);
}

static void
rd_hints_class_init (RdHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_hints_dispose;

  hinted_signal = g_signal_new ("hinted", RD_TYPE_HINTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, RD_TYPE_GAME, G_TYPE_POINTER);
}

static void
rd_hints_init (RdHints *self)
{
  self->advisor = (RdAdvisor){ .answer = advised_cb, .owner = self };
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (position_changed_cb), self);
}

RdHints *
rd_hints_new (RdSession *session, RdJobs *jobs)
{
  RdHints *self = g_object_new (RD_TYPE_HINTS, NULL);

  self->session = g_object_ref (session);
  self->jobs = g_object_ref (jobs);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (rd_hints_cancel), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rd_hints_ask (RdHints *self, RdGame *shown, RdGame *original)
{
  g_return_if_fail (RD_IS_HINTS (self));

  turn_to (self, shown, original);
  rd_advisor_ask (&self->advisor, self->jobs, shown);
}

void
rd_hints_cancel (RdHints *self)
{
  g_return_if_fail (RD_IS_HINTS (self));

  rd_advisor_cancel (&self->advisor);
}

gboolean
rd_hints_count (RdHints *self, RdGame *shown, RdGame *original)
{
  g_return_val_if_fail (RD_IS_HINTS (self), FALSE);

  turn_to (self, shown, original);

  return count (self);
}

#include "library/rd-milestones.h"

struct _RdMilestones
{
  GObject parent_instance;

  GSignalGroup *game_signals;
  RdTile best; /* that the game has held */
};

G_DEFINE_FINAL_TYPE (RdMilestones, rd_milestones, G_TYPE_OBJECT)

enum
{
  PROP_SESSION = 1,
};

static guint reached_signal;

static void
bind_cb (RdMilestones *self, RdGame *game)
{
  self->best = rd_board_best_tile (&rd_history_get_end (rd_game_get_history (game))->board);

  if (rd_game_get_facts (game)->celebrated)
    self->best = MAX (self->best, RD_TILE_WINNING);
}

static void
stepped_cb (RdGame *game, const RdStep *step, RdMilestones *self)
{
  const RdTile best = rd_board_best_tile (&step->after);

  if (best <= self->best)
    return;

  self->best = best;

  if (rd_board_has_goal (&step->after))
    g_signal_emit (self, reached_signal, 0, (guint) best);
}

static void
rd_milestones_dispose (GObject *object)
{
  g_clear_object (&RD_MILESTONES (object)->game_signals);

  G_OBJECT_CLASS (rd_milestones_parent_class)->dispose (object);
}

static void
rd_milestones_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_SESSION)
    g_object_bind_property (g_value_get_object (value), "game",
                            RD_MILESTONES (object)->game_signals, "target", G_BINDING_SYNC_CREATE);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_milestones_class_init (RdMilestonesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_milestones_dispose;
  object_class->set_property = rd_milestones_set_property;

  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, RD_TYPE_SESSION,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  reached_signal = g_signal_new ("reached", RD_TYPE_MILESTONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_milestones_init (RdMilestones *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (bind_cb), self);
  g_signal_group_connect_after (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
}

RdMilestones *
rd_milestones_new (RdSession *session)
{
  g_return_val_if_fail (RD_IS_SESSION (session), NULL);

  return g_object_new (RD_TYPE_MILESTONES, "session", session, NULL);
}

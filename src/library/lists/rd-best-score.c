#include "library/lists/rd-best-score.h"

struct _RdBestScore
{
  GObject parent_instance;

  RdSession *session;
  GSignalGroup *game_signals;

  guint64 rival; /* the best score of the other games */
  guint64 own;   /* the best that this game has ranked with, on any line */
  guint64 score;
  gboolean record;
  gboolean just_beaten; /* by the move that is being announced */
  guint64 record_family;
};

G_DEFINE_FINAL_TYPE (RdBestScore, rd_best_score, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_SCORE,
  PROP_RECORD,
  N_PROPS,
};

enum
{
  SIGNAL_BEATEN,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
compare (RdBestScore *self, RdGame *game)
{
  /* It is taken from memory, as it may not have been saved. */
  if (rd_game_get_facts (game)->ranked)
    self->own = MAX (self->own, rd_history_get_end (rd_game_get_history (game))->score);

  if (self->score != MAX (self->own, self->rival))
    {
      self->score = MAX (self->own, self->rival);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SCORE]);
    }

  if (self->record != (self->own > self->rival && self->rival > 0))
    {
      self->record = !self->record;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RECORD]);
    }
}

static void
game_changed_cb (RdBestScore *self, RdGame *game)
{
  const gboolean was_record = self->record;

  compare (self, game);
  self->just_beaten = self->record && !was_record;
}

/* After the views have shown the move. */
static void
stepped_cb (RdGame *game, const RdStep *step, RdBestScore *self)
{
  if (!step->backward && self->own > self->rival)
    self->record_family = rd_game_get_facts (game)->family;

  if (self->just_beaten)
    g_signal_emit (self, signals[SIGNAL_BEATEN], 0);
}

static void
rd_best_score_dispose (GObject *object)
{
  RdBestScore *self = RD_BEST_SCORE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_best_score_parent_class)->dispose (object);
}

static void
rd_best_score_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdBestScore *self = RD_BEST_SCORE (object);

  switch (prop_id)
    {
    case PROP_SCORE:
      g_value_set_uint64 (value, self->score);
      break;
    case PROP_RECORD:
      g_value_set_boolean (value, self->record);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_best_score_class_init (RdBestScoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_best_score_dispose;
  object_class->get_property = rd_best_score_get_property;

  props[PROP_SCORE] = g_param_spec_uint64 ("score", NULL, NULL, 0, G_MAXUINT64, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_RECORD] = g_param_spec_boolean ("record", NULL, NULL, FALSE,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_BEATEN] = g_signal_new ("beaten", RD_TYPE_BEST_SCORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_best_score_init (RdBestScore *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (rd_best_score_reload), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (game_changed_cb),
                                  self);
  g_signal_group_connect_after (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
}

RdBestScore *
rd_best_score_new (RdSession *session)
{
  RdBestScore *self = g_object_new (RD_TYPE_BEST_SCORE, NULL);

  self->session = g_object_ref (session);
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "branched", G_CALLBACK (rd_best_score_reload), self,
                           G_CONNECT_SWAPPED);

  return self;
}

guint64
rd_best_score_get_score (RdBestScore *self)
{
  g_return_val_if_fail (RD_IS_BEST_SCORE (self), 0);

  return self->score;
}

guint64
rd_best_score_get_former (RdBestScore *self)
{
  g_return_val_if_fail (RD_IS_BEST_SCORE (self), 0);

  return self->rival;
}

gboolean
rd_best_score_get_record (RdBestScore *self)
{
  g_return_val_if_fail (RD_IS_BEST_SCORE (self), FALSE);

  return self->record;
}

guint64
rd_best_score_get_record_family (RdBestScore *self)
{
  g_return_val_if_fail (RD_IS_BEST_SCORE (self), 0);

  return self->record_family;
}

void
rd_best_score_reload (RdBestScore *self)
{
  g_autoptr (GArray) top = NULL;
  RdGame *game;

  g_return_if_fail (RD_IS_BEST_SCORE (self));

  game = rd_session_get_game (self->session);

  if (game == NULL)
    return;

  top = rd_store_rank (rd_session_get_store (self->session),
                       &(RdRanking){ .rules = rd_game_get_rules (game) }, 2, NULL);
  self->rival = 0;
  self->own = 0;

  for (guint i = 0; top != NULL && i < top->len; i++)
    {
      const RdSummary *other = &g_array_index (top, RdSummary, i);
      const gint64 id = rd_game_get_receipt (game)->id;

      if (other->id == id || (id != 0 && other->record_of == id))
        self->own = other->at_end.score;
      else
        self->rival = MAX (self->rival, other->at_end.score);
    }

  compare (self, game);
}

#include "model/rd-playback.h"

#define FRAME_MILLIS 16

/* Bounds on a recorded interval, and the stand-in for a missing one. */
#define SHORTEST_MILLIS 20
#define LONGEST_MILLIS 1500
#define UNKNOWN_MILLIS 250

struct _RdPlayback
{
  GObject parent_instance;

  RdGame *game;
  guint speed;
  gboolean playing;

  double waited; /* milliseconds toward the next move */
  gint64 last_tick;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (RdPlayback, rd_playback, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static double
interval_at (const RdPlayback *self, guint index)
{
  guint32 millis = RD_MILLIS_UNKNOWN;

  if (self->speed != RD_SPEED_RECORDED)
    return 1000.0 / self->speed;

  if (index < rd_game_get_length (self->game))
    millis = rd_history_get_move (rd_game_get_history (self->game), index)->millis;

  return millis == RD_MILLIS_UNKNOWN ? UNKNOWN_MILLIS
                                     : CLAMP (millis, SHORTEST_MILLIS, LONGEST_MILLIS);
}

double
rd_playback_get_interval (RdPlayback *self)
{
  g_return_val_if_fail (RD_IS_PLAYBACK (self), 0);

  return interval_at (self, rd_game_get_cursor (self->game));
}

static void
tick_cb (gpointer user_data)
{
  RdPlayback *self = user_data;

  self->tick_id = 0;
  rd_playback_advance (self, (double) (g_get_monotonic_time () - self->last_tick) / 1000);
}

static void
schedule (RdPlayback *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);

  if (self->playing)
    {
      const double due = rd_playback_get_interval (self) - self->waited;

      self->last_tick = g_get_monotonic_time ();
      self->tick_id = g_timeout_add_once ((guint) MAX (due + 1, FRAME_MILLIS), tick_cb, self);
    }
}

void
rd_playback_advance (RdPlayback *self, double millis)
{
  g_return_if_fail (RD_IS_PLAYBACK (self));

  const guint length = rd_game_get_length (self->game);
  guint cursor = rd_game_get_cursor (self->game);

  self->waited += millis;

  while (cursor < length && self->waited >= interval_at (self, cursor))
    self->waited -= interval_at (self, cursor++);

  schedule (self);
  rd_game_seek (self->game, cursor);

  if (cursor == length)
    rd_playback_set_playing (self, FALSE);
}

gboolean
rd_playback_get_playing (RdPlayback *self)
{
  g_return_val_if_fail (RD_IS_PLAYBACK (self), FALSE);

  return self->playing;
}

void
rd_playback_set_playing (RdPlayback *self, gboolean playing)
{
  g_return_if_fail (RD_IS_PLAYBACK (self));

  playing = playing && self->game != NULL && rd_game_get_length (self->game) > 0;

  if (playing == self->playing)
    return;

  if (playing && rd_game_get_cursor (self->game) == rd_game_get_length (self->game))
    rd_game_seek (self->game, 0);

  self->playing = playing;
  self->waited = 0;
  schedule (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

void
rd_playback_set_game (RdPlayback *self, RdGame *game)
{
  g_return_if_fail (RD_IS_PLAYBACK (self));

  rd_playback_set_playing (self, FALSE);
  g_set_object (&self->game, game);
}

static void
rd_playback_finalize (GObject *object)
{
  RdPlayback *self = RD_PLAYBACK (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rd_playback_parent_class)->finalize (object);
}

static void
rd_playback_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdPlayback *self = RD_PLAYBACK (object);

  switch (prop_id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_uint (value, self->speed);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_playback_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdPlayback *self = RD_PLAYBACK (object);

  switch (prop_id)
    {
    case PROP_PLAYING:
      rd_playback_set_playing (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_uint (value);
      self->waited = 0;
      schedule (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_playback_class_init (RdPlaybackClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_playback_finalize;
  object_class->get_property = rd_playback_get_property;
  object_class->set_property = rd_playback_set_property;

  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                              flags | G_PARAM_EXPLICIT_NOTIFY);
  props[PROP_SPEED] = g_param_spec_uint ("speed", NULL, NULL, 0, 10000, RD_SPEED_RECORDED, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_playback_init (RdPlayback *self)
{
}

RdPlayback *
rd_playback_new (void)
{
  return g_object_new (RD_TYPE_PLAYBACK, NULL);
}

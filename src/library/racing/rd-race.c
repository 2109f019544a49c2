#include "library/racing/rd-race.h"

#include "library/session/rd-load.h"
#include "store/games/rd-store-deals.h"

#include <glib/gi18n.h>

/* A rival that is quicker than this makes several moves at once. */
#define SHORTEST_TICK_MILLIS 50

struct _RdRace
{
  GObject parent_instance;

  RdSession *session;
  RdJobs *jobs;
  GSignalGroup *game_signals;

  RdGame *rival;
  RdGame *challenged; /* the rival of a race that is being started */
  GCancellable *loading;
  guint64 best_attempt;

  guint tick_id;
};

G_DEFINE_FINAL_TYPE (RdRace, rd_race, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_RIVAL,
  N_PROPS,
};

enum
{
  SIGNAL_TICKED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

/* A race's clock starts with the first move, whatever time that move has. */
static guint64
measure_race_time (const RdHistory *history, guint n_moves)
{
  return rd_history_millis_at (history, n_moves) - rd_history_millis_at (history, MIN (n_moves, 1));
}

gboolean
rd_race_check_rival (RdGame *rival, GError **error)
{
  g_return_val_if_fail (RD_IS_GAME (rival), FALSE);

  const guint length = rd_game_get_length (rival);

  if (measure_race_time (rd_game_get_history (rival), length) > 0 &&
      rd_history_count_untimed (rd_game_get_history (rival)) <= length / 2)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       length < 2 ? _ ("This game is too short to race")
                                  : _ ("Only a timed game can be raced. Moves by the coach, by a "
                                       "script or from some files have no times."));

  return FALSE;
}

static RdGame *
get_game (const RdRace *self)
{
  return rd_session_get_game (self->session);
}

static void update (RdRace *self);

static void
tick_cb (gpointer user_data)
{
  RdRace *self = user_data;

  self->tick_id = 0;

  /* The player's clock stops by itself there. */
  if (rd_session_get_pause_millis (self->session) >= RD_LONGEST_PAUSE_MILLIS)
    rd_session_set_paused (self->session, TRUE);

  update (self);
}

/* Wakes for the rival's next move, or else for the clock's next second. */
static void
schedule_tick (RdRace *self, guint64 now)
{
  const guint cursor = rd_game_get_cursor (self->rival);
  guint64 wait = 1000 - now % 1000;

  if (cursor < rd_game_get_length (self->rival))
    wait = MIN (wait, measure_race_time (rd_game_get_history (self->rival), cursor + 1) - now);

  self->tick_id = g_timeout_add_once ((guint) MAX (wait, SHORTEST_TICK_MILLIS), tick_cb, self);
}

/* Once the player's game is over, the rival goes to its own end. */
static void
update (RdRace *self)
{
  gboolean under_way;
  guint64 now;

  g_clear_handle_id (&self->tick_id, g_source_remove);

  if (self->rival == NULL)
    return;

  now = rd_race_get_millis (self);
  under_way = rd_game_get_cursor (get_game (self)) > 0 && !rd_game_is_over (get_game (self));

  if (under_way)
    rd_game_seek (self->rival, rd_history_count_within (rd_game_get_history (self->rival),
                                                        measure_race_time, now));
  else
    rd_game_seek (self->rival,
                  rd_game_is_over (get_game (self)) ? rd_game_get_length (self->rival) : 0);

  if (under_way && !rd_session_get_paused (self->session))
    schedule_tick (self, now);

  g_signal_emit (self, signals[SIGNAL_TICKED], 0);
}

/* @rival may be NULL. */
static void
set_rival (RdRace *self, RdGame *rival)
{
  g_autoptr (RdGame) copy = rival != NULL ? rd_game_copy (rival) : NULL;

  if (!g_set_object (&self->rival, copy))
    return;

  if (rival != NULL)
    self->best_attempt = rd_store_get_best_attempt (rd_session_get_store (self->session),
                                                    &rd_game_get_facts (get_game (self))->rival,
                                                    rd_game_get_receipt (get_game (self))->id);

  update (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RIVAL]);
}

static guint64
measure_score (const RdHistory *history, guint n_moves)
{
  return rd_history_position_at (history, n_moves).score;
}

/* A rival that has played on since is raced as far as it had got. The caller owns the result. */
static RdGame *
cut_to_score (RdGame *rival, guint64 score)
{
  const RdHistory *history = rd_game_get_history (rival);
  const guint length = rd_history_count_within (history, measure_score, score);

  return rd_game_new_full (rd_history_copy (history, length), rd_game_get_facts (rival), 0);
}

static void
loaded_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdRace) self = user_data;
  g_autoptr (RdGame) loaded = rd_load_finish (RD_JOBS (jobs), result, NULL);
  g_autoptr (RdGame) rival = NULL;

  if (loaded == NULL)
    return;

  rival = cut_to_score (loaded, rd_game_get_facts (get_game (self))->rival.score);
  set_rival (self, rival);
}

static void
stop_loading (RdRace *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static gboolean
is_raced (const RdRace *self, RdGame *rival)
{
  const RdRival *key;

  if (rival == NULL || get_game (self) == NULL)
    return FALSE;

  key = &rd_game_get_facts (get_game (self))->rival;

  return key->family == rd_game_get_facts (rival)->family &&
         key->identity == rd_game_get_facts (rival)->identity &&
         key->score == rd_history_get_end (rd_game_get_history (rival))->score;
}

static void
game_changed_cb (RdRace *self)
{
  RdGame *known = self->challenged != NULL ? self->challenged : self->rival;

  stop_loading (self);
  g_signal_group_set_target (self->game_signals, get_game (self));
  set_rival (self, is_raced (self, known) ? known : NULL);
  rd_race_reload (self);
}

/* A pause may be heard of before the new game that it comes with. */
static void
paused_changed_cb (RdRace *self)
{
  g_autoptr (RdGame) followed = g_signal_group_dup_target (self->game_signals);

  if (followed == get_game (self))
    update (self);
}

static void
rd_race_dispose (GObject *object)
{
  RdRace *self = RD_RACE (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_object (&self->loading);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->rival);
  g_clear_object (&self->session);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_race_parent_class)->dispose (object);
}

static void
rd_race_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdRace *self = RD_RACE (object);

  switch (prop_id)
    {
    case PROP_RIVAL:
      g_value_set_object (value, self->rival);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_race_class_init (RdRaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_race_dispose;
  object_class->get_property = rd_race_get_property;

  props[PROP_RIVAL] = g_param_spec_object ("rival", NULL, NULL, RD_TYPE_GAME,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_TICKED] = g_signal_new ("ticked", RD_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
}

static void
rd_race_init (RdRace *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (update), self);
}

RdRace *
rd_race_new (RdSession *session, RdJobs *jobs)
{
  RdRace *self = g_object_new (RD_TYPE_RACE, NULL);

  self->session = g_object_ref (session);
  self->jobs = g_object_ref (jobs);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::paused", G_CALLBACK (paused_changed_cb), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self);

  return self;
}

gboolean
rd_race_start (RdRace *self, RdGame *rival, GError **error)
{
  g_autoptr (RdGame) race = NULL;

  g_return_val_if_fail (RD_IS_RACE (self), FALSE);

  if (!rd_race_check_rival (rival, error))
    return FALSE;

  race = rd_game_new_race (rival);
  self->challenged = g_object_ref (rival);
  rd_session_switch (self->session, race, RD_SWITCH_RACE);
  g_clear_object (&self->challenged);

  return TRUE;
}

void
rd_race_reload (RdRace *self)
{
  const RdFacts *facts;
  gint64 id;

  g_return_if_fail (RD_IS_RACE (self));

  if (self->rival != NULL || get_game (self) == NULL)
    return;

  facts = rd_game_get_facts (get_game (self));
  id = rd_facts_are_of_race (facts)
           ? rd_store_find_rival (rd_session_get_store (self->session), &facts->rival)
           : 0;

  if (id == 0)
    return;

  stop_loading (self);
  self->loading = g_cancellable_new ();
  rd_load_async (self->jobs, id, self->loading, loaded_cb, g_object_ref (self));
}

RdGame *
rd_race_get_rival (RdRace *self)
{
  g_return_val_if_fail (RD_IS_RACE (self), NULL);

  return self->rival;
}

guint64
rd_race_get_millis (RdRace *self)
{
  g_return_val_if_fail (RD_IS_RACE (self), 0);

  RdGame *game = get_game (self);

  return measure_race_time (rd_game_get_history (game), rd_game_get_cursor (game)) +
         (rd_game_is_over (game) ? 0 : rd_session_get_pause_millis (self->session));
}

RdOutcome
rd_race_get_outcome (RdRace *self)
{
  g_return_val_if_fail (RD_IS_RACE (self), RD_OUTCOME_OPEN);

  const guint64 own = rd_game_get_position (get_game (self))->score;
  const guint64 rival = rd_history_get_end (rd_game_get_history (self->rival))->score;

  if (own > rival)
    return RD_OUTCOME_WON;

  if (!rd_game_is_over (get_game (self)))
    return RD_OUTCOME_OPEN;

  return own < rival ? RD_OUTCOME_LOST : RD_OUTCOME_TIED;
}

guint64
rd_race_get_best_attempt (RdRace *self)
{
  g_return_val_if_fail (RD_IS_RACE (self), 0);

  return self->best_attempt;
}

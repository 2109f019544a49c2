#include "library/rd-replay.h"

#include "coach/rd-steady-player.h"
#include "library/rd-reviewer.h"

struct _RdReplay
{
  GObject parent_instance;

  RdLibrary *library;
  RdGame *original;
  RdGame *game;

  RdReviewer *reviewer; /* NULL unless reviewing */
};

G_DEFINE_FINAL_TYPE (RdReplay, rd_replay, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ORIGINAL,
  PROP_REVIEWING,
  N_PROPS,
};

enum
{
  SIGNAL_REVIEWED,
  SIGNAL_OUTLOOK_CHANGED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
found_cb (RdReplay *self)
{
  g_signal_emit (self, signals[SIGNAL_REVIEWED], 0);
}

static void
estimated_cb (RdReplay *self)
{
  g_signal_emit (self, signals[SIGNAL_OUTLOOK_CHANGED], 0);
}

static void
cancelled_cb (RdReplay *self)
{
  rd_replay_set_reviewing (self, FALSE);
}

static void
start_review (RdReplay *self)
{
  self->reviewer = rd_reviewer_new ();
  g_signal_connect_swapped (self->reviewer, "found", G_CALLBACK (found_cb), self);
  g_signal_connect_swapped (self->reviewer, "estimated", G_CALLBACK (estimated_cb), self);
  g_signal_connect_swapped (self->reviewer, "cancelled", G_CALLBACK (cancelled_cb), self);
  rd_reviewer_start (self->reviewer, rd_library_get_jobs (self->library), self->game);
}

static void
stop_review (RdReplay *self)
{
  if (self->reviewer == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->reviewer, self);
  rd_reviewer_cancel (self->reviewer);
  g_clear_object (&self->reviewer);
}

static void
rd_replay_constructed (GObject *object)
{
  RdReplay *self = RD_REPLAY (object);

  G_OBJECT_CLASS (rd_replay_parent_class)->constructed (object);

  self->game = rd_game_copy (self->original);
  rd_game_seek (self->game, 0);
}

static void
rd_replay_dispose (GObject *object)
{
  RdReplay *self = RD_REPLAY (object);

  stop_review (self);
  g_clear_object (&self->game);
  g_clear_object (&self->original);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_replay_parent_class)->dispose (object);
}

static void
rd_replay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdReplay *self = RD_REPLAY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ORIGINAL:
      g_value_set_object (value, self->original);
      break;
    case PROP_REVIEWING:
      g_value_set_boolean (value, rd_replay_get_reviewing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_replay_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdReplay *self = RD_REPLAY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ORIGINAL:
      self->original = g_value_dup_object (value);
      break;
    case PROP_REVIEWING:
      rd_replay_set_reviewing (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_replay_class_init (RdReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_replay_constructed;
  object_class->dispose = rd_replay_dispose;
  object_class->get_property = rd_replay_get_property;
  object_class->set_property = rd_replay_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ORIGINAL] = g_param_spec_object ("original", NULL, NULL, RD_TYPE_GAME,
                                              G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                  G_PARAM_STATIC_STRINGS);
  props[PROP_REVIEWING] = g_param_spec_boolean ("reviewing", NULL, NULL, FALSE,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                    G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_REVIEWED] = g_signal_new ("reviewed", RD_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OUTLOOK_CHANGED] = g_signal_new (
      "outlook-changed", RD_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_replay_init (RdReplay *self)
{
}

RdReplay *
rd_replay_new (RdLibrary *library, RdGame *original)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (RD_IS_GAME (original), NULL);

  return g_object_new (RD_TYPE_REPLAY, "library", library, "original", original, NULL);
}

RdGame *
rd_replay_get_original (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->original;
}

RdGame *
rd_replay_get_game (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->game;
}

gboolean
rd_replay_get_reviewing (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  return self->reviewer != NULL;
}

void
rd_replay_set_reviewing (RdReplay *self, gboolean reviewing)
{
  g_return_if_fail (RD_IS_REPLAY (self));

  if (!!reviewing == rd_replay_get_reviewing (self))
    return;

  if (reviewing)
    start_review (self);
  else
    stop_review (self);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_REVIEWING]);
}

const RdFindings *
rd_replay_get_findings (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->reviewer != NULL ? rd_reviewer_get_findings (self->reviewer) : NULL;
}

const GArray *
rd_replay_get_outlook (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->reviewer != NULL ? rd_reviewer_get_outlook (self->reviewer) : NULL;
}

gboolean
rd_replay_get_last_good (RdReplay *self, guint *n_moves)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  return self->reviewer != NULL && rd_reviewer_get_last_good (self->reviewer, n_moves);
}

gboolean
rd_replay_is_at_last_good (RdReplay *self)
{
  guint last_good;

  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  return rd_replay_get_last_good (self, &last_good) && last_good == rd_game_get_cursor (self->game);
}

/* NULL past the last one. */
static const RdMistake *
get_mistake (RdReplay *self, guint index)
{
  const RdFindings *findings = rd_replay_get_findings (self);

  return findings != NULL && index < findings->mistakes->len
             ? &g_array_index (findings->mistakes, RdMistake, index)
             : NULL;
}

const RdMistake *
rd_replay_get_costliest_mistake (RdReplay *self)
{
  const RdMistake *costliest = NULL;
  const RdMistake *mistake;

  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  for (guint i = 0; (mistake = get_mistake (self, i)) != NULL; i++)
    if (costliest == NULL || mistake->loss >= costliest->loss)
      costliest = mistake;

  return costliest;
}

const RdMistake *
rd_replay_get_current_mistake (RdReplay *self)
{
  const RdMistake *mistake;

  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  for (guint i = 0; (mistake = get_mistake (self, i)) != NULL; i++)
    if (mistake->move == rd_game_get_cursor (self->game) + 1)
      return mistake;

  return NULL;
}

const RdCost *
rd_replay_get_current_cost (RdReplay *self)
{
  const RdFindings *findings;

  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  findings = rd_replay_get_findings (self);

  return findings != NULL && rd_game_get_cursor (self->game) < findings->costs->len
             ? &g_array_index (findings->costs, RdCost, rd_game_get_cursor (self->game))
             : NULL;
}

const RdOutlookPoint *
rd_replay_get_current_outlook (RdReplay *self)
{
  const RdOutlookPoint *nearest = NULL;
  const GArray *outlook;
  gint64 cursor;
  RdTile goal;

  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  outlook = rd_replay_get_outlook (self);
  cursor = rd_game_get_cursor (self->game);
  goal = rd_steady_player_get_goal (&rd_game_get_position (self->game)->board);

  for (guint i = 0; outlook != NULL && i < outlook->len; i++)
    {
      const RdOutlookPoint *point = &g_array_index (outlook, RdOutlookPoint, i);

      if (point->tile == goal &&
          (nearest == NULL || ABS (point->move - cursor) < ABS (nearest->move - cursor)))
        nearest = point;
    }

  return nearest != NULL && nearest->chance >= 0 ? nearest : NULL;
}

/* Lowers @nearest to the number of moves from the cursor to @stop, if that lies on the right side.
 */
static void
measure_stop (RdReplay *self, gboolean after, guint stop, guint *nearest)
{
  const guint cursor = rd_game_get_cursor (self->game);

  if (after ? stop > cursor : stop < cursor)
    *nearest = MIN (*nearest, after ? stop - cursor : cursor - stop);
}

gboolean
rd_replay_find_stop (RdReplay *self, gboolean after, guint *n_moves)
{
  const RdMistake *mistake;
  guint distance = G_MAXUINT;
  guint last_good;

  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  for (guint i = 0; (mistake = get_mistake (self, i)) != NULL; i++)
    measure_stop (self, after, mistake->move - 1, &distance);

  if (rd_replay_get_last_good (self, &last_good))
    measure_stop (self, after, last_good, &distance);

  if (distance == G_MAXUINT)
    return FALSE;

  *n_moves = after ? rd_game_get_cursor (self->game) + distance
                   : rd_game_get_cursor (self->game) - distance;

  return TRUE;
}

void
rd_replay_ask_hint (RdReplay *self)
{
  g_return_if_fail (RD_IS_REPLAY (self));

  rd_hints_ask (rd_library_get_hints (self->library), self->game, self->original);
}

/* The game as the library lists it now, with an id of 0 if it does not. If this is the replay of a
 * high score that was undone, that is the game which went on. */
static RdSummary
find_listed (const RdReplay *self)
{
  const RdFacts *facts = rd_game_get_facts (self->original);
  g_autoptr (GArray)
      family = rd_store_list_family (rd_library_get_store (self->library), facts->family, NULL);

  for (guint i = 0; family != NULL && i < family->len; i++)
    if (g_array_index (family, RdSummary, i).facts.identity == facts->identity)
      return g_array_index (family, RdSummary, i);

  return (RdSummary){ 0 };
}

void
rd_replay_branch (RdReplay *self)
{
  g_autoptr (RdGame) branch = NULL;
  RdSummary parent;

  g_return_if_fail (RD_IS_REPLAY (self));

  if (rd_game_is_over (self->game))
    return;

  parent = find_listed (self);
  branch = rd_game_branch (self->game);
  rd_game_inherit_help (branch, &parent.facts);
  rd_session_switch (rd_library_get_session (self->library), branch, RD_SWITCH_BRANCH);
}

/* False for a deleted game, and for a high score that its game has undone. */
static gboolean
can_be_continued (const RdReplay *self)
{
  return self->original == rd_session_get_game (rd_library_get_session (self->library)) ||
         find_listed (self).id == rd_game_get_receipt (self->original)->id;
}

void
rd_replay_play_on (RdReplay *self)
{
  g_return_if_fail (RD_IS_REPLAY (self));

  RdSession *session = rd_library_get_session (self->library);
  const guint cursor = rd_game_get_cursor (self->game);

  if (rd_game_get_facts (self->original)->ranked && !rd_game_is_over (self->game) &&
      cursor == rd_game_get_length (self->original) &&
      cursor == rd_game_get_cursor (self->original) && can_be_continued (self))
    rd_session_switch (session, self->original, RD_SWITCH_CONTINUE);
  else
    rd_replay_branch (self);
}

void
rd_replay_try_again (RdReplay *self)
{
  guint last_good;

  g_return_if_fail (RD_IS_REPLAY (self));

  if (!rd_replay_get_last_good (self, &last_good))
    return;

  rd_game_seek (self->game, last_good);
  rd_replay_branch (self);
}

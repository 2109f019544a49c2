#include "library/coaching/rd-replay.h"

#include "coach/review/rd-review.h"
#include "coach/review/rd-steady-player.h"
#include "library/lists/rd-standing.h"
#include "store/games/rd-store-deals.h"

#include <glib/gi18n.h>

struct _RdReplay
{
  GObject parent_instance;

  RdLibrary *library;
  RdGame *original;
  RdGame *game;

  GCancellable *reviewing; /* NULL unless it is */
  RdReview review;
  GArray *drills;
};

/* One step of the review. */
typedef struct
{
  RdGame *game; /* the replay's copy, whose moves and odds never change */
  RdReview review;
  GArray *drills; /* to fill in, or NULL */
} Step;

G_DEFINE_FINAL_TYPE (RdReplay, rd_replay, G_TYPE_OBJECT)

enum
{
  PROP_0,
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
step_free (gpointer data)
{
  Step *step = data;

  rd_review_clear (&step->review);
  g_clear_pointer (&step->drills, g_array_unref);
  g_object_unref (step->game);
  g_free (step);
}

static gboolean
review_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Step *step = data;

  if (step->drills != NULL)
    rd_training_add_drills (step->drills, step->game, &step->review.findings);

  return rd_review_advance (&step->review, rd_game_get_history (step->game),
                            rd_game_get_facts (step->game)->odds, progress, error);
}

static void advance_review (RdReplay *self);

static void
advanced_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  const Step *step = g_task_get_task_data (G_TASK (result));
  RdReplay *self = user_data;
  gboolean is_first;

  /* Then the replay may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  is_first = self->review.outlook == NULL;
  rd_review_clear (&self->review);
  self->review = rd_review_copy (&step->review);

  if (step->drills != NULL)
    self->drills = g_array_ref (step->drills);

  if (!self->review.complete)
    advance_review (self);

  g_signal_emit (self, signals[is_first ? SIGNAL_REVIEWED : SIGNAL_OUTLOOK_CHANGED], 0);
}

static void
advance_review (RdReplay *self)
{
  static const RdJobKind first = { N_ ("Reviewing…"), RD_JOB_DISPOSABLE, review_work };
  static const RdJobKind later = { NULL, RD_JOB_DISPOSABLE, review_work };
  const gboolean wants_drills = self->review.outlook != NULL && self->drills == NULL;
  const Step step = { g_object_ref (self->game), rd_review_copy (&self->review),
                      wants_drills ? g_array_new (FALSE, FALSE, sizeof (RdDrill)) : NULL };
  g_autoptr (GTask) task = g_task_new (NULL, self->reviewing, advanced_cb, self);

  g_task_set_task_data (task, g_memdup2 (&step, sizeof step), step_free);
  rd_jobs_run (rd_library_get_jobs (self->library), step.review.outlook == NULL ? &first : &later,
               task);
}

/* The player has cancelled its job. */
static void
cancelled_cb (RdReplay *self, const GCancellable *cancellable)
{
  if (cancellable == self->reviewing)
    rd_replay_set_reviewing (self, FALSE);
}

static void
start_review (RdReplay *self)
{
  self->reviewing = g_cancellable_new ();
  g_signal_connect_object (self->reviewing, "cancelled", G_CALLBACK (cancelled_cb), self,
                           G_CONNECT_SWAPPED);
  advance_review (self);
}

static void
stop_review (RdReplay *self)
{
  g_autoptr (GCancellable) cancellable = g_steal_pointer (&self->reviewing);

  g_cancellable_cancel (cancellable);
  g_clear_pointer (&self->drills, g_array_unref);
  rd_review_clear (&self->review);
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

  object_class->dispose = rd_replay_dispose;
  object_class->get_property = rd_replay_get_property;
  object_class->set_property = rd_replay_set_property;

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
  RdReplay *self = g_object_new (RD_TYPE_REPLAY, NULL);

  self->library = g_object_ref (library);
  self->original = g_object_ref (original);
  self->game = rd_game_copy (original);
  rd_game_seek (self->game, 0);

  return self;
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

  return self->reviewing != NULL;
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

  return self->review.outlook != NULL ? &self->review.findings : NULL;
}

const GArray *
rd_replay_get_outlook (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->review.outlook;
}

gboolean
rd_replay_get_last_good (RdReplay *self, guint *n_moves)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  *n_moves = self->review.last_good;

  return self->review.has_last_good;
}

gboolean
rd_replay_is_at_last_good (RdReplay *self)
{
  guint last_good;

  g_return_val_if_fail (RD_IS_REPLAY (self), FALSE);

  return rd_replay_get_last_good (self, &last_good) && last_good == rd_game_get_cursor (self->game);
}

gboolean
rd_replay_is_at_lost_corner (RdReplay *self)
{
  const RdFindings *findings = rd_replay_get_findings (self);

  return findings != NULL && findings->lost_corner.move == rd_game_get_cursor (self->game) + 1;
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

GArray *
rd_replay_get_drills (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), NULL);

  return self->drills;
}

const RdMistake *
rd_replay_get_current_mistake (RdReplay *self)
{
  const RdFindings *findings = rd_replay_get_findings (self);

  return findings != NULL ? rd_findings_get_mistake (findings, rd_game_get_cursor (self->game) + 1)
                          : NULL;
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

  if (self->review.findings.lost_corner.move > 0)
    measure_stop (self, after, self->review.findings.lost_corner.move - 1, &distance);

  if (rd_replay_get_last_good (self, &last_good))
    measure_stop (self, after, last_good, &distance);

  if (distance == G_MAXUINT)
    return FALSE;

  *n_moves = after ? rd_game_get_cursor (self->game) + distance
                   : rd_game_get_cursor (self->game) - distance;

  return TRUE;
}

RdTile
rd_replay_get_aim (RdReplay *self)
{
  g_return_val_if_fail (RD_IS_REPLAY (self), RD_TILE_NONE);

  return rd_replay_get_reviewing (self) && rd_game_is_finished (self->game)
             ? rd_attempt_get_aim (rd_history_get_end (rd_game_get_history (self->game)))
             : RD_TILE_NONE;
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

  return rd_store_find_listed (rd_library_get_store (self->library), facts->family,
                               facts->identity);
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

  if (rd_game_is_over (self->game) && rd_replay_get_last_good (self, &last_good))
    rd_game_seek (self->game, last_good);

  rd_replay_branch (self);
}

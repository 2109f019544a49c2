#include "library/session/rd-session.h"

#include "store/games/rd-store-deals.h"

#include <glib/gi18n.h>

struct _RdSession
{
  GObject parent_instance;

  RdStore *store;
  RdRules rules;

  RdGame *game;
  GSignalGroup *game_signals;
  RdGame *previous;
  GTimer *clock; /* the playing time since the last move */
  gboolean paused;
  gboolean away;
  gboolean scripted;

  /* What the next save does about the current game. Visiting leads to IF_CURRENT, leaving a
   * disposable game to DISCARD until it is saved, and anything else to PLAIN. */
  RdTakeover takeover;
  gint64 former;

  GPtrArray *unsaved;
  RdOrder order;
};

/* A save in the background. Its work touches all but the games. */
typedef struct
{
  GPtrArray *games;
  GPtrArray *copies;
  RdOrder order;
  RdCurrent current;
} Save;

G_DEFINE_FINAL_TYPE (RdSession, rd_session, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (RdSwitch,
                    rd_switch,
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_CONTINUE, "continue"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_BACK, "back"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_NEW_GAME, "new-game"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_BRANCH, "branch"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_POSITION, "position"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_COACH, "coach"),
                    G_DEFINE_ENUM_VALUE (RD_SWITCH_RACE, "race"))

enum
{
  PROP_0,
  PROP_GAME,
  PROP_PAUSED,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_BRANCHED,
  SIGNAL_SWITCHED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

/* A game that is waiting already keeps its place. */
static void
add_unsaved (RdSession *self, RdGame *game)
{
  guint index;

  if (self->unsaved->len == 0)
    self->order = RD_ORDER_AS_LISTED;

  if (!g_ptr_array_find (self->unsaved, game, &index))
    g_ptr_array_add (self->unsaved, g_object_ref (game));
  else if (index + 1 < self->unsaved->len)
    self->order = RD_ORDER_UNKNOWN;
}

static void
game_changed_cb (RdSession *self, RdGame *game)
{
  add_unsaved (self, game);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
stop_or_continue_clock (RdSession *self)
{
  const gboolean running = !self->paused && !self->away;

  if (running && !g_timer_is_active (self->clock))
    g_timer_continue (self->clock);
  else if (!running && g_timer_is_active (self->clock))
    g_timer_stop (self->clock);
}

static void
restart_clock (RdSession *self)
{
  g_timer_start (self->clock);
  stop_or_continue_clock (self);
}

static gint64
get_millis_since_move (const RdSession *self)
{
  return (gint64) (g_timer_elapsed (self->clock, NULL) * 1000);
}

static void
stepped_cb (RdSession *self, const RdStep *step)
{
  self->away = FALSE; /* a swipe reaches a window that has no focus */
  restart_clock (self);
  rd_session_set_paused (self, step->backward && self->paused);
}

static void
rd_session_finalize (GObject *object)
{
  RdSession *self = RD_SESSION (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->previous);
  g_clear_object (&self->store);
  g_clear_pointer (&self->clock, g_timer_destroy);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);

  G_OBJECT_CLASS (rd_session_parent_class)->finalize (object);
}

static void
rd_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdSession *self = RD_SESSION (object);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_session_class_init (RdSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_session_finalize;
  object_class->get_property = rd_session_get_property;

  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_BRANCHED] = g_signal_new ("branched", RD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SWITCHED] = g_signal_new ("switched", RD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, RD_TYPE_SWITCH);
}

static void
rd_session_init (RdSession *self)
{
  self->rules = RD_RULES_DEFAULT;
  self->clock = g_timer_new ();
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (game_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
}

RdSession *
rd_session_new (RdStore *store)
{
  RdSession *self = g_object_new (RD_TYPE_SESSION, NULL);

  self->store = g_object_ref (store);

  return self;
}

RdStore *
rd_session_get_store (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return self->store;
}

RdGame *
rd_session_get_game (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return self->game;
}

RdGame *
rd_session_get_previous (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return self->previous;
}

GPtrArray *
rd_session_get_unsaved (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return self->unsaved;
}

static gpointer
copy_game (gconstpointer game, gpointer user_data)
{
  return rd_game_copy ((RdGame *) game);
}

GPtrArray *
rd_session_copy_unsaved (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return g_ptr_array_copy (self->unsaved, copy_game, NULL);
}

void
rd_session_forget_previous (RdSession *self)
{
  g_return_if_fail (RD_IS_SESSION (self));

  g_clear_object (&self->previous);
}

void
rd_session_set_rules (RdSession *self, const RdRules *rules)
{
  g_return_if_fail (RD_IS_SESSION (self));

  self->rules = *rules;
}

RdGame *
rd_session_deal (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  return rd_game_new (&self->rules);
}

gboolean
rd_session_get_paused (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  return self->paused;
}

void
rd_session_set_paused (RdSession *self, gboolean paused)
{
  g_return_if_fail (RD_IS_SESSION (self));

  paused = paused && self->game != NULL && rd_facts_are_of_race (rd_game_get_facts (self->game)) &&
           rd_game_get_cursor (self->game) > 0 && !rd_game_is_over (self->game);

  if (self->paused == paused)
    return;

  self->paused = paused;
  stop_or_continue_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PAUSED]);
}

void
rd_session_set_away (RdSession *self, gboolean away)
{
  g_return_if_fail (RD_IS_SESSION (self));

  if (away && !self->away)
    rd_session_set_paused (self, TRUE);

  self->away = away;
  stop_or_continue_clock (self);
}

guint
rd_session_get_pause_millis (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), 0);

  if (self->game == NULL || rd_game_get_cursor (self->game) == 0)
    return 0;

  return (guint) MIN (get_millis_since_move (self), RD_LONGEST_PAUSE_MILLIS);
}

static void
set_game (RdSession *self, RdGame *game)
{
  g_object_freeze_notify (G_OBJECT (self));
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  rd_session_set_paused (self, TRUE);
  restart_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
set_takeover (RdSession *self, RdTakeover takeover, RdGame *former)
{
  self->takeover = takeover;
  self->former = former != NULL ? rd_game_get_receipt (former)->id : 0;
}

void
rd_session_resume (RdSession *self, RdGame *game)
{
  g_return_if_fail (RD_IS_SESSION (self));

  set_takeover (self, RD_TAKEOVER_PLAIN, NULL);
  set_game (self, game);
}

void
rd_session_visit (RdSession *self, RdGame *game)
{
  g_return_if_fail (RD_IS_SESSION (self));

  set_takeover (self, RD_TAKEOVER_IF_CURRENT, game);
  set_game (self, game);
}

/* The store does this too, but cannot always tell which unsaved moves came first. */
static void
charge_unsaved (RdSession *self, RdGame *newcomer)
{
  const GPtrArray *unsaved = rd_session_get_unsaved (self);

  for (guint i = 0; i < unsaved->len; i++)
    {
      const RdSummary game = rd_summary_of_game (unsaved->pdata[i]);

      if (rd_summary_gains_by_deal (&game, newcomer))
        rd_game_mark_helped (unsaved->pdata[i]);
    }
}

static gboolean
rescue (RdSession *self, RdGame *game)
{
  RdReceipt receipt;

  if (rd_game_is_disposable (game) || !rd_store_has_lost (self->store, game))
    return FALSE;

  receipt = *rd_game_get_receipt (game);
  receipt.n_moves = 0;
  rd_game_set_receipt (game, &receipt);
  add_unsaved (self, game);

  return TRUE;
}

gboolean
rd_session_rescue (RdSession *self)
{
  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  return self->game != NULL && rescue (self, self->game);
}

void
rd_session_take_back (RdSession *self, RdGame *game, gboolean was_in_play)
{
  g_return_if_fail (RD_IS_SESSION (self));

  RdReceipt receipt = *rd_game_get_receipt (game);

  receipt.deleted = TRUE;
  rd_game_set_receipt (game, &receipt);
  rescue (self, game);

  if (was_in_play && rd_game_is_disposable (self->game))
    rd_session_start (self, game);
  else
    game_changed_cb (self, game);
}

void
rd_session_start (RdSession *self, RdGame *game)
{
  g_return_if_fail (RD_IS_SESSION (self));

  RdGame *left = self->game != game ? self->game : NULL;

  if (self->takeover == RD_TAKEOVER_IF_CURRENT)
    set_takeover (self, RD_TAKEOVER_PLAIN, NULL);

  if (left != NULL && rd_game_is_disposable (left))
    {
      if (rd_game_get_receipt (left)->id != 0)
        set_takeover (self, RD_TAKEOVER_DISCARD, left);

      rd_session_forget (self, left);
    }
  else if (left != NULL)
    rescue (self, left);

  if (rd_game_is_blank (game))
    charge_unsaved (self, game);

  set_game (self, game);
  game_changed_cb (self, game);
}

void
rd_session_switch (RdSession *self, RdGame *game, RdSwitch reason)
{
  g_autoptr (RdGame) next = g_object_ref (game); /* it may be the previous one */

  g_return_if_fail (RD_IS_SESSION (self));

  if (self->game != NULL && self->game != next && !rd_game_is_disposable (self->game))
    g_set_object (&self->previous, self->game);

  rd_session_start (self, next);
  g_signal_emit (self, signals[SIGNAL_SWITCHED], 0, reason);
}

static void
announce_branch (RdSession *self)
{
  rd_session_forget_previous (self);
  g_signal_emit (self, signals[SIGNAL_BRANCHED], 0);
}

/* An attempt at a day's game begins with its first move, which may come long after the deal. */
static gboolean
is_late_attempt (const RdSession *self)
{
  const RdFacts *facts = rd_game_get_facts (self->game);

  return facts->day != 0 && facts->ranked && !facts->branch && rd_game_is_blank (self->game) &&
         (facts->day != rd_day_today () || rd_store_has_played_day (self->store, facts->day));
}

/* A move that would make a branch the copy of a finished game is made in that game instead. */
static void
turn_to_twin (RdSession *self, RdDirection direction)
{
  g_autoptr (RdGame) left = g_object_ref (self->game);
  const gboolean is_kept = rd_game_needs_branch (left, direction);
  g_autoptr (RdGame) twin = NULL;

  if (is_kept || rd_game_get_facts (left)->branch)
    twin = rd_store_find_twin (self->store, left, direction);

  if (twin == NULL || rd_session_find (self, rd_game_get_receipt (twin)->id) != NULL)
    return;

  rd_game_seek (twin, rd_game_get_cursor (left));
  rd_session_forget_previous (self);
  set_game (self, twin);

  if (is_kept)
    {
      rd_game_seek (left, rd_game_get_length (left));
      add_unsaved (self, left);
    }
  else
    rd_store_give_up_branch (self->store, left);
}

gboolean
rd_session_move (RdSession *self, RdDirection direction, guint32 millis)
{
  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  if (is_late_attempt (self))
    rd_game_unrank (self->game);

  /* Not for the coach or a script, whose moves would unrank that game. */
  if (millis != RD_MILLIS_UNKNOWN)
    turn_to_twin (self, direction);

  if (rd_game_needs_branch (self->game, direction))
    {
      g_autoptr (RdGame) parent = g_object_ref (self->game);
      g_autoptr (RdGame) branch = rd_game_branch (parent);

      /* The move below saves both games in one transaction. */
      set_game (self, branch);
      rd_game_seek (parent, rd_game_get_length (parent));
      add_unsaved (self, parent);
      announce_branch (self);
    }

  return rd_game_play (self->game, direction, millis);
}

gboolean
rd_session_move_now (RdSession *self, RdDirection direction)
{
  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  gint64 millis = MIN (get_millis_since_move (self), RD_MILLIS_UNKNOWN - 1);

  /* A game's clock starts with its first move. */
  if (rd_game_get_cursor (self->game) == 0)
    millis = 0;

  return rd_session_move (self, direction, (guint32) millis);
}

gboolean
rd_session_move_by_script (RdSession *self, RdDirection direction)
{
  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  const gboolean moved = rd_session_move (self, direction, RD_MILLIS_UNKNOWN);

  self->scripted |= moved;

  return moved;
}

void
rd_session_count_hint (RdSession *self, RdGame *game)
{
  g_return_if_fail (RD_IS_SESSION (self));

  rd_game_count_hint (game);

  if (game != self->game)
    game_changed_cb (self, game);
}

RdGame *
rd_session_find (RdSession *self, gint64 id)
{
  g_return_val_if_fail (RD_IS_SESSION (self), NULL);

  if (self->game != NULL && rd_game_get_receipt (self->game)->id == id)
    return self->game;

  for (guint i = 0; i < self->unsaved->len; i++)
    if (rd_game_get_receipt (self->unsaved->pdata[i])->id == id)
      return self->unsaved->pdata[i];

  return NULL;
}

void
rd_session_forget (RdSession *self, RdGame *game)
{
  g_return_if_fail (RD_IS_SESSION (self));

  RdReceipt receipt = *rd_game_get_receipt (game);

  receipt.deleted = FALSE;
  rd_game_set_receipt (game, &receipt);
  g_ptr_array_remove (self->unsaved, game);
}

static gint64
get_id_in_play (const RdSession *self)
{
  return self->game != NULL ? rd_game_get_receipt (self->game)->id : 0;
}

/* Call after a save. Notices if the store filed the game in play as a branch of @old_id. */
static void
notice_branch (RdSession *self, gint64 old_id)
{
  if (old_id != 0 && old_id != get_id_in_play (self) && rd_game_get_facts (self->game)->branch)
    announce_branch (self);
}

gboolean
rd_session_save (RdSession *self, const RdProgress *progress, GError **error)
{
  RdCurrent current;
  gint64 old_id;

  g_return_val_if_fail (RD_IS_SESSION (self), FALSE);

  /* Only now, so that a game which the script left for a branch keeps its rank. */
  if (self->scripted)
    {
      self->scripted = FALSE;
      rd_game_unrank (self->game);
    }

  if (self->unsaved->len == 0)
    return TRUE;

  current = (RdCurrent){ self->game, self->takeover, self->former };
  old_id = get_id_in_play (self);

  if (!rd_store_save (self->store, self->unsaved, self->order, &current, progress, error))
    return FALSE;

  if (self->takeover == RD_TAKEOVER_DISCARD)
    set_takeover (self, RD_TAKEOVER_PLAIN, NULL);

  g_ptr_array_set_size (self->unsaved, 0);
  notice_branch (self, old_id);

  return TRUE;
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_ptr_array_unref (save->games);
  g_ptr_array_unref (save->copies);
  g_free (save);
}

static gboolean
save_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  const Save *save = data;

  return rd_store_save (store, save->copies, save->order, &save->current, progress, error);
}

void
rd_session_save_async (RdSession *self,
                       RdJobs *jobs,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Saving…"), RD_JOB_ESSENTIAL, save_work };
  g_autoptr (GTask) task = NULL;
  Save *save;
  guint index;

  g_return_if_fail (RD_IS_SESSION (self));

  save = g_new (Save, 1);
  save->games = g_ptr_array_copy (self->unsaved, (GCopyFunc) (GCallback) g_object_ref, NULL);
  save->copies = rd_session_copy_unsaved (self);
  save->order = self->order;
  save->current = (RdCurrent){ NULL, self->takeover, self->former };

  if (g_ptr_array_find (self->unsaved, self->game, &index))
    save->current.game = save->copies->pdata[index];

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, save, save_free);
  rd_jobs_run (jobs, &kind, task);
}

/* Gives @game the receipt of its saved @copy, less any moves that it has dropped meanwhile. */
static void
adopt_receipt (RdGame *game, RdGame *copy)
{
  RdReceipt receipt = *rd_game_get_receipt (copy);

  receipt.n_moves = MIN (receipt.n_moves, rd_history_count_shared (rd_game_get_history (game),
                                                                   rd_game_get_history (copy)));
  rd_game_set_receipt (game, &receipt);

  if (rd_game_get_facts (copy)->parent != rd_game_get_facts (game)->parent)
    rd_game_mark_branch (game, rd_game_get_facts (copy)->fork);
}

gboolean
rd_session_save_finish (RdSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  const Save *save = g_task_get_task_data (G_TASK (result));
  const gint64 old_id = get_id_in_play (self);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  for (guint i = 0; i < save->games->len; i++)
    adopt_receipt (save->games->pdata[i], save->copies->pdata[i]);

  notice_branch (self, old_id);

  return TRUE;
}

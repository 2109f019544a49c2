#include "model/rd-game.h"

struct _RdGame
{
  GObject parent_instance;

  RdHistory *history;
  RdFacts facts;
  RdReceipt receipt;

  /* Earlier states that ranked. They never change, so copies share them. */
  RdGame *unassisted;
  RdGame *dropped;

  guint cursor;
  RdPosition position; /* at the cursor */
  gboolean over;
  gboolean can_redo;
  RdTile best_tile; /* that it is known to have held, on any line */
};

G_DEFINE_FINAL_TYPE (RdGame, rd_game, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_CURSOR,
  PROP_SCORE,
  PROP_OVER,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_STEPPED,
  SIGNAL_JUMPED,
  SIGNAL_REACHED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
rd_game_finalize (GObject *object)
{
  RdGame *self = RD_GAME (object);

  g_clear_pointer (&self->history, rd_history_free);
  g_clear_object (&self->unassisted);
  g_clear_object (&self->dropped);

  G_OBJECT_CLASS (rd_game_parent_class)->finalize (object);
}

static void
rd_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdGame *self = RD_GAME (object);

  switch (prop_id)
    {
    case PROP_CURSOR:
      g_value_set_uint (value, self->cursor);
      break;
    case PROP_SCORE:
      g_value_set_uint64 (value, self->position.score);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, self->over);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->cursor > 0);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static guint
new_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER);
}

static void
rd_game_class_init (RdGameClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_game_finalize;
  object_class->get_property = rd_game_get_property;

  props[PROP_CURSOR] = g_param_spec_uint ("cursor", NULL, NULL, 0, G_MAXUINT, 0, flags);
  props[PROP_SCORE] = g_param_spec_uint64 ("score", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = new_signal ("changed", 0);
  signals[SIGNAL_STEPPED] = new_signal ("stepped", 1);
  signals[SIGNAL_JUMPED] = new_signal ("jumped", 0);
  signals[SIGNAL_REACHED] = g_signal_new ("reached", RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_game_init (RdGame *self)
{
}

static guint64
random_bits (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

/* Returns whether the history ends with a better tile than the game has held before. */
static gboolean
note_best_tile (RdGame *self)
{
  const RdTile best = rd_board_best_tile (&rd_history_get_end (self->history)->board);
  const gboolean is_new = best > self->best_tile;

  self->best_tile = MAX (self->best_tile, best);
  self->facts.celebrated |= best >= RD_TILE_WINNING;

  return is_new;
}

static void
place_cursor (RdGame *self, guint cursor)
{
  self->cursor = cursor;
  self->position = rd_history_position_at (self->history, cursor);
  self->over = rd_board_is_over (&self->position.board);
  self->can_redo = cursor < rd_game_get_length (self);
}

gboolean
rd_facts_are_unassisted (const RdFacts *self)
{
  return self->undos == 0 && self->hints == 0 && !self->helped && !self->branch;
}

gboolean
rd_facts_are_of_race (const RdFacts *self)
{
  return self->rival.identity != 0;
}

gboolean
rd_facts_show_seed (const RdFacts *self, gboolean finished)
{
  return self->seeded && (finished || !self->ranked);
}

RdGame *
rd_game_new_full (RdHistory *history, const RdFacts *facts, guint cursor)
{
  RdGame *self = g_object_new (RD_TYPE_GAME, NULL);

  self->history = history;
  self->facts = *facts;
  self->best_tile = facts->celebrated ? RD_TILE_WINNING : RD_TILE_NONE;
  note_best_tile (self);
  place_cursor (self, cursor);

  return self;
}

RdGame *
rd_game_new_seeded (const RdRules *rules, guint64 seed)
{
  const RdPosition start = { .board = rd_spawn_deal (rules, seed) };
  const RdFacts facts = {
    .odds = rules->odds,
    .seed = seed,
    .family = random_bits (),
    .identity = random_bits (),
    .started = now (),
    .seeded = TRUE,
  };

  return rd_game_new_full (rd_history_new (&start), &facts, 0);
}

RdGame *
rd_game_new (const RdRules *rules)
{
  RdGame *self = rd_game_new_seeded (rules, random_bits () >> (64 - RD_SHORT_SEED_BITS));

  self->facts.ranked = TRUE;

  return self;
}

RdGame *
rd_game_new_daily (RdDay day, gboolean ranked)
{
  const RdDeal deal = rd_deal_of_day (day);
  RdGame *self = rd_game_new_seeded (&deal.rules, deal.seed);

  self->facts.day = day;
  self->facts.ranked = ranked;

  return self;
}

RdGame *
rd_game_new_race (RdGame *rival)
{
  g_return_val_if_fail (RD_IS_GAME (rival), NULL);

  const RdFacts *other = &rival->facts;
  const RdFacts facts = {
    .odds = other->odds,
    .seed = other->seeded ? other->seed : random_bits (),
    .family = random_bits (),
    .identity = random_bits (),
    .started = now (),
    .rival = { other->family, other->identity, rd_history_get_end (rival->history)->score },
    .seeded = other->seeded,
  };

  return rd_game_new_full (rd_history_copy (rival->history, 0), &facts, 0);
}

RdGame *
rd_game_new_imported (RdHistory *history, RdOdds odds, gint64 started)
{
  const RdFacts facts = {
    .odds = odds,
    .seed = random_bits (),
    .family = random_bits (),
    .identity = random_bits (),
    .started = started,
    .imported = TRUE,
  };

  return rd_game_new_full (history, &facts, rd_history_get_length (history));
}

RdGame *
rd_game_copy (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  RdHistory *history = rd_history_copy (self->history, rd_game_get_length (self));
  RdGame *copy = rd_game_new_full (history, &self->facts, self->cursor);

  copy->receipt = self->receipt;
  g_set_object (&copy->unassisted, self->unassisted);
  g_set_object (&copy->dropped, self->dropped);

  return copy;
}

RdGame *
rd_game_get_unassisted (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return self->unassisted;
}

RdGame *
rd_game_get_dropped (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return self->dropped;
}

RdGame *
rd_game_branch (RdGame *self)
{
  RdGame *branch;
  RdFacts facts;

  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  facts = self->facts;
  facts.parent = self->facts.identity;
  facts.fork = self->cursor;
  facts.identity = random_bits ();
  facts.started = now ();
  facts.branch = TRUE;
  facts.helped = FALSE;
  facts.imported = FALSE;
  facts.celebrated = FALSE;
  facts.untouched = TRUE;

  branch = rd_game_new_full (rd_history_copy (self->history, self->cursor), &facts, self->cursor);
  branch->receipt.hints = facts.hints;

  return branch;
}

const RdHistory *
rd_game_get_history (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return self->history;
}

const RdFacts *
rd_game_get_facts (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return &self->facts;
}

RdRules
rd_game_get_rules (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), RD_RULES_DEFAULT);

  return (RdRules){ self->position.board.columns, self->position.board.rows, self->facts.odds };
}

const RdPosition *
rd_game_get_position (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return &self->position;
}

guint
rd_game_get_cursor (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), 0);

  return self->cursor;
}

guint
rd_game_get_length (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), 0);

  return rd_history_get_length (self->history);
}

gboolean
rd_game_is_over (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  return self->over;
}

RdDeal
rd_game_get_deal (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), (RdDeal){ 0 });

  return (RdDeal){ rd_game_get_rules (self), self->facts.seed };
}

gboolean
rd_game_has_deal (RdGame *self, const RdDeal *deal)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  const RdDeal own = rd_game_get_deal (self);

  return self->facts.seeded && rd_deal_equal (&own, deal);
}

RdDay
rd_game_find_day (RdGame *self)
{
  RdDeal deal;
  RdDay today;

  g_return_val_if_fail (RD_IS_GAME (self), 0);

  /* A ranked game without a day has a random seed, and an imported one was played by somebody else.
   */
  if (self->facts.day != 0 || self->facts.ranked || self->facts.imported)
    return self->facts.day;

  today = rd_day_today ();
  deal = rd_deal_of_day (today);

  return rd_game_has_deal (self, &deal) ? today : 0;
}

gboolean
rd_game_is_blank (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  return rd_game_get_length (self) == 0 && !self->facts.imported;
}

gboolean
rd_game_is_disposable (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  return self->facts.untouched || rd_game_is_blank (self);
}

gboolean
rd_game_is_finished (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  return rd_board_is_over (&rd_history_get_end (self->history)->board);
}

const RdReceipt *
rd_game_get_receipt (RdGame *self)
{
  g_return_val_if_fail (RD_IS_GAME (self), NULL);

  return &self->receipt;
}

void
rd_game_set_receipt (RdGame *self, const RdReceipt *receipt)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->receipt = *receipt;
}

static void
emit_stepped (RdGame *self, const RdPosition *before, guint index, gboolean backward)
{
  RdPosition after = *before;
  RdStep step = {
    .before = before->board,
    .move = *rd_history_get_move (self->history, index),
    .number = index + 1,
    .backward = backward,
  };

  rd_position_apply (&after, &step.move, &step.slide);
  step.after = after.board;
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0, &step);
}

static void
notify_if (RdGame *self, guint prop_id, gboolean changed)
{
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

void
rd_game_seek (RdGame *self, guint cursor)
{
  g_return_if_fail (RD_IS_GAME (self));

  const guint old_cursor = self->cursor;
  const RdPosition old_position = self->position;
  const gboolean was_over = self->over;
  const gboolean could_redo = self->can_redo;

  g_return_if_fail (cursor <= rd_game_get_length (self));

  if (cursor == old_cursor)
    return;

  place_cursor (self, cursor);
  self->facts.untouched = FALSE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  if (cursor == old_cursor + 1)
    emit_stepped (self, &old_position, old_cursor, FALSE);
  else if (cursor + 1 == old_cursor)
    emit_stepped (self, &self->position, cursor, TRUE);
  else
    g_signal_emit (self, signals[SIGNAL_JUMPED], 0);

  notify_if (self, PROP_CURSOR, TRUE);
  notify_if (self, PROP_SCORE, self->position.score != old_position.score);
  notify_if (self, PROP_OVER, self->over != was_over);
  notify_if (self, PROP_CAN_UNDO, cursor == 0 || old_cursor == 0);
  notify_if (self, PROP_CAN_REDO, self->can_redo != could_redo);
}

static gboolean
is_redo (const RdGame *self, RdDirection direction)
{
  return self->can_redo &&
         rd_history_get_move (self->history, self->cursor)->direction == direction;
}

gboolean
rd_game_needs_branch (RdGame *self, RdDirection direction)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  if (!self->can_redo || is_redo (self, direction) ||
      !rd_board_can_slide (&self->position.board, direction))
    return FALSE;

  return rd_game_get_length (self) - self->cursor > RD_MAX_DROPPED_MOVES ||
         rd_game_is_finished (self);
}

/* Fills in the move toward @direction but for its time. Returns FALSE if nothing slides. */
static gboolean
plan_move (const RdGame *self, RdDirection direction, RdMove *move)
{
  RdBoard slid = self->position.board;

  if (!rd_board_slide (&slid, direction, NULL))
    return FALSE;

  move->direction = (guint8) direction;
  move->spawn = rd_spawn_pick (&slid, self->facts.odds, self->facts.seed, self->cursor + 1);

  return TRUE;
}

gboolean
rd_game_would_end (RdGame *self, RdDirection direction, RdPosition *ending)
{
  RdMove move = { 0 };

  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  if (is_redo (self, direction) || !plan_move (self, direction, &move))
    return FALSE;

  *ending = self->position;
  rd_position_apply (ending, &move, NULL);

  return rd_board_is_over (&ending->board);
}

static void
keep_state (RdGame *self, RdGame **state)
{
  const guint length = rd_game_get_length (self);

  g_clear_object (state);
  *state = rd_game_new_full (rd_history_copy (self->history, length), &self->facts, length);
}

/* Storage keeps the score of a line that it has seen. Any other would be lost with its moves. */
static void
note_dropped_moves (RdGame *self)
{
  if (self->can_redo && self->facts.ranked && self->receipt.n_moves < rd_game_get_length (self) &&
      (self->dropped == NULL ||
       rd_history_get_end (self->history)->score > self->dropped->position.score))
    keep_state (self, &self->dropped);
}

gboolean
rd_game_play (RdGame *self, RdDirection direction, guint32 millis)
{
  g_return_val_if_fail (RD_IS_GAME (self), FALSE);

  RdMove move = { .millis = millis };
  gboolean has_new_tile;

  if (is_redo (self, direction))
    return rd_game_redo (self, 1) == 1;

  if (!plan_move (self, direction, &move))
    return FALSE;

  note_dropped_moves (self);
  rd_history_truncate (self->history, self->cursor);
  rd_history_append (self->history, &move);
  self->receipt.n_moves = MIN (self->receipt.n_moves, self->cursor);

  has_new_tile = note_best_tile (self);
  rd_game_seek (self, self->cursor + 1);

  if (has_new_tile && rd_board_has_goal (&self->position.board))
    g_signal_emit (self, signals[SIGNAL_REACHED], 0, (guint) self->best_tile);

  return TRUE;
}

static void
note_help (RdGame *self)
{
  if (self->facts.ranked && rd_facts_are_unassisted (&self->facts))
    keep_state (self, &self->unassisted);
}

guint
rd_game_undo (RdGame *self, guint count)
{
  g_return_val_if_fail (RD_IS_GAME (self), 0);

  const guint distance = MIN (count, self->cursor);

  if (distance > 0)
    note_help (self);

  self->facts.undos += MIN (distance, G_MAXUINT - self->facts.undos);
  rd_game_seek (self, self->cursor - distance);

  return distance;
}

guint
rd_game_redo (RdGame *self, guint count)
{
  g_return_val_if_fail (RD_IS_GAME (self), 0);

  const guint distance = MIN (count, rd_game_get_length (self) - self->cursor);

  rd_game_seek (self, self->cursor + distance);

  return distance;
}

void
rd_game_count_hint (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  note_help (self);
  self->facts.hints++;
  self->facts.untouched = FALSE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
rd_game_unrank (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  if (!self->facts.ranked)
    return;

  self->facts.ranked = FALSE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
rd_game_adopt_seed (RdGame *self, guint64 seed)
{
  g_return_if_fail (RD_IS_GAME (self));

  if (!rd_history_follows_seed (self->history, self->facts.odds, seed))
    return;

  self->facts.seed = seed;
  self->facts.seeded = TRUE;
}

void
rd_game_conceal_seed (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.seeded = FALSE;
}

void
rd_game_set_score_to_beat (RdGame *self, guint64 score)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.rival = (RdRival){ .score = score };
}

void
rd_game_leave_race (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.rival = (RdRival){ 0 };
}

void
rd_game_mark_helped (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  note_help (self);
  self->facts.helped = TRUE;
}

void
rd_game_mark_late (RdGame *self)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.ranked = FALSE;
}

void
rd_game_inherit_help (RdGame *self, const RdFacts *parent)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.undos = MAX (self->facts.undos, parent->undos);
  self->facts.hints = MAX (self->facts.hints, parent->hints);
  self->receipt.hints = self->facts.hints;
}

void
rd_game_mark_branch (RdGame *self, guint fork)
{
  g_return_if_fail (RD_IS_GAME (self));

  self->facts.branch = TRUE;
  self->facts.parent = self->facts.identity;
  self->facts.fork = fork;
}

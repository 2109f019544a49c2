#include "library/coaching/rd-study.h"

#include "core/rd-transform.h"
#include "library/coaching/rd-advisor.h"
#include "library/coaching/rd-help.h"

#define NO_CELL RD_MAX_CELLS

struct _RdStudy
{
  GObject parent_instance;

  RdLibrary *library;
  gboolean allow_help;

  GArray *setups; /* one for each edit */
  guint cursor;
  guint open_cell; /* the last edit set it, so the next one there takes that edit's place */

  RdGame *game;
  RdAdvisor advisor;
  RdStudyState state;
  RdAdvice advice;
};

G_DEFINE_FINAL_TYPE (RdStudy, rd_study, G_TYPE_OBJECT)

enum
{
  SIGNAL_EDITED,
  SIGNAL_CHANGED,
  SIGNAL_COUNTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
advised_cb (gpointer owner, const RdAdvice *advice)
{
  RdStudy *self = owner;

  if (advice == NULL)
    return;

  self->advice = *advice;
  self->state = RD_STUDY_RATED;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static RdStudyState
choose_state (const RdStudy *self, const RdSetup *setup)
{
  if (rd_board_best_tile (&setup->position.board) == RD_TILE_NONE)
    return RD_STUDY_EMPTY;

  if (rd_board_is_over (&setup->position.board))
    return RD_STUDY_OVER;

  if (setup->awaits_tile)
    return RD_STUDY_AWAITS_TILE;

  return self->allow_help || setup->from_ending ? RD_STUDY_THINKING : RD_STUDY_HELP_OFF;
}

/* Unlike an import, it is blank until a move is made. */
static RdGame *
new_game (const RdSetup *setup)
{
  const RdBoard *board = &setup->position.board;
  g_autoptr (RdGame) dealt = rd_game_new (&(RdRules){ board->columns, board->rows, setup->odds });
  RdFacts facts = *rd_game_get_facts (dealt);

  facts.ranked = FALSE;
  facts.seeded = FALSE; /* no code deals this start */

  return rd_game_new_full (rd_history_new (&setup->position), &facts, 0);
}

static void
go_to (RdStudy *self, guint cursor, guint open_cell)
{
  self->cursor = cursor;
  self->open_cell = open_cell;
  self->state = choose_state (self, rd_study_get_setup (self));
  g_clear_object (&self->game);
  self->game = new_game (rd_study_get_setup (self));

  if (self->state == RD_STUDY_THINKING)
    rd_advisor_ask (&self->advisor, rd_library_get_jobs (self->library), self->game);
  else
    rd_advisor_cancel (&self->advisor);

  g_signal_emit (self, signals[SIGNAL_EDITED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static RdSetup
make_empty (const RdRules *rules)
{
  RdSetup setup = { .odds = rules->odds };

  rd_board_init (&setup.position.board, rules->columns, rules->rows);

  return setup;
}

static gboolean
looks_the_same (const RdSetup *setup, const RdSetup *other)
{
  return rd_board_equal (&setup->position.board, &other->position.board) &&
         setup->position.score == other->position.score && setup->odds == other->odds &&
         setup->awaits_tile == other->awaits_tile;
}

/* Makes @setup the last of the edits, at @index. */
static void
store (RdStudy *self, guint index, RdSetup setup, guint open_cell)
{
  g_array_set_size (self->setups, index);
  g_array_append_val (self->setups, setup);
  go_to (self, index, open_cell);
}

/* An edit by hand of @cell, or of more than a cell. */
static void
edit (RdStudy *self, RdSetup setup, guint cell)
{
  const gboolean again = cell != NO_CELL && cell == self->open_cell;

  if (!looks_the_same (&setup, rd_study_get_setup (self)))
    store (self, again ? self->cursor : self->cursor + 1, setup, cell);
}

static void
replace (RdStudy *self, RdSetup setup)
{
  /* There is no use in undoing back to the board that nobody asked for. */
  const gboolean keep = !looks_the_same (&setup, rd_study_get_setup (self)) &&
                        (self->setups->len > 1 || self->state != RD_STUDY_EMPTY);

  store (self, keep ? self->cursor + 1 : self->cursor, setup, NO_CELL);
}

static void
rd_study_finalize (GObject *object)
{
  RdStudy *self = RD_STUDY (object);

  rd_advisor_cancel (&self->advisor);
  g_clear_object (&self->game);
  g_clear_object (&self->library);
  g_array_unref (self->setups);

  G_OBJECT_CLASS (rd_study_parent_class)->finalize (object);
}

static void
rd_study_class_init (RdStudyClass *klass)
{
  static const char *const names[N_SIGNALS] = { "edited", "changed", "counted" };

  G_OBJECT_CLASS (klass)->finalize = rd_study_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], RD_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
rd_study_init (RdStudy *self)
{
  self->allow_help = TRUE;
  self->setups = g_array_new (FALSE, FALSE, sizeof (RdSetup));
  self->advisor = (RdAdvisor){ .answer = advised_cb, .owner = self };
}

RdStudy *
rd_study_new (RdLibrary *library)
{
  RdStudy *self = g_object_new (RD_TYPE_STUDY, NULL);

  self->library = g_object_ref (library);
  store (self, 0, make_empty (&RD_RULES_DEFAULT), NO_CELL);

  return self;
}

void
rd_study_set_allow_help (RdStudy *self, gboolean allow_help)
{
  g_return_if_fail (RD_IS_STUDY (self));

  self->allow_help = allow_help;
  go_to (self, self->cursor, self->open_cell);
}

const RdSetup *
rd_study_get_setup (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return &g_array_index (self->setups, RdSetup, self->cursor);
}

const RdBoard *
rd_study_get_board (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return &rd_study_get_setup (self)->position.board;
}

RdRules
rd_study_get_rules (RdStudy *self)
{
  return rd_game_get_rules (rd_study_get_game (self));
}

RdStudyState
rd_study_get_state (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), RD_STUDY_EMPTY);

  return self->state;
}

RdGame *
rd_study_get_game (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return self->game;
}

const RdAdvice *
rd_study_get_advice (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return self->state == RD_STUDY_RATED ? &self->advice : NULL;
}

void
rd_study_take (RdStudy *self, RdGame *shown, RdGame *original)
{
  g_return_if_fail (RD_IS_STUDY (self));

  const RdFacts *facts = rd_game_get_facts (original);
  const RdSetup setup = {
    .position = *rd_game_get_position (shown),
    .odds = facts->odds,
    .from_ending = rd_game_is_finished (original),
  };

  if (!rd_help_is_allowed (RD_HELP_COACH, original, self->allow_help))
    return;

  /* A branch may be unranked, and still get the same tiles as a game that is ranked. */
  if (!setup.from_ending && (facts->ranked || facts->branch) &&
      rd_hints_count (rd_library_get_hints (self->library), shown,
                      shown != original ? original : NULL))
    g_signal_emit (self, signals[SIGNAL_COUNTED], 0);

  replace (self, setup);
}

void
rd_study_paste (RdStudy *self, const RdPosition *position, RdOdds odds)
{
  g_return_if_fail (RD_IS_STUDY (self));

  replace (self, (RdSetup){ .position = *position, .odds = odds });
}

void
rd_study_clear (RdStudy *self, const RdRules *rules)
{
  g_return_if_fail (RD_IS_STUDY (self));

  replace (self, make_empty (rules));
}

void
rd_study_set_rules (RdStudy *self, const RdRules *rules)
{
  RdSetup setup;

  g_return_if_fail (RD_IS_STUDY (self));

  setup = *rd_study_get_setup (self);
  setup.position.board = rd_board_resize (&setup.position.board, rules->columns, rules->rows);
  setup.odds = rules->odds;
  edit (self, setup, NO_CELL);
}

void
rd_study_set_tile (RdStudy *self, guint cell, RdTile tile)
{
  RdSetup setup;

  g_return_if_fail (RD_IS_STUDY (self));
  g_return_if_fail (cell < rd_board_n_cells (rd_study_get_board (self)));
  g_return_if_fail (tile <= RD_TILE_MAX_START);

  setup = *rd_study_get_setup (self);
  setup.awaits_tile &= setup.position.board.cells[cell] != RD_TILE_NONE || tile == RD_TILE_NONE;
  setup.position.board.cells[cell] = tile;
  edit (self, setup, cell);
}

static void
transform (RdStudy *self, RdBoard (*func) (const RdBoard *board))
{
  RdSetup setup = *rd_study_get_setup (self);

  setup.position.board = func (&setup.position.board);
  edit (self, setup, NO_CELL);
}

void
rd_study_rotate (RdStudy *self)
{
  g_return_if_fail (RD_IS_STUDY (self));

  transform (self, rd_board_rotate);
}

void
rd_study_mirror (RdStudy *self)
{
  g_return_if_fail (RD_IS_STUDY (self));

  transform (self, rd_board_mirror);
}

gboolean
rd_study_slide (RdStudy *self, RdDirection direction)
{
  RdSetup setup;
  RdSlide slide;

  g_return_val_if_fail (RD_IS_STUDY (self), FALSE);

  setup = *rd_study_get_setup (self);

  if (!rd_board_slide (&setup.position.board, direction, &slide))
    return FALSE;

  setup.position.score = MIN (setup.position.score + slide.points, RD_MAX_START_SCORE);
  setup.awaits_tile = TRUE;
  edit (self, setup, NO_CELL);

  return TRUE;
}

gboolean
rd_study_can_undo (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), FALSE);

  return self->cursor > 0;
}

gboolean
rd_study_can_redo (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), FALSE);

  return self->cursor + 1 < self->setups->len;
}

void
rd_study_undo (RdStudy *self)
{
  if (rd_study_can_undo (self))
    go_to (self, self->cursor - 1, NO_CELL);
}

void
rd_study_redo (RdStudy *self)
{
  if (rd_study_can_redo (self))
    go_to (self, self->cursor + 1, NO_CELL);
}

gboolean
rd_study_can_play (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), FALSE);

  return self->state != RD_STUDY_EMPTY && self->state != RD_STUDY_OVER &&
         rd_board_best_tile (rd_study_get_board (self)) <= RD_TILE_MAX_START;
}

void
rd_study_play (RdStudy *self)
{
  g_autoptr (RdGame) game = NULL;

  if (!rd_study_can_play (self))
    return;

  game = new_game (rd_study_get_setup (self));
  rd_session_switch (rd_library_get_session (self->library), game, RD_SWITCH_POSITION);
}

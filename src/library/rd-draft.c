#include "library/rd-draft.h"

#include "core/rd-transform.h"

#define NO_CELL RD_MAX_CELLS

struct _RdDraft
{
  GObject parent_instance;

  GArray *setups;
  guint cursor;
  guint open_cell; /* the last edit set it, so the next one there takes that edit's place */
};

G_DEFINE_FINAL_TYPE (RdDraft, rd_draft, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
rd_draft_finalize (GObject *object)
{
  g_array_unref (RD_DRAFT (object)->setups);

  G_OBJECT_CLASS (rd_draft_parent_class)->finalize (object);
}

static void
rd_draft_class_init (RdDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_draft_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static RdSetup
make_empty (const RdRules *rules)
{
  RdSetup setup = { .odds = rules->odds };

  rd_board_init (&setup.position.board, rules->columns, rules->rows);

  return setup;
}

static void
rd_draft_init (RdDraft *self)
{
  const RdSetup setup = make_empty (&RD_RULES_DEFAULT);

  self->setups = g_array_new (FALSE, FALSE, sizeof (RdSetup));
  self->open_cell = NO_CELL;
  g_array_append_val (self->setups, setup);
}

RdDraft *
rd_draft_new (void)
{
  return g_object_new (RD_TYPE_DRAFT, NULL);
}

const RdSetup *
rd_draft_get_setup (RdDraft *self)
{
  g_return_val_if_fail (RD_IS_DRAFT (self), NULL);

  return &g_array_index (self->setups, RdSetup, self->cursor);
}

const RdBoard *
rd_draft_get_board (RdDraft *self)
{
  g_return_val_if_fail (RD_IS_DRAFT (self), NULL);

  return &rd_draft_get_setup (self)->position.board;
}

RdRules
rd_draft_get_rules (RdDraft *self)
{
  g_return_val_if_fail (RD_IS_DRAFT (self), RD_RULES_DEFAULT);

  return (RdRules){ rd_draft_get_board (self)->columns, rd_draft_get_board (self)->rows,
                    rd_draft_get_setup (self)->odds };
}

static void
go_to (RdDraft *self, guint cursor, guint open_cell)
{
  self->cursor = cursor;
  self->open_cell = open_cell;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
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
store (RdDraft *self, guint index, RdSetup setup, guint open_cell)
{
  g_array_set_size (self->setups, index);
  g_array_append_val (self->setups, setup);
  go_to (self, index, open_cell);
}

/* An edit by hand of @cell, or of more than a cell. */
static void
edit (RdDraft *self, RdSetup setup, guint cell)
{
  const gboolean again = cell != NO_CELL && cell == self->open_cell;

  setup.by_hand = TRUE;

  if (!looks_the_same (&setup, rd_draft_get_setup (self)))
    store (self, again ? self->cursor : self->cursor + 1, setup, cell);
}

void
rd_draft_replace (RdDraft *self, const RdSetup *setup)
{
  gboolean keep;

  g_return_if_fail (RD_IS_DRAFT (self));

  /* There is no use in undoing back to the board that nobody asked for. */
  keep = !looks_the_same (setup, rd_draft_get_setup (self)) &&
         (self->setups->len > 1 || rd_board_best_tile (rd_draft_get_board (self)) != RD_TILE_NONE);

  store (self, keep ? self->cursor + 1 : self->cursor, *setup, NO_CELL);
}

void
rd_draft_clear (RdDraft *self, const RdRules *rules)
{
  const RdSetup setup = make_empty (rules);

  rd_draft_replace (self, &setup);
}

void
rd_draft_set_rules (RdDraft *self, const RdRules *rules)
{
  RdSetup setup;

  g_return_if_fail (RD_IS_DRAFT (self));

  setup = *rd_draft_get_setup (self);
  setup.position.board = rd_board_resize (&setup.position.board, rules->columns, rules->rows);
  setup.odds = rules->odds;
  edit (self, setup, NO_CELL);
}

void
rd_draft_set_tile (RdDraft *self, guint cell, RdTile tile)
{
  RdSetup setup;

  g_return_if_fail (RD_IS_DRAFT (self));
  g_return_if_fail (cell < rd_board_n_cells (rd_draft_get_board (self)));
  g_return_if_fail (tile <= RD_TILE_MAX_START);

  setup = *rd_draft_get_setup (self);
  setup.awaits_tile &= setup.position.board.cells[cell] != RD_TILE_NONE || tile == RD_TILE_NONE;
  setup.position.board.cells[cell] = tile;
  edit (self, setup, cell);
}

static void
transform (RdDraft *self, RdBoard (*func) (const RdBoard *board))
{
  RdSetup setup = *rd_draft_get_setup (self);

  setup.position.board = func (&setup.position.board);
  edit (self, setup, NO_CELL);
}

void
rd_draft_rotate (RdDraft *self)
{
  g_return_if_fail (RD_IS_DRAFT (self));

  transform (self, rd_board_rotate);
}

void
rd_draft_mirror (RdDraft *self)
{
  g_return_if_fail (RD_IS_DRAFT (self));

  transform (self, rd_board_mirror);
}

gboolean
rd_draft_slide (RdDraft *self, RdDirection direction)
{
  RdSetup setup;
  RdSlide slide;

  g_return_val_if_fail (RD_IS_DRAFT (self), FALSE);

  setup = *rd_draft_get_setup (self);

  if (!rd_board_slide (&setup.position.board, direction, &slide))
    return FALSE;

  setup.position.score = MIN (setup.position.score + slide.points, RD_MAX_START_SCORE);
  setup.awaits_tile = TRUE;
  edit (self, setup, NO_CELL);

  return TRUE;
}

gboolean
rd_draft_can_undo (RdDraft *self)
{
  g_return_val_if_fail (RD_IS_DRAFT (self), FALSE);

  return self->cursor > 0;
}

gboolean
rd_draft_can_redo (RdDraft *self)
{
  g_return_val_if_fail (RD_IS_DRAFT (self), FALSE);

  return self->cursor + 1 < self->setups->len;
}

void
rd_draft_undo (RdDraft *self)
{
  if (rd_draft_can_undo (self))
    go_to (self, self->cursor - 1, NO_CELL);
}

void
rd_draft_redo (RdDraft *self)
{
  if (rd_draft_can_redo (self))
    go_to (self, self->cursor + 1, NO_CELL);
}

/* A position that is being edited, and the edits that led to it. It is never saved.
 *
 * Signal: "changed" (), after each edit, undo and redo.
 *
 * Returned pointers belong to the draft, and last until it changes. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

/* A plain value. */
typedef struct
{
  RdPosition position;
  RdOdds odds;
  gboolean awaits_tile; /* it has slid, and the new tile is still to be placed */
  gboolean by_hand;     /* it is not just as it was taken or pasted */
  gboolean from_ending; /* it comes from a game that has ended */
} RdSetup;

#define RD_TYPE_DRAFT (rd_draft_get_type ())
G_DECLARE_FINAL_TYPE (RdDraft, rd_draft, RD, DRAFT, GObject)

/* An empty board of the usual size. */
RdDraft *rd_draft_new (void);

const RdSetup *rd_draft_get_setup (RdDraft *self);
const RdBoard *rd_draft_get_board (RdDraft *self);
RdRules rd_draft_get_rules (RdDraft *self);

/* Each of these is an edit, unless it changes nothing. Changes to one cell in a row are one. */
void rd_draft_replace (RdDraft *self, const RdSetup *setup);
void rd_draft_clear (RdDraft *self, const RdRules *rules);
void rd_draft_set_rules (RdDraft *self, const RdRules *rules);
void rd_draft_set_tile (RdDraft *self, guint cell, RdTile tile);
void rd_draft_rotate (RdDraft *self);
void rd_draft_mirror (RdDraft *self);

/* Slides and scores, but adds no tile. Returns FALSE if nothing slides. */
gboolean rd_draft_slide (RdDraft *self, RdDirection direction);

gboolean rd_draft_can_undo (RdDraft *self);
gboolean rd_draft_can_redo (RdDraft *self);
void rd_draft_undo (RdDraft *self);
void rd_draft_redo (RdDraft *self);

G_END_DECLS

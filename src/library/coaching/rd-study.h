/* A position that is being set up, the edits that led to it, and the coach's rating of it. It is
 * never saved. Taking the position of a game in progress counts as a hint in that game.
 *
 * Signals:
 *   "edited" ()    after each edit, undo and redo
 *   "changed" ()   after that too, and when the state has changed
 *   "counted" ()   a hint has been counted against a game
 *
 * Returned pointers belong to the study, and last until it changes. */

#pragma once

#include "coach/rd-coach.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

typedef struct
{
  RdPosition position;
  RdOdds odds;
  gboolean awaits_tile; /* it has slid, and the new tile is still to be placed */
  gboolean from_ending; /* it comes from a game that has ended */
} RdSetup;

typedef enum
{
  RD_STUDY_EMPTY,
  RD_STUDY_OVER,
  RD_STUDY_AWAITS_TILE,
  RD_STUDY_HELP_OFF,
  RD_STUDY_THINKING,
  RD_STUDY_RATED,
} RdStudyState;

#define RD_TYPE_STUDY (rd_study_get_type ())
G_DECLARE_FINAL_TYPE (RdStudy, rd_study, RD, STUDY, GObject)

/* An empty board of the usual size. */
RdStudy *rd_study_new (RdLibrary *library);

/* With help off, only a position of a game that has ended is taken or rated. */
void rd_study_set_allow_help (RdStudy *self, gboolean allow_help);

const RdSetup *rd_study_get_setup (RdStudy *self);
const RdBoard *rd_study_get_board (RdStudy *self);
RdRules rd_study_get_rules (RdStudy *self);
RdStudyState rd_study_get_state (RdStudy *self);

/* The position as an unranked game without moves. */
RdGame *rd_study_get_game (RdStudy *self);

/* NULL unless the state is RD_STUDY_RATED. */
const RdAdvice *rd_study_get_advice (RdStudy *self);

/* Each of these is an edit, unless it changes nothing. Changes to one cell in a row are one. @shown
 * is @original, or a replay's copy of it. */
void rd_study_take (RdStudy *self, RdGame *shown, RdGame *original);
void rd_study_paste (RdStudy *self, const RdPosition *position, RdOdds odds);
void rd_study_clear (RdStudy *self, const RdRules *rules);
void rd_study_set_rules (RdStudy *self, const RdRules *rules);
void rd_study_set_tile (RdStudy *self, guint cell, RdTile tile);
void rd_study_rotate (RdStudy *self);
void rd_study_mirror (RdStudy *self);

/* Slides and scores, but adds no tile. Returns FALSE if nothing slides. */
gboolean rd_study_slide (RdStudy *self, RdDirection direction);

gboolean rd_study_can_undo (RdStudy *self);
gboolean rd_study_can_redo (RdStudy *self);
void rd_study_undo (RdStudy *self);
void rd_study_redo (RdStudy *self);

/* Makes the position the game in play. It is not kept unless a move is made in it. */
gboolean rd_study_can_play (RdStudy *self);
void rd_study_play (RdStudy *self);

G_END_DECLS

/* Has the coach rate a draft after each edit, and decides when that counts as a hint: whenever the
 * position is one of a ranked game in progress, however it got here.
 *
 * Properties: "library", set at construction; and "allow-help", the preference.
 *
 * Signals:
 *   "changed" ()   the draft or the state has changed
 *   "counted" ()   a hint has been counted against a game
 *
 * Returned pointers belong to the study, and last until it changes. */

#pragma once

#include "coach/rd-coach.h"
#include "library/rd-draft.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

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

RdStudy *rd_study_new (RdLibrary *library);

RdDraft *rd_study_get_draft (RdStudy *self);
RdStudyState rd_study_get_state (RdStudy *self);

/* The draft as an unranked game without moves. */
RdGame *rd_study_get_game (RdStudy *self);

/* NULL unless the state is RD_STUDY_RATED. */
const RdAdvice *rd_study_get_advice (RdStudy *self);

/* Takes the position of @shown, which is @original or a replay's copy of it. With help off, only a
 * game that has ended is taken. */
void rd_study_take (RdStudy *self, RdGame *shown, RdGame *original);

/* Takes a position that was read from text. */
void rd_study_paste (RdStudy *self, const RdPosition *position, RdOdds odds);

/* Makes the position the game in play. It is not kept unless a move is made in it. */
gboolean rd_study_can_play (RdStudy *self);
void rd_study_play (RdStudy *self);

G_END_DECLS

/* A game that is being watched, and its review. It runs on a copy, so watching changes nothing.
 *
 * Property: "reviewing".
 *
 * Signals:
 *   "reviewed" ()          the findings are known
 *   "outlook-changed" ()   more of the outlook is known, or all of it and the last good position
 *
 * Returned pointers belong to the replay. */

#pragma once

#include "coach/review/rd-outlook.h"
#include "library/coaching/rd-training.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

#define RD_TYPE_REPLAY (rd_replay_get_type ())
G_DECLARE_FINAL_TYPE (RdReplay, rd_replay, RD, REPLAY, GObject)

/* It stands at the start. */
RdReplay *rd_replay_new (RdLibrary *library, RdGame *original);

/* The copy, with its cursor at the position on show. */
RdGame *rd_replay_get_game (RdReplay *self);
RdGame *rd_replay_get_original (RdReplay *self);

/* Turning it on reviews the game in the background; turning it off forgets the result. */
gboolean rd_replay_get_reviewing (RdReplay *self);
void rd_replay_set_reviewing (RdReplay *self, gboolean reviewing);

/* These are NULL where there is none, or none yet. The outlook is an array of RdOutlookPoint, which
 * is filled in from its end. */
const RdFindings *rd_replay_get_findings (RdReplay *self);
const GArray *rd_replay_get_outlook (RdReplay *self);

/* The mistakes that can be practised, as RdDrills. They are known soon after the findings. */
GArray *rd_replay_get_drills (RdReplay *self);

/* The same, of the position on show: the mistake that is about to be made, the exact cost of the
 * next move, and the nearest point of the outlook that has the same goal. */
const RdMistake *rd_replay_get_current_mistake (RdReplay *self);
const RdCost *rd_replay_get_current_cost (RdReplay *self);
const RdOutlookPoint *rd_replay_get_current_outlook (RdReplay *self);

/* These find a position, as a number of moves, or return FALSE. A review stops before each mistake,
 * where the corner was lost, and at the last good position; the second finds the nearest stop after
 * the cursor or before it.
 */
gboolean rd_replay_get_last_good (RdReplay *self, guint *n_moves);
gboolean rd_replay_find_stop (RdReplay *self, gboolean after, guint *n_moves);
gboolean rd_replay_is_at_last_good (RdReplay *self);

/* Whether the next move loses the corner for good. */
gboolean rd_replay_is_at_lost_corner (RdReplay *self);

/* What to aim for in playing on from a position in the review of a finished game; or no tile. */
RdTile rd_replay_get_aim (RdReplay *self);

/* The answer comes from the library's RdHints. */
void rd_replay_ask_hint (RdReplay *self);

/* Plays on from the position on show, in a branch, unless no move is left there. */
void rd_replay_branch (RdReplay *self);

/* The same, but at the last move of a ranked game it goes on with that game, which so stays
 * unassisted. */
void rd_replay_play_on (RdReplay *self);

/* Branches from the position on show or, if no move is left there, from the last good one. */
void rd_replay_try_again (RdReplay *self);

G_END_DECLS

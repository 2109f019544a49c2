/* A game that is being watched, and its review. It runs on a copy, so watching changes nothing.
 *
 * Properties: "library" and "original", set at construction; and "reviewing".
 *
 * Signal: "reviewed" (), when the turning points are known.
 *
 * Returned pointers belong to the replay. */

#pragma once

#include "coach/rd-review.h"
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

/* These are NULL where there is none: the array of RdTurningPoint; the one that the cursor stands
 * before; and the nearest after the cursor or before it. */
const GArray *rd_replay_get_points (RdReplay *self);
const RdTurningPoint *rd_replay_get_current_point (RdReplay *self);
const RdTurningPoint *rd_replay_get_neighbor_point (RdReplay *self, gboolean after);

/* The answer comes from the library's RdHints. */
void rd_replay_ask_hint (RdReplay *self);

/* Plays on from the position on show, in a branch, unless no move is left there. */
void rd_replay_branch (RdReplay *self);

G_END_DECLS

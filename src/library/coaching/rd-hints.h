/* Gives hints, and decides which of them count. Asking again about the same position is free, and
 * so is any hint in the replay of a finished game.
 *
 * Signal: "hinted" (RdGame *shown, const RdAdvice *). */

#pragma once

#include "coach/rd-coach.h"
#include "library/session/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_HINTS (rd_hints_get_type ())
G_DECLARE_FINAL_TYPE (RdHints, rd_hints, RD, HINTS, GObject)

RdHints *rd_hints_new (RdSession *session, RdJobs *jobs);

/* Asks about the position of @shown, which is the game in play or a replay's copy of @original.
 * For the game in play, @original is NULL. */
void rd_hints_ask (RdHints *self, RdGame *shown, RdGame *original);
void rd_hints_cancel (RdHints *self);

/* Counts a hint for that position without asking. Returns FALSE if it is free. */
gboolean rd_hints_count (RdHints *self, RdGame *shown, RdGame *original);

G_END_DECLS

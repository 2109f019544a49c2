/* Asks the coach in the background, and drops the answer if the position changes first.
 *
 * Property: "jobs", set at construction.
 *
 * Signals:
 *   "advised" (const RdAdvice *)
 *   "failed" ()                    the game is over, or the player has cancelled the job */

#pragma once

#include "coach/rd-coach.h"
#include "library/rd-job-queue.h"

G_BEGIN_DECLS

#define RD_TYPE_ADVISOR (rd_advisor_get_type ())
G_DECLARE_FINAL_TYPE (RdAdvisor, rd_advisor, RD, ADVISOR, GObject)

RdAdvisor *rd_advisor_new (RdJobQueue *jobs);

/* Replaces an open question about another game. If the board must be solved first, the job is
 * shown. */
void rd_advisor_ask (RdAdvisor *self, RdGame *game);
void rd_advisor_cancel (RdAdvisor *self);

G_END_DECLS

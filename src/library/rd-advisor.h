/* Asks the coach in the background, and drops the answer if the position changes first.
 *
 * Property: "jobs", set at construction. Signal: "advised" (const RdAdvice *). */

#pragma once

#include "coach/rd-coach.h"
#include "library/rd-job-queue.h"

G_BEGIN_DECLS

#define RD_TYPE_ADVISOR (rd_advisor_get_type ())
G_DECLARE_FINAL_TYPE (RdAdvisor, rd_advisor, RD, ADVISOR, GObject)

RdAdvisor *rd_advisor_new (RdJobQueue *jobs);

/* Replaces any open question. A game that is over gets no answer. */
void rd_advisor_ask (RdAdvisor *self, RdGame *game);
void rd_advisor_cancel (RdAdvisor *self);

G_END_DECLS

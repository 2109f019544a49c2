/* Asks the coach on another thread, and drops the answer if the position changes first.
 *
 * Signal: "advised" (RdDirection as guint). */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

#define RD_TYPE_ADVISOR (rd_advisor_get_type ())
G_DECLARE_FINAL_TYPE (RdAdvisor, rd_advisor, RD, ADVISOR, GObject)

RdAdvisor *rd_advisor_new (void);

/* Replaces any open question. A game that is over gets no answer. */
void rd_advisor_ask (RdAdvisor *self, RdGame *game);
void rd_advisor_cancel (RdAdvisor *self);

G_END_DECLS

/* A move's risk: the chance of being stuck within some number of spawns, the move's own included,
 * if every later move is the safest one. Risks are exact fractions, so equal risks compare equal.
 * Safe on any thread. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

#define RD_RISK_MAX_HORIZON 6

/* A risk counts parts of rd_risk_get_certainty(). */
typedef guint64 RdRisk;

RdRisk rd_risk_get_certainty (RdOdds odds);

/* A move that adds this much to the least risk, a tenth of certainty, is a turning point. */
RdRisk rd_risk_get_turning (RdOdds odds);

/* The risk as a chance, from 0 to 1. */
double rd_risk_to_chance (RdRisk risk, RdOdds odds);

/* The risk within @horizon spawns of moving toward @direction, which must change @board. */
RdRisk rd_risk_of_move (const RdBoard *board, RdDirection direction, RdOdds odds, guint horizon);

G_END_DECLS

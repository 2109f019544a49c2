/* The coach's search for any board: expectimax by the core rules, over a measure of disorder. */

#pragma once

#include "coach/rd-coach.h"

G_BEGIN_DECLS

/* The best move on @board, apart from those whose RdDirection has its bit set in @shunned. There
 * must be one. A cancelled search ends early, with some such move. */
RdDirection rd_plain_search (const RdBoard *board,
                             RdOdds odds,
                             RdEffort effort,
                             guint shunned,
                             GCancellable *cancellable);

G_END_DECLS

/* Perfect play on boards of up to nine cells, from tables in the user's cache folder. Up to eight
 * cells, a table is made when it is first needed. Safe on any thread, and beside other processes.
 */

#pragma once

#include "core/rd-rules.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

/* What solving 3x3 takes, rounded up. */
#define RD_PERFECT_MEMORY_MB 250
#define RD_PERFECT_DISK_MB 110

gboolean rd_perfect_is_possible (const RdRules *rules);

/* Both are for a board without a table, and read only a table's first bytes. It is due if the next
 * question will solve it, and on offer if that is too costly to happen unasked. */
gboolean rd_perfect_is_due (const RdRules *rules);
gboolean rd_perfect_is_on_offer (const RdRules *rules);

/* Solves a board that can be, unless there is an intact table. The @expected_score is that of a new
 * game. It may be NULL, and so may @progress. Errors are translated. */
gboolean rd_perfect_prepare (const RdRules *rules,
                             const RdProgress *progress,
                             double *expected_score,
                             GError **error);

/* The points that each legal move on @board expects. FALSE if no table has them, or if cancelled.
 * @board must have a move. */
gboolean rd_perfect_value_moves (const RdBoard *board,
                                 RdOdds odds,
                                 GCancellable *cancellable,
                                 double values[RD_N_DIRECTIONS]);

G_END_DECLS

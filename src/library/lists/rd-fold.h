/* Folds the other attempts of each game under it. */

#pragma once

#include "store/games/rd-summary.h"

G_BEGIN_DECLS

/* From an array of RdSummary, makes one with a row for each family, where the first of it was.
 * That is the game which the others came from, if it is there. They follow it only in the family
 * that is @unfolded. The caller owns the result. */
GArray *rd_fold_attempts (const GArray *games, guint64 unfolded);

G_END_DECLS

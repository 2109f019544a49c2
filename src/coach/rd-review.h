/* Turning points: the moves that made it likelier to be stuck within a few spawns. They rest on
 * exact risks, as rd-risk.h defines them, and say nothing of the longer run. Safe on any thread. */

#pragma once

#include "core/rd-history.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

/* How many spawns ahead a risk looks. */
#define RD_REVIEW_HORIZON 6

/* A move whose risk is at least 0.10 above that of the safest move. */
typedef struct
{
  guint move; /* from 1 */
  RdDirection played;
  RdDirection better; /* the safest move; among equals, the first RdDirection */
  double risk_played;
  double risk_better;
} RdTurningPoint;

/* Whether the move that @point says was played on @board is one. If so, fills in the rest but for
 * its number. */
gboolean rd_review_examine_move (const RdBoard *board, RdOdds odds, RdTurningPoint *point);

/* The RdTurningPoints among the first @n_moves moves, in order, or NULL if cancelled. The caller
 * owns the array, and keeps @history from changing meanwhile. @progress may be NULL. */
GArray *rd_review_find_turning_points (const RdHistory *history,
                                       guint n_moves,
                                       RdOdds odds,
                                       const RdProgress *progress,
                                       GError **error);

G_END_DECLS

/* The coach's search for 4x4: expectimax on bitboards, over the n-tuple network. The weights are
 * unpacked by the first search, and kept until the program ends. */

#pragma once

#include "coach/rd-coach.h"
#include "coach/search/rd-network.h"

G_BEGIN_DECLS

/* The network can play with a 16384. The searches make larger tiles look smaller to it. */
#define RD_NETWORK_LARGEST_TILE 14

const RdNetwork *rd_network_get_trained (void);

/* Finds the best @direction on @board, among the moves that have no bit in @shunned. There must be
 * one. Returns FALSE if the network cannot read the board. A cancelled search ends early, with some
 * legal move. */
gboolean rd_network_search (const RdBoard *board,
                            RdOdds odds,
                            RdEffort effort,
                            guint shunned,
                            GCancellable *cancellable,
                            RdDirection *direction);

/* The points that each legal move expects, looking @depth spawns ahead, which is 1 or 2. Returns
 * FALSE if the network cannot read the board. */
gboolean rd_network_value_moves (const RdBoard *board,
                                 RdOdds odds,
                                 guint depth,
                                 double values[RD_N_DIRECTIONS]);

/* The move with the highest of @values, which is @played if none is higher. */
static inline RdDirection
rd_values_find_best (const double values[RD_N_DIRECTIONS], RdDirection played)
{
  RdDirection best = played;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (values[direction] > values[best])
      best = direction;

  return best;
}

G_END_DECLS

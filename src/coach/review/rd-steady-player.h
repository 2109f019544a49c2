/* A simulated player of 4x4: the network without any search, slipping into a random move now and
 * then. The same question gets the same answer, in some milliseconds, on any thread. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* The calls below need such a board. */
gboolean rd_steady_player_can_play (const RdBoard *board);

/* The next big tile: twice the best, and at least 512. */
RdTile rd_steady_player_get_goal (const RdBoard *board);

/* The share of @n_playouts from @board that make the goal. */
double rd_steady_player_try (const RdBoard *board, RdOdds odds, guint n_playouts);

/* The share that make the goal, or are still in play after @n_moves moves. */
double
rd_steady_player_try_to_last (const RdBoard *board, guint n_moves, RdOdds odds, guint n_playouts);

/* The same for the next 40 moves, after the one toward @direction, which must change @board. All
 * moves of one board meet the same luck, as far as they can. */
double rd_steady_player_try_move (const RdBoard *board, RdDirection direction, RdOdds odds);

G_END_DECLS

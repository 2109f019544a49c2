/* Whether a move makes the next tile for sure: twice the best tile, within a few moves, whatever
 * falls. Only 4x4 is searched. Safe on any thread. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

#define RD_SURE_MAX_MOVES 6

/* The fewest moves, that toward @direction included, in which the tile is sure; or 0 if that is
 * more than RD_SURE_MAX_MOVES. */
guint rd_sure_count_moves (const RdBoard *board, RdOdds odds, RdDirection direction);

/* The move that is sure in the fewest, and how many those are; or 0 if no move is sure. */
guint rd_sure_find_quickest (const RdBoard *board, RdOdds odds, RdDirection *quickest);

/* Looks for @n_moves moves that make the tile unchanged, wherever the new tiles fall. The first is
 * given in @line, which gets the rest. FALSE if the later moves must depend on what falls. */
gboolean rd_sure_find_line (const RdBoard *board, RdOdds odds, guint n_moves, RdDirection *line);

G_END_DECLS

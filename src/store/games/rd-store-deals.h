/* Finds games by their deal or their moves, and races by their rival. */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* The RdSummaries of the listed games with this @deal, oldest first. The caller owns the array. */
GArray *rd_store_list_deal (RdStore *self, const RdDeal *deal, GError **error);

/* The listed game with this @family and @identity. Its id is 0 if there is none. */
RdSummary rd_store_find_listed (RdStore *self, guint64 family, guint64 identity);

/* The game of its family that @game would repeat to the very end by playing @direction, or NULL.
 * The caller owns it. */
RdGame *rd_store_find_twin (RdStore *self, RdGame *game, RdDirection direction);

/* Has @branch discarded once another game is current, unless it has a star, a name or a record. */
void rd_store_give_up_branch (RdStore *self, RdGame *branch);

/* Whether a move was ever made with @day's deal, even in a game that has been deleted. */
gboolean rd_store_has_played_day (RdStore *self, RdDay day);

/* The id of the game or record that was raced, or 0 if it is gone. */
gint64 rd_store_find_rival (RdStore *self, const RdRival *rival);

/* The best score of the races against @rival, apart from branches and the race with the id
 * @except; or 0. */
guint64 rd_store_get_best_attempt (RdStore *self, const RdRival *rival, gint64 except);

G_END_DECLS

/* Compares two games by the time that each took to every big tile. A race's clock starts with the
 * first move, whatever time that move has. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

#define RD_NEVER G_MAXUINT64

typedef struct
{
  RdTile tile;
  guint64 own;             /* milliseconds, or RD_NEVER if it is not made up to the cursor */
  guint64 rival;           /* milliseconds, or RD_NEVER if it is not made in the whole game */
  gboolean rival_is_there; /* it is made up to the rival's cursor */
} RdSplit;

/* The race's time after @n_moves moves of @game; and how many it has made at @millis. */
guint64 rd_splits_millis_at (RdGame *game, guint n_moves);
guint rd_splits_count_moves (RdGame *game, guint64 millis);

/* An RdSplit for each big tile that either game makes, smallest first. The caller owns them. */
GArray *rd_splits_compare (RdGame *own, RdGame *rival);

/* The one in which something has happened last, or NULL. It belongs to @splits. */
const RdSplit *rd_splits_find_latest (const GArray *splits);

G_END_DECLS

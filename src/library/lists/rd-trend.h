/* What a player's finished games add up to. */

#pragma once

#include "store/games/rd-store-results.h"

G_BEGIN_DECLS

typedef struct
{
  RdTile tile;
  guint n_recent; /* of the recent games, those that made it */
  guint n_earlier;
  RdFastest fastest;
} RdTileTrend;

typedef struct
{
  GArray *games; /* of RdResult, oldest first */
  double mean_score;
  guint64 best_score;

  /* For each game, the median score of the @median_span games up to it, or of as many as there are.
   */
  double *medians;
  guint median_span;

  guint n_recent; /* the last 20 games, or the later half if that is less */
  GArray *tiles;  /* of RdTileTrend, smallest first, up to the best that was made */
} RdTrend;

/* Tiles below @first_tile are left out. The caller owns the trend. */
RdTrend *rd_trend_new (const RdResults *results, RdTile first_tile);
void rd_trend_free (RdTrend *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTrend, rd_trend_free)

G_END_DECLS

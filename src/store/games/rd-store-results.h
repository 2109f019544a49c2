/* The results of finished, ranked games, for statistics. */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 id;
  gint64 date;
  guint64 score;
  RdTile best_tile;
} RdResult;

typedef struct
{
  gint64 id; /* 0 if no timed game has made the tile */
  guint64 millis;
} RdFastest;

typedef struct
{
  /* An RdResult for each family, its best, oldest first. */
  GArray *games;
  RdFastest fastest[RD_TILE_MAX + 1]; /* by tile, in any game of any family */
} RdResults;

void rd_results_free (RdResults *self);

/* Reads no moves. The caller owns the results. */
RdResults *rd_store_read_results (RdStore *self, const RdRanking *ranking, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdResults, rd_results_free)

G_END_DECLS

/* Where new tiles appear. A spawn depends only on the seed, the move's number and the board, so
 * undoing and repeating a move gives the same tile, on every platform. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

typedef struct
{
  guint8 cell;
  RdTile tile;
} RdSpawn;

/* Output number @index, from 0, of the SplitMix64 generator started at @seed. */
guint64 rd_random_at (guint64 seed, guint64 index);

/* The tile that follows move @number, counted from 1. @slid is the board after that move's slide,
 * which always leaves an empty cell. */
RdSpawn rd_spawn_pick (const RdBoard *slid, RdOdds odds, guint64 seed, guint number);

/* A starting board, with its two tiles. */
RdBoard rd_spawn_deal (const RdRules *rules, guint64 seed);

G_END_DECLS

/* Where the tiles are: at rest, or at one instant of a move. Scenes are plain values. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

/* At normal speed. The slide takes the first 100 ms; then merges pop and the spawn grows. */
#define RD_STEP_MILLIS 180

typedef struct
{
  RdTile tile;
  double column; /* from 0, and fractional while it slides */
  double row;
  double scale;
} RdSprite;

typedef struct
{
  RdBoard resting; /* the tiles that lie still from the move's start to its end */
  RdSprite sprites[RD_MAX_CELLS + 1]; /* the others, which lie over those, lowest first */
  guint n_sprites;
} RdScene;

void rd_scene_init (RdScene *self, const RdBoard *board);

/* @time runs from 0, the board before the move, to 1, the board after it. */
void rd_scene_init_step (RdScene *self, const RdStep *step, double time);

G_END_DECLS

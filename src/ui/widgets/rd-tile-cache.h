/* Draws scenes from pictures of tiles that are painted once. GTK can then tell which tiles have
 * moved since the last frame, and redraws only those. */

#pragma once

#include "render/rd-paint.h"
#include "render/rd-scene.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct _RdTileCache RdTileCache;

RdTileCache *rd_tile_cache_new (void);
void rd_tile_cache_free (RdTileCache *self);

/* There are @scale device pixels to the unit. Another @canvas or @scale empties the cache. */
void rd_tile_cache_snapshot (RdTileCache *self,
                             GtkSnapshot *snapshot,
                             const RdCanvas *canvas,
                             int scale,
                             const RdScene *scene);

G_END_DECLS

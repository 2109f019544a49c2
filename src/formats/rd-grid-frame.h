/* Takes away what only looks like cells in a typed board: its frame, rules and padding. */

#pragma once

#include "formats/rd-grid-rows.h"

G_BEGIN_DECLS

void rd_grid_remove_frame (RdGrid *self);

/* How many cells most rows have. */
guint rd_grid_get_width (const RdGrid *self);

G_END_DECLS

/* How often one big tile was made, lately and earlier, and the fastest game to it. */

#pragma once

#include "library/lists/rd-trend.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_TILE_ROW (rd_tile_row_get_type ())
G_DECLARE_FINAL_TYPE (RdTileRow, rd_tile_row, RD, TILE_ROW, GtkListBoxRow)

/* Shows the tile at @index in @trend. */
void rd_tile_row_show (RdTileRow *self, const RdTrend *trend, guint index);

G_END_DECLS

/* One tile as an illustration. Screen readers skip it. */

#pragma once

#include "core/rd-board.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *rd_tile_picture_new (RdTile tile, int side);

G_END_DECLS

/* A popover with a button for each tile up to 131072, and one for an empty cell.
 *
 * Signal: "picked" (guint tile). */

#pragma once

#include "core/rd-board.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_TILE_PICKER (rd_tile_picker_get_type ())
G_DECLARE_FINAL_TYPE (RdTilePicker, rd_tile_picker, RD, TILE_PICKER, GtkPopover)

/* Opens at the @area of a cell, with the focus on the @tile that is there. */
void rd_tile_picker_open (RdTilePicker *self, const GdkRectangle *area, RdTile tile);

G_END_DECLS

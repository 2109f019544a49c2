/* The numerals on tiles, as outlines. An outline is sharp at any size, and a tile that pops need
 * not make Pango load its font at a dozen scales. */

#pragma once

#include "core/rd-board.h"

#include <cairo.h>

G_BEGIN_DECLS

#define RD_FONT "Cantarell, Adwaita Sans, Sans Ultra-Bold"

/* The face value, up to 524288; then "1M" for 2^20, "1G" for 2^30 and so on. The caller frees it.
 */
char *rd_numeral_text (RdTile tile);

/* Adds the numeral's outline to the path, fitted to the square of side @size around (@x, @y).
 * Outlines are cached for the life of the process, so call this from one thread only. */
void rd_numeral_trace (cairo_t *cr, RdTile tile, double x, double y, double size);

G_END_DECLS

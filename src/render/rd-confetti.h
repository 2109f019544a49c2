/* The moment of a great tile: it swells and shines while the others fade, and throws out little
 * tiles. */

#pragma once

#include "render/rd-paint.h"

G_BEGIN_DECLS

#define RD_CONFETTI_MILLIS 2200

/* Paints over @board, from a best tile. @time runs from 0 to 1. */
void rd_confetti_paint (cairo_t *cr, const RdCanvas *canvas, const RdBoard *board, double time);

G_END_DECLS

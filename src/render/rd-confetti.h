/* The shower of little tiles that greets a board's goal, and each better tile. */

#pragma once

#include "render/rd-paint.h"

G_BEGIN_DECLS

#define RD_CONFETTI_MILLIS 1800

/* @time runs from 0 to 1. */
void rd_confetti_paint (cairo_t *cr, const RdCanvas *canvas, double time);

G_END_DECLS

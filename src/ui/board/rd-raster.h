/* The screen's own pixels: where they lie under a widget, and pictures that are made of them. GTK
 * keeps Cairo's drawing as a list of strokes, and would paint it all again in every frame. */

#pragma once

#include "render/rd-paint.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Centres @board in @widget, in the current theme, with every edge on a pixel of the screen. */
RdCanvas rd_raster_fit (GtkWidget *widget, const RdBoard *board);

/* Takes @drawing, and paints it once into pixels, of which one has a corner at that of @canvas.
 * The caller owns the picture, which is in the form that @renderer shows fastest. */
GskRenderNode *
rd_raster_paint (GskRenderer *renderer, const RdCanvas *canvas, GskRenderNode *drawing);

G_END_DECLS

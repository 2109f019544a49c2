/* A game as a graph: its score over its moves, a tile where each big one was first made, and a
 * mark at each turning point. */

#pragma once

#include "render/rd-paint.h"

G_BEGIN_DECLS

#define RD_CHART_LEAST_HEIGHT 46

typedef struct _RdChart RdChart;

/* Samples @history, and keeps no reference to it. */
RdChart *rd_chart_new (const RdHistory *history);
void rd_chart_free (RdChart *self);

/* Marks the position after @n_moves moves. */
void rd_chart_add_mark (RdChart *self, guint n_moves);
void rd_chart_clear_marks (RdChart *self);

/* The position nearest to @x, as a number of moves. */
guint rd_chart_pick (const RdChart *self, double width, double x);

void rd_chart_paint (const RdChart *self,
                     cairo_t *cr,
                     RdTheme theme,
                     double width,
                     double height,
                     guint cursor);

G_END_DECLS

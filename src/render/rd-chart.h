/* A game as a graph: its score over its moves, and a tile where each big one was first made. In a
 * review, it has a mark at each mistake, a flag at the last good position, and the outlook in place
 * of the score. */

#pragma once

#include "coach/review/rd-outlook.h"
#include "render/rd-paint.h"

G_BEGIN_DECLS

#define RD_CHART_LEAST_HEIGHT 46

typedef struct _RdChart RdChart;

/* Samples @history, and keeps no reference to it. */
RdChart *rd_chart_new (const RdHistory *history);
void rd_chart_free (RdChart *self);

/* Copies these arrays of RdMistake and of RdOutlookPoint. Any of the three may be NULL. */
void rd_chart_set_review (RdChart *self,
                          const GArray *mistakes,
                          const GArray *outlook,
                          const guint *last_good);

/* The position nearest to @x, as a number of moves. */
guint rd_chart_pick (const RdChart *self, double width, double x);

void rd_chart_paint (const RdChart *self,
                     cairo_t *cr,
                     RdTheme theme,
                     double width,
                     double height,
                     guint cursor);

G_END_DECLS

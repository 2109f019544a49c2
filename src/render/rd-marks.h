/* The coach's marks, each on the edge of the board that its move goes toward. Every kind has a
 * shape of its own, so that colour is never the only difference. */

#pragma once

#include "coach/rd-coach.h"
#include "render/rd-paint.h"

G_BEGIN_DECLS

/* A plain value. All zero is no marks. */
typedef struct
{
  gboolean has_advice;
  RdAdvice advice;
  guint good;  /* a bit for each RdDirection that gets a solid arrow */
  guint bad;   /* and a hollow one */
  guint64 lit; /* a bit for each cell that gets a ring */
} RdMarks;

/* The best move is a solid arrow, a fine one a tick in a ring, a risky one a warning triangle, and
 * a losing one a cross in an octagon. Exact advice also shows what each move costs. */
RdMarks rd_marks_of_advice (const RdAdvice *advice);

/* For the board before the move: both arrows, and the tiles that @reason names. */
RdMarks rd_marks_of_choice (const RdReason *reason);

/* For what @before becomes after the played move or, if @better, after that one. */
RdMarks rd_marks_of_outcome (const RdReason *reason, const RdBoard *before, gboolean better);

void rd_marks_paint (cairo_t *cr, const RdCanvas *canvas, const RdMarks *marks);

G_END_DECLS

/* The coach's marks, each on the edge of the board that its move goes toward. Every kind has a
 * shape of its own, so that colour is never the only difference. */

#pragma once

#include "coach/rd-coach.h"
#include "render/rd-paint.h"

G_BEGIN_DECLS

/* The best move is a solid arrow, a fine one a tick in a ring, a risky one a warning triangle, and
 * a losing one a cross in an octagon. Exact advice also shows what each move costs. */
void rd_marks_paint_advice (cairo_t *cr, const RdCanvas *canvas, const RdAdvice *advice);

/* The move that was @played is a hollow arrow, and the @better one is solid. */
void rd_marks_paint_mistake (cairo_t *cr,
                             const RdCanvas *canvas,
                             RdDirection played,
                             RdDirection better);

/* Marks the board that one of those two moves leaves: with its arrow or, if the board is small,
 * with a frame, which is dashed unless the move is @good. */
void
rd_marks_paint_outcome (cairo_t *cr, const RdCanvas *canvas, RdDirection direction, gboolean good);

/* Points out the tile that a reason speaks of. */
void rd_marks_paint_ring (cairo_t *cr, const RdCanvas *canvas, guint column, guint row);

G_END_DECLS

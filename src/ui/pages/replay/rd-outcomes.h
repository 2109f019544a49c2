/* The two boards that a mistake could leave, before their new tile: after the move that was played,
 * and after the better one. It is as large as it is asked to be. */

#pragma once

#include "coach/rd-mistakes.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_OUTCOMES (rd_outcomes_get_type ())
G_DECLARE_FINAL_TYPE (RdOutcomes, rd_outcomes, RD, OUTCOMES, GtkDrawingArea)

/* @board is the one before the mistake. */
void rd_outcomes_show (RdOutcomes *self, const RdBoard *board, const RdMistake *mistake);

/* Gives each board a square of this @side. */
void rd_outcomes_set_side (RdOutcomes *self, int side);

G_END_DECLS

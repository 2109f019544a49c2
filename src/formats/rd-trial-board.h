/* A board that only tells whether moves are legal, several times as fast as an RdBoard can. It
 * slides all its lines at once, and keeps no score. */

#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* A row or a column, which the compiler works on as a whole. A comparison gives -1 where it holds.
 */
typedef gint8 RdTrialLine __attribute__ ((vector_size (RD_MAX_SIDE)));

/* The tiles are held both ways. Beyond the size of the board, all is empty. */
typedef struct
{
  guint n_columns;
  guint n_rows;
  RdTrialLine columns[RD_MAX_SIDE];
  RdTrialLine rows[RD_MAX_SIDE];
} RdTrialBoard;

void rd_trial_board_init (RdTrialBoard *self, const RdBoard *board);

/* Gives the verdict of rd_position_apply(). After an illegal move the board means nothing. */
RdVerdict rd_trial_board_apply (RdTrialBoard *self, const RdMove *move);

G_END_DECLS

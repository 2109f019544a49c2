/* The game in words, for a screen reader. Rows and columns are numbered from 1, top left. The
 * caller frees the text. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

/* The move, its merges, the new tile and the @score after it. */
char *rd_narrate_step (const RdStep *step, guint64 score);

char *rd_narrate_row (const RdBoard *board, guint row);
char *rd_narrate_column (const RdBoard *board, guint column);

/* Every row, then the score. */
char *rd_narrate_position (const RdPosition *position);

/* Every row after the slide toward @direction. */
char *rd_narrate_outcome (const RdBoard *board, RdDirection direction);

G_END_DECLS

/* The line below the board: a hint's reason, the news of a great move, a new player's tip, or else
 * the facts of the game in play. */

#pragma once

#include "library/rd-library.h"
#include "ui/board/rd-board-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_STATUS_STRIP (rd_status_strip_get_type ())
G_DECLARE_FINAL_TYPE (RdStatusStrip, rd_status_strip, RD, STATUS_STRIP, AdwBin)

/* News is also celebrated on @board, and spoken. */
void rd_status_strip_follow (RdStatusStrip *self, RdLibrary *library, RdBoardView *board);

/* Says why, until the position changes. */
void rd_status_strip_show_hint (RdStatusStrip *self, const RdAdvice *advice);

G_END_DECLS

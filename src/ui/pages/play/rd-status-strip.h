/* The quiet line below a game in play. It explains the board to a new player, and later says
 * whether the game is unranked, what a small board's goal is and, if wanted, the moves and time. */

#pragma once

#include "library/session/rd-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_STATUS_STRIP (rd_status_strip_get_type ())
G_DECLARE_FINAL_TYPE (RdStatusStrip, rd_status_strip, RD, STATUS_STRIP, AdwBin)

/* Call it once. */
void rd_status_strip_follow (RdStatusStrip *self, RdSession *session);

G_END_DECLS

/* Speed, pause, step and stop, for watching the coach play. */

#pragma once

#include "library/coaching/rd-autoplay.h"
#include "ui/board/rd-board-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_COACH_CONTROLS (rd_coach_controls_get_type ())
G_DECLARE_FINAL_TYPE (RdCoachControls, rd_coach_controls, RD, COACH_CONTROLS, AdwBin)

/* Call it once. @board gets the coach's tempo and, in a pause, its advice. @status says what the
 * coach is doing, and which keys to use. */
void rd_coach_controls_follow (RdCoachControls *self,
                               RdAutoplay *autoplay,
                               RdBoardView *board,
                               GtkLabel *status);

/* For while the coach runs. A key that has no other use stops it. */
gboolean rd_coach_controls_handle_key (RdCoachControls *self, const RdKey *key);

G_END_DECLS

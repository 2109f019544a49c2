/* Runs a game's cursor forward in time, as a video player would.
 *
 * Properties: "playing", and "speed" in moves a second, or RD_SPEED_RECORDED. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

/* The player's own pace, with long pauses trimmed. */
#define RD_SPEED_RECORDED 0

#define RD_TYPE_PLAYBACK (rd_playback_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayback, rd_playback, RD, PLAYBACK, GObject)

RdPlayback *rd_playback_new (void);

/* Pauses, and plays @game from now on. @game may be NULL. */
void rd_playback_set_game (RdPlayback *self, RdGame *game);

gboolean rd_playback_get_playing (RdPlayback *self);

/* Playing from the end starts again from the beginning. */
void rd_playback_set_playing (RdPlayback *self, gboolean playing);

/* Milliseconds from the position at the cursor to the next. */
double rd_playback_get_interval (RdPlayback *self);

/* Lets @millis pass. The main loop does this while playing. */
void rd_playback_advance (RdPlayback *self, double millis);

G_END_DECLS

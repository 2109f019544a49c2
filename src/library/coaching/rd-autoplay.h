/* The coach playing in the window, in an unranked branch of the session's game.
 *
 * Properties: "running", read-only; "paused"; and "speed", in moves a second.
 *
 * Signal: "advised" (const RdAdvice *), what it thinks of the position where it has paused. */

#pragma once

#include "library/session/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_AUTOPLAY (rd_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (RdAutoplay, rd_autoplay, RD, AUTOPLAY, GObject)

RdAutoplay *rd_autoplay_new (RdSession *session, RdJobs *jobs);
gboolean rd_autoplay_get_running (RdAutoplay *self);

/* It also stops when the game ends, the session turns to another, or its job is cancelled. */
void rd_autoplay_start (RdAutoplay *self);
void rd_autoplay_stop (RdAutoplay *self);

/* It is paused only while it runs. Its first move is made even so, which is what counts as help. */
gboolean rd_autoplay_get_paused (RdAutoplay *self);
void rd_autoplay_set_paused (RdAutoplay *self, gboolean paused);

/* Makes one move, and pauses. */
void rd_autoplay_step (RdAutoplay *self);

/* The wait after each move. */
guint rd_autoplay_get_millis (RdAutoplay *self);

G_END_DECLS

/* The coach playing in the window, in an unranked branch of the session's game.
 *
 * Properties: "session" and "jobs", set at construction; and "running", read-only. */

#pragma once

#include "library/rd-session.h"

G_BEGIN_DECLS

/* The pause after each of the coach's moves, so that the eye can follow. */
#define RD_AUTOPLAY_MILLIS 140

#define RD_TYPE_AUTOPLAY (rd_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (RdAutoplay, rd_autoplay, RD, AUTOPLAY, GObject)

RdAutoplay *rd_autoplay_new (RdSession *session, RdJobQueue *jobs);
gboolean rd_autoplay_get_running (RdAutoplay *self);

/* It also stops when the game ends, or the session turns to another. */
void rd_autoplay_start (RdAutoplay *self);
void rd_autoplay_stop (RdAutoplay *self);

G_END_DECLS

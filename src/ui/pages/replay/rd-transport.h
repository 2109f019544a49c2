/* The timeline and buttons that move through a replay, and their keys. */

#pragma once

#include "library/coaching/rd-replay.h"
#include "model/rd-playback.h"
#include "ui/input/rd-keys.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_TRANSPORT (rd_transport_get_type ())
G_DECLARE_FINAL_TYPE (RdTransport, rd_transport, RD, TRANSPORT, AdwBin)

/* Moves the cursor of @replay's game from now on. */
void rd_transport_set_replay (RdTransport *self, RdReplay *replay);

/* Shows as much of the review as there is by now. */
void rd_transport_show_review (RdTransport *self);

/* It belongs to the transport. */
RdPlayback *rd_transport_get_playback (RdTransport *self);

/* Pauses at the position after @n_moves moves, or the nearest that there is. */
void rd_transport_seek (RdTransport *self, gint64 n_moves);

gboolean rd_transport_handle_key (RdTransport *self, const RdKey *key);

G_END_DECLS

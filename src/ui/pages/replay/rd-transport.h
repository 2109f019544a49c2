/* The timeline and buttons that move through a replay, and their keys. */

#pragma once

#include "model/rd-playback.h"
#include "ui/input/rd-keys.h"
#include "ui/pages/replay/rd-timeline.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_TRANSPORT (rd_transport_get_type ())
G_DECLARE_FINAL_TYPE (RdTransport, rd_transport, RD, TRANSPORT, AdwBin)

/* Moves @game's cursor from now on. */
void rd_transport_set_game (RdTransport *self, RdGame *game);

/* These belong to the transport. */
RdPlayback *rd_transport_get_playback (RdTransport *self);
RdTimeline *rd_transport_get_timeline (RdTransport *self);

/* Pauses at the position after @n_moves moves, or the nearest that there is. */
void rd_transport_seek (RdTransport *self, gint64 n_moves);

gboolean rd_transport_handle_key (RdTransport *self, const RdKey *key);

G_END_DECLS

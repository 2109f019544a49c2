/* The way to the next big tile, for the room beside a wide window's board: each tile, and the move
 * that made it. */

#pragma once

#include "library/session/rd-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_LADDER (rd_ladder_get_type ())
G_DECLARE_FINAL_TYPE (RdLadder, rd_ladder, RD, LADDER, AdwBin)

void rd_ladder_follow (RdLadder *self, RdSession *session);

G_END_DECLS

/* A position as a picture to share. */

#pragma once

#include "render/rd-paint.h"

G_BEGIN_DECLS

/* A PNG of the board at @game's cursor, with its score and move. The caller owns the bytes. */
GBytes *rd_picture_render (RdGame *game, RdTheme theme, GError **error);

G_END_DECLS

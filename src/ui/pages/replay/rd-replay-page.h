/* The page where a game is watched. Its subject is an RdReplay.
 *
 * Property: "reviewing", as that of the replay. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_REPLAY_PAGE (rd_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (RdReplayPage, rd_replay_page, RD, REPLAY_PAGE, RdPage)

G_END_DECLS

/* The page where the session's game is played. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_PLAY_PAGE (rd_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayPage, rd_play_page, RD, PLAY_PAGE, RdPage)

G_END_DECLS

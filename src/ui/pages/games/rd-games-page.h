/* The page that lists every saved game. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_GAMES_PAGE (rd_games_page_get_type ())
G_DECLARE_FINAL_TYPE (RdGamesPage, rd_games_page, RD, GAMES_PAGE, RdPage)

G_END_DECLS

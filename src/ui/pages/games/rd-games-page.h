/* The page that lists every saved game. */

#pragma once

#include "store/rd-store.h"
#include "ui/input/rd-keys.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_GAMES_PAGE (rd_games_page_get_type ())
G_DECLARE_FINAL_TYPE (RdGamesPage, rd_games_page, RD, GAMES_PAGE, AdwBin)

GtkWidget *rd_games_page_new (RdStore *store);

/* Makes the next refresh start from the top. */
void rd_games_page_rewind (RdGamesPage *self);

gboolean rd_games_page_handle_key (RdGamesPage *self, const RdKey *key);

/* Reads the list again, keeping the player's place in it. */
void rd_games_page_refresh (RdGamesPage *self);

G_END_DECLS

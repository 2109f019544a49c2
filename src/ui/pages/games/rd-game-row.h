/* One saved game in the list: its board, its figures and what can be done with it. */

#pragma once

#include "store/games/rd-summary.h"
#include "ui/input/rd-keys.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_GAME_ROW (rd_game_row_get_type ())
G_DECLARE_FINAL_TYPE (RdGameRow, rd_game_row, RD, GAME_ROW, AdwBin)

/* The action that a row and its button stand for, given the game's number. */
const char *rd_game_row_get_action (const RdSummary *summary);

void rd_game_row_show (RdGameRow *self, const RdSummary *summary);

/* The summary belongs to the row. */
const RdSummary *rd_game_row_get_game (RdGameRow *self);

/* S, F2, Delete, and the keys that open a context menu. */
gboolean rd_game_row_handle_key (RdGameRow *self, const RdKey *key);

G_END_DECLS

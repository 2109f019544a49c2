/* The saved games, newest first. While it is active, it follows the library by itself.
 *
 * Properties: "library", set at construction; and "active".
 *
 * Signal: "loaded" (), after each reading.
 *
 * Returned pointers belong to the list. */

#pragma once

#include "library/rd-library.h"
#include "library/rd-summary-list.h"

G_BEGIN_DECLS

#define RD_TYPE_GAME_LIST (rd_game_list_get_type ())
G_DECLARE_FINAL_TYPE (RdGameList, rd_game_list, RD, GAME_LIST, GObject)

RdGameList *rd_game_list_new (RdLibrary *library);
void rd_game_list_set_active (RdGameList *self, gboolean active);

RdSummaryList *rd_game_list_get_rows (RdGameList *self);

/* How many games are left out because they cannot be read. */
guint rd_game_list_get_n_damaged (RdGameList *self);

/* Why there are no rows, or NULL. */
const GError *rd_game_list_get_error (RdGameList *self);

G_END_DECLS

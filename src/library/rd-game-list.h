/* The saved games, filtered and sorted. Returned pointers belong to the list. */

#pragma once

#include "library/rd-query.h"
#include "library/rd-summary-list.h"

G_BEGIN_DECLS

typedef enum
{
  RD_GAMES_ALL,
  RD_GAMES_IN_PROGRESS,
  RD_GAMES_FINISHED,
  RD_GAMES_WON, /* it holds its board's goal, finished or not */
  RD_GAMES_STARRED,
} RdGameState;

typedef enum
{
  RD_GAMES_BY_DATE,
  RD_GAMES_BY_SCORE,
} RdGameOrder;

/* All zero is every game, newest first. */
typedef struct
{
  guint columns; /* 0 for every board */
  guint rows;
  RdGameState state;
  RdGameOrder order;
} RdGameFilter;

/* The position that stands for @game in the list: its ending if it has one, even if the player has
 * stepped back from that. */
const RdPosition *rd_game_list_position_of (const RdSummary *game);

#define RD_TYPE_GAME_LIST (rd_game_list_get_type ())
G_DECLARE_FINAL_TYPE (RdGameList, rd_game_list, RD, GAME_LIST, RdQuery)

RdGameList *rd_game_list_new (RdLibrary *library);

const RdGameFilter *rd_game_list_get_filter (RdGameList *self);
void rd_game_list_set_filter (RdGameList *self, const RdGameFilter *filter);

/* An RdRules for the size of each game and of the filter, smallest first. Their odds mean nothing.
 */
const GArray *rd_game_list_get_sizes (RdGameList *self);

RdSummaryList *rd_game_list_get_rows (RdGameList *self);

/* The game with this @id, even if it is filtered out, or NULL. */
const RdSummary *rd_game_list_find (RdGameList *self, gint64 id);

/* How many games there are before filtering. */
guint rd_game_list_get_n_games (RdGameList *self);

/* How many games are left out because they cannot be read. */
guint rd_game_list_get_n_damaged (RdGameList *self);

G_END_DECLS

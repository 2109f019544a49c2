/* Numbers, times and facts about a game, in the player's language and local formats. The caller
 * frees every char *. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

char *rd_caption_number (guint64 number);      /* 12,345 */
char *rd_caption_score (guint64 score);        /* Score 12,345 */
char *rd_caption_tile (RdTile tile);           /* 16384 */
char *rd_caption_moves (guint n_moves);        /* 1,024 moves */
char *rd_caption_percent (double share);       /* 62% */
char *rd_caption_duration (guint64 millis);    /* 1:02:03 */
char *rd_caption_date (gint64 seconds);        /* Today 09:30 */
char *rd_caption_full_date (gint64 seconds);   /* 25/12/26 */
char *rd_caption_day (RdDay day);              /* Game of 25/12/26 */
char *rd_caption_day_or_today (RdDay day);     /* Today’s Game, or the same */
char *rd_caption_size (const RdRules *rules);  /* 4×4 */
char *rd_caption_rules (const RdRules *rules); /* 4×4 · Brisk */

/* "2 undos, 1 hint", or an empty string for an unassisted game. */
char *rd_caption_assistance (const RdFacts *facts);

/* "Help: 2 undos" or "No help". It also owns up to the coach's moves, and to an import. */
char *rd_caption_help (RdGame *game);

/* "In progress", "Won" or "Over". */
const char *rd_caption_state (const RdBoard *board);

G_END_DECLS

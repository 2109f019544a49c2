/* What the coach has found, in the player's language. The caller frees every char *. */

#pragma once

#include "coach/rd-coach.h"
#include "coach/review/rd-outlook.h"
#include "model/rd-game.h"

G_BEGIN_DECLS

/* Expected points, with a decimal only below ten: "0.4", "1,250". */
char *rd_caption_points (double points);

/* Why the best move is best, in one sentence. */
char *rd_caption_why (const RdAdvice *advice);

/* "Hint: Left.", then why, then "Up is fine. Down is losing." Exact advice says so, and what each
 * move costs. */
char *rd_caption_advice (const RdAdvice *advice);

/* "You played Down. Right was better." */
char *rd_caption_verdict (const RdMistake *mistake);

/* Its reason, and what it cost if that is exact. */
char *rd_caption_mistake (const RdMistake *mistake);

/* What a move on a solved board gave away. */
char *rd_caption_cost (RdDirection played, const RdCost *cost);

/* The story of a game: "You made 512", how far that was, and a sentence for each place where it
 * turned. */
char *rd_caption_achievement (RdGame *game);
char *rd_caption_distance (RdGame *game);
char *rd_caption_turns (RdGame *game, const RdFindings *findings);

/* "Your 256 left its corner at move 171, and never came back." */
char *rd_caption_lost_corner (const RdLostCorner *lost);

/* "Make 1024 from here", for another attempt. */
char *rd_caption_aim (RdTile aim);

/* "A steady player’s chance of making 2048: about 45%." */
char *rd_caption_outlook (const RdOutlookPoint *point);

G_END_DECLS

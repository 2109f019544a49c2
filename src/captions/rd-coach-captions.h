/* What the coach has found, in the player's language. The caller frees every char *. */

#pragma once

#include "coach/rd-coach.h"
#include "coach/review/rd-outlook.h"

G_BEGIN_DECLS

/* Expected points, with a decimal only below ten: "0.4", "1,250". */
char *rd_caption_points (double points);

/* "Hint: Left. Up is fine. Down is losing." Exact advice says so, and what each move costs. */
char *rd_caption_advice (const RdAdvice *advice);

/* One or two sentences: what the move cost if that is exact, and its reason if it has one. */
char *rd_caption_mistake (const RdMistake *mistake);

/* The same, but without the reason if there is an exact cost. */
char *rd_caption_mistake_briefly (const RdMistake *mistake);

/* What a move on a solved board gave away. */
char *rd_caption_cost (RdDirection played, const RdCost *cost);

/* How many mistakes there are, and the points given away if that is exact. */
char *rd_caption_findings (const RdFindings *findings, gboolean finished);

/* "A steady player’s chance of making 2048: about 45%." */
char *rd_caption_outlook (const RdOutlookPoint *point);

G_END_DECLS

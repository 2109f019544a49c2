/* What the coach has found, in the player's language. The caller frees every char *. */

#pragma once

#include "coach/rd-coach.h"

G_BEGIN_DECLS

/* Expected points, with a decimal only below ten: "0.4", "1,250". */
char *rd_caption_points (double points);

/* "Hint: Left. Up is fine. Down is losing." Exact advice says so, and what each move costs. */
char *rd_caption_advice (const RdAdvice *advice);

G_END_DECLS

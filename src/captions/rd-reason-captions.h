/* A reason in words, as two sentences that can each stand alone. The caller frees them. */

#pragma once

#include "coach/rd-reason.h"

G_BEGIN_DECLS

/* What is wrong with the played move. It does not give away the better one. */
char *rd_caption_harm (const RdReason *reason);

/* What is right with the better move. */
char *rd_caption_merit (const RdReason *reason);

/* Both. */
char *rd_caption_reason (const RdReason *reason);

G_END_DECLS

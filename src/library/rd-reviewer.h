/* Reviews one game in the background: first its mistakes, then its outlook, a few points at a time
 * from the end.
 *
 * Signals:
 *   "found" ()       the findings are known
 *   "estimated" ()   more of the outlook is known, or all of it and the last good position
 *   "cancelled" ()   it has stopped short
 *
 * Returned pointers belong to the reviewer. */

#pragma once

#include "coach/rd-outlook.h"
#include "library/rd-job-queue.h"

G_BEGIN_DECLS

#define RD_TYPE_REVIEWER (rd_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewer, rd_reviewer, RD, REVIEWER, GObject)

RdReviewer *rd_reviewer_new (void);

/* Call it once. It copies the moves of @game. */
void rd_reviewer_start (RdReviewer *self, RdJobQueue *jobs, RdGame *game);
void rd_reviewer_cancel (RdReviewer *self);

/* Both are NULL until the findings are known. The outlook is an array of RdOutlookPoint. */
const RdFindings *rd_reviewer_get_findings (RdReviewer *self);
const GArray *rd_reviewer_get_outlook (RdReviewer *self);

/* FALSE until the outlook is whole, and for a game that is not lost. */
gboolean rd_reviewer_get_last_good (RdReviewer *self, guint *n_moves);

G_END_DECLS

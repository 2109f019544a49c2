/* The review of a game, made in steps: first its mistakes, then its outlook, a few points at a time
 * from the end, and with the last of those its last good position. Safe on any thread. */

#pragma once

#include "coach/review/rd-outlook.h"

G_BEGIN_DECLS

/* It starts out all zero. */
typedef struct
{
  RdFindings findings;
  GArray *outlook; /* of RdOutlookPoint; NULL until the findings are known */
  guint n_unknown; /* the leading points that have no chance yet */
  gboolean complete;
  gboolean has_last_good;
  guint last_good; /* as a number of moves */
} RdReview;

/* Takes the next step, and fails only if it is cancelled. @progress may be NULL. */
gboolean rd_review_advance (RdReview *self,
                            const RdHistory *history,
                            RdOdds odds,
                            const RdProgress *progress,
                            GError **error);

/* A copy to advance while @self is still being read. The caller clears it. */
RdReview rd_review_copy (const RdReview *self);
void rd_review_clear (RdReview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdReview, rd_review_clear)

G_END_DECLS

/* Solves, in the background, a board that the coach does not solve unasked. */

#pragma once

#include "library/rd-job-queue.h"

G_BEGIN_DECLS

/* Whether it is worth offering: the board has no table, and no other is being solved. */
gboolean rd_solve_is_on_offer (RdJobQueue *jobs, const RdRules *rules);

/* The job can be cancelled, and then leaves nothing behind. */
void rd_solve_async (RdJobQueue *jobs,
                     const RdRules *rules,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
gboolean rd_solve_finish (RdJobQueue *jobs, GAsyncResult *result, GError **error);

G_END_DECLS

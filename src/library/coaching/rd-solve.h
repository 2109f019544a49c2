/* Solves, in the background, a board that the coach does not solve unasked. */

#pragma once

#include "library/rd-jobs.h"

G_BEGIN_DECLS

/* Whether it is worth offering: the board has no table, and no other is being solved. */
gboolean rd_solve_is_on_offer (RdJobs *jobs, const RdRules *rules);

/* The job can be cancelled, and then leaves nothing behind. */
void rd_solve_async (RdJobs *jobs,
                     const RdRules *rules,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
gboolean rd_solve_finish (RdJobs *jobs, GAsyncResult *result, GError **error);

G_END_DECLS

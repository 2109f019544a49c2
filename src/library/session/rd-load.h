/* Loads a stored game in the background. */

#pragma once

#include "library/rd-jobs.h"

G_BEGIN_DECLS

/* @id may be RD_CURRENT_GAME, and @cancellable NULL. The caller owns the game. */
void rd_load_async (RdJobs *jobs,
                    gint64 id,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data);
RdGame *rd_load_finish (RdJobs *jobs, GAsyncResult *result, GError **error);

G_END_DECLS

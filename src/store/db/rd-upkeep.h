/* Work on the games file as a whole. All of it waits for the disk. Call it between transactions. */

#pragma once

#include "store/db/rd-database.h"

G_BEGIN_DECLS

/* Writes a compact copy of the file as it is now, at @path, where nothing may be yet. */
gboolean
rd_upkeep_copy (RdDatabase *db, const char *path, const RdProgress *progress, GError **error);

/* Makes the file one that stands alone, with no log, until it is next written to. */
gboolean rd_upkeep_leave_wal (RdDatabase *db, GError **error);

/* Makes the log proof against a power cut. A long one is checkpointed too. */
gboolean rd_upkeep_sync (RdDatabase *db, GError **error);

/* Moves the log into the file and starts the next one, so that no move has to. */
void rd_upkeep_checkpoint (RdDatabase *db);

G_END_DECLS

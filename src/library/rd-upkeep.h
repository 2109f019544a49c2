/* Looks after the games file in the background, so that play never waits for the disk: it syncs
 * when play pauses, removes what was discarded, and makes the daily backup.
 *
 * Property: "jobs", set at construction. */

#pragma once

#include "library/rd-job-queue.h"

G_BEGIN_DECLS

#define RD_TYPE_UPKEEP (rd_upkeep_get_type ())
G_DECLARE_FINAL_TYPE (RdUpkeep, rd_upkeep, RD, UPKEEP, GObject)

RdUpkeep *rd_upkeep_new (RdJobQueue *jobs);

/* Call after each write. The work begins once they have paused for a second. */
void rd_upkeep_note_write (RdUpkeep *self);

/* Begins now, if anything has been written, and moves the log into the games file too. */
void rd_upkeep_checkpoint (RdUpkeep *self);

/* Begins nothing more. */
void rd_upkeep_stop (RdUpkeep *self);

G_END_DECLS

/* Tells, without a clock, whether one state of a game came from another, in any copy of the
 * library.
 *
 * A revision counts saves in its upper half. Its lower half is random, and stays the same through a
 * run: the saves of one RdGame in memory, each of which follows from the one before. The table
 * "revisions" has the last revision of each earlier run of a game. */

#pragma once

#include "store/db/rd-database.h"

G_BEGIN_DECLS

/* A greater revision: the next of its run, or the first of a new one. */
gint64 rd_revision_continue (gint64 revision);
gint64 rd_revision_start_run (gint64 revision);

/* Whether @revision is @last, or comes before it in its run. */
gboolean rd_revision_leads_to (gint64 revision, gint64 last);

/* Notes that game @id has come from @revision. */
void rd_revisions_add (RdDatabase *db, gint64 id, gint64 revision);

/* Those of game @id, as gint64. The caller owns the array. */
GArray *rd_revisions_list (RdDatabase *db, gint64 id);

G_END_DECLS

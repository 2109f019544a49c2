/* How one game in memory gets into the file: as a new row, in place, or as a branch. */

#pragma once

#include "store/rd-batch.h"

G_BEGIN_DECLS

typedef enum
{
  RD_PLACE_NEW,
  RD_PLACE_SAME,
  RD_PLACE_BRANCH, /* someone else has changed it, and both lines are kept */
  RD_PLACE_COUNTS, /* the same, but it has no new move, so only its help is noted */
} RdPlace;

typedef struct
{
  RdGame *game;
  gboolean is_current;
  gint64 least_revision; /* the new one will be greater */

  /* What the file says. */
  RdPlace place;
  gint64 revision;
  guint length;
  guint n_kept; /* the moves that need not be written */

  gboolean staged;
  guint index; /* in the batch */

  /* What the game gets, once the transaction has committed. */
  RdReceipt receipt;
  gboolean helped;
} RdPlan;

/* Inside a transaction, looks the game up. Returns how many moves must be written. */
guint rd_plan_decide (RdPlan *self, RdDatabase *db);

/* Between transactions, writes the moves ahead of time if they are many. */
gboolean rd_plan_stage (RdPlan *self, RdStore *store, RdBatch *batch, GError **error);

/* Inside the last transaction, after @batch is published, writes all that is left. */
void rd_plan_apply (RdPlan *self, RdDatabase *db, RdBatch *batch);

/* After that has committed, tells the game. */
void rd_plan_conclude (const RdPlan *self);

G_END_DECLS

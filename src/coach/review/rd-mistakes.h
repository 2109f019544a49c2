/* The few moves of a game that cost most. They are judged as hints are: before a mistake, a hint
 * names its better move, and rates the move that was played risky or losing. Safe on any thread. */

#pragma once

#include "coach/rd-reason.h"
#include "core/rd-history.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

/* What the coach goes by in a position. */
typedef enum
{
  RD_JUDGE_TABLE,   /* exact values, on a solved board */
  RD_JUDGE_NETWORK, /* on 4x4 */
  RD_JUDGE_RISK,    /* elsewhere; every turning point is a mistake */
} RdJudge;

typedef struct
{
  guint move; /* from 1 */
  RdDirection played;
  RdDirection better;
  double loss; /* in expected points */
  RdJudge judge;
  RdReason reason;
} RdMistake;

/* What a move gave away against perfect play. */
typedef struct
{
  RdDirection best;
  double loss;
} RdCost;

/* The move that took a best tile of 128 or more out of the corners for the rest of a game. */
typedef struct
{
  guint move; /* from 1; 0 if there is none, or fewer than 20 follow it */
  RdTile tile;
  gboolean forced;   /* no move would have kept a corner */
  gboolean outgrown; /* the tile was made outside the corners, by that move */
} RdLostCorner;

typedef struct
{
  RdLostCorner lost_corner;
  guint lost_tile;  /* the mistake that gave up a sure tile which was never made: its move, or 0 */
  GArray *mistakes; /* of RdMistake, in the order of play */
  GArray *costs;    /* an RdCost for each move if a table has them all, and else empty */
} RdFindings;

/* The caller clears @findings, even if this is cancelled, and keeps @history from changing
 * meanwhile. @progress may be NULL. */
gboolean rd_mistakes_find (const RdHistory *history,
                           RdOdds odds,
                           const RdProgress *progress,
                           RdFindings *findings,
                           GError **error);

/* The mistake at @move, or the one that cost most. Each belongs to @self, and may be NULL. */
const RdMistake *rd_findings_get_mistake (const RdFindings *self, guint move);
const RdMistake *rd_findings_get_costliest (const RdFindings *self);

/* What the game has most to teach: its lost corner or tile, or else the reason of its costliest
 * mistake. */
RdReasonKind rd_findings_get_main_reason (const RdFindings *self);

/* The sum of the costs. */
double rd_findings_get_total_loss (const RdFindings *self);
void rd_findings_clear (RdFindings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdFindings, rd_findings_clear)

G_END_DECLS

/* The few moves of a game that cost most. They are judged as hints are: before a mistake, a hint
 * names its better move, and rates the move that was played risky or losing. Safe on any thread. */

#pragma once

#include "coach/review/rd-reason.h"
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

typedef struct
{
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

/* The sum of the costs. */
double rd_findings_get_total_loss (const RdFindings *self);
void rd_findings_clear (RdFindings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdFindings, rd_findings_clear)

G_END_DECLS

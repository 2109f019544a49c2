/* Why one move was worse than another, where that can be checked on the boards that they leave. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* A reason holds for the move that was played, and not for the better one. */
typedef enum
{
  RD_REASON_NONE,
  RD_REASON_STUCK,  /* it is a tenth more likely to end the game soon, as rd-risk.h measures */
  RD_REASON_CORNER, /* it took the best tile out of its corner */
  RD_REASON_BURIED, /* it left a 2, 4 or 8 with only far larger tiles on every side */
} RdReasonKind;

typedef struct
{
  RdReasonKind kind;

  /* For a corner or a buried tile: that tile, and its cell after the move that was played. */
  RdTile tile;
  guint cell;

  /* For being stuck. */
  double risk_played;
  double risk_better;
} RdReason;

/* The first kind that holds. Both moves must change @board. */
RdReason rd_reason_find (const RdBoard *board, RdOdds odds, RdDirection played, RdDirection better);

G_END_DECLS

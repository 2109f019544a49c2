/* The outlook of a 4x4 game: at positions along it, the chance that the player of
 * rd-steady-player.h would go on to make the next big tile. Safe on any thread. */

#pragma once

#include "coach/review/rd-mistakes.h"

G_BEGIN_DECLS

typedef struct
{
  guint move;    /* the position is the one after this many moves */
  RdTile tile;   /* twice its best, and at least 512 */
  double chance; /* negative until it is estimated */
} RdOutlookPoint;

/* Chooses the RdOutlookPoints, in order: evenly spaced, and on both sides of each RdMistake. There
 * are none where the network cannot play. The caller owns the array. */
GArray *rd_outlook_plan (const RdHistory *history, const GArray *mistakes);

/* The chance of the point that has this @board. It takes milliseconds. */
double rd_outlook_estimate (const RdBoard *board, RdOdds odds);

/* The last position of a lost game that is worth another try, as a number of moves. FALSE if the
 * game is not lost, or has no move. Every point of @outlook must have its chance. */
gboolean rd_outlook_find_last_good (const GArray *outlook,
                                    const GArray *mistakes,
                                    const RdHistory *history,
                                    RdOdds odds,
                                    guint *n_moves);

G_END_DECLS

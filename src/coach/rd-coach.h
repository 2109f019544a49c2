/* The hint: the best move that the coach can find, and what it thinks of the others. Effort is
 * counted in positions and not in time, so the same question gets the same answer. Any number of
 * threads may ask at once. The first question about a board of up to eight cells solves that board,
 * which can take seconds. */

#pragma once

#include "coach/rd-reason.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* From 512 on, a hint takes a tile that is sure, and faults every move that gives it up. */
#define RD_COACH_FIRST_SURE_TILE 9

typedef enum
{
  RD_EFFORT_QUICK,
  RD_EFFORT_NORMAL,
} RdEffort;

typedef enum
{
  RD_RATING_BEST, /* only ever one move */
  RD_RATING_FINE,
  RD_RATING_RISKY,
  RD_RATING_LOSING,
} RdRating;

typedef struct
{
  gboolean legal; /* if not, the rest means nothing */
  RdRating rating;
  double loss; /* in expected points, against the best move */
  RdReason reason;
} RdRatedMove;

/* A plain value. */
typedef struct
{
  RdDirection best;
  gboolean exact;                     /* the board is solved, so this is no estimate */
  RdRatedMove moves[RD_N_DIRECTIONS]; /* by RdDirection */

  /* The most telling for the best move: a sure tile, or else if possible one against a move that is
   * risky or losing. */
  RdReason reason;
} RdAdvice;

/* Finds a @direction that changes @board. Fails with G_IO_ERROR_CANCELLED, or with
 * G_IO_ERROR_INVALID_ARGUMENT and a translated message if the game is over. @cancellable may be
 * NULL. */
gboolean rd_coach_choose (const RdBoard *board,
                          RdOdds odds,
                          RdEffort effort,
                          GCancellable *cancellable,
                          RdDirection *direction,
                          GError **error);

/* Rates every move, and fails in the same ways. The best is the choice at normal effort. */
gboolean rd_coach_advise (const RdBoard *board,
                          RdOdds odds,
                          GCancellable *cancellable,
                          RdAdvice *advice,
                          GError **error);

G_END_DECLS

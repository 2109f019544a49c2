/* The hint: the best move that the coach can find. The answer depends only on the arguments, as
 * effort is counted in positions and not in time. Any number of threads may ask at once. */

#pragma once

#include "core/rd-rules.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  RD_EFFORT_QUICK,
  RD_EFFORT_NORMAL,
} RdEffort;

/* Finds a @direction that changes @board. Fails with G_IO_ERROR_CANCELLED, or with
 * G_IO_ERROR_INVALID_ARGUMENT and a translated message if the game is over. @cancellable may be
 * NULL. */
gboolean rd_coach_choose (const RdBoard *board,
                          RdOdds odds,
                          RdEffort effort,
                          GCancellable *cancellable,
                          RdDirection *direction,
                          GError **error);

G_END_DECLS

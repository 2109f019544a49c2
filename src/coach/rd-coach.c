#include "coach/rd-coach.h"

#include "coach/rd-network-search.h"
#include "coach/rd-plain-search.h"

#include <glib/gi18n.h>

gboolean
rd_coach_choose (const RdBoard *board,
                 RdOdds odds,
                 RdEffort effort,
                 GCancellable *cancellable,
                 RdDirection *direction,
                 GError **error)
{
  RdDirection choice;

  g_return_val_if_fail (effort == RD_EFFORT_QUICK || effort == RD_EFFORT_NORMAL, FALSE);

  if (rd_board_is_over (board))
    {
      /* Translators: the answer to asking for a hint when there is no move to suggest. */
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("The game is over: no move is left"));
      return FALSE;
    }

  if (!rd_network_search (board, odds, effort, cancellable, &choice))
    choice = rd_plain_search (board, odds, effort, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  *direction = choice;

  return TRUE;
}

#include "library/rd-help.h"

gboolean
rd_help_is_allowed (RdHelp help, RdGame *game, gboolean turned_on)
{
  g_return_val_if_fail (RD_IS_GAME (game), FALSE);

  return turned_on || (help != RD_HELP_UNDO && rd_game_is_finished (game));
}

#include "library/coaching/rd-help.h"

gboolean
rd_help_is_allowed (RdHelp help, RdGame *game, gboolean turned_on)
{
  g_return_val_if_fail (RD_IS_GAME (game), FALSE);

  if (help == RD_HELP_RACE && !rd_game_get_facts (game)->ranked)
    return TRUE;

  return turned_on || (help != RD_HELP_UNDO && rd_game_is_finished (game));
}

gboolean
rd_help_would_be_first (RdGame *game)
{
  g_return_val_if_fail (RD_IS_GAME (game), FALSE);

  return rd_game_get_facts (game)->ranked && rd_facts_are_unassisted (rd_game_get_facts (game)) &&
         !rd_game_is_finished (game);
}

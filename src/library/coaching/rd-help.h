/* What is left of undo and hints when the player has turned them off. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

typedef enum
{
  RD_HELP_UNDO,
  RD_HELP_COACH,  /* a hint, or the coach playing on */
  RD_HELP_BRANCH, /* playing on from a position of a replay */
  RD_HELP_RACE,   /* racing the game, which shows its tiles */
} RdHelp;

/* With help off, no move is taken back, and a game is studied only once it has ended. */
gboolean rd_help_is_allowed (RdHelp help, RdGame *game, gboolean turned_on);

/* Whether help would end @game's run among the unassisted scores. */
gboolean rd_help_would_be_first (RdGame *game);

G_END_DECLS

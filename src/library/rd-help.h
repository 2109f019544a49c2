/* What is left of undo and hints when the player has turned them off. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

typedef enum
{
  RD_HELP_UNDO,
  RD_HELP_COACH,  /* a hint, or the coach playing on */
  RD_HELP_BRANCH, /* playing on from a position of a replay */
} RdHelp;

/* With help off, no move is taken back, and a game is studied only once it has ended. */
gboolean rd_help_is_allowed (RdHelp help, RdGame *game, gboolean turned_on);

G_END_DECLS

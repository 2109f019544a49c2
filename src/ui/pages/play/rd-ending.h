/* The figures of a game that has ended: its rank, its best tile, its moves and its time. */

#pragma once

#include "library/lists/rd-standing.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_ENDING (rd_ending_get_type ())
G_DECLARE_FINAL_TYPE (RdEnding, rd_ending, RD, ENDING, AdwBin)

/* Returns the same figures as sentences, for a screen reader. The caller frees them. */
char *rd_ending_show (RdEnding *self, RdGame *game, RdStanding standing);

G_END_DECLS

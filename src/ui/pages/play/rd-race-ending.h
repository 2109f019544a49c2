/* The figures of a race that is over, beside its rival's. */

#pragma once

#include "library/rd-race.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RACE_ENDING (rd_race_ending_get_type ())
G_DECLARE_FINAL_TYPE (RdRaceEnding, rd_race_ending, RD, RACE_ENDING, AdwBin)

/* Each game is taken at its cursor. Returns the figures as sentences, which the caller frees. */
char *rd_race_ending_show (RdRaceEnding *self, RdGame *own, RdGame *rival);

const char *rd_race_ending_name_outcome (RdOutcome outcome);

G_END_DECLS

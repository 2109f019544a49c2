/* A race in figures: who made each big tile first, and how it ended. Each table fills a @bin. */

#pragma once

#include "library/racing/rd-race.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A @compact table has only the tiles around the next one, and no times. */
void rd_race_tables_show_splits (AdwBin *bin, const GArray *splits, gboolean compact);

/* Each game is taken at its cursor. Returns the figures as sentences, which the caller frees. */
char *rd_race_tables_show_ending (AdwBin *bin, RdGame *own, RdGame *rival);

/* "You Win!", for a race that is decided. */
const char *rd_outcome_get_label (RdOutcome outcome);

/* "512: you first, by 3.2 s". The caller frees it. */
char *rd_split_describe (const RdSplit *split);

/* The style class for who leads in @split: "ahead", "behind" or "pending". */
const char *rd_split_get_style (const RdSplit *split);

G_END_DECLS

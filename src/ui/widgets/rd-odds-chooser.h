/* A radio button for each odds, from the easiest to the hardest.
 *
 * Signal: "changed" () */

#pragma once

#include "core/rd-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_ODDS_CHOOSER (rd_odds_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RdOddsChooser, rd_odds_chooser, RD, ODDS_CHOOSER, AdwBin)

RdOdds rd_odds_chooser_get (RdOddsChooser *self);
void rd_odds_chooser_set (RdOddsChooser *self, RdOdds odds);

G_END_DECLS

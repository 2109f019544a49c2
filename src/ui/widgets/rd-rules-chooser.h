/* A drop-down of sizes and odds.
 *
 * Signal: "chosen" (const RdRules *), when the player picks another. */

#pragma once

#include "core/rd-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RULES_CHOOSER (rd_rules_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RdRulesChooser, rd_rules_chooser, RD, RULES_CHOOSER, AdwBin)

/* Offers the RdRules in @choices, which may be NULL, and @chosen even if it is not among them. */
void rd_rules_chooser_show (RdRulesChooser *self, const GArray *choices, const RdRules *chosen);

G_END_DECLS

/* Shows the size and odds of a draft, and opens a popover that changes them. */

#pragma once

#include "library/rd-draft.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RULES_BUTTON (rd_rules_button_get_type ())
G_DECLARE_FINAL_TYPE (RdRulesButton, rd_rules_button, RD, RULES_BUTTON, AdwBin)

/* Call once, before it is shown. */
void rd_rules_button_follow (RdRulesButton *self, RdDraft *draft);

G_END_DECLS

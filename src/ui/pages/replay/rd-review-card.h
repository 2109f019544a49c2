/* Explains a review's turning points one by one. */

#pragma once

#include "library/rd-replay.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_REVIEW_CARD (rd_review_card_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewCard, rd_review_card, RD, REVIEW_CARD, AdwBin)

/* Explains the position on show in @replay, and returns the words, which belong to the card. */
const char *rd_review_card_explain (RdReviewCard *self, RdReplay *replay);

G_END_DECLS

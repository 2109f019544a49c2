/* What a review has to say about the position on show. At a mistake it has both boards that could
 * result, which enlarge when pressed. */

#pragma once

#include "library/coaching/rd-replay.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_REVIEW_CARD (rd_review_card_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewCard, rd_review_card, RD, REVIEW_CARD, AdwBin)

/* Explains the position on show in @replay, and returns the words, which belong to the card. */
const char *rd_review_card_explain (RdReviewCard *self, RdReplay *replay);

/* Whether it has the room of a column beside the board. */
void rd_review_card_set_wide (RdReviewCard *self, gboolean wide);

/* Whether it shows Try Again. */
gboolean rd_review_card_offers_retry (RdReviewCard *self);

/* Enlarges the two boards. FALSE if there are none. */
gboolean rd_review_card_compare (RdReviewCard *self);

G_END_DECLS

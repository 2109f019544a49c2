/* Reviews a replayed game on another thread, then explains its turning points one by one.
 *
 * Signal: "reviewed" (), when the turning points are known. */

#pragma once

#include "coach/rd-review.h"
#include "model/rd-game.h"
#include "ui/widgets/rd-job-bar.h"

G_BEGIN_DECLS

#define RD_TYPE_REVIEW_CARD (rd_review_card_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewCard, rd_review_card, RD, REVIEW_CARD, AdwBin)

void rd_review_card_start (RdReviewCard *self, RdGame *game, RdJobBar *jobs);

/* Cancels the review, or forgets its result. */
void rd_review_card_stop (RdReviewCard *self);

/* These belong to the card, and are NULL where there is none: the array of RdTurningPoint; the
 * one that the game's cursor stands before; and the nearest after the cursor or before it. */
const GArray *rd_review_card_get_points (RdReviewCard *self);
const RdTurningPoint *rd_review_card_get_current (RdReviewCard *self);
const RdTurningPoint *rd_review_card_get_neighbor (RdReviewCard *self, gboolean after);

/* Explains the position at the game's cursor, and returns the words, which belong to the card. */
const char *rd_review_card_explain (RdReviewCard *self);

G_END_DECLS

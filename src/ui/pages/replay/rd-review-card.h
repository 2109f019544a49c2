/* What a review has to say about the position on show. At a mistake it marks the board, and can
 * show there what each of the two moves leaves. */

#pragma once

#include "library/coaching/rd-replay.h"
#include "ui/board/rd-board-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_REVIEW_CARD (rd_review_card_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewCard, rd_review_card, RD, REVIEW_CARD, AdwBin)

/* Explains the position of @replay, which @board shows. */
void rd_review_card_explain (RdReviewCard *self, RdReplay *replay, RdBoardView *board);

/* Says it to a screen reader. */
void rd_review_card_speak (RdReviewCard *self);

/* Turns to the next of the three boards of a mistake. FALSE if there is none. */
gboolean rd_review_card_compare (RdReviewCard *self);

G_END_DECLS

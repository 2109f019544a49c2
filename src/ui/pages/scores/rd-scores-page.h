/* The page of high scores: one ranking at a time, whose rows open their replays. In a narrow window
 * the lesser columns fold into a line under the score. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_SCORES_PAGE (rd_scores_page_get_type ())
G_DECLARE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD, SCORES_PAGE, RdPage)

/* The table on show. It belongs to the page. */
RdList *rd_scores_page_get_list (RdScoresPage *self);

G_END_DECLS

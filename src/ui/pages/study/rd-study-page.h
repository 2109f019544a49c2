/* Set Up a Position: a board to edit, with the coach's rating of each move. Its study lasts as long
 * as the window, so Undo reaches the positions of earlier visits. */

#pragma once

#include "library/coaching/rd-study.h"
#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

#define RD_TYPE_STUDY_PAGE (rd_study_page_get_type ())
G_DECLARE_FINAL_TYPE (RdStudyPage, rd_study_page, RD, STUDY_PAGE, RdPage)

/* Turns @navigator to this page. Returns its study, which belongs to the page. */
RdStudy *rd_study_page_open (RdNavigator *navigator);

G_END_DECLS

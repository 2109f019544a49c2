/* The page that shows how the finished games of one size and odds have gone. Its subject, an RdGame
 * or an RdScoreList, chooses them. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_PROGRESS_PAGE (rd_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (RdProgressPage, rd_progress_page, RD, PROGRESS_PAGE, RdPage)

G_END_DECLS

/* Exercises on the real board. Its subject is an RdPractice. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_PRACTICE_PAGE (rd_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (RdPracticePage, rd_practice_page, RD, PRACTICE_PAGE, RdPage)

G_END_DECLS

/* The way into practice: the player's heaviest habit, the mistakes that are due, and the lessons.
 */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

#define RD_TYPE_LEARN_PAGE (rd_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (RdLearnPage, rd_learn_page, RD, LEARN_PAGE, RdPage)

/* Opens the lesson of that @name, if there is one, with this page on the way back. */
void rd_learn_page_start_lesson (RdNavigator *navigator, const char *name);

G_END_DECLS

/* A page's "solve" action, which says what solving the page's board costs and then does it. The
 * first hint or review that could have been exact also brings a toast about it. */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

/* @page must have its library. */
void rd_solve_offer_add_to (RdPage *page);

/* Call when @page shows another game. */
void rd_solve_offer_update (RdPage *page);

/* Shows the toast, unless there is nothing to offer or this page has shown it. */
void rd_solve_offer_mention (RdPage *page);

G_END_DECLS

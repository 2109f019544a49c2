/* A page's "solve" action, which says what solving the page's board costs and then does it. The
 * first hint or review that could have been exact also brings a toast about it.
 *
 * Property: "game", write-only, the one that the page shows.
 *
 * Signal: "solved" (). */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_SOLVE_OFFER (rd_solve_offer_get_type ())
G_DECLARE_FINAL_TYPE (RdSolveOffer, rd_solve_offer, RD, SOLVE_OFFER, GObject)

/* The offer belongs to @page, which must have its library. */
RdSolveOffer *rd_solve_offer_add_to (RdPage *page);

/* Shows the toast, unless there is nothing to offer or it has been shown. */
void rd_solve_offer_mention (RdSolveOffer *self);

G_END_DECLS

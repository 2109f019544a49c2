/* An array of RdSummary as a list model. Items are made only for the rows that ask. */

#pragma once

#include "store/rd-summary.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define RD_TYPE_SUMMARY_ITEM (rd_summary_item_get_type ())
G_DECLARE_FINAL_TYPE (RdSummaryItem, rd_summary_item, RD, SUMMARY_ITEM, GObject)

/* The summary belongs to the item. */
const RdSummary *rd_summary_item_get (RdSummaryItem *self);

#define RD_TYPE_SUMMARY_LIST (rd_summary_list_get_type ())
G_DECLARE_FINAL_TYPE (RdSummaryList, rd_summary_list, RD, SUMMARY_LIST, GObject)

/* Takes @summaries; NULL empties the list. Rows that stay the same are left alone, so that the
 * view keeps its place. */
void rd_summary_list_take (RdSummaryList *self, GArray *summaries);

/* Hands the rows over again from the top, for a view that must rebuild them. */
void rd_summary_list_restart (RdSummaryList *self);

/* Whether @summaries begins with every row of the list. */
gboolean rd_summary_list_is_top_of (RdSummaryList *self, const GArray *summaries);

/* The summary belongs to the list. */
const RdSummary *rd_summary_list_get (RdSummaryList *self, guint position);

/* Hands over at once the rows that were to follow a screenful at a time. */
void rd_summary_list_reveal_all (RdSummaryList *self);

G_END_DECLS

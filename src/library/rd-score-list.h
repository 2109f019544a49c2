/* One table of high scores, with the other tables that there are. Returned pointers belong to the
 * list.
 *
 * Property: "unassisted". */

#pragma once

#include "library/rd-query.h"
#include "library/rd-summary-list.h"

G_BEGIN_DECLS

#define RD_TYPE_SCORE_LIST (rd_score_list_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreList, rd_score_list, RD, SCORE_LIST, RdQuery)

RdScoreList *rd_score_list_new (RdLibrary *library);

/* These choose the table. */
const RdRanking *rd_score_list_get_ranking (RdScoreList *self);
void rd_score_list_set_rules (RdScoreList *self, const RdRules *rules);
void rd_score_list_set_unassisted (RdScoreList *self, gboolean unassisted);

/* The RdRules of every table with a game in it, or NULL if they cannot be read. */
const GArray *rd_score_list_get_tables (RdScoreList *self);

/* Best first. */
RdSummaryList *rd_score_list_get_rows (RdScoreList *self);
gboolean rd_score_list_is_empty (RdScoreList *self);

/* Whether the top row is a record that has just been set. */
gboolean rd_score_list_has_new_record (RdScoreList *self);

G_END_DECLS

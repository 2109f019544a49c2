/* The table of one ranking. In a narrow window its lesser columns fold into a line under the
 * score. A row opens its game's replay. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_SCORE_TABLE (rd_score_table_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreTable, rd_score_table, RD, SCORE_TABLE, AdwBin)

/* Takes an array of RdSummary, or NULL. The top row is marked as a new record if it is of
 * @record_family. */
void rd_score_table_take (RdScoreTable *self, GArray *ranking, guint64 record_family);

G_END_DECLS

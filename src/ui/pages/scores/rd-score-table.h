/* The table of one ranking. In a narrow window its lesser columns fold into a line under the
 * score. A row opens its game's replay. */

#pragma once

#include "library/rd-score-list.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_SCORE_TABLE (rd_score_table_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreTable, rd_score_table, RD, SCORE_TABLE, AdwBin)

void rd_score_table_set_scores (RdScoreTable *self, RdScoreList *scores);

G_END_DECLS

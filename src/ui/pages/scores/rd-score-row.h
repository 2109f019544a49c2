/* One high score: its rank, final board, score and best tile. */

#pragma once

#include "library/lists/rd-list.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_SCORE_ROW (rd_score_row_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreRow, rd_score_row, RD, SCORE_ROW, AdwBin)

/* @item holds an RdListRow, and its position is the rank. */
void rd_score_row_show (RdScoreRow *self, GtkListItem *item);

G_END_DECLS

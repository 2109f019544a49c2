/* Each game's score as a dot, oldest first, under their running median. The pointer or the arrow
 * keys select a game, and a double click or Enter replays it.
 *
 * Signal: "selected" (const char *), with a line about that game. */

#pragma once

#include "library/lists/rd-trend.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_SCORE_CHART (rd_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreChart, rd_score_chart, RD, SCORE_CHART, GtkDrawingArea)

/* @trend has at least one game. The chart keeps what it needs of it. */
void rd_score_chart_show (RdScoreChart *self, const RdTrend *trend);

G_END_DECLS

/* Prints games on standard output: for people, or as JSON, whose keys are a contract. */

#pragma once

#include "store/rd-summary.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The position at the cursor. */
void rd_report_game (RdGame *game, gboolean json);

/* An array of RdSummary, each at its cursor. */
void rd_report_games (const GArray *summaries, gboolean json);

/* An array of RdSummary, each at its furthest position. */
void rd_report_scores (GArray *summaries, gboolean json);

/* Prints @object on one line, and takes it. */
void rd_report_object (JsonObject *object);

G_END_DECLS

/* Prints games on standard output: for people, or as JSON, whose keys are a contract. */

#pragma once

#include "coach/rd-reason.h"
#include "library/rd-library.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The position at the cursor. */
void rd_report_game (RdLibrary *library, RdGame *game, gboolean json);

/* An array of RdSummary, each at its cursor. */
void rd_report_games (RdLibrary *library, const GArray *summaries, gboolean json);

/* An array of RdSummary, each at its furthest position. */
void rd_report_scores (RdLibrary *library, GArray *summaries, gboolean json);

/* These print one line, and take what they are given. */
void rd_report_object (JsonObject *object);
void rd_report_array (JsonArray *array);
void rd_report_line (char *text);

/* Parts of JSON: a board's rows; and a reason's name, or null. */
void rd_report_set_board (JsonObject *object, const RdBoard *board);
void rd_report_set_reason (JsonObject *object, const char *key, RdReasonKind kind);

/* A board as a grid, for people. */
void rd_report_board (const RdBoard *board);

/* Prints the strings in @cells row by row. @alignments has an "l" or an "r" for each column. */
void rd_report_table (const GPtrArray *cells, const char *alignments, guint n_columns);

G_END_DECLS

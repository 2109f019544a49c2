/* Prints games on standard output: for people, or as JSON, whose keys are a contract. */

#pragma once

#include "library/rd-library.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The position at the cursor. */
void rd_report_game (RdLibrary *library, RdGame *game, gboolean json);

/* An array of RdSummary, each at its cursor. */
void rd_report_games (RdLibrary *library, const GArray *summaries, gboolean json);

/* An array of RdSummary, each at its furthest position. */
void rd_report_scores (RdLibrary *library, GArray *summaries, gboolean json);

/* Prints @object on one line, and takes it. */
void rd_report_object (JsonObject *object);

/* Prints the strings in @cells row by row. @alignments has an "l" or an "r" for each column. */
void rd_report_table (const GPtrArray *cells, const char *alignments, guint n_columns);

G_END_DECLS

/* The trend of the games of one size and odds. While it is active, it follows the library by
 * itself, and has the times of older games measured in the background.
 *
 * Properties: "library", set at construction; and "active".
 *
 * Signal: "loaded" (), after each reading.
 *
 * Returned pointers belong to the object, and last until the next reading. */

#pragma once

#include "library/rd-library.h"
#include "library/rd-trend.h"

G_BEGIN_DECLS

#define RD_TYPE_STATISTICS (rd_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RdStatistics, rd_statistics, RD, STATISTICS, GObject)

RdStatistics *rd_statistics_new (RdLibrary *library);
void rd_statistics_set_active (RdStatistics *self, gboolean active);

const RdRules *rd_statistics_get_rules (RdStatistics *self);
void rd_statistics_set_rules (RdStatistics *self, const RdRules *rules);

/* The RdRules of every table of high scores, or NULL if they cannot be read. */
const GArray *rd_statistics_get_tables (RdStatistics *self);

/* After a reading, one of these two is NULL. */
const RdTrend *rd_statistics_get_trend (RdStatistics *self);
const GError *rd_statistics_get_error (RdStatistics *self);

G_END_DECLS

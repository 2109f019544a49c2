/* The trend of the games of one size and odds. It has the times of older games measured in the
 * background. Returned pointers belong to the object, and last until the next reading. */

#pragma once

#include "library/rd-query.h"
#include "library/rd-trend.h"

G_BEGIN_DECLS

#define RD_TYPE_STATISTICS (rd_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RdStatistics, rd_statistics, RD, STATISTICS, RdQuery)

RdStatistics *rd_statistics_new (RdLibrary *library);

const RdRules *rd_statistics_get_rules (RdStatistics *self);
void rd_statistics_set_rules (RdStatistics *self, const RdRules *rules);

/* The RdRules of every table of high scores, or NULL if they cannot be read. */
const GArray *rd_statistics_get_tables (RdStatistics *self);

/* NULL if the reading failed. */
const RdTrend *rd_statistics_get_trend (RdStatistics *self);

G_END_DECLS

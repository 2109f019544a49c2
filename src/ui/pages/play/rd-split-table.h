/* Who made each big tile first in a race, and by how much.
 *
 * Property: "compact", set at construction: only the tiles around the next one, and without times.
 */

#pragma once

#include "library/rd-splits.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_SPLIT_TABLE (rd_split_table_get_type ())
G_DECLARE_FINAL_TYPE (RdSplitTable, rd_split_table, RD, SPLIT_TABLE, AdwBin)

void rd_split_table_show (RdSplitTable *self, const GArray *splits);

/* "512: you first, by 3.2 s". The caller frees it. */
char *rd_split_describe (const RdSplit *split);

/* The style class for who leads in @split: "ahead", "behind" or "pending". */
const char *rd_split_get_style (const RdSplit *split);

G_END_DECLS

/* A solved board's values, as bytes. They are only ever a cache, so they are in this machine's byte
 * order, and a table of another version is simply solved again. Every layer has a checksum, which
 * is tested whenever the layer is read. */

#pragma once

#include "coach/solver/rd-small-board.h"

G_BEGIN_DECLS

typedef enum
{
  RD_LOOKUP_FOUND,
  RD_LOOKUP_LACKING, /* no game that was dealt can reach the position */
  RD_LOOKUP_DAMAGED,
} RdLookup;

/* Begin, add each layer once in any order, and end. @keys ascend. The end takes @table, and the
 * caller owns its result. */
GByteArray *rd_table_begin (const RdRules *rules);
void rd_table_add_layer (GByteArray *table,
                         guint number,
                         const guint32 *keys,
                         const double *values,
                         guint length);
GBytes *rd_table_end (GByteArray *table, double expected_score);

/* Whether @table is for @rules, of this version, and not cut. The calls below need one that is. */
gboolean rd_table_fits (GBytes *table, const RdRules *rules);

/* Tests every layer. */
gboolean rd_table_is_intact (GBytes *table);

/* Of a new game. */
double rd_table_get_expected_score (GBytes *table);

/* The points that each legal move expects, its own included. @board must have a move, and no tile
 * above its shape's largest. */
RdLookup rd_table_value_moves (GBytes *table, const RdBoard *board, double values[RD_N_DIRECTIONS]);

G_END_DECLS

/* Finds a board's rows in typed text, by one rule: a line with the board's shape is a row, and is
 * never skipped. Whether the rows make a board is for the caller to say. */

#pragma once

#include "formats/boards/rd-grid-lines.h"

G_BEGIN_DECLS

/* More than any board has, with its frame and padding. */
#define RD_GRID_MAX_LINES 256

typedef struct
{
  GPtrArray *lines;                    /* of RdGridLine */
  RdGridLine *rows[RD_GRID_MAX_LINES]; /* some of them, without their frame and padding */
  guint n_rows;
  guint width;              /* how many cells most rows have */
  const RdGridLine *second; /* where a second board seems to begin, or NULL */

  /* Lines that have two readings, or NULL. A square board settles the first, and a 4×4 the second.
   */
  const RdGridLine *doubtful;
  const RdGridLine *ambiguous;
} RdGrid;

void rd_grid_init (RdGrid *self, const char *text);
void rd_grid_clear (RdGrid *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdGrid, rd_grid_clear)

G_END_DECLS

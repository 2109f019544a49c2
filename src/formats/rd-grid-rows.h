/* Finds the rows of a board in typed text, however its cells are parted and framed. Whether they
 * make a board is for the caller to say. */

#pragma once

#include "formats/rd-grid-token.h"

G_BEGIN_DECLS

/* What lies between a row and the one above. */
typedef enum
{
  RD_GAP_NONE = 0,
  RD_GAP_BLANK = 1 << 0,
  RD_GAP_RULE = 1 << 1,
  RD_GAP_PROSE = 1 << 2,
} RdGap;

typedef struct
{
  GArray *cells; /* of RdToken: numbers, marks, blanks and words */
  const char *start;
  RdGap gap;
  RdTokenKind separator; /* a bar, a comma or a tab; RD_TOKEN_END if there are only spaces */
} RdGridRow;

/* Its pointers are into the text. */
typedef struct
{
  GArray *rows;         /* of RdGridRow */
  const char *heading;  /* the last line of prose above the rows, or NULL */
  const char *doubtful; /* the line of prose that has the most cells side by side, or NULL */
  guint n_doubtful;     /* how many those are */
  gboolean bracketed;
  gboolean cut; /* a bracket or a frame lacks its other half */
} RdGrid;

/* The caller owns the result. */
RdGrid *rd_grid_scan (const char *text);
void rd_grid_free (RdGrid *self);

static inline RdGridRow *
rd_grid_get_row (const RdGrid *self, guint index)
{
  return &g_array_index (self->rows, RdGridRow, index);
}

static inline const RdToken *
rd_grid_row_get_cell (const RdGridRow *self, guint index)
{
  return &g_array_index (self->cells, RdToken, index);
}

guint rd_grid_row_count (const RdGridRow *self, RdTokenKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdGrid, rd_grid_free)

G_END_DECLS

/* Cuts typed text into lines of cells, however they are spelled and parted. Which lines are a
 * board's rows is for rd-grid.h to say. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

/* The line that "redouble show" prints above a board: "Game 3 · 4×4 · Brisk · Score 1,024". */
#define RD_GRID_HEADING "^.* · ([2-8])×([2-8]) · .*"

/* More than a board in one list has. */
#define RD_GRID_LINE_MAX_CELLS 80

typedef enum
{
  RD_CELL_BLANK,  /* only a gap between two separators */
  RD_CELL_NUMBER, /* 2048, 2048.0, 2.048e+03, 2k or **2048** */
  RD_CELL_MARK,   /* an empty cell, written out: ".", "x", "null" */
  RD_CELL_STROKE, /* a piece of a rule, which may also be an empty cell: "-", "____", "+--+" */
  RD_CELL_WORD,   /* of a language */
  RD_CELL_OTHER,  /* a slip or a sign: "1o24", "?" */
  RD_N_CELL_KINDS,
} RdCellKind;

/* All zero is a blank. */
typedef struct
{
  RdCellKind kind;
  char text[24]; /* cut to fit */
  guint64 value; /* of a number, 0 for what can be an empty cell, or RD_NOT_A_NUMBER */
  int edges[2];  /* the columns of the text at which it starts and ends */
} RdCell;

typedef struct
{
  guint number;   /* in the text, from 0; lists in brackets may give one line several */
  char separator; /* '|', ',', '\t' or ' ' */
  guint length;
  RdCell cells[RD_GRID_LINE_MAX_CELLS];

  /* What it had when it was cut. */
  guint n_separators;
  guint n_filled; /* cells that are not blank */
  guint first_filled;
  gboolean framed; /* it has a bar at each end */
  guint counts[RD_N_CELL_KINDS];
  gboolean spells_empty; /* it writes out an empty cell */
} RdGridLine;

/* The RdGridLines of @text but for the empty ones. The caller owns them. */
GPtrArray *rd_grid_lines_split (const char *text);

G_END_DECLS

#include "formats/rd-grid-frame.h"

#include <string.h>

#define SHORTEST_RULE 3
#define BULLETS "-*•"

static gboolean
is_blank (const RdGridRow *row)
{
  return rd_grid_row_count (row, RD_TOKEN_BLANK) == row->cells->len;
}

static gboolean
is_blank_at (const RdGridRow *row, gboolean end)
{
  return row->cells->len > 0 &&
         rd_grid_row_get_cell (row, end ? row->cells->len - 1 : 0)->kind == RD_TOKEN_BLANK;
}

/* Returns whether there was a blank to remove. */
static gboolean
trim (RdGridRow *row, gboolean end)
{
  if (!is_blank_at (row, end))
    return FALSE;

  g_array_remove_index (row->cells, end ? row->cells->len - 1 : 0);

  return TRUE;
}

static gboolean
has_blank_edge (const RdGrid *self, gboolean end)
{
  for (guint y = 0; y < self->rows->len; y++)
    if (!is_blank_at (rd_grid_get_row (self, y), end))
      return FALSE;

  return TRUE;
}

/* The row counts as a @gap from now on. */
static void
remove_row (RdGrid *self, guint index, RdGap gap)
{
  if (index + 1 < self->rows->len)
    rd_grid_get_row (self, index + 1)->gap |= rd_grid_get_row (self, index)->gap | gap;

  g_array_remove_index (self->rows, index);
}

guint
rd_grid_get_width (const RdGrid *self)
{
  guint width = 0;
  guint most = 0;

  for (guint y = 0; y < self->rows->len; y++)
    {
      const guint length = rd_grid_get_row (self, y)->cells->len;
      guint count = 0;

      for (guint other = y; other < self->rows->len; other++)
        count += rd_grid_get_row (self, other)->cells->len == length;

      if (count > most && !is_blank (rd_grid_get_row (self, y)))
        {
          width = length;
          most = count;
        }
    }

  return width;
}

static gboolean
stands_beside_numbers (const RdGrid *self, const RdToken *mark)
{
  const gsize length = (gsize) (mark->end - mark->start);

  for (guint y = 0; y < self->rows->len; y++)
    {
      const RdGridRow *row = rd_grid_get_row (self, y);
      const guint n_cells = rd_grid_row_count (row, RD_TOKEN_NUMBER) > 0 ? row->cells->len : 0;

      for (guint x = 0; x < n_cells; x++)
        {
          const RdToken *cell = rd_grid_row_get_cell (row, x);

          if ((gsize) (cell->end - cell->start) == length &&
              memcmp (cell->start, mark->start, length) == 0)
            return TRUE;
        }
    }

  return FALSE;
}

/* "---- ----" is a rule, unless that is how the other rows write an empty cell. */
static gboolean
is_rule (const RdGrid *self, const RdGridRow *row)
{
  const guint n_marks = rd_grid_row_count (row, RD_TOKEN_MARK);
  const RdToken *mark = rd_grid_row_get_cell (row, 0);

  if (n_marks == 0 || n_marks + rd_grid_row_count (row, RD_TOKEN_BLANK) < row->cells->len)
    return FALSE;

  while (mark->kind != RD_TOKEN_MARK)
    mark++;

  return row->cells->len == 1 ||
         (g_utf8_strlen (mark->start, mark->end - mark->start) >= SHORTEST_RULE &&
          !g_ascii_isalpha (*mark->start) && !stands_beside_numbers (self, mark));
}

/* Whether empty cells are written out, so that a blank can only be padding. */
static gboolean
spells_empty_cells (const RdGrid *self)
{
  for (guint y = 0; y < self->rows->len; y++)
    for (guint x = 0; x < rd_grid_get_row (self, y)->cells->len; x++)
      {
        const RdToken *cell = rd_grid_row_get_cell (rd_grid_get_row (self, y), x);

        if (cell->kind == RD_TOKEN_MARK || (cell->kind == RD_TOKEN_NUMBER && cell->value == 0))
          return TRUE;
      }

  return FALSE;
}

/* Tabs may only line cells up, but a gap between two commas or bars is a cell. */
static void
remove_padding (RdGrid *self)
{
  for (guint y = self->rows->len; y-- > 0;)
    {
      RdGridRow *row = rd_grid_get_row (self, y);

      while (trim (row, FALSE) || trim (row, TRUE))
        ;

      for (guint x = row->cells->len; row->separator == RD_TOKEN_TAB && x-- > 0;)
        if (rd_grid_row_get_cell (row, x)->kind == RD_TOKEN_BLANK)
          g_array_remove_index (row->cells, x);

      if (row->cells->len == 0)
        remove_row (self, y, RD_GAP_BLANK);
    }
}

static gboolean
has_outer_bars (const RdGrid *self)
{
  const RdGridRow *top = rd_grid_get_row (self, 0);

  return top->separator == RD_TOKEN_BAR && is_blank_at (top, TRUE) && has_blank_edge (self, FALSE);
}

static void
remove_outer_bars (RdGrid *self)
{
  for (guint y = 0; y < self->rows->len; y++)
    {
      trim (rd_grid_get_row (self, y), FALSE);
      self->cut |= !trim (rd_grid_get_row (self, y), TRUE);
    }
}

/* An indent or a closing comma looks like an empty column. It is none if the rest is square. */
static void
remove_margin (RdGrid *self, gboolean end)
{
  if (rd_grid_get_width (self) == self->rows->len + 1 && has_blank_edge (self, end))
    for (guint y = 0; y < self->rows->len; y++)
      trim (rd_grid_get_row (self, y), end);
}

/* The number of lines from rule to rule, if that is the same throughout, and no two of them have
 * tiles; or else 1. */
static guint
measure_cell_height (const RdGrid *self)
{
  guint height = 1;
  guint n_filled = 0;

  while (height < self->rows->len && !(rd_grid_get_row (self, height)->gap & RD_GAP_RULE))
    height++;

  if (height == self->rows->len || self->rows->len % height != 0)
    return 1;

  for (guint y = 0; y < self->rows->len; y++)
    {
      const RdGridRow *row = rd_grid_get_row (self, y);

      n_filled = (y % height == 0 ? 0 : n_filled) + !is_blank (row);

      if (n_filled > 1 || (y > 0 && (y % height == 0) != ((row->gap & RD_GAP_RULE) != 0)))
        return 1;
    }

  return height;
}

/* Leaves one line of each row that is drawn several lines high. */
static void
flatten_tall_cells (RdGrid *self)
{
  const guint height = measure_cell_height (self);

  for (guint y = 0; y < self->rows->len; y++)
    for (guint n_removed = 0; n_removed + 1 < height; n_removed++)
      remove_row (self, is_blank (rd_grid_get_row (self, y)) ? y : y + 1, RD_GAP_NONE);
}

/* A table in Markdown must have a header, even an empty one. */
static gboolean
has_empty_header (const RdGrid *self)
{
  return self->rows->len > 2 && self->rows->len == rd_grid_get_width (self) + 1 &&
         is_blank (rd_grid_get_row (self, 0)) && (rd_grid_get_row (self, 1)->gap & RD_GAP_RULE) &&
         !(rd_grid_get_row (self, 2)->gap & RD_GAP_RULE);
}

static void
remove_stray_tabs (RdGrid *self)
{
  const guint width = rd_grid_get_width (self);

  for (guint y = self->rows->len; y-- > 0;)
    {
      const RdGridRow *row = rd_grid_get_row (self, y);

      if (row->separator == RD_TOKEN_TAB && is_blank (row) && row->cells->len != width)
        remove_row (self, y, RD_GAP_BLANK);
    }
}

static gboolean
is_bullet (const RdToken *cell)
{
  const gunichar c = g_utf8_get_char (cell->start);

  return cell->kind == RD_TOKEN_MARK && cell->end == g_utf8_next_char (cell->start) &&
         g_utf8_strchr (BULLETS, -1, c) != NULL;
}

/* Whether each row is an item of a list, while empty cells are written in another way. */
static gboolean
has_bullets (const RdGrid *self)
{
  gboolean other_way = FALSE;

  for (guint y = 0; y < self->rows->len; y++)
    for (guint x = 0; x < rd_grid_get_row (self, y)->cells->len; x++)
      {
        const RdToken *cell = rd_grid_row_get_cell (rd_grid_get_row (self, y), x);

        if (is_bullet (cell) != (x == 0) || rd_grid_get_row (self, y)->cells->len == 1)
          return FALSE;

        other_way |= x > 0 && cell->value == 0;
      }

  return other_way;
}

void
rd_grid_remove_frame (RdGrid *self)
{
  for (guint y = self->rows->len; y-- > 0;)
    if (is_rule (self, rd_grid_get_row (self, y)))
      remove_row (self, y, RD_GAP_RULE);

  remove_stray_tabs (self);

  if (has_bullets (self))
    for (guint y = 0; y < self->rows->len; y++)
      g_array_remove_index (rd_grid_get_row (self, y)->cells, 0);

  if (self->rows->len > 0 && has_outer_bars (self))
    {
      remove_outer_bars (self);
      flatten_tall_cells (self);

      if (has_empty_header (self))
        remove_row (self, 0, RD_GAP_NONE);
    }
  else if (spells_empty_cells (self))
    remove_padding (self);
  else
    {
      remove_margin (self, TRUE);
      remove_margin (self, FALSE);
    }
}

/* Some lines have two readings: "- - - -" is a rule or an empty row, and a closing comma is padding
 * or an empty column. The likelier one is taken, and the line is marked as doubtful until the
 * board's size bears that out. */

#include "formats/boards/rd-grid.h"

#include <string.h>

#define USUAL_SIDE 4
#define LONG_STROKE 3
#define WIDE_GAP 3

/* Of the lines that are plainly cells, the first that has the commonest length; or NULL. */
static const RdGridLine *
find_model (RdGridLine *const *lines, guint n_lines)
{
  const RdGridLine *firsts[RD_GRID_LINE_MAX_CELLS + 1] = { NULL };
  guint counts[RD_GRID_LINE_MAX_CELLS + 1] = { 0 };
  guint best = 0;

  for (guint y = 0; y < n_lines; y++)
    {
      const RdGridLine *line = lines[y];

      if (line->length < RD_MIN_SIDE || line->counts[RD_CELL_WORD] > 0 ||
          line->counts[RD_CELL_NUMBER] + line->counts[RD_CELL_MARK] <= line->counts[RD_CELL_OTHER])
        continue;

      if (counts[line->length]++ == 0)
        firsts[line->length] = line;

      if (counts[line->length] + (line->length > best) > counts[best])
        best = line->length;
    }

  return firsts[best];
}

/* Whether an empty cell stands beside a number somewhere, written as @text, or anyhow for NULL. */
static gboolean
has_empty_cell (const RdGrid *self, const char *text)
{
  for (guint y = 0; y < self->lines->len; y++)
    {
      const RdGridLine *line = g_ptr_array_index (self->lines, y);

      if (line->counts[RD_CELL_NUMBER] > 0 && line->counts[RD_CELL_WORD] == 0)
        for (guint x = line->framed ? 1 : 0; x < line->length - (line->framed ? 1 : 0); x++)
          if (line->cells[x].value == 0 &&
              (text == NULL || g_str_equal (line->cells[x].text, text)))
            return TRUE;
    }

  return FALSE;
}

/* For a line of marks or strokes that has the board's shape. It is an empty row if other rows write
 * empty cells so, and a rule if they do not and it looks like one. */
static gboolean
is_rule (RdGrid *self, const RdGridLine *line, const RdGridLine *above)
{
  const RdCell *cell = &line->cells[line->first_filled];
  const gboolean in_use = has_empty_cell (self, cell->text);
  const gboolean other_way = !in_use && has_empty_cell (self, NULL);
  const gboolean stroke = cell->kind == RD_CELL_STROKE;
  const gboolean is_long = stroke && cell->edges[1] - cell->edges[0] >= LONG_STROKE;
  const gboolean in_table = stroke && line->separator == '|' && cell->text[0] != '_';
  const gboolean under_header = in_table && self->n_rows <= 1 && above != NULL &&
                                above->length == line->length;

  if (cell->value != 0 ? is_long || in_table : other_way && (is_long || under_header))
    return TRUE;

  if (other_way || (is_long && !in_use))
    self->doubtful = line;

  if (under_header && (in_use || !is_long))
    self->ambiguous = line;

  return is_long && in_table && !in_use;
}

/* For a line with words or signs in it. A row with a slip must not pass for prose. */
static gboolean
holds_row (RdGrid *self, const RdGridLine *line, gboolean shaped)
{
  const guint nearly_all = MAX (self->width - 1, RD_MIN_SIDE);
  gboolean repeats = FALSE;
  gboolean labelled = FALSE;
  guint longest_run = 0;
  guint n_cells = 0;
  guint run = 0;

  for (const RdCell *cell = line->cells; cell < line->cells + line->length; cell++)
    if (cell->kind != RD_CELL_BLANK)
      {
        const gboolean after_label = cell > line->cells && g_str_has_suffix (cell[-1].text, ":");
        const gboolean ornament = cell->value == 0 && strchr ("-_#*", cell->text[0]) != NULL &&
                                  !has_empty_cell (self, cell->text);
        RdTile tile;

        run = !after_label && !ornament && rd_tile_from_value (cell->value, &tile) ? run + 1 : 0;
        longest_run = MAX (longest_run, run);
        n_cells += run > 0;
        labelled |= after_label;

        for (const RdCell *other = line->cells; other < cell && cell->kind == RD_CELL_WORD; other++)
          repeats |= g_str_equal (cell->text, other->text);
      }

  if (n_cells >= nearly_all || longest_run > 1 || (shaped && !labelled))
    self->doubtful = line;

  return longest_run >= self->width || (n_cells >= self->width && 2 * n_cells > line->n_filled) ||
         (shaped && (n_cells >= nearly_all || longest_run > 1 || repeats ||
                     (n_cells > 0 && line->length == line->n_separators + 1)));
}

/* One cell alone may be an ellipsis, a score, the game's name, or what is left of a row. */
static gboolean
is_rest_of_row (RdGrid *self, const RdGridLine *line, const RdGridLine *model)
{
  const RdCell *cell = &line->cells[line->first_filled];
  RdTile tile;

  if (cell->kind == RD_CELL_MARK)
    return cell->edges[1] - cell->edges[0] <= (int) self->width && !g_str_equal (cell->text, "...");

  if (self->n_rows > 0 || !model->spells_empty)
    self->doubtful = line;

  return rd_tile_from_value (cell->value, &tile) && (tile != RD_TILE_WINNING || self->n_rows > 0);
}

/* @model is a line that has the board's shape. */
static gboolean
is_row (RdGrid *self, const RdGridLine *line, const RdGridLine *above, const RdGridLine *model)
{
  const guint n_strokes = line->counts[RD_CELL_STROKE];
  const gboolean alike = line->separator == model->separator;
  const gboolean shaped = line->n_filled == self->width ||
                          (alike &&
                           (line->length == model->length ||
                            (line->n_separators > 2 && line->n_separators == model->n_separators)));

  if (line->length == 0 && !model->spells_empty)
    self->doubtful = line;

  if (line->n_filled == 0)
    return alike && line->length > 0 && (shaped || line->separator != '\t');

  if (shaped && alike && line->n_filled == n_strokes + line->counts[RD_CELL_MARK])
    return !is_rule (self, line, above);

  if (line->n_filled == n_strokes)
    return n_strokes > 1 && n_strokes <= self->width + 1 &&
           has_empty_cell (self, line->cells[line->first_filled].text);

  if (line->counts[RD_CELL_WORD] > 0 || (!shaped && line->counts[RD_CELL_OTHER] > 0))
    return holds_row (self, line, shaped);

  if (shaped || (model->separator == '|' && !alike))
    return shaped;

  return line->length > (line->framed && model->n_separators > 2 ? 3 : 1) ||
         is_rest_of_row (self, line, model);
}

static void
choose_rows (RdGrid *self, const RdGridLine *model)
{
  const RdGridLine *above = NULL;
  gboolean after_prose = FALSE;

  self->width = model->spells_empty ? model->n_filled : model->length - (model->framed ? 2 : 0);
  self->width = MAX (self->width, RD_MIN_SIDE);

  for (guint y = 0; y < self->lines->len; y++)
    {
      RdGridLine *line = g_ptr_array_index (self->lines, y);

      if (is_row (self, line, above, model))
        {
          if (self->second == NULL &&
              (after_prose ||
               (self->n_rows > 0 && (line->separator == '|') != (self->rows[0]->separator == '|'))))
            self->second = line;

          self->rows[self->n_rows++] = line;
        }
      else if (self->n_rows > 0 && line->number > self->rows[self->n_rows - 1]->number)
        after_prose |= line->n_filled > line->counts[RD_CELL_STROKE] + line->counts[RD_CELL_MARK];

      above = line;
    }
}

static void
remove_row (RdGrid *self, guint y)
{
  for (self->n_rows--; y < self->n_rows; y++)
    self->rows[y] = self->rows[y + 1];
}

static void
remove_cell (RdGridLine *row, guint x)
{
  for (row->length--; x < row->length; x++)
    row->cells[x] = row->cells[x + 1];
}

/* The length that all rows have, or 0. With @filled, blanks do not count, nor rows of them. */
static guint
measure (const RdGrid *self, gboolean filled)
{
  guint width = 0;

  for (guint y = 0; y < self->n_rows; y++)
    {
      const guint length = filled ? self->rows[y]->n_filled : self->rows[y]->length;

      if (length > 0 && width > 0 && length != width)
        return 0;

      width = MAX (width, length);
    }

  return width;
}

/* How many rows have @text in column @x. A blank's text is "". */
static guint
count_in_column (const RdGrid *self, guint x, const char *text)
{
  guint count = 0;

  for (guint y = 0; y < self->n_rows; y++)
    count += g_str_equal (self->rows[y]->cells[x].text, text) ? 1 : 0;

  return count;
}

/* A sign that fills whole columns, and is nowhere else, may be a bullet or a frame. */
static void
blank_columns_of (RdGrid *self, const char *sign)
{
  const guint width = measure (self, FALSE);

  if (self->n_rows == 1 || measure (self, TRUE) == self->n_rows)
    return;

  for (guint x = 0; x < width; x++)
    if (count_in_column (self, x, sign) % self->n_rows != 0)
      return;

  for (guint y = 0; y < self->n_rows; y++)
    for (guint x = 0; x < width; x++)
      if (g_str_equal (self->rows[y]->cells[x].text, sign))
        {
          self->rows[y]->cells[x] = (RdCell){ .kind = RD_CELL_BLANK };
          self->rows[y]->n_filled--;
          self->doubtful = self->rows[y];
        }
}

static gboolean
remove_frame (RdGrid *self, const RdGridLine *model)
{
  for (guint y = 0; y < self->n_rows; y++)
    if (!self->rows[y]->framed)
      return FALSE;

  /* Bars between cells look like an indented frame if the outer columns are empty. */
  if (model->cells[0].edges[0] > 0 && !model->spells_empty)
    self->doubtful = model;

  for (guint y = 0; y < self->n_rows; y++)
    {
      self->rows[y]->length--;
      self->rows[y]->separator = self->rows[y]->n_separators == 2 ? ' ' : '|';
      remove_cell (self->rows[y], 0);
    }

  return TRUE;
}

/* A table in Markdown must have a rule, even a short one, and a header, even an empty one. */
static void
remove_markdown (RdGrid *self)
{
  RdGridLine *const *rows = self->rows;
  const guint width = measure (self, FALSE);

  if (self->n_rows <= 2 || width == 0 || rows[0]->separator != '|' ||
      rows[2]->number != rows[1]->number + 1)
    return;

  if (self->n_rows > width && rows[1]->counts[RD_CELL_STROKE] == width &&
      rows[1]->number == rows[0]->number + 1)
    remove_row (self, 1);

  if (rows[0]->n_filled == 0 && rows[1]->number == rows[0]->number + 2)
    {
      self->ambiguous = rows[0];

      if (self->n_rows > width)
        remove_row (self, 0);
    }
}

/* A blank is an empty cell. But where those are @spelled out, or the rest is a full 4×4, it is an
 * indent, a closing comma or a doubled tab. */
static void
settle_blanks (RdGrid *self, gboolean framed, gboolean spelled)
{
  const guint width = measure (self, FALSE);
  const guint filled_width = measure (self, TRUE);
  const guint longer = MAX (width, self->n_rows);
  const char separator = self->rows[0]->separator;
  guint n_blank_rows = 0;
  guint n_blank_columns = 0;
  gboolean padded;

  for (guint y = 0; y < self->n_rows; y++)
    {
      n_blank_rows += self->rows[y]->n_filled == 0;

      if (spelled && self->rows[y]->n_filled < self->rows[y]->length &&
          (filled_width == 0 || width == self->n_rows || separator == ','))
        self->doubtful = self->rows[y];
    }

  for (guint x = 0; x < width; x++)
    n_blank_columns += count_in_column (self, x, "") == self->n_rows;

  /* Within a frame, only many of them are suspect: gaps between boxes, or tall cells. */
  if (!spelled && MAX (n_blank_rows, n_blank_columns) >= (!framed               ? 1
                                                          : longer > USUAL_SIDE ? longer / 2
                                                                                : longer))
    self->doubtful = self->rows[0];

  if (!framed && n_blank_columns > 0 && filled_width == (spelled ? 0 : width - n_blank_columns))
    self->ambiguous = self->rows[0];

  /* A row that lacks its closing bar may be cut short, and is left to be refused. */
  if (spelled)
    padded = filled_width > 0 && (width > 0 || framed || separator != '|');
  else
    padded = filled_width == USUAL_SIDE && self->n_rows - n_blank_rows == USUAL_SIDE &&
             (width == 0 ? separator == '\t' : width - n_blank_columns == USUAL_SIDE) &&
             (separator != '|' || n_blank_columns >= USUAL_SIDE - 1);

  for (guint y = self->n_rows; padded && y-- > 0;)
    {
      for (guint x = self->rows[y]->length; x-- > 0;)
        if (self->rows[y]->cells[x].kind == RD_CELL_BLANK)
          remove_cell (self->rows[y], x);

      if (self->rows[y]->length == 0)
        remove_row (self, y);
    }
}

/* Where spaces part the cells, a wide gap may be empty cells, or the way to a second board. This
 * fails if there is one, unless the cells' left (0) or right (1) @edge is always at one of evenly
 * spaced columns. Then the gaps in a 4×4 are filled. */
static gboolean
line_up (RdGrid *self, guint edge)
{
  const RdGridLine *full = self->rows[0];
  gboolean wide = FALSE;
  gboolean even = TRUE;
  int origin, pitch;

  for (guint y = 0; y < self->n_rows; y++)
    full = self->rows[y]->length > full->length ? self->rows[y] : full;

  origin = full->cells[0].edges[edge];
  pitch = MAX (full->cells[1].edges[edge] - origin, 1);

  for (guint y = 0; y < self->n_rows; y++)
    for (guint x = 0; x < self->rows[y]->n_filled; x++)
      {
        const RdCell *cell = &self->rows[y]->cells[x];
        const int offset = cell->edges[edge] - origin;

        wide |= x > 0 && cell->edges[0] - cell[-1].edges[1] >= WIDE_GAP;
        even &= offset >= 0 && offset % pitch == 0 && offset / pitch < (int) full->length;
      }

  if (!wide || !even || self->n_rows != USUAL_SIDE || full->length != USUAL_SIDE)
    return even || !wide;

  for (guint y = 0; y < USUAL_SIDE; y++)
    {
      RdGridLine *row = self->rows[y];
      RdCell cells[USUAL_SIDE] = { 0 };

      for (guint x = 0; x < row->n_filled; x++)
        cells[(row->cells[x].edges[edge] - origin) / pitch] = row->cells[x];

      for (row->length = 0; row->length < USUAL_SIDE; row->length++)
        row->cells[row->length] = cells[row->length];
    }

  return TRUE;
}

/* A wider gap that cuts the rows into equal parts is between boards. Others may hide a row. */
static void
check_gaps (RdGrid *self, gboolean spelled)
{
  guint before = 0;

  for (guint y = 1; y < self->n_rows && self->second == NULL; y++)
    {
      const guint gap = self->rows[y]->number - self->rows[y - 1]->number;

      if (y > 1 && gap > before && self->n_rows % y == 0)
        self->second = self->rows[y];
      else if ((gap > 2 && !spelled) || (y > 1 && gap != before && self->rows[y]->separator != '|'))
        self->doubtful = self->rows[y];

      before = gap;
    }
}

void
rd_grid_init (RdGrid *self, const char *text)
{
  static const char *const bullets[] = { "-", "*", "•", "#" };
  GPtrArray *lines = rd_grid_lines_split (text);
  const RdGridLine *model = find_model ((RdGridLine **) lines->pdata, lines->len);
  gboolean spaced = TRUE;
  gboolean spelled = FALSE;
  gboolean framed;

  *self = (RdGrid){ .lines = lines };

  if (model == NULL || lines->len > RD_GRID_MAX_LINES)
    return;

  choose_rows (self, model);

  if (self->n_rows == 0)
    return;

  framed = remove_frame (self, model);
  remove_markdown (self);

  for (guint i = 0; i < G_N_ELEMENTS (bullets); i++)
    blank_columns_of (self, bullets[i]);

  for (guint y = 0; y < self->n_rows; y++)
    for (guint x = 0; x < self->rows[y]->length; x++)
      {
        const RdGridLine *row = self->rows[y];

        spelled |= row->cells[x].value == 0 && row->cells[x].kind != RD_CELL_BLANK;
        spaced &= row->separator == ' ' && (row->n_filled == row->length || row->n_filled == 0);
      }

  settle_blanks (self, framed, spelled);
  check_gaps (self, spelled);

  if (spaced && (!spelled || measure (self, FALSE) == 2 * self->n_rows) && !line_up (self, 1) &&
      !line_up (self, 0))
    self->ambiguous = self->rows[0];

  model = find_model (self->rows, self->n_rows);
  self->width = (model != NULL ? model : self->rows[0])->length;

  if (self->width == self->n_rows || self->n_rows == 1)
    self->doubtful = NULL;

  if (self->width == USUAL_SIDE && self->n_rows == USUAL_SIDE)
    self->ambiguous = NULL;
}

void
rd_grid_clear (RdGrid *self)
{
  g_ptr_array_unref (self->lines);
}

#include "formats/rd-grid-rows.h"

#include "core/rd-board.h"

#include <string.h>

/* What a line is made of. */
typedef struct
{
  guint counts[RD_N_TOKEN_KINDS];
  RdTokenKind first;
  gboolean has_prose;
} Census;

typedef struct
{
  RdGrid *grid;
  RdGridRow row; /* the one being read */
  int depth;     /* in brackets */
} Scanner;

guint
rd_grid_row_count (const RdGridRow *self, RdTokenKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->cells->len; i++)
    count += rd_grid_row_get_cell (self, i)->kind == kind;

  return count;
}

static Census
take_census (const char *line)
{
  RdToken token = rd_token_read (line);
  Census census = { .first = token.kind };

  for (; token.kind != RD_TOKEN_END; token = rd_token_read (token.end))
    {
      census.counts[token.kind]++;
      census.has_prose |= rd_token_is_prose (&token);
    }

  return census;
}

static guint
count_cells (const Census *census)
{
  return census->counts[RD_TOKEN_NUMBER] + census->counts[RD_TOKEN_MARK];
}

/* Skips the name in "board = [2, 0, …" or "array([[2, 0], …". */
static const char *
skip_name (const char *line)
{
  RdToken token = rd_token_read (line);
  Census rest;

  while (token.kind == RD_TOKEN_WORD || token.kind == RD_TOKEN_RULE)
    token = rd_token_read (token.end);

  if (token.kind != RD_TOKEN_OPEN)
    return line;

  rest = take_census (token.start);

  if (rest.counts[RD_TOKEN_WORD] == 0 &&
      (count_cells (&rest) > 1 || (count_cells (&rest) == 0 && *token.start == '[')))
    return token.start;

  return line;
}

/* A row with a slip in it must not pass for prose, or the board would be read without it. */
static gboolean
is_prose (const Census *census)
{
  const guint n_words = census->counts[RD_TOKEN_WORD];
  const guint n_cells = count_cells (census);

  if (!census->has_prose)
    return n_words > 0 && n_cells == 0;

  return census->first == RD_TOKEN_NUMBER || census->first == RD_TOKEN_MARK ? n_cells <= n_words
                                                                            : n_cells < 3 * n_words;
}

static gboolean
is_rule (const Census *census)
{
  return census->counts[RD_TOKEN_NUMBER] == 0 && census->counts[RD_TOKEN_RULE] > 0;
}

static RdTokenKind
choose_separator (const Census *census)
{
  for (RdTokenKind kind = RD_TOKEN_BAR; kind <= RD_TOKEN_TAB; kind++)
    if (census->counts[kind] > 0)
      return kind;

  return RD_TOKEN_END;
}

static void
add_cell (Scanner *self, const RdToken *cell)
{
  if (self->row.cells->len == 0)
    self->row.start = cell->start;

  g_array_append_vals (self->row.cells, cell, 1);
}

static void
add_blank (Scanner *self, const char *place)
{
  add_cell (self, &(RdToken){ RD_TOKEN_BLANK, place, place, 0 });
}

static void
end_row (Scanner *self)
{
  if (self->row.cells->len == 0)
    return;

  g_array_append_val (self->grid->rows, self->row);
  self->row.cells = g_array_new (FALSE, FALSE, sizeof (RdToken));
  self->row.gap = RD_GAP_NONE;
}

/* Brackets hold a row, unless each cell has its own, as in "[2] [ ] [4]". */
static void
scan_list (Scanner *self, const char *line)
{
  RdTokenKind before_last = RD_TOKEN_END;
  RdTokenKind last = RD_TOKEN_END;

  self->grid->bracketed = TRUE;
  self->row.separator = RD_TOKEN_END;

  for (RdToken token = rd_token_read (line); token.kind != RD_TOKEN_END;
       token = rd_token_read (token.end))
    {
      if (token.kind == RD_TOKEN_OPEN)
        self->depth++;
      else if (token.kind == RD_TOKEN_CLOSE)
        {
          self->grid->cut |= --self->depth < 0;

          if (last == RD_TOKEN_OPEN)
            add_cell (self, &(RdToken){ RD_TOKEN_MARK, token.start, token.start, 0 });
          else if (before_last != RD_TOKEN_OPEN)
            end_row (self);
        }
      else if (token.kind < RD_TOKEN_BAR)
        add_cell (self, &token);

      before_last = last;
      last = token.kind;
    }

  /* An inner list may go on over several lines. */
  if (self->depth < 2)
    end_row (self);
}

/* Whatever lies between two separators, or beyond the outer ones, gives a cell at least. */
static void
scan_row (Scanner *self, const char *line, RdTokenKind separator)
{
  RdToken token = rd_token_read (line);
  gboolean filled = FALSE;

  self->row.separator = separator;

  for (; token.kind != RD_TOKEN_END; token = rd_token_read (token.end))
    if (token.kind == separator)
      {
        if (!filled)
          add_blank (self, token.start);

        filled = FALSE;
      }
    else if (token.kind < RD_TOKEN_BAR)
      {
        add_cell (self, &token);
        filled = TRUE;
      }

  if (!filled)
    add_blank (self, token.start);

  end_row (self);
}

static gboolean
could_be_cell (const RdToken *token)
{
  RdTile tile;

  return token->kind == RD_TOKEN_NUMBER ? rd_tile_from_value (token->value, &tile)
                                        : token->kind == RD_TOKEN_MARK;
}

static void
scan_prose (Scanner *self, const char *line)
{
  guint n_cells = 0;

  self->row.gap |= RD_GAP_PROSE;

  if (self->grid->rows->len == 0)
    self->grid->heading = line;

  /* The heading of "redouble show" is known by its size. Its dots and figures are no cells. */
  if (g_strstr_len (line, (gssize) strcspn (line, "\n"), "×") != NULL)
    return;

  for (RdToken token = rd_token_read (line); token.kind != RD_TOKEN_END;
       token = rd_token_read (token.end))
    {
      if (token.kind < RD_TOKEN_BAR)
        n_cells = could_be_cell (&token) ? n_cells + 1 : 0;

      if (n_cells > self->grid->n_doubtful)
        {
          self->grid->doubtful = line;
          self->grid->n_doubtful = n_cells;
        }
    }
}

static void
scan_line (Scanner *self, const char *line)
{
  const char *start = skip_name (line);
  const Census census = take_census (start);

  if (census.first == RD_TOKEN_END)
    self->row.gap |= RD_GAP_BLANK;
  else if (is_prose (&census))
    scan_prose (self, line);
  else if (is_rule (&census))
    self->row.gap |= RD_GAP_RULE;
  else if (self->depth > 0 || census.counts[RD_TOKEN_OPEN] + census.counts[RD_TOKEN_CLOSE] > 0)
    scan_list (self, start);
  else
    scan_row (self, start, choose_separator (&census));
}

static void
clear_row (gpointer row)
{
  g_array_unref (((RdGridRow *) row)->cells);
}

RdGrid *
rd_grid_scan (const char *text)
{
  Scanner scanner = {
    .grid = g_new0 (RdGrid, 1),
    .row.cells = g_array_new (FALSE, FALSE, sizeof (RdToken)),
  };

  scanner.grid->rows = g_array_new (FALSE, FALSE, sizeof (RdGridRow));
  g_array_set_clear_func (scanner.grid->rows, clear_row);

  while (*text != '\0')
    {
      scan_line (&scanner, text);
      text += strcspn (text, "\n");
      text += *text == '\n';
    }

  end_row (&scanner);
  clear_row (&scanner.row);
  scanner.grid->cut |= scanner.depth != 0;

  return scanner.grid;
}

void
rd_grid_free (RdGrid *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

/* A board as people type it, and as programs print it: face values, top row first. */

#include "formats/rd-grid-frame.h"
#include "formats/rd-heading.h"
#include "formats/rd-line.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEWEST_CELLS (RD_MIN_SIDE * RD_MIN_SIDE)
#define MOST_LINES 256
#define LONGEST_QUOTE 20 /* in characters */

/* What is left of a JSON file or a replay may have a board in it, but is not one. */
static gboolean
is_other_format (const RdReader *reader)
{
  static const char *const keys[] = { "size", "odds", "started", "board", "moves", NULL };
  RdReader scout = *reader;
  RdLine line;

  while (rd_line_read (&line, &scout))
    if (g_strv_contains (keys, line.words[0]) && line.n_words <= 2)
      return TRUE;

  return strstr (reader->next, "\":") != NULL;
}

static RdGrid *
scan (const RdReader *reader)
{
  RdGrid *grid = rd_grid_scan (reader->typed);

  if (grid->rows->len <= MOST_LINES)
    rd_grid_remove_frame (grid);

  return grid;
}

static gboolean
recognise (RdReader *reader)
{
  g_autoptr (RdGrid) grid = NULL;
  guint n_cells = 0;
  guint n_numbers = 0;
  guint n_words = 0;

  if (reader->typed == NULL || is_other_format (reader))
    return FALSE;

  grid = scan (reader);

  for (guint y = 0; y < grid->rows->len; y++)
    {
      n_cells += rd_grid_get_row (grid, y)->cells->len;
      n_numbers += rd_grid_row_count (rd_grid_get_row (grid, y), RD_TOKEN_NUMBER);
      n_words += rd_grid_row_count (rd_grid_get_row (grid, y), RD_TOKEN_WORD);
    }

  return n_cells >= FEWEST_CELLS && n_words < n_cells - n_words &&
         (n_numbers > 0 || grid->rows->len > 1);
}

static void
point_at (RdReader *reader, const char *typed)
{
  reader->place = MIN (reader->text + (typed - reader->typed), reader->end);
}

/* The first row of a second board, or 0. Blank lines part boards if all between them are alike. */
static guint
find_second_board (const RdGrid *grid)
{
  guint height = 0;

  for (guint y = 1; y < grid->rows->len; y++)
    if (rd_grid_get_row (grid, y)->gap & RD_GAP_PROSE)
      return y;
    else if (height == 0 && (rd_grid_get_row (grid, y)->gap & RD_GAP_BLANK))
      height = y;

  if (height < RD_MIN_SIDE || grid->rows->len % height != 0)
    return 0;

  for (guint y = 1; y < grid->rows->len; y++)
    if ((y % height == 0) != ((rd_grid_get_row (grid, y)->gap & RD_GAP_BLANK) != 0))
      return 0;

  return height;
}

/* Whether it is all one list, which does not say where its rows end. */
static gboolean
is_flat (const RdGrid *grid, guint width)
{
  return grid->rows->len == 1 || (grid->bracketed && width == 1);
}

static gboolean
check_rows (RdReader *reader, const RdGrid *grid, guint width, GError **error)
{
  const guint second = find_second_board (grid);

  if (grid->cut)
    {
      point_at (reader, rd_grid_get_row (grid, grid->rows->len - 1)->start);
      return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                        _ ("a bracket or a bar is missing, so the board may be cut short"));
    }

  /* One cell of that row may be the word that made it look like prose. */
  if (grid->n_doubtful >= MAX (width - 1, RD_MIN_SIDE))
    {
      point_at (reader, grid->doubtful);
      return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                        _ ("a row seems to share this line with other text; put each row on a line "
                           "of its own"));
    }

  if (second > 0)
    {
      point_at (reader, rd_grid_get_row (grid, second)->start);
      return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                        _ ("a second board seems to begin here; give one board, with nothing "
                           "between its rows"));
    }

  for (guint y = 0; y < grid->rows->len; y++)
    {
      const RdGridRow *row = rd_grid_get_row (grid, y);

      if (row->cells->len == width)
        continue;

      point_at (reader, row->start);
      g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
                   ngettext ("row %u has %u cell instead of %u; write every cell, as in “2 . . 4”",
                             "row %u has %u cells instead of %u; write every cell, as in “2 . . 4”",
                             row->cells->len),
                   y + 1, row->cells->len, width);
      return FALSE;
    }

  return TRUE;
}

/* Four cells are more likely one row than a whole board. */
static gboolean
set_square_size (RdPosition *start, guint n_cells, GError **error)
{
  for (guint side = RD_MIN_SIDE + 1; side <= RD_MAX_SIDE; side++)
    if (side * side == n_cells)
      return rd_start_set_size (start, side, side, error);

  g_set_error (
      error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
      ngettext ("a list of %u cell does not tell the size; put each row on a line of its own",
                "a list of %u cells does not tell the size; put each row on a line of its own",
                n_cells),
      n_cells);

  return FALSE;
}

/* The start of @token, fit to be shown. The caller frees it. */
static char *
quote (const RdToken *token)
{
  GString *text = g_string_new (NULL);
  const char *p = token->start;

  for (guint i = 0; i < LONGEST_QUOTE && p < token->end; i++, p = g_utf8_next_char (p))
    g_string_append_unichar (text, g_unichar_isprint (g_utf8_get_char (p)) ? g_utf8_get_char (p)
                                                                           : (gunichar) '?');

  return g_string_free (g_string_append (text, p < token->end ? "…" : ""), FALSE);
}

static gboolean
read_cell (const RdToken *token, RdBoard *board, guint cell, GError **error)
{
  g_autofree char *word = NULL;

  if (token->kind != RD_TOKEN_WORD && token->kind != RD_TOKEN_RULE &&
      rd_tile_from_value (token->value, &board->cells[cell]))
    return TRUE;

  word = quote (token);
  g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
               /* Translators: %s is what was typed for one cell. */
               _ ("“%s” in row %u is not a tile; write a power of two such as 2, 4 or 2048, or “.” "
                  "for an empty cell"),
               word, cell / board->columns + 1);

  return FALSE;
}

static gboolean
read_board (RdReader *reader, const RdGrid *grid, RdPosition *start, GError **error)
{
  const guint width = rd_grid_get_width (grid);
  const guint n_cells = width * grid->rows->len;

  point_at (reader, rd_grid_get_row (grid, 0)->start);

  if (!check_rows (reader, grid, width, error) ||
      !(is_flat (grid, width) ? set_square_size (start, n_cells, error)
                              : rd_start_set_size (start, width, grid->rows->len, error)))
    return FALSE;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const RdToken *token = rd_grid_row_get_cell (rd_grid_get_row (grid, cell / width),
                                                   cell % width);

      point_at (reader, token->start);

      if (!read_cell (token, &start->board, cell, error))
        return FALSE;
    }

  return TRUE;
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  g_autoptr (RdGrid) grid = scan (reader);
  RdOdds odds = RD_ODDS_CLASSIC;
  RdPosition start = { 0 };
  RdHistory *history;

  if (!read_board (reader, grid, &start, error) ||
      (grid->heading != NULL && !rd_heading_read (grid->heading, &start, &odds, error)))
    return NULL;

  history = rd_start_history (&start, error);

  return history != NULL ? rd_game_new_imported (history, odds, RD_TIME_UNKNOWN) : NULL;
}

/* Translators: the name of a format: a board that someone typed as rows of numbers. */
static const char format_name[] = N_ ("Typed board");

const RdFormat rd_format_grid = {
  .name = format_name,
  .by_lines = TRUE,
  .typed = TRUE,
  .recognise = recognise,
  .read = read_game,
};

/* Every cell is written, so it does not matter what becomes of the spaces. Two columns of bare
 * numbers could be a GNOME 2048 save, and get a comma. */
GBytes *
rd_formats_write_grid (const RdBoard *board, GError **error)
{
  const char *separator = board->columns == 2 ? ", " : " ";
  char value[sizeof "1073741824"];
  GString *text;
  int width;

  if (!rd_check_writable (board, error))
    return NULL;

  text = g_string_new (NULL);
  width = g_snprintf (value, sizeof value, "%u",
                      (guint) rd_tile_value (rd_board_best_tile (board)));

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    {
      g_snprintf (value, sizeof value, "%u", (guint) rd_tile_value (board->cells[cell]));
      g_string_append_printf (text, "%*s%s", width,
                              board->cells[cell] != RD_TILE_NONE ? value : ".",
                              (cell + 1) % board->columns == 0 ? "\n" : separator);
    }

  return g_string_free_to_bytes (text);
}

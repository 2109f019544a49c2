/* A board as people type it, and as programs print it: face values, top row first. */

#include "formats/boards/rd-grid.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEWEST_CELLS (RD_MIN_SIDE * RD_MIN_SIDE)
#define LARGEST_USUAL_EXPONENT 17

/* JSON, or what is left of a replay, may have a board in it, but is not one. */
#define OTHER_FORMAT "\":|^odds (gentle|classic|brisk)$|^[UDLR] [a-h][1-8] [24]\\b"

static gboolean
recognise (const RdReader *reader)
{
  g_auto (RdGrid) grid;
  guint n_cells = 0;

  rd_grid_init (&grid, reader->text);

  for (guint y = 0; y < grid.n_rows; y++)
    n_cells += grid.rows[y]->length;

  return n_cells >= FEWEST_CELLS &&
         !g_regex_match_simple (OTHER_FORMAT, reader->text, G_REGEX_MULTILINE, 0);
}

/* Makes @line the place. Returns whether there is one. */
static gboolean
point_at (RdReader *reader, const RdGridLine *line)
{
  reader->place = reader->text;

  for (guint i = 0; line != NULL && i < line->number && strchr (reader->place, '\n') != NULL; i++)
    reader->place = strchr (reader->place, '\n') + 1;

  return line != NULL;
}

/* A terminal's colours begin with an escape and a bracket. */
static gboolean
has_odd_bracket (const char *text)
{
  int depth = 0;

  for (const char *p = text; *p != '\0'; p++)
    depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}' || *p == '\x1b');

  return depth != 0;
}

static gboolean
refuse_cell (const RdCell *cell, guint y, GError **error)
{
  g_autofree char *word = g_utf8_make_valid (cell->text, -1);

  for (char *p = word; *p != '\0'; p++)
    *p = (char) (g_ascii_iscntrl (*p) ? '?' : *p);

  if (cell->value <= LARGEST_USUAL_EXPONENT)
    return rd_refuse_invalid (error,
                              /* Translators: %s is a small number. */
                              _ ("“%s” in row %u is not a tile; if the cells are exponents, write "
                                 "the tiles themselves, such as 2, 4 or 2048"),
                              word, y + 1);

  return rd_refuse_invalid (error,
                            /* Translators: %s is what was typed for one cell. */
                            _ ("“%s” in row %u is not a tile; write a power of two such as 2, 4 or "
                               "2048, or “.” for an empty cell"),
                            word, y + 1);
}

static gboolean
check_rows (RdReader *reader, const RdGrid *grid, GError **error)
{
  RdTile tile;

  for (guint y = 0; y < grid->n_rows && point_at (reader, grid->rows[y]); y++)
    {
      if (grid->rows[y]->length > grid->width && grid->rows[y]->counts[RD_CELL_WORD] > 0)
        return rd_refuse_invalid (error, _ ("a row seems to share this line with other text; put "
                                            "each row on a line of its own"));

      for (guint x = 0; x < grid->rows[y]->length; x++)
        if (!rd_tile_from_value (grid->rows[y]->cells[x].value, &tile))
          return refuse_cell (&grid->rows[y]->cells[x], y, error);
    }

  if (has_odd_bracket (reader->text))
    return rd_refuse_invalid (error, _ ("a bracket is missing, so the board may be cut short"));

  if (point_at (reader, grid->second))
    return rd_refuse_invalid (error, _ ("a second board seems to begin here; give one board, with "
                                        "nothing between its rows"));

  for (guint y = 0; y < grid->n_rows && point_at (reader, grid->rows[y]); y++)
    if (grid->rows[y]->length != grid->width)
      return rd_refuse_invalid (
          error,
          ngettext ("row %u has %u cell instead of %u; write every cell, as in “2 . . 4”",
                    "row %u has %u cells instead of %u; write every cell, as in “2 . . 4”",
                    grid->rows[y]->length),
          y + 1, grid->rows[y]->length, grid->width);

  return !point_at (reader, grid->ambiguous != NULL ? grid->ambiguous : grid->doubtful) ||
         rd_refuse_invalid (error, _ ("this line can be read in two ways, which give different "
                                      "boards; write only the rows, as in “2 . . 4”"));
}

static gboolean
read_board (RdReader *reader, const RdGrid *grid, GError **error)
{
  const guint width = grid->width;
  const gboolean flat = grid->n_rows == 1;
  guint side = RD_MIN_SIDE + 1; /* four cells are more likely one row than a whole board */

  point_at (reader, grid->rows[0]);

  while (side * side < width)
    side++;

  if (flat && side * side != width)
    return rd_refuse_invalid (
        error,
        ngettext ("a list of %u cell does not tell the size; put each row on a line of its own",
                  "a list of %u cells does not tell the size; put each row on a line of its own",
                  width),
        width);

  if (!rd_start_set_size (&reader->start, flat ? side : width, flat ? side : grid->n_rows, error))
    return FALSE;

  for (guint i = 0; i < width * grid->n_rows; i++)
    rd_tile_from_value (grid->rows[i / width]->cells[i % width].value,
                        &reader->start.board.cells[i]);

  return TRUE;
}

/* @pattern has "%s" for the number, whose digits may be grouped in any way. */
static gboolean
read_score (const char *field, const char *pattern, RdPosition *start, GError **error)
{
  g_auto (GStrv) around = g_strsplit (pattern, "%s", 2);
  g_autoptr (GString) digits = g_string_new (NULL);

  if (around[1] == NULL || !g_str_has_prefix (field, around[0]) ||
      !g_str_has_suffix (field, around[1]))
    return TRUE;

  for (const char *p = field; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      g_string_append_c (digits, *p);

  return rd_start_set_score (start, rd_parse_number (digits->str), error);
}

/* Takes the score and the odds, in English or the player's language, and checks the size. */
static gboolean
read_heading (RdReader *reader, GError **error)
{
  const RdBoard *board = &reader->start.board;
  g_auto (GStrv)
      parts = g_regex_split_simple ("(" RD_GRID_HEADING ")", reader->text, G_REGEX_MULTILINE, 0);
  g_auto (GStrv) fields = g_strsplit (g_strv_length (parts) > 3 ? parts[1] : "", " · ", -1);

  if (fields[0] != NULL && (*parts[2] - '0' != board->columns || *parts[3] - '0' != board->rows))
    /* Translators: two sizes, each as columns and rows. */
    return rd_refuse_invalid (error, _ ("the board is %u×%u, but its heading says %u×%u"),
                              board->columns, board->rows, (guint) (*parts[2] - '0'),
                              (guint) (*parts[3] - '0'));

  for (guint i = 1; fields[0] != NULL && fields[i] != NULL; i++)
    {
      rd_odds_from_name (g_strstrip (fields[i]), &reader->odds);

      for (RdOdds odds = 0; odds < RD_N_ODDS; odds++)
        if (g_str_equal (fields[i], rd_odds_get_label (odds)))
          reader->odds = odds;

      if (!read_score (fields[i], "Score %s", &reader->start, error) ||
          !read_score (fields[i], _ ("Score %s"), &reader->start, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  g_auto (RdGrid) grid;

  rd_grid_init (&grid, reader->text);

  return check_rows (reader, &grid, error) && read_board (reader, &grid, error) &&
         read_heading (reader, error);
}

const RdFormat rd_format_grid = {
  /* Translators: the name of a format: a board that someone typed as rows of numbers. */
  .name = N_ ("Typed board"), .by_lines = TRUE,  .typed = TRUE,
  .recognise = recognise,     .read = read_game,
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

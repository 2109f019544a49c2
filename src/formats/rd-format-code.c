/* A board code: the exponent of each cell as one digit in base 36, row by row. It comes alone, in a
 * link to 2048verse, or after "COLUMNSxROWS:" where its length would not tell the size. */

#include "core/rd-deal.h"
#include "formats/rd-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define SHORTEST_CODE 8
#define SIZE_PATTERN "4x4:"

/* No 4x4 game gets further, so text with no later letter looks like a code. */
#define LAST_USUAL_DIGIT 'h'

static const char *const link_starts[] = { "2048verse.com/p/", "board.2048verse.com/" };

static gsize
measure_code (const char *text)
{
  return strspn (text, DIGITS G_CSET_A_2_Z);
}

/* Words and other identifiers must not be read as boards. The code of a deal has no 0 or 1. */
static gboolean
looks_like_code (const char *text)
{
  const gsize length = measure_code (text);
  gsize n_numerals = 0;
  gboolean usual = TRUE;

  for (gsize i = 0; i < length; i++)
    {
      n_numerals += g_ascii_isdigit (text[i]);
      usual &= g_ascii_tolower (text[i]) <= LAST_USUAL_DIGIT;
    }

  return text[length] == '\0' && length >= SHORTEST_CODE &&
         (usual || (2 * n_numerals >= length && strpbrk (text, "01") != NULL));
}

static gboolean
has_size (const char *text)
{
  return g_ascii_isdigit (text[0]) && g_ascii_tolower (text[1]) == 'x' &&
         g_ascii_isdigit (text[2]) && text[3] == ':';
}

/* Where the code of the first link in @text begins, or NULL. */
static const char *
find_link (const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    for (guint i = 0; i < G_N_ELEMENTS (link_starts); i++)
      if (g_ascii_strncasecmp (p, link_starts[i], strlen (link_starts[i])) == 0)
        return p + strlen (link_starts[i]);

  return NULL;
}

static gboolean
recognise (RdReader *reader)
{
  return reader->typed != NULL && (looks_like_code (reader->next) || has_size (reader->next) ||
                                   find_link (reader->next) != NULL);
}

/* The columns of a board whose code has this @length and no size, or 0. */
static guint
infer_columns (gsize length)
{
  if (length == 8 || length == 12)
    return 4;

  for (guint side = RD_MIN_SIDE + 1; side <= RD_MAX_SIDE; side++)
    if (length == (gsize) side * side)
      return side;

  return 0;
}

static gboolean
read_size (RdReader *reader, RdPosition *start, GError **error)
{
  const char *size = reader->next;
  guint length;
  guint columns;

  if (has_size (size))
    {
      reader->next += strlen (SIZE_PATTERN);
      return rd_start_set_size (start, (guint) (size[0] - '0'), (guint) (size[2] - '0'), error);
    }

  length = (guint) measure_code (reader->next);
  columns = infer_columns (length);

  if (columns > 0)
    return rd_start_set_size (start, columns, length / columns, error);

  g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
               ngettext ("no board has %u cell; a code has one character for each, so 16 for 4×4",
                         "no board has %u cells; a code has one character for each, so 16 for 4×4",
                         length),
               length);

  return FALSE;
}

static gboolean
read_cells (RdReader *reader, RdBoard *board, GError **error)
{
  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    {
      const char digit = *(reader->place = reader->next++);

      if (!g_ascii_isalnum (digit))
        return digit == '\0' ? rd_refuse_cut (error) : rd_refuse_stray_text (error);

      board->cells[cell] = (RdTile) (strchr (DIGITS, g_ascii_tolower (digit)) - DIGITS);

      if (board->cells[cell] > RD_TILE_MAX_START)
        {
          g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
                       /* Translators: %c is one letter of a board code. */
                       _ ("“%c” in row %u is not a tile; 0 is an empty cell, 1 a 2, and b a 2048"),
                       digit, cell / board->columns + 1);
          return FALSE;
        }
    }

  return TRUE;
}

/* A link may go on, and be repeated, but another board must not follow. */
static gboolean
read_end (RdReader *reader, const char *link, GError **error)
{
  reader->place = reader->next;

  if (link == NULL)
    return reader->next == reader->end || rd_refuse_stray_text (error);

  for (const char *other = find_link (link); other != NULL; other = find_link (other))
    if (g_ascii_strncasecmp (other, link, measure_code (link)) != 0)
      {
        reader->place = other;
        return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                          _ ("this link is to a second board; give one of them"));
      }

  return TRUE;
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  const char *link = find_link (reader->next);
  RdPosition start = { 0 };
  RdHistory *history;

  if (link != NULL)
    reader->next = reader->place = link;

  if (!read_size (reader, &start, error) || !read_cells (reader, &start.board, error) ||
      !read_end (reader, link, error))
    return NULL;

  history = rd_start_history (&start, error);

  return history != NULL ? rd_game_new_imported (history, RD_ODDS_CLASSIC, RD_TIME_UNKNOWN) : NULL;
}

/* Translators: the name of a format, in which each cell of a board is one character. */
static const char format_name[] = N_ ("Board code");

const RdFormat rd_format_code = {
  .name = format_name,
  .typed = TRUE,
  .recognise = recognise,
  .read = read_game,
};

GBytes *
rd_formats_write_code (const RdBoard *board, GError **error)
{
  char code[RD_MAX_CELLS + 1] = "";
  GString *text;
  RdDeal deal;

  if (!rd_check_writable (board, error))
    return NULL;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    code[cell] = DIGITS[board->cells[cell]];

  text = g_string_new (NULL);

  if (infer_columns (rd_board_n_cells (board)) != board->columns || !looks_like_code (code) ||
      rd_deal_from_code (&deal, code))
    g_string_append_printf (text, "%ux%u:", board->columns, board->rows);

  g_string_append_printf (text, "%s\n", code);

  return g_string_free_to_bytes (text);
}

/* A board code: the exponent of each cell as one digit in base 36, row by row. It comes alone, in a
 * link to 2048verse, or after "COLUMNSxROWS:" where its length would not tell the size. */

#include "core/rd-deal.h"
#include "formats/rd-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define SIZE "^\\dx\\d:"
#define LINK "(?:2048verse\\.com/p|board\\.2048verse\\.com)/"

static gsize
measure_code (const char *text)
{
  return strspn (text, DIGITS G_CSET_A_2_Z);
}

/* What follows the first match of @pattern in @text, or NULL. */
static const char *
find (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  g_assert (text != NULL);

  if (!g_regex_match (regex, text, 0, &match) || !g_match_info_fetch_pos (match, 0, NULL, &end))
    return NULL;

  return &text[end];
}

/* Words and other identifiers must not be read as boards. No 4×4 game gets past "h", and the code
 * of a deal has no 0 or 1. */
static gboolean
looks_like_code (const char *text)
{
  gsize n_numerals = 0;

  for (const char *p = text; *p != '\0'; p++)
    n_numerals += g_ascii_isdigit (*p);

  return find (2 * n_numerals >= measure_code (text) && strpbrk (text, "01") != NULL
                   ? "^[0-9a-z]{8,}\\s*$"
                   : "^[0-9a-h]{8,}\\s*$",
               text) != NULL;
}

static gboolean
recognise (const RdReader *reader)
{
  return looks_like_code (reader->next) || find (SIZE "|" LINK, reader->next) != NULL;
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
read_size (RdReader *reader, GError **error)
{
  RdPosition *start = &reader->start;
  const char *size = reader->next;
  const guint length = (guint) measure_code (size);
  const guint columns = infer_columns (length);

  if (find (SIZE, size) != NULL)
    {
      reader->next += strlen ("4x4:");
      return rd_start_set_size (start, (guint) (size[0] - '0'), (guint) (size[2] - '0'), error);
    }

  if (columns > 0)
    return rd_start_set_size (start, columns, length / columns, error);

  return rd_refuse_invalid (
      error,
      ngettext ("no board has %u cell; a code has one character for each, so 16 for 4×4",
                "no board has %u cells; a code has one character for each, so 16 for 4×4", length),
      length);
}

static gboolean
read_cells (RdReader *reader, RdBoard *board, GError **error)
{
  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    {
      const char digit = *(reader->place = reader->next++);

      if (!g_ascii_isalnum (digit))
        return reader->place == reader->end ? rd_refuse_cut (error) : rd_refuse_stray_text (error);

      board->cells[cell] = (RdTile) (strchr (DIGITS, g_ascii_tolower (digit)) - DIGITS);

      if (board->cells[cell] > RD_TILE_MAX_START)
        return rd_refuse_invalid (
            error,
            /* Translators: %c is one letter of a board code. */
            _ ("“%c” in row %u is not a tile; 0 is an empty cell, 1 a 2, and b a 2048"), digit,
            cell / board->columns + 1);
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

  for (const char *other = find (LINK, link); other != NULL; other = find (LINK, other))
    if (g_ascii_strncasecmp (other, link, measure_code (link)) != 0)
      {
        reader->place = other;
        return rd_refuse_invalid (error, _ ("this link is to a second board; give one of them"));
      }

  return TRUE;
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  const char *link = find (LINK, reader->next);

  if (link != NULL)
    reader->next = reader->place = link;

  return read_size (reader, error) && read_cells (reader, &reader->start.board, error) &&
         read_end (reader, link, error);
}

const RdFormat rd_format_code = {
  /* Translators: the name of a format, in which each cell of a board is one character. */
  .name = N_ ("Board code"),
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

/* The position that GNOME 2048 saves: "ROWS COLUMNS", the rows, and the score. */

#include "formats/rd-line.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
read_size (RdReader *reader, guint64 *columns, guint64 *rows)
{
  RdLine line;

  rd_line_read (&line, reader);
  *rows = rd_parse_number (line.words[0]);
  *columns = rd_parse_number (line.words[1]);

  return line.n_words == 2 && *rows != RD_NOT_A_NUMBER && *columns != RD_NOT_A_NUMBER;
}

static gboolean
read_score (RdReader *reader, RdPosition *start, GError **error)
{
  RdLine line;

  if (!rd_line_read (&line, reader))
    return rd_refuse_cut (error);

  if (!rd_start_set_score (
          start, line.n_words == 1 ? rd_parse_number (line.words[0]) : RD_NOT_A_NUMBER, error))
    return FALSE;

  return !rd_line_read (&line, reader) || rd_refuse_stray_text (error);
}

static gboolean
read_position (RdReader *reader, RdPosition *start, GError **error)
{
  guint64 columns;
  guint64 rows;

  read_size (reader, &columns, &rows);

  return rd_start_set_size (start, columns, rows, error) &&
         rd_lines_read_board (reader, start, error) && read_score (reader, start, error);
}

/* The number of lines, if they all have two words, as a typed board of two columns has; or else 0.
 * @numeric is whether all those words are numbers. */
static guint
count_pairs (const RdReader *reader, gboolean *numeric)
{
  RdReader scout = *reader;
  guint n_lines = 0;
  RdLine line;

  *numeric = TRUE;

  for (; reader->typed != NULL && rd_line_read (&line, &scout); n_lines++)
    {
      if (line.n_words != 2)
        return 0;

      *numeric &= rd_parse_number (line.words[0]) != RD_NOT_A_NUMBER &&
                  rd_parse_number (line.words[1]) != RD_NOT_A_NUMBER;
    }

  return n_lines;
}

/* A typed board may begin with two numbers as well. It is left to its own reader only if no cut
 * could have made it from a save. */
static gboolean
recognise (RdReader *reader)
{
  RdReader scout = *reader;
  RdPosition start = { 0 };
  gboolean numeric;
  guint64 columns;
  guint64 rows;
  guint n_pairs;

  if (!read_size (&scout, &columns, &rows))
    return FALSE;

  /* The game writes no tabs, but a spreadsheet does. */
  if (reader->typed != NULL && strchr (reader->typed, '\t') != NULL)
    return read_position (reader, &start, NULL);

  n_pairs = count_pairs (reader, &numeric);

  return n_pairs < RD_MIN_SIDE || (numeric && rd_start_set_size (&start, columns, rows, NULL) &&
                                   (columns == 2 || n_pairs == 2));
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };
  RdHistory *history;
  gboolean numeric;

  if (count_pairs (reader, &numeric) >= RD_MIN_SIDE)
    {
      rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                 _ ("the file is cut short; if it is a board of two columns, write its rows like "
                    "“2, 4”"));
      return NULL;
    }

  if (!read_position (reader, &start, error))
    return NULL;

  history = rd_start_history (&start, error);

  return history != NULL ? rd_game_new_imported (history, RD_ODDS_CLASSIC, RD_TIME_UNKNOWN) : NULL;
}

/* Translators: the name of a file format. GNOME 2048 is another program. */
static const char format_name[] = N_ ("GNOME 2048 saved game");

const RdFormat rd_format_gnome = {
  .name = format_name,
  .by_lines = TRUE,
  .recognise = recognise,
  .read = read_game,
};

/* The position that GNOME 2048 saves: "ROWS COLUMNS", the rows, and the score. */

#include "formats/rd-line.h"

#include <glib/gi18n.h>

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
recognise (RdReader *reader)
{
  guint64 columns;
  guint64 rows;

  return read_size (reader, &columns, &rows);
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

static RdGame *
read_game (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };
  RdHistory *history;
  guint64 columns;
  guint64 rows;

  read_size (reader, &columns, &rows);

  if (!rd_start_set_size (&start, columns, rows, error) ||
      !rd_lines_read_board (reader, &start, error) || !read_score (reader, &start, error))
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

/* The position that GNOME 2048 saves: "ROWS COLUMNS", the rows, and the score. */

#include "formats/rd-line.h"

#include <glib/gi18n.h>
#include <string.h>

/* A typed board of two columns begins as a save does. These are all that a cut could make of one.
 */
#define PAIR "\\s*+\\d++ ++\\d++ *+(?:\\n|$)"
#define CUT_SAVE "^(?=[2-8] ++2\\s)(?:" PAIR "){2,9}\\s*$|^(?=[2-8] ++[2-8]\\s)(?:" PAIR "){2}\\s*$"

static gboolean
read_position (RdReader *reader, GError **error)
{
  RdLine line;

  rd_line_read (&line, reader);

  if (!rd_start_set_size (&reader->start, rd_parse_number (line.words[1]),
                          rd_parse_number (line.words[0]), error) ||
      !rd_lines_read_board (reader, error))
    return FALSE;

  if (!rd_line_read (&line, reader))
    return rd_refuse_cut (error);

  return rd_start_set_score (&reader->start,
                             rd_parse_number (line.n_words == 1 ? line.words[0] : ""), error) &&
         (!rd_line_read (&line, reader) || rd_refuse_stray_text (error));
}

static gboolean
may_be_typed (const RdReader *reader)
{
  return g_regex_match_simple (CUT_SAVE, reader->next, G_REGEX_RAW, 0);
}

static gboolean
recognise (const RdReader *reader)
{
  RdReader whole = *reader;
  RdReader scout = *reader;
  guint n_pairs = 1;
  RdLine line;

  if (!rd_line_read (&line, &scout) || line.n_words != 2 ||
      rd_parse_number (line.words[0]) == RD_NOT_A_NUMBER ||
      rd_parse_number (line.words[1]) == RD_NOT_A_NUMBER)
    return FALSE;

  /* The game writes no tabs or wide gaps, but a spreadsheet or a typist does. */
  if (strchr (reader->text, '\t') != NULL || strstr (reader->next, "   ") != NULL)
    return read_position (&whole, NULL);

  while (rd_line_read (&line, &scout) && line.n_words == 2)
    n_pairs++;

  return line.n_words > 0 || n_pairs < RD_MIN_SIDE || may_be_typed (reader);
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  if (may_be_typed (reader))
    return rd_refuse_invalid (error, _ ("the file is cut short; if it is a board of two columns, "
                                        "write its rows like “2, 4”"));

  return read_position (reader, error);
}

const RdFormat rd_format_gnome = {
  /* Translators: the name of a file format. GNOME 2048 is another program. */
  .name = N_ ("GNOME 2048 saved game"),
  .by_lines = TRUE,
  .recognise = recognise,
  .read = read_game,
};

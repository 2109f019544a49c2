/* The older text of 2048verse: "replay_" or "replay:", perhaps "ROWSxCOLUMNS", and then one
 * character for each record. Two records place the starting tiles, and the others are moves. */

#include "formats/rd-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "replay"
#define N_STARTING_TILES 2

/* A record has two bits for a column and two for a row. */
#define LARGEST_SIDE 4

/* The records beyond ASCII. They are code page 850's, from 0x80. */
#define LETTERS "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá"

/* What a "ƒ" in Windows-1252 is taken for in Latin-1. */
#define WINDOWS_FLORIN 0x83

static gboolean
recognise (RdReader *reader)
{
  return g_str_has_prefix (reader->next, SIGNATURE "_") ||
         g_str_has_prefix (reader->next, SIGNATURE ":");
}

/* Returns -1 if @c is not a record. */
static int
decode (gunichar c)
{
  static const char letters[] = LETTERS;
  const char *letter;

  if (c >= ' ' && c <= '~')
    return (int) c - ' ';

  letter = c == WINDOWS_FLORIN ? strstr (letters, "ƒ") : g_utf8_strchr (letters, -1, c);

  return letter != NULL ? '~' + 1 - ' ' + (int) g_utf8_pointer_to_offset (letters, letter) : -1;
}

static RdMove
unpack (int record, const RdBoard *board)
{
  return (RdMove){
    .direction = (guint8) rd_direction_clockwise ((guint) record >> 5),
    .spawn.tile = (RdTile) ((record >> 4 & 1) + 1),
    .spawn.cell = rd_cell_at (board, (guint) record >> 2 & 3, (guint) record & 3),
    .millis = RD_MILLIS_UNKNOWN,
  };
}

/* A space is a record too, even after the text's last other character. A line end is none. */
static gboolean
read_record (RdReader *reader, const RdBoard *board, RdMove *move, GError **error)
{
  int record = 0;

  reader->place = reader->next += strspn (reader->next, "\n");

  if (reader->next < reader->end)
    {
      record = decode (g_utf8_get_char (reader->next));
      reader->next = g_utf8_next_char (reader->next);
    }
  else if (reader->n_end_spaces > 0)
    reader->n_end_spaces--;
  else
    return rd_refuse_cut (error);

  if (record < 0)
    return rd_refuse_stray_text (error);

  *move = unpack (record, board);

  return TRUE;
}

static gboolean
read_size (RdReader *reader, RdPosition *start, GError **error)
{
  const char *size = reader->next += strlen (SIGNATURE "_");

  if (!g_ascii_isdigit (size[0]) || size[1] != 'x')
    return rd_start_set_size (start, LARGEST_SIDE, LARGEST_SIDE, error);

  if (size[2] == '\0')
    return rd_refuse_cut (error);

  if (MIN (size[0], size[2]) < '0' + RD_MIN_SIDE || MAX (size[0], size[2]) > '0' + LARGEST_SIDE)
    return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                      _ ("a board in this format must have 2 to 4 columns and 2 to 4 rows"));

  reader->next += strlen ("4x4");

  return rd_start_set_size (start, (guint) (size[2] - '0'), (guint) (size[0] - '0'), error);
}

static RdHistory *
read_start (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };

  if (!read_size (reader, &start, error))
    return NULL;

  for (guint i = 0; i < N_STARTING_TILES; i++)
    {
      RdMove move = { 0 };

      if (!read_record (reader, &start.board, &move, error) ||
          !rd_start_place (&start, move.spawn, error))
        return NULL;
    }

  return rd_start_history (&start, error);
}

/* A board this small is full within 70,000 moves, so they need no trial. */
static gboolean
read_moves (RdReader *reader, RdHistory *history, GError **error)
{
  const RdBoard board = rd_history_get_start (history)->board;

  while (reader->next < reader->end || reader->n_end_spaces > 0)
    {
      const gboolean may_be_padding = reader->next == reader->end;
      RdMove move = { 0 };
      RdVerdict verdict;

      if (!read_record (reader, &board, &move, error) || !rd_reader_report (reader, error))
        return FALSE;

      verdict = rd_history_append (history, &move);

      if (verdict != RD_VERDICT_LEGAL && may_be_padding)
        break;

      if (verdict != RD_VERDICT_LEGAL)
        {
          reader->move = rd_history_get_length (history) + 1;
          return rd_refuse_move (error, verdict, &move);
        }
    }

  return TRUE;
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  g_autoptr (RdHistory) history = read_start (reader, error);

  if (history == NULL || !read_moves (reader, history, error))
    return NULL;

  return rd_game_new_imported (g_steal_pointer (&history), RD_ODDS_CLASSIC, RD_TIME_UNKNOWN);
}

/* Translators: the name of a file format. 2048verse is a web site. */
static const char format_name[] = N_ ("Older 2048verse replay");

const RdFormat rd_format_old_verse = {
  .name = format_name,
  .recognise = recognise,
  .read = read_game,
};

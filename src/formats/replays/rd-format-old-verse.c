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
recognise (const RdReader *reader)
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

static gboolean
read_size (RdReader *reader, GError **error)
{
  const char *size = reader->next += strlen (SIGNATURE "_");

  if (!g_ascii_isdigit (size[0]) || size[1] != 'x')
    return rd_start_set_size (&reader->start, LARGEST_SIDE, LARGEST_SIDE, error);

  if (size + 2 == reader->end)
    return rd_refuse_cut (error);

  if (MIN (size[0], size[2]) < '0' + RD_MIN_SIDE || MAX (size[0], size[2]) > '0' + LARGEST_SIDE)
    return rd_refuse_invalid (
        error, _ ("a board in this format must have 2 to 4 columns and 2 to 4 rows"));

  reader->next += strlen ("4x4");

  return rd_start_set_size (&reader->start, (guint) (size[2] - '0'), (guint) (size[0] - '0'),
                            error);
}

/* A space is a record too, but after the last other character it may be padding. A line end is
 * none. */
static gboolean
read_game (RdReader *reader, GError **error)
{
  guint n_records = 0;

  if (!read_size (reader, error))
    return FALSE;

  for (const char *p = reader->next; p < reader->end || *p == ' '; p = g_utf8_next_char (p))
    {
      const int record = decode (g_utf8_get_char (p));
      RdMove move;

      if (*p == '\n')
        continue;

      reader->place = p;

      if (record < 0)
        return rd_refuse_stray_text (error);

      move = unpack (record, &reader->start.board);

      if (n_records++ < N_STARTING_TILES)
        {
          if (!rd_start_place (&reader->start, move.spawn, error))
            return FALSE;
        }
      else if (!rd_reader_play (reader, &move, p < reader->end ? error : NULL))
        return p >= reader->end;
    }

  return n_records >= N_STARTING_TILES || rd_refuse_cut (error);
}

const RdFormat rd_format_old_verse = {
  /* Translators: the name of a file format. 2048verse is a web site. */
  .name = N_ ("Older 2048verse replay"),
  .latin1 = TRUE,
  .recognise = recognise,
  .read = read_game,
};

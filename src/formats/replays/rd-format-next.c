/* The replays of 2048next: a signature, and then Base64 of a header, records and a checksum. */

#include "formats/rd-reader.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#define SIGNATURE "REPLAY_v1RPL_B64_"
#define MAGIC "RPL1"
#define CHECKSUM_SIZE 4
#define CHECKPOINT_CELL_BITS 5
#define EXTENSION_RULES 2
#define OUR_RULES "pow2"
#define END_OF_YEAR_9999 G_GUINT64_CONSTANT (253402300799)

enum
{
  FLAG_START_TIME = 1 << 0,
  FLAG_WIDE_TILES = 1 << 3,
  KNOWN_FLAGS = (1 << 4) - 1,
};

/* Any lower byte is a short move. */
enum
{
  RECORD_UNDO = 0x80,
  RECORD_UNDO_SEVERAL,
  RECORD_CHECKPOINT,
  RECORD_EXTENSION,
  RECORD_END,
  RECORD_LONG_MOVE,
};

/* Reading past the end gives zeros, and is noted. */
typedef struct
{
  const guint8 *next;
  const guint8 *end;
  gboolean cut;
  gboolean ended; /* the game has */
} Input;

static gboolean
recognise (const RdReader *reader)
{
  return g_str_has_prefix (reader->next, SIGNATURE);
}

static guint
read_byte (Input *input)
{
  input->cut |= input->next == input->end;

  return input->cut ? 0 : *input->next++;
}

/* Unsigned LEB128. A number that does not fit is read as the largest that does. */
static guint64
read_number (Input *input)
{
  guint64 number = 0;
  guint byte = 0x80;

  for (guint shift = 0; byte >= 0x80; shift += 7)
    {
      byte = read_byte (input);

      if (shift < 63)
        number |= (guint64) (byte & 0x7f) << shift;
      else if (byte != 0)
        number = G_MAXUINT64;
    }

  return number;
}

/* Returns where the skipped bytes begin. */
static const guint8 *
skip (Input *input, guint64 size)
{
  const guint8 *start = input->next;

  input->cut |= size > (guint64) (input->end - start);
  input->next = input->cut ? input->end : start + size;

  return start;
}

static RdSpawn
make_spawn (guint64 cell, guint64 four)
{
  return (RdSpawn){ (guint8) MIN (cell, RD_MAX_CELLS), (RdTile) MIN (four + 1, RD_TILE_MAX) };
}

static gboolean
read_header (Input *input, RdReader *reader, GError **error)
{
  const guint8 *magic = skip (input, strlen (MAGIC));
  const guint size = read_byte (input);
  const guint flags = read_byte (input);
  const guint n_tiles = read_byte (input);
  const guint64 seconds = flags & FLAG_START_TIME ? read_number (input) / 1000 : G_MAXUINT64;

  if (input->cut)
    return rd_refuse_cut (error);

  if (memcmp (magic, MAGIC, strlen (MAGIC)) != 0 || flags > KNOWN_FLAGS)
    return rd_refuse_newer (error);

  if (!rd_start_set_size (&reader->start, size & 0xf, size >> 4, error))
    return FALSE;

  reader->started = seconds <= END_OF_YEAR_9999 ? (gint64) seconds : RD_TIME_UNKNOWN;

  for (guint i = 0; i < n_tiles; i++)
    {
      const guint64 tile = flags & FLAG_WIDE_TILES ? read_number (input) : read_byte (input);
      const RdSpawn spawn = flags & FLAG_WIDE_TILES ? make_spawn (tile >> 1, tile & 1)
                                                    : make_spawn (tile & 0xf, tile >> 4);

      if (input->cut)
        return rd_refuse_cut (error);

      if (!rd_start_place (&reader->start, spawn, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_move (Input *input, guint record, RdReader *reader, GError **error)
{
  const gboolean is_long = record == RECORD_LONG_MOVE;
  const guint direction = is_long ? read_byte (input) : record & 3;
  const guint64 cell = is_long ? read_number (input) : record >> 2 & 0xf;
  const guint four = is_long ? read_byte (input) : record >> 6;
  const guint64 millis = read_number (input);
  const RdMove move = {
    .direction = (guint8) (direction < RD_N_DIRECTIONS ? rd_direction_clockwise (direction)
                                                       : RD_N_DIRECTIONS),
    .spawn = make_spawn (cell, four),
    .millis = (guint32) MIN (millis, RD_MILLIS_UNKNOWN - 1),
  };

  return input->cut ? rd_refuse_cut (error) : rd_reader_play (reader, &move, error);
}

static gboolean
read_undo (Input *input, guint record, RdReader *reader, GError **error)
{
  const guint64 count = record == RECORD_UNDO_SEVERAL ? read_number (input) : 1;
  const guint length = rd_history_get_length (reader->history);

  read_number (input); /* its time */

  if (count > length)
    return rd_refuse_invalid (error, _ ("more moves are undone than were made"));

  rd_history_truncate (reader->history, length - (guint) count);

  return TRUE;
}

static gboolean
read_extension (Input *input, GError **error)
{
  const guint64 type = read_number (input);
  const guint64 size = read_number (input);
  const guint8 *data = skip (input, size);

  if (input->cut || type != EXTENSION_RULES ||
      (size == strlen (OUR_RULES) && memcmp (data, OUR_RULES, size) == 0))
    return TRUE;

  return rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED,
                    _ ("this game has other rules than 2048, such as Fibonacci tiles"));
}

static gboolean
read_record (Input *input, RdReader *reader, GError **error)
{
  const guint record = read_byte (input);

  if (record == RECORD_EXTENSION)
    return read_extension (input, error);

  if (record > RECORD_LONG_MOVE)
    return rd_refuse_newer (error);

  if (input->ended)
    return rd_refuse_invalid (error, _ ("the game goes on after its end"));

  if (record == RECORD_UNDO || record == RECORD_UNDO_SEVERAL)
    return read_undo (input, record, reader, error);

  if (record == RECORD_CHECKPOINT)
    skip (input, (rd_board_n_cells (&reader->start.board) * CHECKPOINT_CELL_BITS + 7) / 8);
  else if (record == RECORD_END)
    input->ended = TRUE;
  else
    return read_move (input, record, reader, error);

  return TRUE;
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  /* Padding is often lost from the end of a message, and GLib ignores what is too much. */
  g_autofree char *text = g_strconcat (reader->next + strlen (SIGNATURE), "==", NULL);
  gsize size;
  const guint8 *data = g_base64_decode_inplace (text, &size);
  guint32 checksum = 0;
  Input input;

  if (size < CHECKSUM_SIZE)
    return rd_refuse_cut (error);

  input = (Input){ .next = data, .end = data + size - CHECKSUM_SIZE };

  for (guint i = 0; i < CHECKSUM_SIZE; i++)
    checksum |= (guint32) input.end[i] << 8 * i;

  if (checksum != crc32_z (0, data, size - CHECKSUM_SIZE))
    return rd_refuse_invalid (error,
                              _ ("the checksum is wrong, so the text is cut short or damaged"));

  if (!read_header (&input, reader, error) || !rd_reader_begin (reader, error))
    return FALSE;

  while (input.next < input.end)
    {
      /* Progress goes by the place, and four characters hold three bytes. */
      reader->place = reader->next + (input.next - data) / 3 * 4;

      if (!read_record (&input, reader, error))
        return FALSE;
    }

  return !input.cut || rd_refuse_cut (error);
}

const RdFormat rd_format_next = {
  /* Translators: the name of a file format. 2048next is a web site. */
  .name = N_ ("2048next replay"),
  .by_lines = TRUE,
  .recognise = recognise,
  .read = read_game,
};

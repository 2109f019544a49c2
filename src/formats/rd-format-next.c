/* The replays of 2048next: a signature, and then Base64 of a header, records and a checksum. */

#include "formats/rd-base64.h"
#include "formats/rd-move-list.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "REPLAY_v1RPL_B64_"
#define MAGIC "RPL1"
#define CHECKSUM_SIZE 4
#define CHECKPOINT_CELL_BITS 5
#define EXTENSION_RULES 2
#define OUR_RULES "pow2"

/* Any move may be undone later, so all are held until the end. This bounds that memory. */
#define MOST_MOVES 4000000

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
} Input;

typedef struct
{
  RdPosition start;
  gint64 started;
  GArray *moves; /* of RdMove: those that have not been undone */
  gboolean ended;
} Replay;

static gboolean
recognise (RdReader *reader)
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
read_header (Input *input, Replay *replay, GError **error)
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

  if (!rd_start_set_size (&replay->start, size & 0xf, size >> 4, error))
    return FALSE;

  replay->started = seconds <= END_OF_YEAR_9999 ? (gint64) seconds : RD_TIME_UNKNOWN;

  for (guint i = 0; i < n_tiles; i++)
    {
      const guint64 tile = flags & FLAG_WIDE_TILES ? read_number (input) : read_byte (input);
      const RdSpawn spawn = flags & FLAG_WIDE_TILES ? make_spawn (tile >> 1, tile & 1)
                                                    : make_spawn (tile & 0xf, tile >> 4);

      if (input->cut)
        return rd_refuse_cut (error);

      if (!rd_start_place (&replay->start, spawn, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_move (Input *input, guint record, Replay *replay, GError **error)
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

  if (replay->moves->len == MOST_MOVES)
    return rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE, _ ("there are more than 4 million moves"));

  g_array_append_val (replay->moves, move);

  return TRUE;
}

static gboolean
read_undo (Input *input, guint record, Replay *replay, GError **error)
{
  const guint64 count = record == RECORD_UNDO_SEVERAL ? read_number (input) : 1;

  read_number (input); /* its time */

  if (count > replay->moves->len)
    return rd_refuse (error, RD_FORMAT_ERROR_INVALID, _ ("more moves are undone than were made"));

  g_array_set_size (replay->moves, replay->moves->len - (guint) count);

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
read_record (Input *input, Replay *replay, GError **error)
{
  const guint record = read_byte (input);

  if (record == RECORD_EXTENSION)
    return read_extension (input, error);

  if (record > RECORD_LONG_MOVE)
    return rd_refuse_newer (error);

  if (replay->ended)
    return rd_refuse (error, RD_FORMAT_ERROR_INVALID, _ ("the game goes on after its end"));

  if (record == RECORD_UNDO || record == RECORD_UNDO_SEVERAL)
    return read_undo (input, record, replay, error);

  if (record == RECORD_CHECKPOINT)
    skip (input, (rd_board_n_cells (&replay->start.board) * CHECKPOINT_CELL_BITS + 7) / 8);
  else if (record == RECORD_END)
    replay->ended = TRUE;
  else
    return read_move (input, record, replay, error);

  return TRUE;
}

static gboolean
open_input (GBytes *bytes, Input *input, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint32 checksum = 0;

  if (size < CHECKSUM_SIZE)
    return rd_refuse_cut (error);

  *input = (Input){ .next = data, .end = data + size - CHECKSUM_SIZE };

  for (guint i = 0; i < CHECKSUM_SIZE; i++)
    checksum |= (guint32) input->end[i] << 8 * i;

  return checksum == rd_crc32 (data, size - CHECKSUM_SIZE) ||
         rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                    _ ("the checksum is wrong, so the text is cut short or damaged"));
}

static gboolean
read_replay (RdReader *reader, Replay *replay, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  Input input = { 0 };

  reader->next += strlen (SIGNATURE);
  bytes = rd_base64_read (reader, error);

  if (bytes == NULL || !open_input (bytes, &input, error) || !read_header (&input, replay, error))
    return FALSE;

  while (input.next < input.end)
    if (!read_record (&input, replay, error))
      return FALSE;

  return !input.cut || rd_refuse_cut (error);
}

static gboolean
add_moves (RdReader *reader, RdMoveList *list, gconstpointer user_data, GError **error)
{
  const GArray *moves = user_data;

  for (guint i = 0; i < moves->len; i++)
    {
      reader->move = i + 1;

      if (!rd_progress_tick (reader->progress, i, moves->len, error) ||
          !rd_move_list_add (list, &g_array_index (moves, RdMove, i), error))
        return FALSE;
    }

  return TRUE;
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (RdMove));
  Replay replay = { .moves = moves };
  RdHistory *history;

  if (!read_replay (reader, &replay, error))
    return NULL;

  history = rd_move_list_read (reader, &replay.start, add_moves, moves, error);

  return history != NULL ? rd_game_new_imported (history, RD_ODDS_CLASSIC, replay.started) : NULL;
}

/* Translators: the name of a file format. 2048next is a web site. */
static const char format_name[] = N_ ("2048next replay");

const RdFormat rd_format_next = {
  .name = format_name,
  .by_lines = TRUE,
  .recognise = recognise,
  .read = read_game,
};

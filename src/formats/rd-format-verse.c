/* The replays of 2048verse: "ROWSxCOLUMNS-MODE_", then records of three digits in base 128. Two
 * records place the starting tiles, and each of the others is a move. */

#include "formats/rd-move-list.h"
#include "formats/rd-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGIT_BITS 7
#define N_DIGITS (1U << DIGIT_BITS)
#define RECORD_LENGTH 3
#define N_STARTING_TILES 2

/* Where the fields of a record begin. Directions are numbered as RdDirection is. */
enum
{
  BIT_DIRECTION = 0,
  BIT_TILE = 2,
  BIT_X = 4,
  BIT_Y = 7,
  BIT_SCALE = 10,
  BIT_COUNT = 13,
  BIT_END = 21,
};

/* A time is a count of steps above a base. The last count of the last scale means "unknown". */
#define LAST_SCALE 7U
#define LAST_COUNT 255U

static const struct
{
  guint32 base;
  guint32 step;
} scales[LAST_SCALE + 1] = {
  { 0, 1 },       { 256, 3 },     { 1024, 12 },     { 4096, 48 },
  { 16384, 192 }, { 65536, 768 }, { 266734, 3072 }, { 1053166, 12288 },
};

/* The digits in order, as runs of Latin-1. */
static const struct
{
  gunichar first;
  guint length;
} digit_runs[] = { { '0', 10 }, { 'a', 26 }, { 'A', 26 }, { 0xc0, 64 }, { 0xa4, 1 }, { 0xbe, 1 } };

static char
digit_in_latin1 (guint value)
{
  guint i = 0;

  while (value >= digit_runs[i].length)
    value -= digit_runs[i++].length;

  return (char) (digit_runs[i].first + value);
}

/* N_DIGITS if @c is not a digit. The digits of a game are as good as random, so a search through
 * the runs would take most of the time of reading. */
static guint
digit_value (gunichar c)
{
  static guint8 values[G_MAXUINT8 + 1];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint i = 0; i < G_N_ELEMENTS (values); i++)
        values[i] = N_DIGITS;

      for (guint8 value = 0; value < N_DIGITS; value++)
        values[(guchar) digit_in_latin1 (value)] = value;

      g_once_init_leave (&filled, TRUE);
    }

  return c < G_N_ELEMENTS (values) ? values[c] : N_DIGITS;
}

/* The character at @p and its @length, if it is in Latin-1; or else a higher one. Unlike
 * g_utf8_get_char() it does not branch, as half of the digits are ASCII. */
static gunichar
read_character (const char *p, guint *length)
{
  const guint first = (guchar) p[0];
  const guint wide = first >> 7;

  *length = 1 + wide;

  return ((first - 0xc0 * wide) << (6 * wide)) + ((guchar) p[wide] & 0x3fU) * wide;
}

static guint
get_field (guint record, guint first_bit, guint end_bit)
{
  return record >> first_bit & ((1U << (end_bit - first_bit)) - 1);
}

static RdMove
unpack (guint record, const RdBoard *board)
{
  const guint scale = get_field (record, BIT_SCALE, BIT_COUNT);
  const guint count = get_field (record, BIT_COUNT, BIT_END);

  return (RdMove){
    .direction = (guint8) get_field (record, BIT_DIRECTION, BIT_TILE),
    .spawn.tile = (RdTile) (get_field (record, BIT_TILE, BIT_X) + 1),
    .spawn.cell = rd_cell_at (board, get_field (record, BIT_X, BIT_Y),
                              get_field (record, BIT_Y, BIT_SCALE)),
    .millis = scale == LAST_SCALE && count == LAST_COUNT
                  ? RD_MILLIS_UNKNOWN
                  : scales[scale].base + count * scales[scale].step,
  };
}

static guint
pack_time (guint32 millis)
{
  guint scale = LAST_SCALE;
  guint count;

  if (millis == RD_MILLIS_UNKNOWN)
    return LAST_SCALE << BIT_SCALE | LAST_COUNT << BIT_COUNT;

  while (millis < scales[scale].base)
    scale--;

  count = (millis - scales[scale].base + scales[scale].step / 2) / scales[scale].step;
  count = MIN (count, scale == LAST_SCALE ? LAST_COUNT - 1 : LAST_COUNT);

  return scale << BIT_SCALE | count << BIT_COUNT;
}

static guint
pack (const RdMove *move, guint columns)
{
  return (guint) move->direction << BIT_DIRECTION | (move->spawn.tile - 1U) << BIT_TILE |
         move->spawn.cell % columns << BIT_X | move->spawn.cell / columns << BIT_Y |
         pack_time (move->millis);
}

/* Reads a number, and then one of the characters in @followers. */
static gboolean
read_side (RdReader *reader, const char *followers, guint64 *side)
{
  char *end;

  if (!g_ascii_isdigit (*reader->next))
    return FALSE;

  *side = g_ascii_strtoull (reader->next, &end, 10);
  reader->next = end + 1;

  return *end != '\0' && strchr (followers, *end) != NULL;
}

static gboolean
read_header (RdReader *reader, guint64 *columns, guint64 *rows)
{
  if (!read_side (reader, "xX", rows) || !read_side (reader, "-", columns))
    return FALSE;

  reader->next += strcspn (reader->next, "_\n");

  return *reader->next++ == '_';
}

static gboolean
recognise (RdReader *reader)
{
  guint64 columns;
  guint64 rows;

  return read_header (reader, &columns, &rows);
}

/* Mail and chat programs wrap long lines, so white space may come anywhere. */
static gboolean
read_record (RdReader *reader, const RdBoard *board, RdMove *move, GError **error)
{
  const char *p = reader->next;
  guint record = 0;

  for (guint i = 0; i < RECORD_LENGTH; i++)
    {
      guint length;
      guint digit;

      p = reader->place = rd_text_skip_space (p);
      digit = digit_value (read_character (p, &length));

      if (digit == N_DIGITS)
        return p == reader->end ? rd_refuse_cut (error) : rd_refuse_stray_text (error);

      record = record << DIGIT_BITS | digit;
      p += length;
    }

  reader->next = p;
  *move = unpack (record, board);

  return TRUE;
}

static gboolean
read_start (RdReader *reader, RdPosition *start, GError **error)
{
  guint64 columns = 0;
  guint64 rows = 0;

  read_header (reader, &columns, &rows);

  if (!rd_start_set_size (start, columns, rows, error))
    return FALSE;

  for (guint i = 0; i < N_STARTING_TILES; i++)
    {
      RdMove move = { 0 };

      if (!read_record (reader, &start->board, &move, error) ||
          !rd_start_place (start, move.spawn, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_moves (RdReader *reader, RdMoveList *moves, gconstpointer user_data, GError **error)
{
  const RdBoard *board = user_data;

  while (reader->next < reader->end)
    {
      RdMove move;

      if (!read_record (reader, board, &move, error) || !rd_reader_report (reader, error))
        return FALSE;

      if (!rd_move_list_add (moves, &move, error))
        {
          reader->move = rd_move_list_get_length (moves) + 1;
          return FALSE;
        }
    }

  return TRUE;
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };
  RdHistory *history;

  if (!read_start (reader, &start, error))
    return NULL;

  history = rd_move_list_read (reader, &start, read_moves, &start.board, error);

  return history != NULL ? rd_game_new_imported (history, RD_ODDS_CLASSIC, RD_TIME_UNKNOWN) : NULL;
}

/* Translators: the name of a file format. 2048verse is a web site. */
static const char format_name[] = N_ ("2048verse replay");

const RdFormat rd_format_verse = {
  .name = format_name,
  .recognise = recognise,
  .read = read_game,
};

static void
write_record (GString *text, const RdMove *move, guint columns)
{
  const guint record = pack (move, columns);

  for (guint bit = BIT_END; bit > 0; bit -= DIGIT_BITS)
    g_string_append_c (text, digit_in_latin1 (get_field (record, bit - DIGIT_BITS, bit)));
}

static gboolean
write_start (GString *text, const RdPosition *start, GError **error)
{
  const RdBoard *board = &start->board;

  if (start->score > 0 || rd_board_best_tile (board) > 2 ||
      rd_board_n_cells (board) - rd_board_count_empty (board) != N_STARTING_TILES)
    return rd_refuse (
        error, RD_FORMAT_ERROR_CANNOT_HOLD,
        _ ("A 2048verse replay must start with two tiles, each a 2 or a 4, and no score"));

  g_string_append_printf (text, "%ux%u-1_", board->rows, board->columns);

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    if (board->cells[i] != RD_TILE_NONE)
      {
        const RdMove move = { .spawn = { (guint8) i, board->cells[i] },
                              .millis = RD_MILLIS_UNKNOWN };

        write_record (text, &move, board->columns);
      }

  return TRUE;
}

GBytes *
rd_formats_write_verse (RdGame *game, const RdProgress *progress, GError **error)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdPosition *start = rd_history_get_start (history);
  const guint n_moves = rd_game_get_cursor (game);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!write_start (text, start, error))
    return NULL;

  for (guint i = 0; i < n_moves; i++)
    {
      if (!rd_progress_tick (progress, i, n_moves, error))
        return NULL;

      write_record (text, rd_history_get_move (history, i), start->board.columns);
    }

  return rd_finish_writing (g_steal_pointer (&text), progress, error);
}

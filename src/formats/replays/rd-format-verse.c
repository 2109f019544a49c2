/* The replays of 2048verse: "ROWSxCOLUMNS-MODE_", then records of three digits in base 128. Two
 * records place the starting tiles, and each of the others is a move. */

#include "formats/rd-reader.h"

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

/* N_DIGITS if @c is not a digit. */
static guint
digit_value (gunichar c)
{
  guint value = 0;

  for (guint i = 0; i < G_N_ELEMENTS (digit_runs); value += digit_runs[i++].length)
    if (c - digit_runs[i].first < digit_runs[i].length)
      return value + c - digit_runs[i].first;

  return N_DIGITS;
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

static gboolean
recognise (const RdReader *reader)
{
  return g_regex_match_simple ("^\\d++[xX]\\d++-[^_\\n]*+_", reader->next, G_REGEX_RAW, 0);
}

/* Mail and chat programs wrap long lines, so white space may come anywhere. */
static gboolean
read_record (RdReader *reader, RdMove *move, GError **error)
{
  guint record = 0;

  for (guint i = 0; i < RECORD_LENGTH; i++)
    {
      guint digit;

      reader->place = reader->next;

      if (reader->next >= reader->end)
        return rd_refuse_cut (error);

      reader->place += strspn (reader->next, RD_SPACE);
      reader->next = g_utf8_next_char (reader->place);
      digit = digit_value (g_utf8_get_char (reader->place));

      if (digit == N_DIGITS)
        return rd_refuse_stray_text (error);

      record = record << DIGIT_BITS | digit;
    }

  *move = unpack (record, &reader->start.board);

  return TRUE;
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  char *times;
  const guint64 rows = g_ascii_strtoull (reader->next, &times, 10);
  RdMove move = { 0 };

  if (!rd_start_set_size (&reader->start, g_ascii_strtoull (times + 1, NULL, 10), rows, error))
    return FALSE;

  reader->next += strcspn (reader->next, "_") + 1;

  for (guint i = 0; i < N_STARTING_TILES; i++)
    if (!read_record (reader, &move, error) || !rd_start_place (&reader->start, move.spawn, error))
      return FALSE;

  while (reader->next < reader->end)
    if (!read_record (reader, &move, error) || !rd_reader_play (reader, &move, error))
      return FALSE;

  return TRUE;
}

const RdFormat rd_format_verse = {
  /* Translators: the name of a file format. 2048verse is a web site. */
  .name = N_ ("2048verse replay"),
  .latin1 = TRUE,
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

#include "formats/rd-reader.h"

#include <glib/gi18n.h>

#define MOVES_PER_REPORT 4096

G_DEFINE_QUARK (rd_format_error, rd_format_error)

gboolean
rd_refuse (GError **error, RdFormatError code, const char *cause)
{
  g_set_error_literal (error, RD_FORMAT_ERROR, (int) code, cause);

  return FALSE;
}

gboolean
rd_refuse_invalid (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID, format, args));
  va_end (args);

  return FALSE;
}

gboolean
rd_refuse_cut (GError **error)
{
  /* Translators: texts in lower case are causes. They follow a place, as in
   * "Redouble replay, line 57: the file is cut short". */
  return rd_refuse_invalid (error, _ ("the file is cut short"));
}

gboolean
rd_refuse_field (GError **error, const char *name)
{
  /* Translators: %s is the untranslated name of a field in a file, such as "size". */
  return rd_refuse_invalid (error, _ ("“%s” is missing or not valid"), name);
}

gboolean
rd_refuse_stray_text (GError **error)
{
  return rd_refuse_invalid (error, _ ("this text does not belong here"));
}

gboolean
rd_refuse_newer (GError **error)
{
  return rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED,
                    _ ("this version of the format needs a newer Redouble"));
}

gboolean
rd_reader_begin (RdReader *self, GError **error)
{
  if (self->history != NULL)
    return TRUE;

  if (rd_board_best_tile (&self->start.board) == RD_TILE_NONE)
    return rd_refuse_invalid (error, _ ("the starting board has no tiles"));

  self->history = rd_history_new (&self->start);

  return TRUE;
}

gboolean
rd_reader_play (RdReader *self, const RdMove *move, GError **error)
{
  g_autofree char *cause = NULL;
  RdVerdict verdict;

  if (!rd_reader_begin (self, error))
    return FALSE;

  verdict = rd_history_append (self->history, move);

  if (verdict == RD_VERDICT_LEGAL)
    return rd_history_get_length (self->history) % MOVES_PER_REPORT != 0 ||
           rd_progress_report (self->progress, (guint64) (self->place - self->text),
                               (guint64) (self->end - self->text), error);

  self->move = rd_history_get_length (self->history) + 1;
  cause = rd_verdict_explain (verdict, move);

  return rd_refuse_invalid (error, "%s", cause);
}

gboolean
rd_start_set_size (RdPosition *start, guint64 columns, guint64 rows, GError **error)
{
  if (MIN (columns, rows) < RD_MIN_SIDE || MAX (columns, rows) > RD_MAX_SIDE)
    return rd_refuse_invalid (error, _ ("a board must have 2 to 8 columns and 2 to 8 rows"));

  rd_board_init (&start->board, (guint) columns, (guint) rows);

  return TRUE;
}

gboolean
rd_start_set_tile (RdPosition *start, guint cell, guint64 value, GError **error)
{
  if (!rd_tile_from_value (value, &start->board.cells[cell]))
    return rd_refuse_invalid (error, _ ("a tile must be a power of two from 2 to 2³⁰"));

  return TRUE;
}

gboolean
rd_start_set_score (RdPosition *start, guint64 score, GError **error)
{
  if (score > RD_MAX_START_SCORE)
    return rd_refuse_invalid (error, _ ("the score must be a whole number from 0 to 2⁶²"));

  start->score = score;

  return TRUE;
}

gboolean
rd_start_place (RdPosition *start, RdSpawn spawn, GError **error)
{
  if (spawn.cell >= rd_board_n_cells (&start->board) || spawn.tile < 1 || spawn.tile > 2 ||
      start->board.cells[spawn.cell] != RD_TILE_NONE)
    return rd_refuse_invalid (error, _ ("a starting tile must be a 2 or a 4 on an empty cell"));

  start->board.cells[spawn.cell] = spawn.tile;

  return TRUE;
}

guint8
rd_cell_at (const RdBoard *board, guint64 x, guint64 y)
{
  return x < board->columns && y < board->rows ? (guint8) (y * board->columns + x) : RD_MAX_CELLS;
}

RdDirection
rd_direction_clockwise (guint n_turns)
{
  static const RdDirection directions[RD_N_DIRECTIONS] = {
    RD_DIRECTION_UP,
    RD_DIRECTION_RIGHT,
    RD_DIRECTION_DOWN,
    RD_DIRECTION_LEFT,
  };

  return directions[n_turns];
}

guint64
rd_parse_number (const char *text)
{
  guint64 number = RD_NOT_A_NUMBER;

  g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &number, NULL);

  return number;
}

gint64
rd_parse_time (const char *text)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_autoptr (GDateTime) zoned = g_date_time_new_from_iso8601 (upper, utc);

  /* A zone can carry a time past the years 1 to 9999, where it could not be written again. */
  g_autoptr (GDateTime) time = zoned != NULL ? g_date_time_to_utc (zoned) : NULL;

  return time != NULL ? g_date_time_to_unix (time) : RD_TIME_UNKNOWN;
}

gboolean
rd_check_writable (const RdBoard *board, GError **error)
{
  return rd_board_best_tile (board) <= RD_TILE_MAX_START ||
         rd_refuse (error, RD_FORMAT_ERROR_CANNOT_HOLD,
                    _ ("A board with a tile above 2³⁰ can only be written as a replay"));
}

GBytes *
rd_finish_writing (GString *text, const RdProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  if (g_bytes_get_size (bytes) > RD_MAX_FILE_SIZE)
    {
      rd_refuse (error, RD_FORMAT_ERROR_CANNOT_HOLD,
                 _ ("This game has too many moves for a file of 64 MiB"));
      return NULL;
    }

  return rd_progress_report (progress, 1, 1, error) ? g_steal_pointer (&bytes) : NULL;
}

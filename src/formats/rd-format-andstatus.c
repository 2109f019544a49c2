/* The games that the andstatus 2048 app shares: a JSON header, then one object for each ply. A ply
 * is half a move, either the player's slide or the tile that follows it. */

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define TYPE_PREFIX "org.andstatus.game2048:GameRecord:"
#define NEWEST_VERSION 2

enum
{
  FIELD_TYPE,
  FIELD_START,
  FIELD_FINAL_BOARD,
  FIELD_PLIES,
  N_FIELDS,
};

static const char *const field_names[N_FIELDS] = { "type", "start", "finalBoard", "playersMoves" };

typedef struct
{
  RdJsonParser *parser;
  RdBoard final;
  RdPosition start;
  gint64 started;
  RdHistory *history; /* NULL while the starting tiles are placed */
  gboolean slid;      /* @move is waiting for its tile */
  RdMove move;
  guint64 seconds; /* played until the last slide, or RD_NOT_A_NUMBER */
} Replay;

static const char *const direction_names[RD_N_DIRECTIONS] = { "up", "down", "left", "right" };

static void
replay_clear (Replay *self)
{
  g_clear_pointer (&self->parser, rd_json_parser_free);
  g_clear_pointer (&self->history, rd_history_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

static gboolean
recognise (RdReader *reader)
{
  if (*reader->next != '{' && *reader->next != '[')
    return FALSE;

  /* The type ends the header, so a cut file may lack it. */
  return strstr (reader->next, "\"finalBoard\"") != NULL ||
         strstr (reader->next, TYPE_PREFIX) != NULL;
}

/* Boards are square, and list the exponents of their tiles row by row. */
static gboolean
read_pieces (const RdJsonNode *node, RdTile max_tile, RdBoard *board, GError **error)
{
  const RdJsonNode *pieces = rd_json_get_member (node, "pieces");
  const RdJsonNode *piece = rd_json_get_first_element (pieces);
  const guint n_cells = rd_json_get_length (pieces);
  RdPosition position;
  guint side = 1;

  while (side * side < n_cells)
    side++;

  if (side * side != n_cells)
    return rd_refuse_field (error, "pieces");

  if (!rd_start_set_size (&position, side, side, error))
    return FALSE;

  *board = position.board;

  for (guint i = 0; i < n_cells; i++, piece = rd_json_get_next_element (piece))
    {
      const guint64 tile = rd_json_as_number (piece);

      if (tile > max_tile)
        return rd_refuse_field (error, "pieces");

      board->cells[i] = (RdTile) tile;
    }

  return TRUE;
}

static gboolean
check_type (Replay *self, RdJsonSpan span, GError **error)
{
  const RdJsonNode *node = rd_json_parse (self->parser, span, error);
  const char *type = rd_json_get_string (node);
  const guint64 version = g_str_has_prefix (type, TYPE_PREFIX)
                              ? rd_parse_number (type + strlen (TYPE_PREFIX))
                              : RD_NOT_A_NUMBER;

  if (node == NULL)
    return FALSE;

  if (version == RD_NOT_A_NUMBER)
    return rd_refuse_field (error, "type");

  return version <= NEWEST_VERSION || rd_refuse_newer (error);
}

static gboolean
read_header (Replay *self, const RdJsonSpan *fields, GError **error)
{
  const RdJsonNode *start;
  const RdJsonNode *final;

  if (!check_type (self, fields[FIELD_TYPE], error))
    return FALSE;

  start = rd_json_parse (self->parser, fields[FIELD_START], error);

  if (start == NULL)
    return FALSE;

  self->started = rd_parse_time (rd_json_get_string (start));
  final = rd_json_parse (self->parser, fields[FIELD_FINAL_BOARD], error);

  if (final == NULL || !read_pieces (final, RD_TILE_MAX, &self->final, error))
    return FALSE;

  rd_board_init (&self->start.board, self->final.columns, self->final.rows);

  return TRUE;
}

static gboolean
ensure_history (Replay *self, GError **error)
{
  if (self->history == NULL)
    self->history = rd_start_history (&self->start, error);

  return self->history != NULL;
}

static gboolean
refuse_out_of_turn (GError **error)
{
  return rd_refuse (error, RD_FORMAT_ERROR_INVALID,
                    _ ("each move must be followed by exactly one new tile"));
}

static gboolean
slide (Replay *self, RdDirection direction, guint64 seconds, GError **error)
{
  if (self->slid)
    return refuse_out_of_turn (error);

  self->slid = TRUE;
  self->move.direction = (guint8) direction;
  self->move.millis = RD_MILLIS_UNKNOWN;

  if (seconds != RD_NOT_A_NUMBER && seconds >= self->seconds)
    self->move.millis = (guint32) MIN (seconds - self->seconds, RD_MILLIS_UNKNOWN / 1000) * 1000;

  self->seconds = seconds;

  return ensure_history (self, error);
}

static gboolean
place (Replay *self, const RdJsonNode *placed, GError **error)
{
  const RdJsonNode *square = rd_json_get_member (placed, "square");
  const guint64 tile = rd_json_get_number (placed, "piece");
  const RdSpawn spawn = {
    rd_cell_at (&self->final, rd_json_get_number (square, "x"), rd_json_get_number (square, "y")),
    (RdTile) MIN (tile, RD_TILE_MAX),
  };
  RdVerdict verdict;

  if (self->history == NULL)
    return rd_start_place (&self->start, spawn, error);

  if (!self->slid)
    return refuse_out_of_turn (error);

  self->slid = FALSE;
  self->move.spawn = spawn;
  verdict = rd_history_append (self->history, &self->move);

  return verdict == RD_VERDICT_LEGAL || rd_refuse_move (error, verdict, &self->move);
}

/* A history is an unbroken run of moves, so only its start can be loaded. */
static gboolean
load (Replay *self, const RdJsonNode *loaded, guint64 seconds, GError **error)
{
  const RdTile max_tile = self->history == NULL ? RD_TILE_MAX_START : RD_TILE_MAX;
  RdBoard board = { 0 };

  if (!read_pieces (loaded, max_tile, &board, error))
    return FALSE;

  if (board.columns != self->final.columns)
    return rd_refuse_field (error, "pieces");

  if (self->history == NULL)
    {
      self->start.board = board;
      self->seconds = seconds;

      return rd_json_get_member (loaded, "score") == NULL ||
             rd_start_set_score (&self->start, rd_json_get_number (loaded, "score"), error);
    }

  return rd_board_equal (&board, &rd_history_get_end (self->history)->board) ||
         rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED,
                    _ ("the game jumps to a position that its moves do not lead to"));
}

static gboolean
play_ply (Replay *self, const RdJsonNode *ply, GError **error)
{
  const RdJsonNode *first = rd_json_get_first_element (rd_json_get_member (ply, "moves"));
  const RdJsonNode *kind = rd_json_get_member (ply, "ply");
  const guint64 seconds = rd_json_get_number (ply, "seconds");
  const char *name;

  if (kind == NULL)
    kind = rd_json_get_member (ply, "moveEnum");

  name = kind != NULL ? rd_json_get_string (kind) : "place";

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (g_str_equal (name, direction_names[i]))
      return slide (self, (RdDirection) i, seconds, error);

  if (g_str_equal (name, "place"))
    return place (self, rd_json_get_member (first, "first"), error);

  if (g_str_equal (name, "load"))
    return load (self, rd_json_get_member (first, "board"), seconds, error);

  return g_str_equal (name, "delay") || g_str_equal (name, "empty") ||
         rd_refuse_field (error, "ply");
}

static gboolean
play_plies (Replay *self, RdReader *reader, RdJsonSpan plies, GError **error)
{
  RdJsonSpan span;

  while (rd_json_take (&plies, &span))
    {
      const RdJsonNode *ply = rd_json_parse (self->parser, span, error);

      if (ply == NULL || !rd_reader_report (reader, error))
        return FALSE;

      if (!play_ply (self, ply, error))
        {
          if (self->history != NULL)
            reader->move = rd_history_get_length (self->history) + 1;

          return FALSE;
        }
    }

  return TRUE;
}

/* The file has no count of its plies and does not record the app's two optional rules. The final
 * board is what gives either away. */
static gboolean
check_ending (Replay *self, RdReader *reader, GError **error)
{
  reader->place = reader->end;

  if (self->slid)
    return rd_refuse_cut (error);

  if (!ensure_history (self, error))
    return FALSE;

  return rd_board_equal (&self->final, &rd_history_get_end (self->history)->board) ||
         rd_refuse (
             error, RD_FORMAT_ERROR_INVALID,
             _ ("the final board does not match: the file is cut short, or the rules differ"));
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  g_auto (Replay) replay = { .parser = rd_json_parser_new (reader) };
  RdJsonSpan fields[N_FIELDS];
  RdJsonSpan values;
  RdJsonSpan header;

  if (!rd_json_open (reader, &header, &values, error))
    return NULL;

  /* Tools that insist on a single JSON value gather the objects in an array. */
  if (*header.start == '[' && header.end == values.end)
    {
      values = rd_json_get_elements (header);
      rd_json_take (&values, &header);
    }

  rd_json_find (header, field_names, fields, N_FIELDS);

  if (!read_header (&replay, fields, error) ||
      !play_plies (&replay, reader, rd_json_get_elements (fields[FIELD_PLIES]), error) ||
      !play_plies (&replay, reader, values, error) || !check_ending (&replay, reader, error))
    return NULL;

  return rd_game_new_imported (g_steal_pointer (&replay.history), RD_ODDS_CLASSIC, replay.started);
}

/* Translators: the name of a file format. "andstatus 2048" is another program. */
static const char format_name[] = N_ ("andstatus 2048 game");

const RdFormat rd_format_andstatus = {
  .name = format_name,
  .recognise = recognise,
  .read = read_game,
};

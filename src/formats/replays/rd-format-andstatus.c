/* The games that the andstatus 2048 app shares: a JSON header, then one object for each ply. A ply
 * is half a move, either the player's slide or the tile that follows it. */

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define TYPE_PREFIX "org.andstatus.game2048:GameRecord:"
#define NEWEST_VERSION 2

typedef struct
{
  RdReader *reader;
  RdBoard final;
  gboolean slid; /* @move is waiting for its tile */
  RdMove move;
  guint64 seconds; /* played until the last slide, or RD_NOT_A_NUMBER */
} Replay;

static const char *const direction_names[RD_N_DIRECTIONS] = { "up", "down", "left", "right" };

static gboolean
recognise (const RdReader *reader)
{
  /* The type ends the header, so a cut file may lack it. */
  return (*reader->next == '{' || *reader->next == '[') &&
         (strstr (reader->next, "\"finalBoard\"") != NULL ||
          strstr (reader->next, TYPE_PREFIX) != NULL);
}

/* Boards are square, and list the exponents of their tiles row by row. */
static gboolean
read_pieces (JsonNode *node, RdTile max_tile, RdPosition *position, GError **error)
{
  JsonNode *pieces = rd_json_get_member (node, "pieces");
  guint side = 1;

  while (rd_json_get_element (pieces, side * side) != NULL)
    side++;

  if (rd_json_get_element (pieces, side * side - 1) == NULL)
    return rd_refuse_field (error, "pieces");

  if (!rd_start_set_size (position, side, side, error))
    return FALSE;

  for (guint i = 0; i < side * side; i++)
    {
      const guint64 tile = rd_json_as_number (rd_json_get_element (pieces, i));

      if (tile > max_tile)
        return rd_refuse_field (error, "pieces");

      position->board.cells[i] = (RdTile) tile;
    }

  return TRUE;
}

/* Version 1 may have its @plies in the header. */
static gboolean
read_header (Replay *self, RdJsonSpan header, RdJsonSpan *plies, GError **error)
{
  RdReader *reader = self->reader;
  guint64 version = RD_NOT_A_NUMBER;
  RdJsonSpan type, start, final;
  JsonNode *node;

  rd_json_find (header, "type", &type, "start", &start, "finalBoard", &final, "playersMoves", plies,
                NULL);

  if (!rd_json_parse (reader, type, &node, error))
    return FALSE;

  if (g_str_has_prefix (rd_json_as_string (node), TYPE_PREFIX))
    version = rd_parse_number (rd_json_as_string (node) + strlen (TYPE_PREFIX));

  if (version > NEWEST_VERSION)
    return version == RD_NOT_A_NUMBER ? rd_refuse_field (error, "type") : rd_refuse_newer (error);

  if (!rd_json_parse (reader, start, &node, error))
    return FALSE;

  reader->started = rd_parse_time (rd_json_as_string (node));

  if (!rd_json_parse (reader, final, &node, error) ||
      !read_pieces (node, RD_TILE_MAX, &reader->start, error))
    return FALSE;

  self->final = reader->start.board;

  return rd_start_set_size (&reader->start, self->final.columns, self->final.rows, error);
}

static gboolean
refuse_out_of_turn (GError **error)
{
  return rd_refuse_invalid (error, _ ("each move must be followed by exactly one new tile"));
}

static gboolean
slide (Replay *self, RdDirection direction, guint64 seconds, GError **error)
{
  if (self->slid)
    return refuse_out_of_turn (error);

  self->slid = TRUE;
  self->move = (RdMove){ .direction = (guint8) direction, .millis = RD_MILLIS_UNKNOWN };

  if (seconds != RD_NOT_A_NUMBER && seconds >= self->seconds)
    self->move.millis = (guint32) MIN (seconds - self->seconds, RD_MILLIS_UNKNOWN / 1000) * 1000;

  self->seconds = seconds;

  return rd_reader_begin (self->reader, error);
}

static gboolean
place (Replay *self, JsonNode *placed, GError **error)
{
  JsonNode *square = rd_json_get_member (placed, "square");
  const guint64 tile = rd_json_get_number (placed, "piece");

  self->move.spawn = (RdSpawn){
    rd_cell_at (&self->final, rd_json_get_number (square, "x"), rd_json_get_number (square, "y")),
    (RdTile) MIN (tile, RD_TILE_MAX),
  };

  if (self->reader->history == NULL)
    return rd_start_place (&self->reader->start, self->move.spawn, error);

  if (!self->slid)
    return refuse_out_of_turn (error);

  self->slid = FALSE;

  return rd_reader_play (self->reader, &self->move, error);
}

/* A history is an unbroken run of moves, so only its start can be loaded. */
static gboolean
load (Replay *self, JsonNode *loaded, guint64 seconds, GError **error)
{
  RdReader *reader = self->reader;
  RdPosition position = { 0 };

  if (!read_pieces (loaded, reader->history == NULL ? RD_TILE_MAX_START : RD_TILE_MAX, &position,
                    error))
    return FALSE;

  if (position.board.columns != self->final.columns)
    return rd_refuse_field (error, "pieces");

  if (reader->history != NULL)
    return rd_board_equal (&position.board, &rd_history_get_end (reader->history)->board) ||
           rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED,
                      _ ("the game jumps to a position that its moves do not lead to"));

  reader->start = position;
  self->seconds = seconds;

  return rd_json_get_member (loaded, "score") == NULL ||
         rd_start_set_score (&reader->start, rd_json_get_number (loaded, "score"), error);
}

/* Most of a file is where each tile went in a slide. That is played again, and so not parsed. */
static gboolean
play_ply (Replay *self, RdJsonSpan ply, GError **error)
{
  RdJsonSpan kind, old_kind, time, moves, move, placed, loaded;
  guint direction = 0;
  const char *name;
  guint64 seconds;
  JsonNode *node;

  rd_json_find (ply, "ply", &kind, "moveEnum", &old_kind, "seconds", &time, "moves", &moves, NULL);
  moves = rd_json_get_elements (moves);
  rd_json_take (&moves, &move);
  rd_json_find (move, "first", &placed, "board", &loaded, NULL);

  if (!rd_json_parse (self->reader, kind.start < kind.end ? kind : old_kind, &node, error))
    return FALSE;

  name = node != NULL ? rd_json_as_string (node) : "place";

  if (g_str_equal (name, "place"))
    return rd_json_parse (self->reader, placed, &node, error) && place (self, node, error);

  while (direction < RD_N_DIRECTIONS && !g_str_equal (name, direction_names[direction]))
    direction++;

  if (direction == RD_N_DIRECTIONS && !g_str_equal (name, "load"))
    return g_str_equal (name, "delay") || g_str_equal (name, "empty") ||
           rd_refuse_field (error, "ply");

  if (!rd_json_parse (self->reader, time, &node, error))
    return FALSE;

  seconds = rd_json_as_number (node);

  if (direction < RD_N_DIRECTIONS)
    return slide (self, (RdDirection) direction, seconds, error);

  return rd_json_parse (self->reader, loaded, &node, error) && load (self, node, seconds, error);
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  Replay replay = { .reader = reader };
  RdJsonSpan values, header, plies, ply;

  if (!rd_json_open (reader, &header, &values, error))
    return FALSE;

  /* Tools that insist on a single JSON value gather the objects in an array. */
  if (*header.start == '[' && header.end == values.end)
    {
      values = rd_json_get_elements (header);
      rd_json_take (&values, &header);
    }

  if (!read_header (&replay, header, &plies, error))
    return FALSE;

  plies = rd_json_get_elements (plies);

  while (rd_json_take (&plies, &ply) || rd_json_take (&values, &ply))
    if (!play_ply (&replay, ply, error))
      {
        reader->move = reader->history != NULL ? rd_history_get_length (reader->history) + 1 : 0;
        return FALSE;
      }

  reader->place = reader->end;

  if (replay.slid || values.start < values.end)
    return rd_refuse_cut (error);

  /* The file has no count of its plies, and does not record the app's two optional rules. */
  return rd_reader_begin (reader, error) &&
         (rd_board_equal (&replay.final, &rd_history_get_end (reader->history)->board) ||
          rd_refuse_invalid (
              error,
              _ ("the final board does not match: the file is cut short, or the rules differ")));
}

const RdFormat rd_format_andstatus = {
  /* Translators: the name of a file format. "andstatus 2048" is another program. */
  .name = N_ ("andstatus 2048 game"),
  .recognise = recognise,
  .read = read_game,
};

/* The position that the 2014 browser game keeps as "gameState" in localStorage. */

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  STATE_GRID,
  STATE_SCORE,
  N_STATE_FIELDS,
};

enum
{
  GRID_SIZE,
  GRID_CELLS,
  N_GRID_FIELDS,
};

static const char *const state_names[N_STATE_FIELDS] = { "grid", "score" };
static const char *const grid_names[N_GRID_FIELDS] = { "size", "cells" };

static gboolean
recognise (RdReader *reader)
{
  return *reader->next == '{' && strstr (reader->next, "\"grid\"") != NULL;
}

static gboolean
read_cell (const RdJsonNode *cell, guint x, guint y, RdPosition *start, GError **error)
{
  const RdJsonNode *position = rd_json_get_member (cell, "position");

  if (rd_json_is_null (cell))
    return TRUE;

  /* A copy of the game that puts rows first would otherwise be read flipped. */
  if (position != NULL &&
      (rd_json_get_number (position, "x") != x || rd_json_get_number (position, "y") != y))
    return rd_refuse_field (error, "position");

  return rd_start_set_tile (start, rd_cell_at (&start->board, x, y),
                            rd_json_get_number (cell, "value"), error);
}

/* Cells are parsed one by one, so that the place of a bad one is known. */
static gboolean
read_column (RdJsonParser *parser, RdJsonSpan cells, guint x, RdPosition *start, GError **error)
{
  RdJsonSpan span;
  guint y;

  for (y = 0; y < start->board.rows && rd_json_take (&cells, &span); y++)
    {
      const RdJsonNode *cell = rd_json_parse (parser, span, error);

      if (cell == NULL || !read_cell (cell, x, y, start, error))
        return FALSE;
    }

  return (y == start->board.rows && !rd_json_take (&cells, &span)) ||
         rd_refuse_field (error, "cells");
}

static gboolean
read_grid (RdReader *reader,
           RdJsonParser *parser,
           RdJsonSpan grid,
           RdPosition *start,
           GError **error)
{
  RdJsonSpan fields[N_GRID_FIELDS];
  const RdJsonNode *size;
  RdJsonSpan columns;
  RdJsonSpan column;

  rd_json_find (grid, grid_names, fields, N_GRID_FIELDS);
  size = rd_json_parse (parser, fields[GRID_SIZE], error);
  columns = rd_json_get_elements (fields[GRID_CELLS]);

  if (size == NULL ||
      !rd_start_set_size (start, rd_json_as_number (size), rd_json_as_number (size), error))
    return FALSE;

  for (guint x = 0; x < start->board.columns; x++)
    {
      rd_json_take (&columns, &column);
      reader->place = column.start;

      if (!read_column (parser, rd_json_get_elements (column), x, start, error))
        return FALSE;
    }

  return !rd_json_take (&columns, &column) || rd_refuse_field (error, "cells");
}

static gboolean
read_state (RdReader *reader, RdPosition *start, GError **error)
{
  g_autoptr (RdJsonParser) parser = rd_json_parser_new (reader);
  RdJsonSpan fields[N_STATE_FIELDS];
  const RdJsonNode *score;
  RdJsonSpan state;
  RdJsonSpan others;
  RdJsonSpan extra;

  if (!rd_json_open (reader, &state, &others, error))
    return FALSE;

  if (rd_json_take (&others, &extra))
    {
      reader->place = extra.start;
      return rd_refuse_stray_text (error);
    }

  rd_json_find (state, state_names, fields, N_STATE_FIELDS);

  if (!read_grid (reader, parser, fields[STATE_GRID], start, error))
    return FALSE;

  score = rd_json_parse (parser, fields[STATE_SCORE], error);

  return score != NULL && rd_start_set_score (start, rd_json_as_number (score), error);
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };
  RdHistory *history;

  if (!read_state (reader, &start, error))
    return NULL;

  history = rd_start_history (&start, error);

  return history != NULL ? rd_game_new_imported (history, RD_ODDS_CLASSIC, RD_TIME_UNKNOWN) : NULL;
}

/* Translators: the name of a file format: a position from the original 2048 web page. */
static const char format_name[] = N_ ("2048 browser game");

const RdFormat rd_format_browser = {
  .name = format_name,
  .recognise = recognise,
  .read = read_game,
};

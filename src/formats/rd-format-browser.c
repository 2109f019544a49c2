/* The position that the 2014 browser game keeps as "gameState" in localStorage. */

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
recognise (RdReader *reader)
{
  return *reader->next == '{' && strstr (reader->next, "\"grid\"") != NULL;
}

static gboolean
read_cell (JsonNode *cell, guint x, guint y, RdPosition *start, GError **error)
{
  JsonNode *position = rd_json_get_member (cell, "position");

  if (JSON_NODE_HOLDS_NULL (cell))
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
read_column (RdReader *reader, RdJsonSpan cells, guint x, RdPosition *start, GError **error)
{
  RdJsonSpan span;
  guint y;

  for (y = 0; y < start->board.rows && rd_json_take (&cells, &span); y++)
    {
      g_autoptr (JsonNode) cell = rd_json_parse (reader, span, error);

      if (cell == NULL || !read_cell (cell, x, y, start, error))
        return FALSE;
    }

  return (y == start->board.rows && !rd_json_take (&cells, &span)) ||
         rd_refuse_field (error, "cells");
}

static gboolean
read_grid (RdReader *reader, RdJsonSpan grid, RdPosition *start, GError **error)
{
  g_autoptr (JsonNode) size = rd_json_parse (reader, rd_json_find (grid, "size"), error);
  RdJsonSpan columns = rd_json_get_elements (rd_json_find (grid, "cells"));
  RdJsonSpan column;

  if (size == NULL ||
      !rd_start_set_size (start, rd_json_as_number (size), rd_json_as_number (size), error))
    return FALSE;

  for (guint x = 0; x < start->board.columns; x++)
    {
      rd_json_take (&columns, &column);
      reader->place = column.start;

      if (!read_column (reader, rd_json_get_elements (column), x, start, error))
        return FALSE;
    }

  return !rd_json_take (&columns, &column) || rd_refuse_field (error, "cells");
}

static gboolean
read_state (RdReader *reader, RdJsonSpan values, RdPosition *start, GError **error)
{
  g_autoptr (JsonNode) score = NULL;
  RdJsonSpan state;
  RdJsonSpan extra;

  rd_json_take (&values, &state);

  if (rd_json_take (&values, &extra))
    {
      reader->place = extra.start;
      return rd_refuse_stray_text (error);
    }

  if (!read_grid (reader, rd_json_find (state, "grid"), start, error))
    return FALSE;

  score = rd_json_parse (reader, rd_json_find (state, "score"), error);

  return score != NULL && rd_start_set_score (start, rd_json_as_number (score), error);
}

static RdGame *
read_game (RdReader *reader, GError **error)
{
  RdPosition start = { 0 };
  RdHistory *history;
  RdJsonSpan values;

  if (!rd_json_open (reader, &values, error) || !read_state (reader, values, &start, error))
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

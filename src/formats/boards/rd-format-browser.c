/* The position that the 2014 browser game keeps as "gameState" in localStorage. */

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
recognise (const RdReader *reader)
{
  return *reader->next == '{' && strstr (reader->next, "\"grid\"") != NULL;
}

/* Cells are parsed one by one, so that the place of a bad one is known. */
static gboolean
read_column (RdReader *reader, RdJsonSpan cells, guint x, GError **error)
{
  RdJsonSpan span;

  for (guint y = 0; y < reader->start.board.rows; y++)
    {
      JsonNode *position;
      JsonNode *cell;

      if (!rd_json_take (&cells, &span))
        return rd_refuse_field (error, "cells");

      if (!rd_json_parse (reader, span, &cell, error))
        return FALSE;

      /* A copy of the game that puts rows first would otherwise be read flipped. */
      position = rd_json_get_member (cell, "position");

      if (position != NULL &&
          (rd_json_get_number (position, "x") != x || rd_json_get_number (position, "y") != y))
        return rd_refuse_field (error, "position");

      if (!JSON_NODE_HOLDS_NULL (cell) &&
          !rd_start_set_tile (&reader->start, rd_cell_at (&reader->start.board, x, y),
                              rd_json_get_number (cell, "value"), error))
        return FALSE;
    }

  return !rd_json_take (&cells, &span) || rd_refuse_field (error, "cells");
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  RdJsonSpan values, state, grid, score, size, columns, column;
  JsonNode *node;

  if (!rd_json_open (reader, &state, &values, error))
    return FALSE;

  rd_json_find (state, "grid", &grid, "score", &score, NULL);
  rd_json_find (grid, "size", &size, "cells", &columns, NULL);
  columns = rd_json_get_elements (columns);

  if (!rd_json_parse (reader, size, &node, error) ||
      !rd_start_set_size (&reader->start, rd_json_as_number (node), rd_json_as_number (node),
                          error))
    return FALSE;

  for (guint x = 0; x < reader->start.board.columns; x++)
    {
      rd_json_take (&columns, &column);

      if (!read_column (reader, rd_json_get_elements (column), x, error))
        return FALSE;
    }

  if (rd_json_take (&columns, &column))
    return rd_refuse_field (error, "cells");

  if (rd_json_take (&values, &state) || values.start < values.end)
    {
      reader->place = state.start;
      return rd_refuse_stray_text (error);
    }

  return rd_json_parse (reader, score, &node, error) &&
         rd_start_set_score (&reader->start, rd_json_as_number (node), error);
}

const RdFormat rd_format_browser = {
  /* Translators: the name of a file format: a position from the original 2048 web page. */
  .name = N_ ("2048 browser game"),
  .recognise = recognise,
  .read = read_game,
};

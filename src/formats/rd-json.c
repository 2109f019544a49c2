#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

/* Several times the largest value that a game has, however deeply it is indented. */
#define MAX_PARSED_SIZE (256L * 1024)

/* A string makes no tree, but json-glib holds a few copies of it. */
#define MAX_ESCAPED_SIZE (8L * 1024 * 1024)

/* A double holds every whole number up to here. */
#define MAX_EXACT_DOUBLE 0x1p53

/* json-glib counts lines and bytes from the start of the span, and tells them only at this time. */
static void
parse_error_cb (JsonParser *parser, const GError *error, RdReader *reader)
{
  const char *p = reader->place;
  const char *line_end = p + strcspn (p, "\n");

  for (guint i = 1; i < json_parser_get_current_line (parser) && line_end < reader->end; i++)
    {
      p = line_end + 1;
      line_end = p + strcspn (p, "\n");
    }

  reader->place = p + MIN (MAX (json_parser_get_current_pos (parser), 1) - 1, line_end - p);
}

JsonNode *
rd_json_parse (RdReader *reader, RdJsonSpan value, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;

  reader->place = value.start;

  if (value.start == value.end)
    return json_node_new (JSON_NODE_NULL);

  if (value.end - value.start > MAX_PARSED_SIZE)
    {
      rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE,
                 _ ("this JSON value is too large to be part of a game"));
      return NULL;
    }

  parser = json_parser_new ();
  g_signal_connect (parser, "error", G_CALLBACK (parse_error_cb), reader);

  if (!json_parser_load_from_data (parser, value.start, value.end - value.start, NULL) ||
      json_parser_get_root (parser) == NULL)
    {
      rd_refuse_json (error);
      return NULL;
    }

  return json_parser_steal_root (parser);
}

char *
rd_json_unescape (RdJsonSpan text)
{
  const gssize size = text.end - text.start;
  g_autoptr (JsonParser) parser = NULL;
  g_autofree char *closed = NULL;
  const char *end;

  if (size > MAX_ESCAPED_SIZE || *text.start != '"' || strchr (text.start, '\\') == NULL)
    return NULL;

  end = rd_json_find_string_end (text.start);

  if (text.end - end > 1)
    return NULL;

  parser = json_parser_new ();
  closed = g_strdup_printf ("%.*s\"", (int) (end - text.start), text.start);

  if (!json_parser_load_from_data (parser, closed, -1, NULL))
    return NULL;

  return g_utf8_make_valid (rd_json_get_string (json_parser_get_root (parser)), -1);
}

JsonNode *
rd_json_get_member (JsonNode *node, const char *name)
{
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return NULL;

  return json_object_get_member (json_node_get_object (node), name);
}

guint
rd_json_get_length (JsonNode *node)
{
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    return 0;

  return json_array_get_length (json_node_get_array (node));
}

JsonNode *
rd_json_get_element (JsonNode *node, guint index)
{
  if (index >= rd_json_get_length (node))
    return NULL;

  return json_array_get_element (json_node_get_array (node), index);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

const char *
rd_json_get_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : "";
}

guint64
rd_json_as_number (JsonNode *node)
{
  if (holds (node, G_TYPE_INT64) && json_node_get_int (node) >= 0)
    return (guint64) json_node_get_int (node);

  if (holds (node, G_TYPE_DOUBLE))
    {
      const double number = json_node_get_double (node);

      if (number >= 0 && number <= MAX_EXACT_DOUBLE && number == (double) (guint64) number)
        return (guint64) number;
    }

  return rd_parse_number (rd_json_get_string (node));
}

guint64
rd_json_get_number (JsonNode *node, const char *member)
{
  return rd_json_as_number (rd_json_get_member (node, member));
}

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 64

/* Several times the largest value that a game has, however deeply it is indented. */
#define MAX_PARSED_SIZE (256L * 1024)

/* A string makes no tree, but json-glib holds a few copies of it. */
#define MAX_ESCAPED_SIZE (8L * 1024 * 1024)

/* A double holds every whole number up to here. */
#define MAX_EXACT_DOUBLE 0x1p53

/* The code unit of the "\uXXXX" at @p, or -1. */
static int
read_code_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;

  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;

      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

/* The length of the escape at @p, or 0 if it is unsound. Surrogates must be in pairs: json-glib 1.6
 * aborts on some that are not. */
static gsize
measure_escape (const char *p)
{
  const int unit = read_code_unit (p);

  if (unit < 0)
    return p[1] != '\0' && strchr ("\"\\/bfnrt", p[1]) != NULL ? 2 : 0;

  if (unit < 0xd800 || unit > 0xdfff)
    return 6;

  return unit < 0xdc00 && (read_code_unit (p + 6) & ~0x3ff) == 0xdc00 ? 12 : 0;
}

/* From an opening quote, finds the closing one, or else the first thing that no string can hold. */
static const char *
find_string_end (const char *p)
{
  for (p++; *p != '"' && (guchar) *p >= ' ';)
    {
      const gsize length = *p == '\\' ? measure_escape (p) : 1;

      if (length == 0)
        break;

      p += length;
    }

  return p;
}

static gboolean
is_separator (char c)
{
  return c == ' ' || c == '\n' || c == ',' || c == ':';
}

/* Whether @c can be part of a number, "true", "false" or "null". */
static gboolean
is_literal (char c)
{
  return g_ascii_isalnum (c) || c == '-' || c == '+' || c == '.';
}

static gboolean
refuse_syntax (GError **error)
{
  return rd_refuse (error, RD_FORMAT_ERROR_INVALID, _("this is not valid JSON"));
}

/* Comments and single quotes are refused with all other strange characters. json-glib would take
 * them, and brackets could hide from this count behind them. */
gboolean
rd_json_open (RdReader *reader, RdJsonSpan *values, GError **error)
{
  char closers[MAX_DEPTH];
  guint depth = 0;
  const char *p;

  for (p = reader->next; p < reader->end; p++)
    {
      if (*p == '{' || *p == '[')
        {
          if (depth == MAX_DEPTH)
            {
              reader->place = p;
              return rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE,
                                _("the JSON is nested more than 64 deep"));
            }

          closers[depth++] = *p == '{' ? '}' : ']';
        }
      else if (depth > 0 && *p == closers[depth - 1])
        depth--;
      else if (depth > 0 && *p == '"')
        {
          p = find_string_end (p);

          if (*p != '"')
            break;
        }
      else if (!is_separator (*p) && !(depth > 0 && is_literal (*p)))
        break;
    }

  if (p < reader->end || depth > 0)
    {
      reader->place = p;
      return p < reader->end ? refuse_syntax (error) : rd_refuse_cut (error);
    }

  *values = (RdJsonSpan){ reader->next, reader->end };

  return TRUE;
}

static const char *
skip_value (const char *p)
{
  guint depth = 0;

  if (is_literal (*p))
    {
      while (is_literal (*p))
        p++;

      return p;
    }

  do
    {
      if (*p == '"')
        p = find_string_end (p);
      else if (*p == '{' || *p == '[')
        depth++;
      else if (*p == '}' || *p == ']')
        depth--;

      p++;
    }
  while (depth > 0);

  return p;
}

gboolean
rd_json_take (RdJsonSpan *values, RdJsonSpan *value)
{
  const char *p = values->start;

  while (p < values->end && is_separator (*p))
    p++;

  *value = (RdJsonSpan){ p, p < values->end ? skip_value (p) : p };
  values->start = value->end;

  return value->start < value->end;
}

/* What is between the brackets of @value, if it opens with @bracket. */
static RdJsonSpan
look_inside (RdJsonSpan value, char bracket)
{
  if (value.start == value.end || *value.start != bracket)
    return (RdJsonSpan){ value.start, value.start };

  return (RdJsonSpan){ value.start + 1, value.end - 1 };
}

RdJsonSpan
rd_json_find (RdJsonSpan object, const char *name)
{
  const gsize length = strlen (name);
  RdJsonSpan members = look_inside (object, '{');
  RdJsonSpan key;
  RdJsonSpan value;

  while (rd_json_take (&members, &key) && rd_json_take (&members, &value))
    {
      key = look_inside (key, '"');

      if ((gsize) (key.end - key.start) == length && memcmp (key.start, name, length) == 0)
        return value;
    }

  return (RdJsonSpan){ object.start, object.start };
}

RdJsonSpan
rd_json_get_elements (RdJsonSpan array)
{
  return look_inside (array, '[');
}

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
                 _("this JSON value is too large to be part of a game"));
      return NULL;
    }

  parser = json_parser_new ();
  g_signal_connect (parser, "error", G_CALLBACK (parse_error_cb), reader);

  if (!json_parser_load_from_data (parser, value.start, value.end - value.start, NULL) ||
      json_parser_get_root (parser) == NULL)
    {
      refuse_syntax (error);
      return NULL;
    }

  return json_parser_steal_root (parser);
}

char *
rd_json_unescape (RdJsonSpan text)
{
  const gssize size = text.end - text.start;
  g_autoptr (JsonParser) parser = NULL;

  if (size < 2 || size > MAX_ESCAPED_SIZE || text.start[0] != '"' || text.end[-1] != '"' ||
      find_string_end (text.start) != text.end - 1 ||
      memchr (text.start, '\\', (gsize) size) == NULL)
    return NULL;

  parser = json_parser_new ();

  if (!json_parser_load_from_data (parser, text.start, size, NULL))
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

  /* To JavaScript, 4.0 is 4. */
  if (holds (node, G_TYPE_DOUBLE))
    {
      const double number = json_node_get_double (node);

      if (number >= 0 && number <= MAX_EXACT_DOUBLE && number == (double) (guint64) number)
        return (guint64) number;
    }

  return RD_NOT_A_NUMBER;
}

guint64
rd_json_get_number (JsonNode *node, const char *member)
{
  return rd_json_as_number (rd_json_get_member (node, member));
}

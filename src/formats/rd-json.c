#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS RD_SPACE ",:"

/* Many times what a used value has, however it is indented. Its brackets bound its depth. */
#define MAX_PARSED_SIZE (64L * 1024)
#define MAX_PARSED_BRACKETS 64

/* A double holds every whole number up to here. */
#define MAX_EXACT_DOUBLE 0x1p53

/* What follows the value at @p, or NULL if the text ends within it. */
static const char *
skip_value (const char *p)
{
  int depth = 0;

  if (*p != '{' && *p != '[' && *p != '"')
    return p + 1 + strcspn (p + 1, SEPARATORS "{}[]\"");

  for (; *p != '\0'; p++)
    {
      if (*p == '"')
        for (p++; *p != '"'; p++)
          if (*p == '\0' || (*p == '\\' && *++p == '\0'))
            return NULL;

      depth += (*p == '{' || *p == '[') - (*p == '}' || *p == ']');

      if (depth == 0)
        return p + 1;
    }

  return NULL;
}

gboolean
rd_json_take (RdJsonSpan *values, RdJsonSpan *value)
{
  const char *start = values->start + strspn (values->start, SEPARATORS);
  const char *end = start < values->end ? skip_value (start) : NULL;

  start = MIN (start, values->end);
  *value = (RdJsonSpan){ start, end != NULL ? end : start };
  values->start = value->end;

  return end != NULL;
}

gboolean
rd_json_open (RdReader *reader, RdJsonSpan *first, RdJsonSpan *others, GError **error)
{
  *others = (RdJsonSpan){ reader->next, reader->end };
  reader->place = reader->end;

  return rd_json_take (others, first) || rd_refuse_cut (error);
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
rd_json_get_elements (RdJsonSpan array)
{
  return look_inside (array, '[');
}

void
rd_json_find (RdJsonSpan object, ...)
{
  RdJsonSpan members = look_inside (object, '{');
  RdJsonSpan key;
  RdJsonSpan value;
  va_list args;

  va_start (args, object);

  while (va_arg (args, const char *) != NULL)
    *va_arg (args, RdJsonSpan *) = (RdJsonSpan){ object.start, object.start };

  va_end (args);

  while (rd_json_take (&members, &key) && rd_json_take (&members, &value))
    {
      key = look_inside (key, '"');
      va_start (args, object);

      for (const char *name; (name = va_arg (args, const char *)) != NULL;)
        {
          RdJsonSpan *found = va_arg (args, RdJsonSpan *);

          if (key.start + strlen (name) == key.end && memcmp (key.start, name, strlen (name)) == 0)
            *found = value;
        }

      va_end (args);
    }
}

gboolean
rd_json_parse (RdReader *reader, RdJsonSpan value, JsonNode **node, GError **error)
{
  const gssize size = value.end - value.start;
  gboolean has_surrogate = FALSE;
  guint n_brackets = 0;

  reader->place = value.start;
  *node = NULL;

  /* Those in strings count too: json-glib 1.6 loses the end of a string after a bad escape. */
  for (const char *p = value.start; p < value.end; p++)
    {
      n_brackets += *p == '{' || *p == '[';
      has_surrogate |= *p == '\\' && g_ascii_strncasecmp (p, "\\ud", 3) == 0;
    }

  if (size > MAX_PARSED_SIZE || n_brackets > MAX_PARSED_BRACKETS)
    return rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE,
                      _ ("this JSON value is too large to be part of a game"));

  if (size == 0)
    return TRUE;

  if (reader->json == NULL)
    reader->json = json_parser_new ();

  /* No used value has a surrogate, and json-glib 1.6 leaks on a bad pair. */
  if (!has_surrogate && json_parser_load_from_data (reader->json, value.start, size, NULL))
    *node = json_parser_get_root (reader->json);

  return *node != NULL || rd_refuse_invalid (error, _ ("this is not valid JSON"));
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

JsonNode *
rd_json_get_member (JsonNode *node, const char *name)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_object_get_member (json_node_get_object (node), name)
                                        : NULL;
}

JsonNode *
rd_json_get_element (JsonNode *node, guint index)
{
  return holds (node, JSON_TYPE_ARRAY) && index < json_array_get_length (json_node_get_array (node))
             ? json_array_get_element (json_node_get_array (node), index)
             : NULL;
}

const char *
rd_json_as_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : "";
}

guint64
rd_json_as_number (JsonNode *node)
{
  const double number = holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : -1;

  if (holds (node, G_TYPE_INT64) && json_node_get_int (node) >= 0)
    return (guint64) json_node_get_int (node);

  if (number >= 0 && number <= MAX_EXACT_DOUBLE && number == (double) (guint64) number)
    return (guint64) number;

  return rd_parse_number (rd_json_as_string (node));
}

guint64
rd_json_get_number (JsonNode *node, const char *name)
{
  return rd_json_as_number (rd_json_get_member (node, name));
}

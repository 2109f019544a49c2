#include "formats/rd-json-span.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 64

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

/* The length of the escape at @p, or 0 if it is unsound. Surrogates must be in pairs: after a lone
 * one, json-glib 1.6 swallows the closing quote. */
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

const char *
rd_json_find_string_end (const char *p)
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

gboolean
rd_refuse_json (GError **error)
{
  return rd_refuse (error, RD_FORMAT_ERROR_INVALID, _ ("this is not valid JSON"));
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
                                _ ("the JSON is nested more than 64 deep"));
            }

          closers[depth++] = *p == '{' ? '}' : ']';
        }
      else if (depth > 0 && *p == closers[depth - 1])
        depth--;
      else if (depth > 0 && *p == '"')
        {
          p = rd_json_find_string_end (p);

          if (*p != '"')
            break;
        }
      else if (!is_separator (*p) && !(depth > 0 && is_literal (*p)))
        break;
    }

  if (p < reader->end || depth > 0)
    {
      reader->place = p;
      return p < reader->end ? rd_refuse_json (error) : rd_refuse_cut (error);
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
        p = rd_json_find_string_end (p);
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

#include "formats/rd-json-span.h"

#include "formats/rd-json-string.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 64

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

/* Comments and single quotes are refused with all other strange characters. Brackets could hide
 * from this count behind them. */
gboolean
rd_json_open (RdReader *reader, RdJsonSpan *first, RdJsonSpan *others, GError **error)
{
  char closers[MAX_DEPTH];
  guint depth = 0;
  const char *first_end = NULL;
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
        {
          if (--depth == 0 && first_end == NULL)
            first_end = p + 1;
        }
      else if (depth > 0 && *p == '"')
        {
          p = rd_json_string_find_end (p);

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

  *first = (RdJsonSpan){ reader->next, first_end };
  *others = (RdJsonSpan){ first_end, reader->end };

  return TRUE;
}

/* This may cross the whole file several times, so it counts where it could branch. */
static const char *
skip_value (const char *p)
{
  static const int depth_changes[G_MAXUINT8 + 1] = { ['{'] = 1, ['['] = 1, ['}'] = -1, [']'] = -1 };
  int depth = 0;
  int in_string = 0;
  int escaped = 0;

  if (is_literal (*p))
    {
      while (is_literal (*p))
        p++;

      return p;
    }

  do
    {
      const guchar c = (guchar) *p++;

      /* Only a string has such a byte, and text from Latin-1 may be twice the size of its file. */
      if (c >= 0x80)
        p += strcspn (p, "\"\\");

      in_string ^= (c == '"') & ~escaped;
      escaped = (c == '\\') & ~escaped;
      depth += depth_changes[c] * (1 - in_string);
    }
  while (depth + in_string > 0);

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

static gboolean
is_name (RdJsonSpan key, const char *name)
{
  while (key.start < key.end && *key.start == *name)
    {
      key.start++;
      name++;
    }

  return key.start == key.end && *name == '\0';
}

void
rd_json_find (RdJsonSpan object, const char *const *names, RdJsonSpan *values, guint n_names)
{
  RdJsonSpan members = look_inside (object, '{');
  RdJsonSpan key;
  RdJsonSpan value;

  for (guint i = 0; i < n_names; i++)
    values[i] = (RdJsonSpan){ object.start, object.start };

  while (rd_json_take (&members, &key) && rd_json_take (&members, &value))
    for (guint i = 0; i < n_names; i++)
      if (values[i].start == values[i].end && is_name (look_inside (key, '"'), names[i]))
        values[i] = value;
}

RdJsonSpan
rd_json_get_elements (RdJsonSpan array)
{
  return look_inside (array, '[');
}

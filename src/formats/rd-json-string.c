#include "formats/rd-json-string.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* json-glib holds a few copies of a string. */
#define MAX_ESCAPED_SIZE (8L * 1024 * 1024)

#define UNIT_LENGTH 6 /* of "\uXXXX" */

/* The code unit of the "\uXXXX" at @p, or -1. */
static int
read_code_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;

  for (guint i = 2; i < UNIT_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;

      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

/* Reads the escape at @p as @c. Returns its length, or 0 if it is unsound. Surrogates must be in
 * pairs: after a lone one, json-glib 1.6 swallows the closing quote. */
static gsize
read_escape (const char *p, gunichar *c)
{
  static const guchar meanings[G_MAXUINT8 + 1] = {
    ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
    ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t',
  };
  const int unit = read_code_unit (p);
  int low;

  *c = unit < 0 ? meanings[(guchar) p[1]] : (gunichar) unit;

  if (unit < 0)
    return *c != 0 ? 2 : 0;

  if (unit < 0xd800 || unit > 0xdfff)
    return UNIT_LENGTH;

  low = read_code_unit (p + UNIT_LENGTH);

  if (unit >= 0xdc00 || (low & ~0x3ff) != 0xdc00)
    return 0;

  *c = (gunichar) (0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff));

  return UNIT_LENGTH + UNIT_LENGTH;
}

const char *
rd_json_string_find_end (const char *p)
{
  for (p++; *p != '"' && (guchar) *p >= ' ';)
    {
      gunichar c;
      const gsize length = *p == '\\' ? read_escape (p, &c) : 1;

      if (length == 0)
        break;

      p += length;
    }

  return p;
}

const char *
rd_json_string_decode (const char *p, char **out)
{
  char *to = *out;

  for (p++; *p != '"';)
    if (*p == '\\')
      {
        gunichar c;

        p += read_escape (p, &c);
        to += g_unichar_to_utf8 (c, to);
      }
    else
      *to++ = *p++;

  *to = '\0';
  *out = to + 1;

  return p + 1;
}

char *
rd_json_string_unescape (const char *start, const char *end)
{
  g_autoptr (JsonParser) parser = NULL;
  g_autofree char *closed = NULL;
  const char *string_end;
  const char *contents;

  if (end - start > MAX_ESCAPED_SIZE || *start != '"' || strchr (start, '\\') == NULL)
    return NULL;

  string_end = rd_json_string_find_end (start);

  if (end - string_end > 1)
    return NULL;

  parser = json_parser_new ();
  closed = g_strdup_printf ("%.*s\"", (int) (string_end - start), start);

  if (!json_parser_load_from_data (parser, closed, -1, NULL))
    return NULL;

  contents = json_node_get_string (json_parser_get_root (parser));

  return g_utf8_make_valid (contents != NULL ? contents : "", -1);
}

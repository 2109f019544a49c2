#include "formats/rd-statement.h"

#include <string.h>

#define KEY "gameState"
#define QUOTES "'\"`"
#define SPACE " \t\n"

/* Other statements may come first, such as one that sets the best score. */
#define LONGEST_PREAMBLE 512

static gboolean
is_statement (const char *text)
{
  static const char *const starts[] = { "javascript:", "localStorage", "window.localStorage" };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_str_has_prefix (text, starts[i]))
      return TRUE;

  return FALSE;
}

/* What follows the string that opens at @p. */
static const char *
skip_string (const char *p)
{
  const char quote = *p++;

  while (*p != quote && *p != '\0')
    p += p[0] == '\\' && p[1] != '\0' ? 2 : 1;

  return *p == quote ? p + 1 : p;
}

gboolean
rd_statement_find_state (const char *text, const char **start, const char **end)
{
  const char *p = is_statement (text) ? g_strstr_len (text, LONGEST_PREAMBLE, KEY) : NULL;

  if (p == NULL)
    return FALSE;

  /* It is set by a call, or by an assignment. */
  p += strlen (KEY);
  p += strspn (p, QUOTES "]" SPACE);

  if (*p != ',' && *p != '=')
    return FALSE;

  p += 1 + strspn (p + 1, SPACE);

  if (*p == '\0' || strchr (QUOTES, *p) == NULL)
    return FALSE;

  *start = p;
  *end = skip_string (p);

  return TRUE;
}

#include "formats/rd-text.h"

#include "formats/rd-formats.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b
#define FULL_WIDTH_ZERO 0xff10
#define MAX_QUOTE_LAYERS 4

/* Players put a position into the browser game with localStorage.setItem("gameState", '…'). That
 * is only looked at, never run. */
#define STATEMENT                                                                                  \
  "(?:javascript:|(?:window\\.)?localStorage).{0,512}?gameState[]'\"`\\s]*[,=]\\s*"                \
  "(\"(?:[^\"\\\\]|\\\\.)*+\"?|'[^']*'?|`[^`]*`?)"

/* Brings line ends, spaces, digits and invisible characters to one form. None of them grows. */
static void
tidy (GString *text)
{
  char *out = text->str;

  for (const char *in = text->str; *in != '\0';)
    {
      gunichar c;

      if (g_ascii_isprint (*in) || *in == '\t' || *in == '\n')
        {
          *out++ = *in++;
          continue;
        }

      c = g_utf8_get_char (in);
      in = g_utf8_next_char (in);

      if (c == '\r' && *in != '\n')
        *out++ = '\n';
      else if (c >= FULL_WIDTH_ZERO && c <= FULL_WIDTH_ZERO + 9)
        *out++ = (char) ('0' + c - FULL_WIDTH_ZERO);
      else if (c != '\r' && c != BYTE_ORDER_MARK && c != ZERO_WIDTH_SPACE)
        out += g_unichar_to_utf8 (g_unichar_isspace (c) || c == '\v' ? ' ' : c, out);
    }

  g_string_truncate (text, (gsize) (out - text->str));
}

const char *
rd_text_find_end (const GString *text)
{
  const char *end = text->str + text->len;

  while (end > text->str && g_ascii_isspace (end[-1]))
    end--;

  return end;
}

static char *
skip_comments (char *p)
{
  for (p += strspn (p, RD_SPACE); *p == '#' || (p[0] == '/' && p[1] == '/');
       p += strspn (p, RD_SPACE))
    p += strcspn (p, "\n");

  return p;
}

/* A browser's console, or a script, shows a game as a JSON string. json-glib cannot be given it:
 * after a bad escape, it would take the contents for JSON of any depth. */
static gboolean
unescape (GString *text, const char *start)
{
  static const char escapes[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *end = rd_text_find_end (text);
  g_autoptr (GString) contents = NULL;
  const char *p;

  if (*start != '"' || strchr (start, '\\') == NULL)
    return FALSE;

  contents = g_string_new_len (text->str, start - text->str);

  for (p = start + 1; p < end && *p != '"'; p++)
    if (*p != '\\' || *++p == '\0')
      g_string_append_c (contents, *p);
    else if (strchr (escapes, *p) != NULL)
      g_string_append_c (contents, meanings[strchr (escapes, *p) - escapes]);
    else if (*p == 'u' && strspn (p + 1, "0123456789abcdefABCDEF") >= 4)
      {
        gunichar c = 0;

        for (guint i = 0; i < 4; i++)
          c = c << 4 | (guint) g_ascii_xdigit_value (*++p);

        g_string_append_unichar (contents, c > 0 && g_unichar_validate (c) ? c : '?');
      }
    else
      return FALSE;

  if (p + 1 < end)
    return FALSE;

  tidy (g_string_assign (text, contents->str));

  return TRUE;
}

/* Spaces take the place of what opens, so that the rest keeps its lines and columns. */
static void
keep_only (GString *text, char *start, const char *game, const char *end)
{
  for (char *p = start; p < game; p++)
    *p = *p == '\n' ? '\n' : ' ';

  g_string_truncate (text, (gsize) (end - text->str));
}

static gboolean
unquote (GString *text, char *start)
{
  /* The first is Markdown's fence, which may go on to name a language. */
  static const char *const quotes[][2] = {
    { "```", "```" }, { "`", "`" }, { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "‘", "’" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++)
    if (g_str_has_prefix (start, quotes[i][0]))
      {
        const char *game = start + strlen (quotes[i][0]);
        const char *after_tag = game + strspn (game, G_CSET_a_2_z);
        const char *end = rd_text_find_end (text);
        const gssize length = (gssize) strlen (quotes[i][1]);

        /* A cut text has no closing quote, and must still reach the reader that can name it. */
        keep_only (text, start, i == 0 && *after_tag == '\n' ? after_tag : game,
                   end - game >= length && g_str_has_prefix (end - length, quotes[i][1])
                       ? end - length
                       : text->str + text->len);
        return TRUE;
      }

  return FALSE;
}

static gboolean
unwrap_statement (GString *text, char *start)
{
  g_autoptr (GRegex) regex = g_regex_new (STATEMENT, G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int from;
  int to;

  if (text->len > RD_MAX_TYPED_SIZE || !g_regex_match (regex, start, 0, &match) ||
      !g_match_info_fetch_pos (match, 1, &from, &to))
    return FALSE;

  keep_only (text, start, start + from, start + to);

  return TRUE;
}

const char *
rd_text_clean (GString *text)
{
  tidy (text);

  for (guint i = 0; i < MAX_QUOTE_LAYERS; i++)
    {
      char *start = skip_comments (text->str);

      if (!unescape (text, start) && !unquote (text, start) && !unwrap_statement (text, start))
        break;
    }

  return skip_comments (text->str);
}

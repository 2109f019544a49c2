#include "formats/rd-grid-token.h"

#include "formats/rd-reader.h"

#include <string.h>

#define IGNORED " \"'`“”‘’>"
#define MARKS ".·•*_-–—−"
#define RULE_SIGNS "-–—_=+:~"
#define GROUP_SEPARATORS ",.' "
#define GROUP_LENGTH 3
#define SHORTEST_PROSE 3

#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x257f

static gboolean
is_one_of (gunichar c, const char *characters)
{
  return c != '\0' && g_utf8_strchr (characters, -1, c) != NULL;
}

/* RD_TOKEN_WORD for a character that is not a token by itself. */
static RdTokenKind
classify_sign (gunichar c)
{
  static const char *const signs[RD_N_TOKEN_KINDS] = {
    [RD_TOKEN_BAR] = "|¦│┃║┆┊｜", [RD_TOKEN_COMMA] = ",;，；、", [RD_TOKEN_TAB] = "\t",
    [RD_TOKEN_OPEN] = "[({",      [RD_TOKEN_CLOSE] = "])}",
  };

  if (c == '\0' || c == '\n')
    return RD_TOKEN_END;

  for (RdTokenKind kind = RD_TOKEN_BAR; kind < RD_N_TOKEN_KINDS; kind++)
    if (is_one_of (c, signs[kind]))
      return kind;

  return RD_TOKEN_WORD;
}

static gboolean
ends_word (const char *p)
{
  const gunichar c = g_utf8_get_char (p);

  return is_one_of (c, IGNORED) || classify_sign (c) != RD_TOKEN_WORD;
}

static gboolean
is_tile (guint64 value)
{
  RdTile tile;

  return value > 0 && rd_tile_from_value (value, &tile);
}

/* Reads on through "1,024" or "16 384", if that makes a tile. It cannot be two cells, since the
 * last three digits of a large tile are never a tile themselves. */
static void
join_thousands (RdToken *token)
{
  guint64 value = token->value;

  for (const char *p = token->end; value > 0 && value < G_MAXUINT32;)
    {
      const char *digits = p + 1;
      guint64 group;

      if (!is_one_of ((guchar) *p, GROUP_SEPARATORS))
        return;

      group = rd_parse_digits (digits, &p);

      if (p - digits != GROUP_LENGTH)
        return;

      value = value * 1000 + group;

      if (is_tile (value))
        *token = (RdToken){ RD_TOKEN_NUMBER, token->start, p, value };
    }
}

/* Players call 65536 both "64k" and "65k". */
static void
apply_unit (RdToken *token)
{
  const char unit = g_ascii_tolower (*token->end);
  const guint bits = unit == 'k' ? 10 : 20;
  const guint64 decimal = unit == 'k' ? 1000 : 1000000;

  for (RdTile tile = (RdTile) bits; (unit == 'k' || unit == 'm') && tile <= RD_TILE_MAX_START;
       tile++)
    if (token->value == rd_tile_value (tile) >> bits ||
        token->value == rd_tile_value (tile) / decimal)
      {
        *token = (RdToken){ RD_TOKEN_NUMBER, token->start, token->end + 1, rd_tile_value (tile) };
        return;
      }
}

/* NumPy prints a board that has large tiles as "2.048e+03". */
static gboolean
read_scientific (RdToken *token)
{
  const char *end = token->end + strspn (token->end, "." G_CSET_DIGITS);
  char *parsed_end;
  double value;

  if (g_ascii_tolower (*end) != 'e' || end[1] != '+')
    return FALSE;

  value = g_ascii_strtod (token->start, &parsed_end);

  if (value > G_MAXUINT32 || value > (guint32) value)
    return FALSE;

  *token = (RdToken){ RD_TOKEN_NUMBER, token->start, parsed_end, (guint32) value };

  return TRUE;
}

static gboolean
read_number (const char *text, RdToken *token)
{
  *token = (RdToken){ .kind = RD_TOKEN_NUMBER, .start = text };
  token->value = rd_parse_digits (text, &token->end);

  if (token->end == text)
    return FALSE;

  if (read_scientific (token))
    return ends_word (token->end);

  join_thousands (token);
  apply_unit (token);

  if (*token->end == '.')
    token->end += 1 + strspn (token->end + 1, "0");

  return ends_word (token->end);
}

static gboolean
is_word (const RdToken *token, const char *word)
{
  return (gsize) (token->end - token->start) == strlen (word) &&
         g_ascii_strncasecmp (token->start, word, strlen (word)) == 0;
}

static RdToken
read_word (const char *text)
{
  RdToken token = { RD_TOKEN_WORD, text, text, 0 };
  gboolean mark = TRUE;
  gboolean rule = TRUE;

  for (; !ends_word (token.end); token.end = g_utf8_next_char (token.end))
    {
      const gunichar c = g_utf8_get_char (token.end);

      mark &= is_one_of (c, MARKS);
      rule &= is_one_of (c, RULE_SIGNS) || (c >= FIRST_BOX_DRAWING && c <= LAST_BOX_DRAWING);
    }

  if (mark || is_word (&token, "null") || is_word (&token, "none"))
    token.kind = RD_TOKEN_MARK;
  else if (rule)
    token.kind = RD_TOKEN_RULE;

  return token;
}

RdToken
rd_token_read (const char *text)
{
  RdTokenKind kind;
  RdToken number;

  while (is_one_of (g_utf8_get_char (text), IGNORED))
    text = g_utf8_next_char (text);

  kind = classify_sign (g_utf8_get_char (text));

  if (kind != RD_TOKEN_WORD)
    return (RdToken){ kind, text, kind == RD_TOKEN_END ? text : g_utf8_next_char (text), 0 };

  return read_number (text, &number) ? number : read_word (text);
}

gboolean
rd_token_is_prose (const RdToken *self)
{
  guint n_letters = 0;

  if (self->kind != RD_TOKEN_WORD)
    return FALSE;

  for (const char *p = self->start; p < self->end; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      /* One Chinese character is a word. */
      if (g_unichar_isalpha (c))
        n_letters += g_unichar_iswide (c) ? SHORTEST_PROSE : 1;
    }

  return n_letters >= SHORTEST_PROSE;
}

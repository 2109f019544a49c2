#include "formats/rd-text.h"

#include "formats/rd-json-string.h"
#include "formats/rd-statement.h"

#include <gio/gio.h>
#include <string.h>

/* ASCII's mark for a character that was lost, and the end of a file under DOS. No format has it. */
#define SUBSTITUTE '\x1a'

/* What Markdown, and so most chats, put around code. */
#define FENCE "```"

#define SPACE " \t\n"

#define BYTE_ORDER_MARK 0xfeff
#define NO_BREAK_SPACE 0xa0
#define ZERO_WIDTH_SPACE 0x200b
#define FULL_WIDTH_ZERO 0xff10
#define N_SNIFFED_BYTES 1024
#define MIN_SNIFFED_PAIRS 5
#define MAX_QUOTE_LAYERS 4
#define CHUNK_SIZE 4096

/* The compiler makes vector code of a loop over a block of fixed size. */
#define BLOCK_SIZE 32

typedef struct
{
  const char *name;
  gsize unit; /* bytes in a code unit */
  const char *mark;
} WideEncoding;

/* UTF-32LE comes first, as its byte-order mark begins with that of UTF-16LE. */
static const WideEncoding wide_encodings[] = {
  { "UTF-32LE", 4, "\xff\xfe\0\0" },
  { "UTF-32BE", 4, "\0\0\xfe\xff" },
  { "UTF-16LE", 2, "\xff\xfe" },
  { "UTF-16BE", 2, "\xfe\xff" },
};

static const struct
{
  const char *open;
  const char *close;
} quotes[] = {
  { FENCE, FENCE }, { "`", "`" }, { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "‘", "’" },
};

guint
rd_text_count_bytes (const char *p, const char *end, guchar mask, guchar value)
{
  guint count = 0;

  for (; end - p >= BLOCK_SIZE; p += BLOCK_SIZE)
    for (guint i = 0; i < BLOCK_SIZE; i++)
      count += ((guchar) p[i] & mask) == value;

  for (; p < end; p++)
    count += ((guchar) *p & mask) == value;

  return count;
}

static const WideEncoding *
find_wide_encoding (const char *data, gsize size)
{
  guint little = 0;
  guint big = 0;

  for (guint i = 0; i < G_N_ELEMENTS (wide_encodings); i++)
    if (size >= wide_encodings[i].unit &&
        memcmp (data, wide_encodings[i].mark, wide_encodings[i].unit) == 0)
      return &wide_encodings[i];

  /* Every format is rich in ASCII, which unmarked UTF-16 pairs with zeros. */
  for (gsize i = 0; i + 1 < MIN (size, N_SNIFFED_BYTES); i += 2)
    {
      little += data[i] != 0 && data[i + 1] == 0;
      big += data[i] == 0 && data[i + 1] != 0;
    }

  if (MAX (little, big) < MIN_SNIFFED_PAIRS)
    return NULL;

  return &wide_encodings[little > big ? 2 : 3];
}

/* Converts as far as @data makes sense, and marks the spot if that is not to its end. The mark has
 * a line of its own, where no comment can hide it. */
static GString *
convert (const char *data, gsize size, const char *encoding)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", encoding, NULL);
  GString *text = g_string_new (NULL);

  while (converter != NULL && size > 0)
    {
      /* With room for all that it is given, iconv never has to do a part over again. */
      char chunk[2 * CHUNK_SIZE];
      gsize n_read;
      gsize n_written;

      if (g_converter_convert (G_CONVERTER (converter), data, MIN (size, CHUNK_SIZE), chunk,
                               sizeof chunk, G_CONVERTER_NO_FLAGS, &n_read, &n_written,
                               NULL) == G_CONVERTER_ERROR)
        break;

      g_string_append_len (text, chunk, (gssize) n_written);
      data += n_read;
      size -= n_read;
    }

  /* Half a code unit is usually a line feed that a tool added, blind to the encoding. */
  if (size > 1)
    g_string_append (text, "\n\ufffd");

  return text;
}

/* The length of the UTF-8 at the start of @data, NULs and all. */
static gsize
measure_utf8 (const char *data, gsize size)
{
  const char *end = data + size;
  const char *p = data;

  while (!g_utf8_validate_len (p, (gsize) (end - p), &p) && *p == '\0')
    p++;

  return (gsize) (p - data);
}

/* Whether the fault at offset @valid is just the last character of UTF-8 text, cut in two. */
static gboolean
is_cut_utf8 (const char *data, gsize size, gsize valid)
{
  return g_utf8_get_char_validated (data + valid, (gssize) (size - valid)) == (gunichar) -2 &&
         size - valid < 4 && (gsize) g_utf8_strlen (data, (gssize) valid) < valid;
}

/* The text may double, so it is converted in place, from its end. */
static void
convert_latin1 (GString *text)
{
  gsize in = text->len;
  gsize out = in + rd_text_count_bytes (text->str, text->str + in, 0x80, 0x80);
  guchar *data = (guchar *) g_string_set_size (text, out)->str;

  /* ASCII is written twice to one place, which is quicker than a branch. */
  while (in < out)
    {
      const guint c = data[--in];
      const guint wide = c >> 7;

      data[out - 1] = (guchar) (c & ~(wide << 6));
      out -= 1 + wide;
      data[out] = (guchar) (wide != 0 ? 0xc0 | c >> 6 : c);
    }
}

/* Takes @bytes. */
static GString *
convert_to_utf8 (GString *bytes)
{
  const WideEncoding *wide = find_wide_encoding (bytes->str, bytes->len);
  gsize valid;

  if (wide != NULL)
    {
      GString *text = convert (bytes->str, bytes->len, wide->name);

      g_string_free (bytes, TRUE);
      return text;
    }

  valid = measure_utf8 (bytes->str, bytes->len);

  if (valid == bytes->len)
    return bytes;

  if (is_cut_utf8 (bytes->str, bytes->len, valid))
    return g_string_append (g_string_truncate (bytes, valid), "\ufffd");

  convert_latin1 (bytes);

  return bytes;
}

/* The length of @text without what pads its end. */
static gsize
measure_trimmed (const GString *text)
{
  gsize length = text->len;

  while (length > 0 &&
         (g_ascii_isspace (text->str[length - 1]) || text->str[length - 1] == SUBSTITUTE))
    length--;

  return length;
}

/* Whether tidy() may change what begins at @p: a control character, U+00A0, or any from U+1000 on.
 * A table, because 2048verse mixes ASCII and other letters in a way that no branch predicts. */
static gboolean
may_need_tidying (const guchar *p)
{
  static const guint8 first_bytes[G_MAXUINT8 + 1] = {
    [0 ... '\t' - 1] = TRUE,
    ['\n' + 1 ... ' ' - 1] = TRUE,
    [0xc2] = TRUE,
    [0xe1 ... 0xff] = TRUE,
  };

  return G_UNLIKELY (first_bytes[p[0]]) && (p[0] != 0xc2 || p[1] == NO_BREAK_SPACE);
}

/* Brings line ends, spaces, digits and invisible characters to one form, from @offset on. The text
 * can only shrink. */
static void
tidy (GString *text, gsize offset)
{
  const char *end = text->str + text->len;
  char *out = text->str + offset;
  const char *in = out;

  while (in < end)
    {
      gunichar c = (guchar) *in;

      if (!may_need_tidying ((const guchar *) in))
        {
          *out++ = *in++;
          continue;
        }

      if (c < 0x80)
        in++;
      else
        {
          c = g_utf8_get_char (in);
          in = g_utf8_next_char (in);
        }

      if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || (c == '\r' && *in == '\n'))
        continue;

      if (c == '\r')
        *out++ = '\n';
      else if (c == '\0')
        *out++ = SUBSTITUTE;
      else if (c == NO_BREAK_SPACE || g_unichar_isspace (c))
        *out++ = ' ';
      else if (c >= FULL_WIDTH_ZERO && c <= FULL_WIDTH_ZERO + 9)
        *out++ = (char) ('0' + c - FULL_WIDTH_ZERO);
      else
        out += g_unichar_to_utf8 (c, out);
    }

  g_string_truncate (text, (gsize) (out - text->str));
}

/* Spaces take the place of what is removed, so that the rest keeps its lines and columns. */
static void
blank (char *start, gsize length)
{
  for (gsize i = 0; i < length; i++)
    start[i] = ' ';
}

/* A row from a spreadsheet may begin with an error, such as "#REF!" or "#N/A". */
static gboolean
is_comment (const char *p)
{
  gsize length;

  if (*p != '#')
    return strncmp (p, "//", 2) == 0;

  length = strspn (p + 1, G_CSET_A_2_Z "/0");

  return strncmp (p, "#N/A", 4) != 0 &&
         (length == 0 || (p[length + 1] != '!' && p[length + 1] != '?'));
}

/* Removes the comments above the game, and returns the offset of the game. */
static gsize
blank_heading (GString *text)
{
  char *p = text->str + strspn (text->str, SPACE);

  while (is_comment (p))
    {
      blank (p, strcspn (p, "\n"));
      p += strspn (p, SPACE);
    }

  return (gsize) (p - text->str);
}

/* A fence may go on to name a language, as in "```json". */
static gsize
measure_opening (const char *start, const char *open)
{
  const gsize length = strlen (open);
  const gsize tagged = length + strspn (start + length, G_CSET_a_2_z);

  return g_str_equal (open, FENCE) && start[tagged] == '\n' ? tagged : length;
}

static gboolean
unwrap_statement (GString *text, char *start)
{
  const char *state;
  const char *end;

  if (!rd_statement_find_state (start, &state, &end))
    return FALSE;

  for (char *p = start; p < state; p++)
    *p = *p == '\n' ? '\n' : ' ';

  g_string_truncate (text, (gsize) (end - text->str));

  return TRUE;
}

/* Takes off one layer of quotes, if there is one. The closing quote may be missing, so that a cut
 * text still reaches the reader that can name it. */
static gboolean
unwrap (GString *text)
{
  const gsize offset = blank_heading (text);
  char *start = text->str + offset;
  const char *end = text->str + measure_trimmed (text);
  g_autofree char *unescaped = rd_json_string_unescape (start, end);

  if (unescaped != NULL)
    {
      g_string_append (g_string_truncate (text, offset), unescaped);
      tidy (text, offset);
      return TRUE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++)
    if (g_str_has_prefix (start, quotes[i].open))
      {
        const gssize length = (gssize) strlen (quotes[i].close);

        blank (start, measure_opening (start, quotes[i].open));

        if (end - start >= length && strncmp (end - length, quotes[i].close, (gsize) length) == 0)
          g_string_truncate (text, (gsize) (end - length - text->str));

        return TRUE;
      }

  return unwrap_statement (text, start);
}

GString *
rd_text_decode (GString *bytes)
{
  GString *text = convert_to_utf8 (bytes);

  tidy (text, 0);

  for (guint i = 0; i < MAX_QUOTE_LAYERS; i++)
    if (!unwrap (text))
      break;

  return text;
}

gsize
rd_text_flatten (GString *text)
{
  const gsize length = measure_trimmed (text);
  const gsize n_end_spaces = strspn (text->str + length, " ");
  char *p = g_string_truncate (text, length)->str;

  for (; text->str + length - p >= BLOCK_SIZE; p += BLOCK_SIZE)
    for (guint i = 0; i < BLOCK_SIZE; i++)
      p[i] = (char) (p[i] == '\t' ? ' ' : p[i]);

  g_strdelimit (p, "\t", ' ');

  return n_end_spaces;
}

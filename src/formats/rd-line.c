#include "formats/rd-line.h"

#include "formats/rd-text.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *
skip_comment (const char *text)
{
  if (*text == '#')
    while (*text != '\n' && *text != '\0')
      text++;

  return text;
}

/* Copies the word at @p, and returns its end. strcspn() takes longer to start than most words take
 * to read. */
static const char *
read_word (const char *p, char *word)
{
  for (guint i = 0; i < RD_LINE_WORD_SIZE; i++)
    {
      if (p[i] == ' ' || p[i] == '#' || p[i] == '\n' || p[i] == '\0')
        {
          word[i] = '\0';
          return p + i;
        }

      word[i] = p[i];
    }

  word[RD_LINE_WORD_SIZE - 2] = '?';
  word[RD_LINE_WORD_SIZE - 1] = '\0';

  return p + strcspn (p, " #\n");
}

gboolean
rd_line_read (RdLine *self, RdReader *reader)
{
  const char *p = rd_text_skip_space (reader->next);

  while (*p == '#')
    p = rd_text_skip_space (skip_comment (p));

  reader->place = p;
  self->n_words = 0;

  for (guint i = 0; i < RD_LINE_MAX_WORDS; i++)
    self->words[i][0] = '\0';

  while (*p != '\n' && *p != '\0')
    {
      if (self->n_words++ == RD_LINE_MAX_WORDS)
        {
          p += strcspn (p, "\n");
          break;
        }

      p = read_word (p, self->words[self->n_words - 1]);

      while (*p == ' ')
        p++;

      p = skip_comment (p);
    }

  reader->next = p;

  return self->n_words > 0;
}

static gboolean
read_row (RdReader *reader, RdPosition *start, guint y, GError **error)
{
  const guint columns = start->board.columns;
  RdLine line;

  if (!rd_line_read (&line, reader) || (line.n_words < columns && reader->next == reader->end))
    return rd_refuse_cut (error);

  if (line.n_words != columns)
    {
      g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
                   ngettext ("a row of this board must have %u cell",
                             "a row of this board must have %u cells", columns),
                   columns);
      return FALSE;
    }

  for (guint x = 0; x < columns; x++)
    {
      const guint64 value = g_str_equal (line.words[x], ".") ? 0 : rd_parse_number (line.words[x]);

      if (!rd_start_set_tile (start, y * columns + x, value, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
rd_lines_read_board (RdReader *reader, RdPosition *start, GError **error)
{
  for (guint y = 0; y < start->board.rows; y++)
    if (!read_row (reader, start, y, error))
      return FALSE;

  return TRUE;
}

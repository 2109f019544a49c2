#include "formats/rd-line.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
rd_line_read (RdLine *self, RdReader *reader)
{
  const char *p = reader->next + strspn (reader->next, RD_SPACE);

  for (; *p == '#'; p += strspn (p, RD_SPACE))
    p += strcspn (p, "\n");

  *self = (RdLine){ 0 };
  reader->place = MIN (p, reader->end);

  for (; strchr ("#\n", *p) == NULL && self->n_words++ < RD_LINE_MAX_WORDS; p += strspn (p, " \t"))
    {
      const gsize length = strcspn (p, RD_SPACE "#");

      g_snprintf (self->words[self->n_words - 1], RD_LINE_WORD_SIZE, "%.*s", (int) length,
                  length < RD_LINE_WORD_SIZE ? p : "?");
      p += length;
    }

  reader->next = p + strcspn (p, "\n");

  return self->n_words > 0;
}

gboolean
rd_lines_read_board (RdReader *reader, GError **error)
{
  const guint columns = reader->start.board.columns;
  RdLine line;

  for (guint y = 0; y < reader->start.board.rows; y++)
    {
      if (!rd_line_read (&line, reader) || (line.n_words < columns && reader->next >= reader->end))
        return rd_refuse_cut (error);

      if (line.n_words != columns)
        return rd_refuse_invalid (error,
                                  ngettext ("a row of this board must have %u cell",
                                            "a row of this board must have %u cells", columns),
                                  columns);

      for (guint x = 0; x < columns; x++)
        if (!rd_start_set_tile (
                &reader->start, y * columns + x,
                g_str_equal (line.words[x], ".") ? 0 : rd_parse_number (line.words[x]), error))
          return FALSE;
    }

  return TRUE;
}

/* Lines of words, for the formats that are written that way. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

#define RD_LINE_MAX_WORDS RD_MAX_SIDE
#define RD_LINE_WORD_SIZE 48

typedef struct
{
  guint n_words; /* one more than can be kept, at most */

  /* Empty beyond the last. A word that does not fit is "?", so that it means nothing. */
  char words[RD_LINE_MAX_WORDS][RD_LINE_WORD_SIZE];
} RdLine;

/* Reads the next line that has words outside a "#" comment. Returns FALSE at the end. */
gboolean rd_line_read (RdLine *self, RdReader *reader);

/* Fills the starting board, which has its size, from one line of face values for each row. */
gboolean rd_lines_read_board (RdReader *reader, GError **error);

G_END_DECLS

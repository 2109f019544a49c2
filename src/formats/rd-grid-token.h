/* The words and signs that people type a board with. Nothing here allocates. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  RD_TOKEN_END,    /* of the line */
  RD_TOKEN_NUMBER, /* 2048, 2,048, 2048.0, 2.048e+03 or 2k */
  RD_TOKEN_MARK,   /* stands for an empty cell: ".", "-", "__" */
  RD_TOKEN_BLANK,  /* an empty cell that is only a gap between two separators; never read */
  RD_TOKEN_RULE,   /* a part of a line that is drawn between rows */
  RD_TOKEN_WORD,   /* anything else */
  RD_TOKEN_BAR,
  RD_TOKEN_COMMA,
  RD_TOKEN_TAB,
  RD_TOKEN_OPEN,
  RD_TOKEN_CLOSE,
  RD_N_TOKEN_KINDS,
} RdTokenKind;

typedef struct
{
  RdTokenKind kind;
  const char *start;
  const char *end;
  guint64 value; /* of a number, and otherwise 0 */
} RdToken;

/* The first token at or after @text, which is valid UTF-8. Spaces and quotes mean nothing. */
RdToken rd_token_read (const char *text);

/* Whether it is a word of a language, rather than a slip such as "x" or "1o24". */
gboolean rd_token_is_prose (const RdToken *self);

G_END_DECLS

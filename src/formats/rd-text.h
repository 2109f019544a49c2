/* Undoes what editors, clipboards and consoles do to text, so that no reader has to. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Decodes UTF-8, UTF-16, UTF-32 or Latin-1, and takes off any quotes or statement around the whole
 * and comments above it. It never fails. It takes @bytes, so that a large file need not be held
 * twice. The caller owns the result, which is valid UTF-8 without NUL. Its only white space is " ",
 * "\t" and "\n", and its lines have the numbers that an editor shows. */
GString *rd_text_decode (GString *bytes);

/* Turns tabs into spaces, and trims the end. Returns how many spaces followed the last character.
 */
gsize rd_text_flatten (GString *text);

/* How many bytes from @p to @end have @value in the bits of @mask. */
guint rd_text_count_bytes (const char *p, const char *end, guchar mask, guchar value);

static inline const char *
rd_text_skip_space (const char *text)
{
  while (*text == ' ' || *text == '\n')
    text++;

  return text;
}

G_END_DECLS

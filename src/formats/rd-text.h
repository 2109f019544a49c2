/* Undoes what editors, clipboards and consoles do to text, so that no reader has to. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_SPACE " \t\n"

/* Takes any quotes or statement off the whole of @text, which is UTF-8, and leaves RD_SPACE as its
 * only white space. Lines keep the numbers that an editor shows. Returns where the game begins,
 * below any comments. */
const char *rd_text_clean (GString *text);

/* Where @text ends, but for white space. */
const char *rd_text_find_end (const GString *text);

G_END_DECLS

/* The line that "redouble show" prints above a board: "Game 3 · 4×4 · Brisk · Score 1,024". */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

/* Takes the score and the @odds from @line, in English or the player's language, and fails if it
 * names another size than @start has. Any other line changes nothing. */
gboolean rd_heading_read (const char *line, RdPosition *start, RdOdds *odds, GError **error);

G_END_DECLS

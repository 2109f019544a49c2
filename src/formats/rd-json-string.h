/* The strings of JSON: where they end, and what they hold. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From an opening quote, finds the closing one, or else the first thing that no string can hold. */
const char *rd_json_string_find_end (const char *p);

/* Writes what the sound string at @p holds, and a NUL, to @out, and moves @out past them. That is
 * shorter than the string. Returns what follows the closing quote. */
const char *rd_json_string_decode (const char *p, char **out);

/* If the text from @start to @end is one JSON string with escapes in it, what that
 * holds. The string may be cut short. The caller frees the result. */
char *rd_json_string_unescape (const char *start, const char *end);

G_END_DECLS

/* Finds the values in JSON text without parsing them. A tree is many times the
 * size of its text, so a file is first cut into spans, which only point into it. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

typedef struct
{
  const char *start;
  const char *end;
} RdJsonSpan;

/* Checks that the rest of the text, which opens with a bracket, has sound strings and brackets,
 * nested at most 64 deep, and gives its @first value and the run of the @others. Every other span
 * must come from these. */
gboolean rd_json_open (RdReader *reader, RdJsonSpan *first, RdJsonSpan *others, GError **error);

/* Takes the first @value off @values. Returns FALSE, with an empty @value, if there is none. */
gboolean rd_json_take (RdJsonSpan *values, RdJsonSpan *value);

/* The run of values in @array; an empty span if it is not an array. */
RdJsonSpan rd_json_get_elements (RdJsonSpan array);

/* Gives each of @values the member of @object with that place in @names, or an empty span. One
 * pass finds them all, as an object may be as large as the file. */
void rd_json_find (RdJsonSpan object, const char *const *names, RdJsonSpan *values, guint n_names);

/* Sets @error to say that the text is not JSON, and returns FALSE. */
gboolean rd_refuse_json (GError **error);

G_END_DECLS

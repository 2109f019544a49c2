/* Finds the values in JSON text without parsing them. json-glib's tree is up to a hundred times the
 * size of its text, so a file is first cut into spans, which only point into it. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

typedef struct
{
  const char *start;
  const char *end;
} RdJsonSpan;

/* Checks that the rest of the text has sound strings and brackets, nested at most 64 deep, and
 * gives it as a run of @values. Every other span must come from this one. */
gboolean rd_json_open (RdReader *reader, RdJsonSpan *values, GError **error);

/* Takes the first @value off @values. Returns FALSE, with an empty @value, if there is none. */
gboolean rd_json_take (RdJsonSpan *values, RdJsonSpan *value);

/* The run of values in @array; an empty span if it is not an array. */
RdJsonSpan rd_json_get_elements (RdJsonSpan array);

/* The member @name of @object, or an empty span. */
RdJsonSpan rd_json_find (RdJsonSpan object, const char *name);

/* From an opening quote, finds the closing one, or else the first thing that no string can hold. */
const char *rd_json_find_string_end (const char *p);

/* Sets @error to say that the text is not JSON, and returns FALSE. */
gboolean rd_refuse_json (GError **error);

G_END_DECLS

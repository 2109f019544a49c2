/* JSON in bounded memory. json-glib's tree is up to a hundred times the size of its text, so the
 * text is first cut into spans, which cost nothing, and only small spans are parsed. */

#pragma once

#include "formats/rd-reader.h"

#include <json-glib/json-glib.h>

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

/* Moves the reader's place to @value and parses it; an empty span is null. The caller owns the
 * tree. */
JsonNode *rd_json_parse (RdReader *reader, RdJsonSpan value, GError **error);

/* If @text is one JSON string with escapes in it, what that holds; the caller frees it. */
char *rd_json_unescape (RdJsonSpan text);

/* These take any node or NULL, and give NULL, 0, "" or RD_NOT_A_NUMBER if it is of another kind.
 * What they return belongs to the tree. */
JsonNode *rd_json_get_member (JsonNode *node, const char *name);
JsonNode *rd_json_get_element (JsonNode *node, guint index);
guint rd_json_get_length (JsonNode *node);
const char *rd_json_get_string (JsonNode *node);
guint64 rd_json_get_number (JsonNode *node, const char *member);
guint64 rd_json_as_number (JsonNode *node);

G_END_DECLS

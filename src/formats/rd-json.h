/* Splits JSON into its values, and has json-glib parse those that are used. Given a whole file,
 * json-glib would take seconds, many times its size in memory, and stack without limit. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

/* A value, or a run of values, in a reader's text. One that is missing is empty. */
typedef struct
{
  const char *start;
  const char *end;
} RdJsonSpan;

/* Takes the first @value off @values. Returns FALSE if there is none, or if the text ends within
 * it; @values is then not empty. */
gboolean rd_json_take (RdJsonSpan *values, RdJsonSpan *value);

/* Gives the text's @first value and the run of the @others, unless the first is cut short. */
gboolean rd_json_open (RdReader *reader, RdJsonSpan *first, RdJsonSpan *others, GError **error);

/* The run of values in @array. */
RdJsonSpan rd_json_get_elements (RdJsonSpan array);

/* Finds members of @object in one pass. Each name is followed by the RdJsonSpan to set. */
void rd_json_find (RdJsonSpan object, ...) G_GNUC_NULL_TERMINATED;

/* Moves @reader's place to @value, and parses it if it is small and shallow. @node lasts until
 * the next parse, and is NULL for a missing value. */
gboolean rd_json_parse (RdReader *reader, RdJsonSpan value, JsonNode **node, GError **error);

/* These take any node or NULL, and give NULL, "" or RD_NOT_A_NUMBER if it is of another kind. A
 * number may be written 4, 4.0 or "4". */
JsonNode *rd_json_get_member (JsonNode *node, const char *name);
JsonNode *rd_json_get_element (JsonNode *node, guint index);
const char *rd_json_as_string (JsonNode *node);
guint64 rd_json_as_number (JsonNode *node);
guint64 rd_json_get_number (JsonNode *node, const char *name);

G_END_DECLS

/* Parses small spans of JSON with json-glib, and looks into trees of any shape without warnings. */

#pragma once

#include "formats/rd-json-span.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Moves the reader's place to @value and parses it; an empty span is null. The caller owns the
 * tree. */
JsonNode *rd_json_parse (RdReader *reader, RdJsonSpan value, GError **error);

/* If @text, which ends at a NUL, is one JSON string with escapes in it, what that holds. The string
 * may be cut short. The caller frees the result. */
char *rd_json_unescape (RdJsonSpan text);

/* These take any node or NULL, and give NULL, 0, "" or RD_NOT_A_NUMBER if it is of another kind.
 * A number may be written 4, 4.0 or "4". What they return belongs to the tree. */
JsonNode *rd_json_get_member (JsonNode *node, const char *name);
JsonNode *rd_json_get_element (JsonNode *node, guint index);
guint rd_json_get_length (JsonNode *node);
const char *rd_json_get_string (JsonNode *node);
guint64 rd_json_get_number (JsonNode *node, const char *member);
guint64 rd_json_as_number (JsonNode *node);

G_END_DECLS

/* Parses small spans of JSON, and looks into trees of any shape without warnings.
 *
 * json-glib allocates for every value, and so takes up to 20 seconds over a large file. These
 * trees are laid out in one block, which each parse uses again. */

#pragma once

#include "formats/rd-json-span.h"

G_BEGIN_DECLS

typedef struct _RdJsonParser RdJsonParser;
typedef struct _RdJsonNode RdJsonNode;

/* A parser for spans of @reader's text. The caller owns it. */
RdJsonParser *rd_json_parser_new (RdReader *reader);
void rd_json_parser_free (RdJsonParser *self);

/* Moves the reader's place to @value and parses it; an empty span is null. The tree belongs to the
 * parser, and lasts until the next parse. */
const RdJsonNode *rd_json_parse (RdJsonParser *self, RdJsonSpan value, GError **error);

/* These take any node or NULL, and give FALSE, NULL, 0, "" or RD_NOT_A_NUMBER if it is of another
 * kind. A number may be written 4, 4.0 or "4". What they return belongs to the tree. */
gboolean rd_json_is_null (const RdJsonNode *node);
const RdJsonNode *rd_json_get_member (const RdJsonNode *node, const char *name);
const RdJsonNode *rd_json_get_first_element (const RdJsonNode *node);
const RdJsonNode *rd_json_get_next_element (const RdJsonNode *element);
guint rd_json_get_length (const RdJsonNode *node);
const char *rd_json_get_string (const RdJsonNode *node);
guint64 rd_json_get_number (const RdJsonNode *node, const char *member);
guint64 rd_json_as_number (const RdJsonNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdJsonParser, rd_json_parser_free)

G_END_DECLS

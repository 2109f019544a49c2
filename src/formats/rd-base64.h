/* Binary data that travels as text. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

/* Decodes the rest of @reader's text, in which white space may come anywhere. Unlike
 * g_base64_decode(), it refuses any other stray character. The caller owns the bytes. */
GBytes *rd_base64_read (RdReader *reader, GError **error);

/* The CRC-32 of zlib and PNG. */
guint32 rd_crc32 (const guint8 *data, gsize size);

G_END_DECLS

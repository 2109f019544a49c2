#include "formats/rd-base64.h"

#include <string.h>

#define ALPHABET G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/"
#define CRC_POLYNOMIAL 0xedb88320U

GBytes *
rd_base64_read (RdReader *reader, GError **error)
{
  const char *padding = reader->next + strspn (reader->next, ALPHABET " \n");
  const char *end = padding + strspn (padding, "= \n");
  const gsize length = (gsize) (padding - reader->next);
  guchar *data;
  gsize size;
  int state = 0;
  guint bits = 0;

  if (end < reader->end)
    {
      reader->place = end;
      rd_refuse_stray_text (error);
      return NULL;
    }

  data = g_malloc (length / 4 * 3 + 6);
  size = g_base64_decode_step (reader->next, length, data, &state, &bits);

  /* Padding is often lost from the end of a message, so the text's own is never used. */
  if (state >= 2)
    size += g_base64_decode_step ("==", (gsize) (4 - state), data + size, &state, &bits);

  reader->next = end;

  return g_bytes_new_take (data, size);
}

guint32
rd_crc32 (const guint8 *data, gsize size)
{
  guint32 table[G_MAXUINT8 + 1] = { 0 };
  guint32 crc = G_MAXUINT32;

  for (guint32 byte = 0; byte < G_N_ELEMENTS (table); byte++)
    {
      table[byte] = byte;

      for (guint bit = 0; bit < 8; bit++)
        table[byte] = table[byte] >> 1 ^ (table[byte] & 1) * CRC_POLYNOMIAL;
    }

  for (gsize i = 0; i < size; i++)
    crc = crc >> 8 ^ table[(crc ^ data[i]) & G_MAXUINT8];

  return ~crc;
}

#include "coach/search/rd-network.h"

#define BLOCK_LENGTH 64

G_STATIC_ASSERT (RD_NETWORK_FEATURES == RD_NETWORK_TUPLES * RD_NETWORK_SYMMETRIES);

static void
encode_block (const gint16 *weights, GByteArray *file)
{
  gint16 kept[BLOCK_LENGTH];
  guint n_kept = 0;
  guint64 mask = 0;

  for (guint i = 0; i < BLOCK_LENGTH; i++)
    if (weights[i] != 0)
      {
        mask |= G_GUINT64_CONSTANT (1) << i;
        kept[n_kept++] = GINT16_TO_LE (weights[i]);
      }

  mask = GUINT64_TO_LE (mask);
  g_byte_array_append (file, (const guint8 *) &mask, sizeof mask);
  g_byte_array_append (file, (const guint8 *) kept, n_kept * (guint) sizeof *kept);
}

GBytes *
rd_network_encode (const RdNetwork *self)
{
  GByteArray *file = g_byte_array_new ();

  for (guint i = 0; i < RD_NETWORK_WEIGHTS; i += BLOCK_LENGTH)
    encode_block (&self->weights[i], file);

  return g_byte_array_free_to_bytes (file);
}

typedef struct
{
  const guint8 *next;
  gsize remaining;
} Reader;

static inline gboolean
read_number (Reader *reader, gsize length, guint64 *number)
{
  if (reader->remaining < length)
    return FALSE;

  *number = 0;

  for (gsize i = 0; i < length; i++)
    *number |= (guint64) reader->next[i] << 8 * i;

  reader->next += length;
  reader->remaining -= length;

  return TRUE;
}

static gboolean
decode_block (Reader *reader, gint16 *weights)
{
  guint64 mask;
  guint64 weight;

  if (!read_number (reader, sizeof mask, &mask))
    return FALSE;

  for (; mask != 0; mask &= mask - 1)
    {
      if (!read_number (reader, sizeof *weights, &weight))
        return FALSE;

      weights[__builtin_ctzll (mask)] = (gint16) weight;
    }

  return TRUE;
}

RdNetwork *
rd_network_decode (GBytes *bytes)
{
  g_autofree RdNetwork *self = g_new0 (RdNetwork, 1);
  Reader reader = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  for (guint i = 0; i < RD_NETWORK_WEIGHTS; i += BLOCK_LENGTH)
    if (!decode_block (&reader, &self->weights[i]))
      return NULL;

  return reader.remaining == 0 ? g_steal_pointer (&self) : NULL;
}

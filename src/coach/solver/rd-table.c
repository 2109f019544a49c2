/* A table is a Header, an Entry for each layer, and then the layers. A layer is a Preamble, a
 * 16-bit value for each position, and the differences between their keys, seven bits to a byte. */

#include "coach/solver/rd-table.h"

#include <math.h>
#include <string.h>

/* Fields lie at any alignment, so they are copied with memcpy(). glibc has no memcpy_s(). */
/* NOLINTBEGIN(clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling) */

/* "RdTable" and the version, which must rise with any change to the form or the rules. */
#define MAGIC G_GUINT64_CONSTANT (0x52645461626c6501)

#define MORE_BITS 0x80

typedef struct
{
  guint64 magic;
  guint32 columns;
  guint32 rows;
  guint32 odds;
  guint32 size; /* of the whole table */
  double expected_score;
  guint64 checksum; /* of the above */
} Header;

typedef struct
{
  guint32 offset;
  guint32 size;
  guint64 checksum;
} Entry;

typedef struct
{
  guint32 length;
  float unit; /* the points that a value of 1 stands for */
} Preamble;

typedef struct
{
  Preamble preamble;
  const guint8 *values;
  const guint8 *keys;
  const guint8 *end;
} Layer;

/* Each step can be undone, so a change to any one word always shows. */
static guint64
compute_checksum (gconstpointer data, gsize size)
{
  guint64 sum = MAGIC + size;

  for (gsize i = 0; i < size; i += sizeof sum)
    {
      guint64 word = 0;

      if (size - i >= sizeof word)
        memcpy (&word, (const guint8 *) data + i, sizeof word);
      else
        memcpy (&word, (const guint8 *) data + i, size - i);

      sum = (sum ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      sum ^= sum >> 32;
    }

  return sum;
}

static gsize
locate_entry (guint number)
{
  return sizeof (Header) + number * sizeof (Entry);
}

static guint
count_layers (const Header *header)
{
  return rd_shape_count_layers ((RdShape){ header->columns, header->rows });
}

static Header
make_header (const RdRules *rules)
{
  const RdShape shape = rd_shape_of (rules->columns, rules->rows);

  return (
      Header){ .magic = MAGIC, .columns = shape.columns, .rows = shape.rows, .odds = rules->odds };
}

static void
seal_header (Header *header, gsize size, double expected_score)
{
  header->size = (guint32) size;
  header->expected_score = expected_score;
  header->checksum = compute_checksum (header, G_STRUCT_OFFSET (Header, checksum));
}

GByteArray *
rd_table_begin (const RdRules *rules)
{
  const Header header = make_header (rules);
  const gsize size = locate_entry (count_layers (&header));

  return g_byte_array_new_take (memcpy (g_malloc0 (size), &header, sizeof header), size);
}

/* Returns the end of what it wrote. */
static guint8 *
write_difference (guint8 *to, guint32 difference)
{
  for (; difference >= MORE_BITS; difference /= MORE_BITS)
    *to++ = (guint8) (difference | MORE_BITS);

  *to++ = (guint8) difference;

  return to;
}

void
rd_table_add_layer (GByteArray *table,
                    guint number,
                    const guint32 *keys,
                    const double *values,
                    guint length)
{
  const gsize longest_difference = 5;
  g_autofree guint8 *layer =
      g_malloc (sizeof (Preamble) + length * (sizeof (guint16) + longest_difference));
  guint8 *end = layer + sizeof (Preamble);
  double largest = 1;
  Preamble preamble;
  Entry entry;

  for (guint i = 0; i < length; i++)
    largest = MAX (largest, values[i]);

  preamble = (Preamble){ length, (float) (largest / G_MAXUINT16) };
  memcpy (layer, &preamble, sizeof preamble);

  for (guint i = 0; i < length; i++, end += sizeof (guint16))
    {
      const guint16 units = (guint16) lround (values[i] / preamble.unit);

      memcpy (end, &units, sizeof units);
    }

  for (guint i = 0; i < length; i++)
    end = write_difference (end, keys[i] - (i > 0 ? keys[i - 1] : 0));

  entry.offset = table->len;
  entry.size = (guint32) (end - layer);
  entry.checksum = compute_checksum (layer, entry.size);
  memcpy (table->data + locate_entry (number), &entry, sizeof entry);
  g_byte_array_append (table, layer, entry.size);
}

GBytes *
rd_table_end (GByteArray *table, double expected_score)
{
  Header header;

  memcpy (&header, table->data, sizeof header);
  seal_header (&header, table->len, expected_score);
  memcpy (table->data, &header, sizeof header);

  return g_byte_array_free_to_bytes (table);
}

static Header
read_header (GBytes *table)
{
  Header header;

  memcpy (&header, g_bytes_get_data (table, NULL), sizeof header);

  return header;
}

gboolean
rd_table_fits (GBytes *table, const RdRules *rules)
{
  Header expected = make_header (rules);
  Header found;

  if (g_bytes_get_size (table) < locate_entry (count_layers (&expected)))
    return FALSE;

  found = read_header (table);
  seal_header (&expected, g_bytes_get_size (table), found.expected_score);

  return found.checksum == expected.checksum &&
         found.checksum == compute_checksum (&found, G_STRUCT_OFFSET (Header, checksum));
}

double
rd_table_get_expected_score (GBytes *table)
{
  return read_header (table).expected_score;
}

/* FALSE if the layer is damaged. */
static gboolean
open_layer (GBytes *table, guint number, Layer *layer)
{
  const guint8 *data;
  Entry entry;

  memcpy (&entry, (const guint8 *) g_bytes_get_data (table, NULL) + locate_entry (number),
          sizeof entry);
  data = g_bytes_get_region (table, 1, entry.offset, entry.size);

  if (data == NULL || entry.size < sizeof (Preamble) ||
      compute_checksum (data, entry.size) != entry.checksum)
    return FALSE;

  memcpy (&layer->preamble, data, sizeof (Preamble));

  if (layer->preamble.length > (entry.size - sizeof (Preamble)) / sizeof (guint16))
    return FALSE;

  layer->values = data + sizeof (Preamble);
  layer->keys = layer->values + layer->preamble.length * sizeof (guint16);
  layer->end = data + entry.size;

  return TRUE;
}

gboolean
rd_table_is_intact (GBytes *table)
{
  const Header header = read_header (table);
  Layer layer;

  for (guint number = 0; number < count_layers (&header); number++)
    if (!open_layer (table, number, &layer))
      return FALSE;

  return TRUE;
}

static gboolean
find_value (const Layer *layer, guint32 wanted, double *value)
{
  const guint8 *next = layer->keys;
  guint32 key = 0;

  for (gsize i = 0; i < layer->preamble.length && key <= wanted; i++)
    {
      guint8 byte = MORE_BITS;
      guint16 units;

      for (guint32 weight = 1; byte >= MORE_BITS && next < layer->end; weight *= MORE_BITS)
        {
          byte = *next++;
          key += (guint32) (byte % MORE_BITS) * weight;
        }

      if (key == wanted)
        {
          memcpy (&units, layer->values + i * sizeof units, sizeof units);
          *value = units * (double) layer->preamble.unit;

          return TRUE;
        }
    }

  return FALSE;
}

RdLookup
rd_table_value_moves (GBytes *table, const RdBoard *board, double values[RD_N_DIRECTIONS])
{
  const RdShape shape = rd_shape_of (board->columns, board->rows);
  const guint number = rd_small_board_get_layer (rd_small_board_pack (board));
  Layer layer;

  if (number >= rd_shape_count_layers (shape))
    return RD_LOOKUP_LACKING;

  if (!open_layer (table, number, &layer))
    return RD_LOOKUP_DAMAGED;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdBoard slid = *board;
      RdBitboard position;
      RdSlide slide;

      values[direction] = 0;

      if (!rd_board_slide (&slid, direction, &slide))
        continue;

      position = rd_small_board_make_canonical (rd_small_board_pack (&slid), shape);

      if (!find_value (&layer, rd_small_board_to_key (position, shape), &values[direction]))
        return RD_LOOKUP_LACKING;

      values[direction] += (double) slide.points;
    }

  return RD_LOOKUP_FOUND;
}

/* NOLINTEND(clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling) */

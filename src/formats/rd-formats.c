#include "formats/rd-formats.h"

#include "formats/rd-reader.h"
#include "formats/rd-text.h"

#include <glib/gi18n.h>

#define STREAM_CHUNK_SIZE 65536

/* Every format, in the order in which they are tried. Each is defined in a file of its own. */
#define FOR_EACH_FORMAT(DO)                                                                        \
  DO (rd_format_redouble)                                                                          \
  DO (rd_format_gnome)                                                                             \
  DO (rd_format_verse)                                                                             \
  DO (rd_format_andstatus)                                                                         \
  DO (rd_format_browser)

#define DECLARE(format) extern const RdFormat format;
#define LIST(format) &(format),

FOR_EACH_FORMAT (DECLARE)

static const RdFormat *const formats[] = { FOR_EACH_FORMAT (LIST) };

static void
refuse_too_large (GError **error)
{
  rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE, _ ("The file is larger than 64 MiB"));
}

static void
refuse_unrecognised (const char *text, GError **error)
{
  if (*text == '\0')
    rd_refuse (error, RD_FORMAT_ERROR_UNKNOWN, _ ("The file is empty"));
  else if (g_str_has_prefix (text, "replay_") || g_str_has_prefix (text, "replay:"))
    rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED,
               _ ("Replays in the older 2048verse format cannot be read"));
  else if (g_str_has_prefix (text, "REPLAY_v1RPL_B64_"))
    rd_refuse (error, RD_FORMAT_ERROR_UNSUPPORTED, _ ("Replays from 2048next cannot be read"));
  else
    rd_refuse (error, RD_FORMAT_ERROR_UNKNOWN,
               _ ("This is not a game in any format that Redouble reads"));
}

/* Places are worked out only now, so that reading a good file never counts lines. */
static char *
describe_fault (const RdFormat *format, const RdReader *reader, const char *cause)
{
  const char *name = _ (format->name);
  const char *line_start = reader->text;
  guint line = 1;

  if (reader->move > 0)
    /* Translators: a file format, the number of a move, and what is wrong with that move. */
    return g_strdup_printf (_ ("%s, move %u: %s"), name, reader->move, cause);

  for (const char *p = reader->text; p < reader->place; p++)
    if (*p == '\n')
      {
        line++;
        line_start = p + 1;
      }

  if (format->by_lines)
    /* Translators: as in "Redouble replay, line 57: Left moves nothing". */
    return g_strdup_printf (_ ("%s, line %u: %s"), name, line, cause);

  /* Translators: a file format, a place in the file's text, and what is wrong there. */
  return g_strdup_printf (_ ("%s, line %u, column %u: %s"), name, line,
                          (guint) g_utf8_pointer_to_offset (line_start, reader->place) + 1, cause);
}

static RdGame *
read_as (const RdFormat *format, RdReader *reader, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (RdGame) game = format->read (reader, &fault);

  if (game != NULL)
    return rd_progress_report (reader->progress, 1, 1, error) ? g_steal_pointer (&game) : NULL;

  if (fault->domain == RD_FORMAT_ERROR)
    {
      g_autofree char *message = describe_fault (format, reader, fault->message);

      g_set_error_literal (error, fault->domain, fault->code, message);
    }
  else
    g_propagate_error (error, g_steal_pointer (&fault));

  return NULL;
}

RdGame *
rd_formats_read (GBytes *bytes, const RdProgress *progress, GError **error)
{
  g_autoptr (GString) text = NULL;
  RdReader reader = { .progress = progress };

  if (g_bytes_get_size (bytes) > RD_MAX_FILE_SIZE)
    {
      refuse_too_large (error);
      return NULL;
    }

  if (!rd_progress_report (progress, 0, 1, error))
    return NULL;

  text = rd_text_decode (bytes);
  reader.text = reader.reported = text->str;
  reader.end = text->str + text->len;
  reader.next = reader.place = rd_text_skip_space (text->str);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      RdReader scout = reader;

      if (formats[i]->recognise (&scout))
        return read_as (formats[i], &reader, error);
    }

  refuse_unrecognised (reader.next, error);

  return NULL;
}

RdGame *
rd_formats_read_stream (GInputStream *stream, const RdProgress *progress, GError **error)
{
  GCancellable *cancellable = rd_progress_get_cancellable (progress);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (STREAM_CHUNK_SIZE);
  g_autoptr (GBytes) bytes = NULL;
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, chunk, STREAM_CHUNK_SIZE, cancellable, error)) > 0)
    {
      if (contents->len + (gsize) n_read > RD_MAX_FILE_SIZE)
        {
          refuse_too_large (error);
          return NULL;
        }

      g_byte_array_append (contents, chunk, (guint) n_read);
    }

  if (n_read < 0)
    return NULL;

  bytes = g_byte_array_free_to_bytes (g_steal_pointer (&contents));

  return rd_formats_read (bytes, progress, error);
}

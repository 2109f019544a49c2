#define _GNU_SOURCE /* for memrchr() */

#include "formats/rd-formats.h"

#include "formats/rd-reader.h"
#include "formats/rd-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define STREAM_CHUNK_SIZE 65536

/* Every format, in the order in which they are tried. Each is defined in a file of its own. */
#define FOR_EACH_FORMAT(DO)                                                                        \
  DO (rd_format_redouble)                                                                          \
  DO (rd_format_gnome)                                                                             \
  DO (rd_format_verse)                                                                             \
  DO (rd_format_old_verse)                                                                         \
  DO (rd_format_next)                                                                              \
  DO (rd_format_andstatus)                                                                         \
  DO (rd_format_browser)                                                                           \
  DO (rd_format_grid)                                                                              \
  DO (rd_format_code)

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
  else if (g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://"))
    rd_refuse (error, RD_FORMAT_ERROR_UNKNOWN,
               _ ("This link has no board in it, and Redouble fetches nothing. Copy the board or "
                  "the replay from that page instead."));
  else
    rd_refuse (error, RD_FORMAT_ERROR_UNKNOWN,
               _ ("This is not a game in any format that Redouble reads"));
}

/* g_utf8_pointer_to_offset() takes a quarter of a second over the longest line. */
static guint
find_column (const RdReader *reader)
{
  const char *line_end = memrchr (reader->text, '\n', (gsize) (reader->place - reader->text));
  const char *start = line_end != NULL ? line_end + 1 : reader->text;
  const guint n_continuation_bytes = rd_text_count_bytes (start, reader->place, 0xc0, 0x80);

  return (guint) (reader->place - start) - n_continuation_bytes + 1;
}

/* Places are worked out only now, so that reading a good file never counts lines. */
static char *
describe_fault (const RdFormat *format, const RdReader *reader, const char *cause)
{
  const char *name = _ (format->name);
  guint line;

  if (reader->move > 0)
    /* Translators: a file format, the number of a move, and what is wrong with that move. */
    return g_strdup_printf (_ ("%s, move %u: %s"), name, reader->move, cause);

  line = rd_text_count_bytes (reader->text, reader->place, 0xff, '\n') + 1;

  if (format->by_lines)
    /* Translators: as in "Redouble replay, line 57: Left moves nothing". */
    return g_strdup_printf (_ ("%s, line %u: %s"), name, line, cause);

  /* Translators: a file format, a place in the file's text, and what is wrong there. */
  return g_strdup_printf (_ ("%s, line %u, column %u: %s"), name, line, find_column (reader),
                          cause);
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

/* Takes @contents. @format is set once it is known. */
static RdGame *
read_contents (GString *contents,
               const RdFormat **format,
               const RdProgress *progress,
               GError **error)
{
  g_autoptr (GString) text = contents;
  g_autofree char *typed = NULL;
  RdReader reader = { .progress = progress };

  if (!rd_progress_report (progress, 0, 1, error))
    return NULL;

  text = rd_text_decode (text);
  typed = text->len <= RD_MAX_TYPED_SIZE ? g_strdup (text->str) : NULL;
  reader.typed = typed;
  reader.n_end_spaces = rd_text_flatten (text);
  reader.text = reader.reported = text->str;
  reader.end = text->str + text->len;
  reader.next = reader.place = rd_text_skip_space (text->str);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      RdReader scout = reader;

      if (formats[i]->recognise (&scout))
        {
          *format = formats[i];
          return read_as (*format, &reader, error);
        }
    }

  refuse_unrecognised (reader.next, error);

  return NULL;
}

RdGame *
rd_formats_read (GBytes *bytes, const RdProgress *progress, GError **error)
{
  const RdFormat *format;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > RD_MAX_FILE_SIZE)
    {
      refuse_too_large (error);
      return NULL;
    }

  return read_contents (g_string_new_len (data, (gssize) size), &format, progress, error);
}

RdGame *
rd_formats_read_position (GBytes *bytes, gboolean *typed)
{
  g_autoptr (RdGame) game = NULL;
  const RdFormat *format = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size <= RD_MAX_TYPED_SIZE)
    game = read_contents (g_string_new_len (data, (gssize) size), &format, NULL, NULL);

  if (game == NULL || rd_game_get_length (game) > 0)
    return NULL;

  *typed = format->typed;

  return g_steal_pointer (&game);
}

RdGame *
rd_formats_read_stream (GInputStream *stream, const RdProgress *progress, GError **error)
{
  GCancellable *cancellable = rd_progress_get_cancellable (progress);
  g_autoptr (GString) contents = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (STREAM_CHUNK_SIZE);
  const RdFormat *format;
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, chunk, STREAM_CHUNK_SIZE, cancellable, error)) > 0)
    {
      if (contents->len + (gsize) n_read > RD_MAX_FILE_SIZE)
        {
          refuse_too_large (error);
          return NULL;
        }

      g_string_append_len (contents, chunk, n_read);
    }

  if (n_read < 0)
    return NULL;

  return read_contents (g_steal_pointer (&contents), &format, progress, error);
}

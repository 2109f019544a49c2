#include "formats/rd-formats.h"

#include "formats/rd-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define STREAM_CHUNK_SIZE 65536

/* What DOS and some clipboards end a text with, besides NUL. */
#define END_OF_FILE '\x1a'

extern const RdFormat rd_format_redouble, rd_format_gnome, rd_format_verse, rd_format_old_verse,
    rd_format_next, rd_format_andstatus, rd_format_browser, rd_format_grid, rd_format_code;

/* In the order in which they are tried. */
static const RdFormat *const formats[] = {
  &rd_format_redouble,  &rd_format_gnome,   &rd_format_verse, &rd_format_old_verse, &rd_format_next,
  &rd_format_andstatus, &rd_format_browser, &rd_format_grid,  &rd_format_code,
};

static RdGame *
refuse_too_large (GError **error)
{
  rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE, _ ("The file is larger than 64 MiB"));

  return NULL;
}

static const char *
explain_unrecognised (const char *text, gboolean is_utf8)
{
  if (!is_utf8)
    return _ ("This is not UTF-8 text. If it is a game, save it as UTF-8.");

  if (*text == '\0')
    return _ ("The file is empty");

  if (g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://"))
    return _ ("This link has no board in it, and Redouble fetches nothing. Copy the board or "
              "the replay from that page instead.");

  return _ ("This is not a game in any format that Redouble reads");
}

static char *
describe_fault (const RdFormat *format, const RdReader *reader, const char *cause)
{
  const char *name = _ (format->name);
  guint line = 1;
  guint column = 1;

  if (reader->move > 0)
    /* Translators: a file format, the number of a move, and what is wrong with that move. */
    return g_strdup_printf (_ ("%s, move %u: %s"), name, reader->move, cause);

  for (const char *p = reader->text; p < reader->place; p = g_utf8_next_char (p))
    {
      line += *p == '\n';
      column = *p == '\n' ? 1 : column + 1;
    }

  if (format->by_lines)
    /* Translators: as in "Redouble replay, line 57: Left moves nothing". */
    return g_strdup_printf (_ ("%s, line %u: %s"), name, line, cause);

  /* Translators: a file format, a place in the file's text, and what is wrong there. */
  return g_strdup_printf (_ ("%s, line %u, column %u: %s"), name, line, column, cause);
}

static RdGame *
read_as (const RdFormat *format, RdReader *reader, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *message = NULL;
  const gboolean whole = format->read (reader, &fault) && rd_reader_begin (reader, &fault);

  g_clear_object (&reader->json);

  if (whole && rd_progress_report (reader->progress, 1, 1, &fault))
    {
      RdGame *game = rd_game_new_imported (reader->history, reader->odds, reader->started);

      if (reader->seeded)
        rd_game_adopt_seed (game, reader->seed);

      return game;
    }

  g_clear_pointer (&reader->history, rd_history_free);

  if (fault->domain == RD_FORMAT_ERROR)
    message = describe_fault (format, reader, fault->message);

  g_set_error_literal (error, fault->domain, fault->code,
                       message != NULL ? message : fault->message);

  return NULL;
}

/* Changes @text. @format is set once it is known. */
static RdGame *
read_text (GString *text, const RdFormat **format, const RdProgress *progress, GError **error)
{
  RdReader reader = { .progress = progress, .odds = RD_ODDS_CLASSIC, .started = RD_TIME_UNKNOWN };
  gboolean is_utf8;

  while (text->len > 0 &&
         (text->str[text->len - 1] == '\0' || text->str[text->len - 1] == END_OF_FILE))
    g_string_truncate (text, text->len - 1);

  is_utf8 = g_utf8_validate_len (text->str, text->len, NULL);

  /* Only the formats that are defined in Latin-1 are tried on this, and none has a NUL. */
  if (!is_utf8)
    {
      g_autofree char *latin1 = strlen (text->str) == text->len
                                    ? g_convert (text->str, -1, "UTF-8", "ISO-8859-1", NULL, NULL,
                                                 NULL)
                                    : NULL;

      g_string_assign (text, latin1 != NULL ? latin1 : "");
    }

  reader.next = reader.place = rd_text_clean (text);
  reader.text = text->str;
  reader.end = rd_text_find_end (text);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if ((is_utf8 || formats[i]->latin1) && (text->len <= RD_MAX_TYPED_SIZE || !formats[i]->typed) &&
        formats[i]->recognise (&reader))
      return read_as (*format = formats[i], &reader, error);

  rd_refuse (error, RD_FORMAT_ERROR_UNKNOWN, explain_unrecognised (reader.next, is_utf8));

  return NULL;
}

RdGame *
rd_formats_read (GBytes *bytes, const RdProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return g_bytes_get_size (bytes) > RD_MAX_FILE_SIZE
             ? refuse_too_large (error)
             : rd_formats_read_stream (stream, progress, error);
}

RdGame *
rd_formats_read_position (GBytes *bytes, gboolean *typed)
{
  g_autoptr (GString) text = NULL;
  g_autoptr (RdGame) game = NULL;
  const RdFormat *format = NULL;

  if (g_bytes_get_size (bytes) > RD_MAX_TYPED_SIZE)
    return NULL;

  text = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  game = read_text (text, &format, NULL, NULL);

  if (game == NULL || rd_game_get_length (game) > 0)
    return NULL;

  *typed = format->typed;

  return g_steal_pointer (&game);
}

RdGame *
rd_formats_read_stream (GInputStream *stream, const RdProgress *progress, GError **error)
{
  GCancellable *cancellable = rd_progress_get_cancellable (progress);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (STREAM_CHUNK_SIZE);
  g_autoptr (GFileInfo) info = NULL;
  const RdFormat *format;
  gssize n_read;

  if (G_IS_FILE_INPUT_STREAM (stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL &&
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > RD_MAX_FILE_SIZE)
    return refuse_too_large (error);

  while ((n_read = g_input_stream_read (stream, chunk, STREAM_CHUNK_SIZE, cancellable, error)) > 0)
    {
      if (text->len + (gsize) n_read > RD_MAX_FILE_SIZE)
        return refuse_too_large (error);

      g_string_append_len (text, chunk, n_read);
    }

  return n_read == 0 ? read_text (text, &format, progress, error) : NULL;
}

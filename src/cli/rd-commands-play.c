/* move, undo, redo and show. */

#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "formats/rd-formats.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
read_standard_input (GString *text, GError **error)
{
  char buffer[BUFSIZ];

  while (!feof (stdin) && !ferror (stdin) && text->len <= RD_MAX_FILE_SIZE)
    g_string_append_len (text, buffer, (gssize) fread (buffer, 1, sizeof buffer, stdin));

  if (feof (stdin))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", _ ("standard input"),
               g_strerror (ferror (stdin) ? errno : EFBIG));

  return FALSE;
}

/* Reads every letter before any is played, so that a bad one changes nothing. */
static GByteArray *
parse_directions (const GString *letters, GError **error)
{
  g_autoptr (GByteArray) directions = g_byte_array_new ();

  for (gsize i = g_str_has_prefix (letters->str, "\xef\xbb\xbf") ? 3 : 0; i < letters->len; i++)
    {
      RdDirection direction;

      if (rd_direction_from_letter (letters->str[i], &direction))
        g_byte_array_append (directions, &(guint8){ (guint8) direction }, 1);
      else if (!g_ascii_isspace (letters->str[i]))
        {
          g_autofree char *rest = g_utf8_make_valid (letters->str + i,
                                                     (gssize) MIN (letters->len - i, 4));
          g_autofree char *letter = g_utf8_substring (rest, 0, 1);
          g_autofree char *word = rd_command_quote (letter);

          /* Translators: keep U, D, L and R as they are. */
          rd_command_misused (error, _ ("letter %u, %s, is not a move; give U, D, L or R"),
                              directions->len + 1, word);
          return NULL;
        }
    }

  return g_steal_pointer (&directions);
}

gboolean
rd_command_move (RdCommand *self, GError **error)
{
  const gboolean piped = g_str_equal (self->args[1], "-");
  g_autoptr (GString) letters = g_string_new (piped ? "" : self->args[1]);
  g_autoptr (GByteArray) directions = NULL;

  if (piped && !read_standard_input (letters, error))
    return FALSE;

  directions = parse_directions (letters, error);

  if (directions == NULL || rd_command_load (self, error) == NULL)
    return FALSE;

  for (guint i = 0; i < directions->len; i++)
    {
      rd_session_move_by_script (self->session, directions->data[i]);
      rd_progress_tick (&rd_status_line_progress, i, directions->len, NULL);
    }

  return rd_command_conclude (self, error);
}

static gboolean
move_cursor (RdCommand *self, guint (*step) (RdGame *, guint), GError **error)
{
  guint64 count = 1;

  if (!rd_command_parse_number (self->args[1], &count, error) ||
      rd_command_load (self, error) == NULL)
    return FALSE;

  step (rd_session_get_game (self->session), (guint) MIN (count, G_MAXUINT));

  return rd_command_conclude (self, error);
}

gboolean
rd_command_undo (RdCommand *self, GError **error)
{
  return move_cursor (self, rd_game_undo, error);
}

gboolean
rd_command_redo (RdCommand *self, GError **error)
{
  return move_cursor (self, rd_game_redo, error);
}

gboolean
rd_command_show (RdCommand *self, GError **error)
{
  guint64 at = 0;
  RdGame *game;
  guint length;

  if (!rd_command_parse_number (self->at, &at, error) || rd_command_load (self, error) == NULL)
    return FALSE;

  game = rd_session_get_game (self->session);
  length = rd_game_get_length (game);

  if (at > length)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   ngettext ("The game has only %u move", "The game has only %u moves", length),
                   length);
      return FALSE;
    }

  /* The session is never saved, so this changes nothing. */
  if (self->at != NULL)
    rd_game_seek (game, (guint) at);

  rd_report_game (self->library, game, self->json);

  return TRUE;
}

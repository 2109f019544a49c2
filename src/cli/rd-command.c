#include "cli/rd-command.h"

#include "cli/rd-report.h"
#include "render/rd-captions.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

static gint64 progress_due;
static gboolean progress_shown;

void
rd_command_show_progress (const char *text)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < progress_due)
    return;

  if (progress_due != 0 && isatty (STDERR_FILENO))
    {
      g_printerr (ERASE_LINE "%s", text);
      progress_shown = TRUE;
    }

  progress_due = now + PROGRESS_INTERVAL;
}

void
rd_command_end_progress (void)
{
  if (progress_shown)
    g_printerr (ERASE_LINE);

  progress_shown = FALSE;
}

static void
progress_cb (double fraction, gpointer user_data)
{
  g_autofree char *percent = rd_caption_percent (fraction);

  rd_command_show_progress (percent);
}

const RdProgress rd_command_progress = { .func = progress_cb };

void
rd_command_clear (RdCommand *self)
{
  g_strfreev (self->args);
  g_free (self->size);
  g_free (self->odds);
  g_free (self->seed);
  g_free (self->at);
  g_free (self->format);
  g_free (self->output);
  g_free (self->moves);
  g_free (self->effort);
  g_clear_object (&self->session);
  g_clear_object (&self->store);
}

gboolean
rd_command_misused (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);

  return FALSE;
}

char *
rd_command_quote (const char *word)
{
  g_autofree char *valid = g_utf8_make_valid (word, -1);

  /* Translators: quotation marks around something that the user typed. */
  return g_strdup_printf (_ ("“%s”"), valid);
}

gboolean
rd_command_parse_number (const char *text, guint64 *number, GError **error)
{
  g_autofree char *word = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, NULL))
    return TRUE;

  word = rd_command_quote (text);

  return rd_command_misused (error, _ ("%s is not a whole number from 0 to 2⁶⁴ − 1"), word);
}

gboolean
rd_command_parse_rules (const RdCommand *self, RdRules *rules, GError **error)
{
  g_autofree char *word = NULL;

  if (self->size != NULL && !rd_rules_parse_size (rules, self->size))
    {
      word = rd_command_quote (self->size);
      return rd_command_misused (error, _ ("%s is not a size; give N or COLSxROWS, from 2 to 8"),
                                 word);
    }

  if (self->odds != NULL && !rd_odds_from_name (self->odds, &rules->odds))
    {
      word = rd_command_quote (self->odds);
      /* Translators: keep "brisk" and "classic" as they are. */
      return rd_command_misused (error, _ ("%s is not a kind of odds; give brisk or classic"),
                                 word);
    }

  return TRUE;
}

static gboolean
parse_id (RdCommand *self, gint64 *id, GError **error)
{
  g_autofree char *word = rd_command_quote (self->args[0]);
  RdReceipt current;

  if (g_ascii_string_to_signed (self->args[0], 10, 0, G_MAXINT64, id, NULL))
    return TRUE;

  if (g_ascii_strcasecmp (self->args[0], "current") != 0)
    /* Translators: keep "current" as it is. */
    return rd_command_misused (error, _ ("%s is not a game; give its number, or “current”"), word);

  if (!rd_store_peek_current (self->store, &current, error))
    return FALSE;

  if (current.id == 0)
    g_set_error_literal (error, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND,
                         _ ("There is no current game; start one with “redouble new”"));

  *id = current.id;

  return current.id != 0;
}

RdGame *
rd_command_load (RdCommand *self, GError **error)
{
  g_autoptr (RdGame) game = NULL;
  gint64 id = 0;

  if (!parse_id (self, &id, error))
    return NULL;

  game = rd_store_load (self->store, id, &rd_command_progress, error);

  if (game == NULL)
    return NULL;

  self->session = rd_session_new (self->store);
  rd_session_visit (self->session, game);

  return rd_session_get_game (self->session);
}

gboolean
rd_command_conclude (RdCommand *self, GError **error)
{
  if (!rd_session_save (self->session, &rd_command_progress, error))
    return FALSE;

  rd_report_game (rd_session_get_game (self->session), self->json);

  return TRUE;
}

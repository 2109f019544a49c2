#include "cli/rd-command.h"

#include "cli/rd-report.h"
#include "cli/rd-status-line.h"

#include <glib/gi18n.h>

#define POLL_MILLIS 200

void
rd_command_clear (RdCommand *self)
{
  g_strfreev (self->args);
  g_free (self->size);
  g_free (self->odds);
  g_free (self->seed);
  g_free (self->code);
  g_free (self->at);
  g_free (self->format);
  g_free (self->output);
  g_free (self->moves);
  g_free (self->effort);
  g_clear_object (&self->result);
  g_clear_object (&self->library);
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
      /* Translators: keep "gentle", "classic" and "brisk" as they are. */
      return rd_command_misused (
          error, _ ("%s is not a kind of odds; give gentle, classic or brisk"), word);
    }

  return TRUE;
}

void
rd_command_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdCommand *self = user_data;

  self->result = g_object_ref (result);
}

static gboolean
show_job_cb (gpointer jobs)
{
  const RdJob *job = rd_jobs_get_shown (jobs);

  if (job != NULL)
    rd_status_line_progress.func (rd_job_get_fraction (job), NULL);

  return G_SOURCE_CONTINUE;
}

GAsyncResult *
rd_command_wait (RdCommand *self)
{
  const guint poll_id = g_timeout_add (POLL_MILLIS, show_job_cb,
                                       rd_library_get_jobs (self->library));

  g_clear_object (&self->result);

  while (self->result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (poll_id);

  return self->result;
}

static gboolean
parse_id (const char *text, gint64 *id, GError **error)
{
  g_autofree char *word = rd_command_quote (text);

  if (g_ascii_strcasecmp (text, "current") == 0)
    *id = RD_CURRENT_GAME;
  else if (!g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, id, NULL))
    /* Translators: keep "current" as it is. */
    return rd_command_misused (error, _ ("%s is not a game; give its number, or “current”"), word);

  return TRUE;
}

RdGame *
rd_command_read_game (RdCommand *self, const char *word, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (RdGame) game = NULL;
  gint64 id = 0;

  if (!parse_id (word, &id, error))
    return NULL;

  rd_library_load_async (self->library, id, NULL, rd_command_done_cb, self);
  game = rd_library_load_finish (self->library, rd_command_wait (self), &cause);

  if (id == RD_CURRENT_GAME && g_error_matches (cause, RD_STORE_ERROR, RD_STORE_ERROR_NOT_FOUND))
    g_set_error_literal (error, cause->domain, cause->code,
                         _ ("There is no current game; start one with “redouble new”"));
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return g_steal_pointer (&game);
}

RdGame *
rd_command_load (RdCommand *self, GError **error)
{
  g_autoptr (RdGame) game = rd_command_read_game (self, self->args[0], error);

  if (game == NULL)
    return NULL;

  rd_session_visit (self->session, game);

  return rd_session_get_game (self->session);
}

gboolean
rd_command_conclude (RdCommand *self, GError **error)
{
  if (!rd_session_save (self->session, &rd_status_line_progress, error))
    return FALSE;

  rd_report_game (self->library, rd_session_get_game (self->session), self->json);

  return TRUE;
}

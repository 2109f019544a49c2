/* list, scores, import, export and check. */

#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "library/transfer/rd-import.h"
#include "library/transfer/rd-output.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

gboolean
rd_command_list (RdCommand *self, GError **error)
{
  guint n_damaged = 0;
  g_autoptr (GArray)
      games = rd_store_list (rd_library_get_store (self->library), &n_damaged, error);

  if (games == NULL)
    return FALSE;

  rd_report_games (self->library, games, self->json);

  if (n_damaged > 0)
    {
      g_printerr (
          ngettext ("%u damaged game is not listed", "%u damaged games are not listed", n_damaged),
          n_damaged);
      g_printerr ("\n");
    }

  return TRUE;
}

static void
explain_imports (guint count)
{
  if (count == 0)
    return;

  g_print ("\n");
  g_print (ngettext ("%u imported game is not ranked: a file cannot show what help it had.",
                     "%u imported games are not ranked: a file cannot show what help they had.",
                     count),
           count);
  g_print ("\n");
}

gboolean
rd_command_scores (RdCommand *self, GError **error)
{
  RdRanking ranking = { .any_odds = self->odds == NULL, .unassisted = self->unassisted };
  g_autoptr (GArray) games = NULL;

  if (!rd_command_parse_rules (self, &ranking.rules, error))
    return FALSE;

  games = rd_store_rank (rd_library_get_store (self->library), &ranking, 0, error);

  if (games == NULL)
    return FALSE;

  rd_report_scores (self->library, games, self->json);

  if (!self->json)
    explain_imports (rd_store_count_imported (rd_library_get_store (self->library), &ranking));

  return TRUE;
}

gboolean
rd_command_import (RdCommand *self, GError **error)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GPtrArray) games = NULL;
  RdImport *import = rd_import_new ();

  for (guint i = 0; self->args[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (self->args[i]);

      if (g_str_equal (self->args[i], "-"))
        rd_import_add_stream (import, input, _ ("standard input"));
      else
        rd_import_add_file (import, file);
    }

  rd_library_import_async (self->library, import, NULL, rd_command_done_cb, self);
  games = rd_library_import_finish (self->library, rd_command_wait (self), error);

  if (games == NULL)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary summary = rd_summary_of_game (games->pdata[i]);

      g_array_append_val (summaries, summary);
    }

  rd_report_games (self->library, summaries, self->json);

  return TRUE;
}

/* @file may be NULL. */
static const RdExportFormat *
choose_format (const char *name, GFile *file, GError **error)
{
  const RdExportFormat *format = NULL;

  if (name == NULL)
    {
      format = file != NULL ? rd_export_format_from_file (file) : NULL;
      return format != NULL ? format : &rd_export_formats[0];
    }

  format = rd_export_format_from_name (name);

  if (format == NULL)
    {
      g_autofree char *word = rd_command_quote (name);
      g_autofree char *names = rd_export_join_names (C_ ("list separator", ", "));

      /* Translators: what the user typed, then a list of names. */
      rd_command_misused (error, _ ("%s is not a format; give one of %s"), word, names);
    }

  return format;
}

/* Writes to standard output if @file is NULL. */
static gboolean
write_output (RdCommand *self, GFile *file, GBytes *bytes, GError **error)
{
  rd_status_line_clear ();

  if (file != NULL)
    {
      rd_library_write_async (self->library, file, bytes, rd_command_done_cb, self);
      return rd_library_write_finish (self->library, rd_command_wait (self), error);
    }

  /* Write errors are caught at exit. */
  (void) fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);

  return TRUE;
}

gboolean
rd_command_export (RdCommand *self, GError **error)
{
  const gboolean piped = self->output == NULL || g_str_equal (self->output, "-");
  g_autoptr (GFile) file = piped ? NULL : g_file_new_for_commandline_arg (self->output);
  const RdExportFormat *format = choose_format (self->format, file, error);
  g_autoptr (GBytes) bytes = NULL;
  RdGame *game;

  if (format == NULL)
    return FALSE;

  if (format->draw_position != NULL && piped && isatty (STDOUT_FILENO))
    return rd_command_misused (error, "%s",
                               _ ("A terminal cannot show a picture; give --output FILE"));

  game = rd_command_load (self, error);

  if (game == NULL)
    return FALSE;

  rd_library_encode_async (self->library, game, rd_game_get_cursor (game), format, RD_THEME_LIGHT,
                           rd_command_done_cb, self);
  bytes = rd_library_encode_finish (self->library, rd_command_wait (self), error);

  return bytes != NULL && write_output (self, file, bytes, error);
}

static void
print_check_json (guint n_games, char *const *problems)
{
  JsonObject *object = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; problems[i] != NULL; i++)
    json_array_add_string_element (array, problems[i]);

  json_object_set_int_member (object, "games", n_games);
  json_object_set_array_member (object, "problems", array);
  rd_report_object (object);
}

gboolean
rd_command_check (RdCommand *self, GError **error)
{
  guint n_games = 0;
  g_auto (GStrv) problems = NULL;
  guint n_problems;

  /* JSON is never translated. */
  if (self->json)
    (void) setlocale (LC_MESSAGES, "C");

  problems = rd_store_check (rd_library_get_store (self->library), &n_games,
                             &rd_status_line_progress);
  n_problems = g_strv_length (problems);
  rd_status_line_clear ();

  if (self->json)
    print_check_json (n_games, problems);
  else if (n_problems == 0)
    {
      g_print (ngettext ("Checked %u game and found no problems",
                         "Checked %u games and found no problems", n_games),
               n_games);
      g_print ("\n");
    }
  else if (n_problems > 1)
    for (guint i = 0; i < n_problems; i++)
      g_print ("%s\n", problems[i]);

  if (n_problems == 1)
    g_set_error_literal (error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT, problems[0]);
  else if (n_problems > 1)
    g_set_error (error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT,
                 ngettext ("%s (and %u more problem)", "%s (and %u more problems)", n_problems - 1),
                 problems[0], n_problems - 1);

  return n_problems == 0;
}

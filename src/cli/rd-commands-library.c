/* list, scores, import, export and check. */

#include "cli/rd-command.h"
#include "cli/rd-report.h"
#include "files/rd-export.h"
#include "files/rd-files.h"
#include "formats/rd-formats.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

gboolean
rd_command_list (RdCommand *self, GError **error)
{
  guint n_damaged = 0;
  g_autoptr (GArray) games = rd_store_list (self->store, &n_damaged, error);

  if (games == NULL)
    return FALSE;

  rd_report_games (games, self->json);

  if (n_damaged > 0)
    {
      g_printerr (
          ngettext ("%u damaged game is not listed", "%u damaged games are not listed", n_damaged),
          n_damaged);
      g_printerr ("\n");
    }

  return TRUE;
}

gboolean
rd_command_scores (RdCommand *self, GError **error)
{
  RdRanking ranking = { .any_odds = self->odds == NULL, .unassisted = self->unassisted };
  g_autoptr (GArray) games = NULL;

  if (!rd_command_parse_rules (self, &ranking.rules, error))
    return FALSE;

  games = rd_store_rank (self->store, &ranking, 0, error);

  if (games == NULL)
    return FALSE;

  rd_report_scores (games, self->json);

  return TRUE;
}

static RdGame *
read_game (const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (name);
  g_autoptr (GInputStream) input = NULL;
  RdGame *game;

  if (!g_str_equal (name, "-"))
    return rd_files_read (file, &rd_command_progress, error);

  input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  game = rd_formats_read_stream (input, &rd_command_progress, error);

  if (game == NULL)
    g_prefix_error (error, "%s: ", _ ("standard input"));

  return game;
}

gboolean
rd_command_import (RdCommand *self, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));

  for (guint i = 0; self->args[i] != NULL; i++)
    {
      RdGame *game = read_game (self->args[i], error);

      if (game == NULL)
        return FALSE;

      g_ptr_array_add (games, game);
    }

  if (!rd_store_import (self->store, games, &rd_command_progress, error))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary summary = rd_summary_of_game (games->pdata[i]);

      g_array_append_val (summaries, summary);
    }

  rd_report_games (summaries, self->json);

  return TRUE;
}

gboolean
rd_command_export (RdCommand *self, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const RdExportFormat *format = rd_export_formats;

  if (self->output != NULL && !g_str_equal (self->output, "-"))
    {
      file = g_file_new_for_commandline_arg (self->output);

      if (rd_export_format_from_file (file) != NULL)
        format = rd_export_format_from_file (file);
    }

  if (self->format != NULL)
    format = rd_export_format_from_name (self->format);

  if (format == NULL)
    {
      g_autofree char *word = rd_command_quote (self->format);

      /* Translators: keep "redouble", "verse" and "png" as they are. */
      return rd_command_misused (error, _ ("%s is not a format; give redouble, verse or png"),
                                 word);
    }

  if (format->draw_position != NULL && file == NULL && isatty (STDOUT_FILENO))
    return rd_command_misused (error, "%s",
                               _ ("A terminal cannot show a picture; give --output FILE"));

  if (rd_command_load (self, error) == NULL)
    return FALSE;

  if (format->draw_position != NULL)
    bytes = format->draw_position (rd_session_get_game (self->session), RD_THEME_LIGHT, error);
  else
    bytes = format->write_moves (rd_session_get_game (self->session), &rd_command_progress, error);

  rd_command_end_progress ();

  if (bytes == NULL)
    return FALSE;

  if (file != NULL)
    return rd_files_write (file, bytes, NULL, error);

  /* Write errors are caught at exit. */
  (void) fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);

  return TRUE;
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

  problems = rd_store_check (self->store, &n_games, &rd_command_progress);
  n_problems = g_strv_length (problems);
  rd_command_end_progress ();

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

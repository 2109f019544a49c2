#include "config.h"

#include "cli/rd-cli.h"

#include "cli/rd-commands.h"
#include "cli/rd-status-line.h"
#include "files/rd-export.h"
#include "files/rd-files.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

typedef enum
{
  TAKES_JSON = 1 << 0,
  TAKES_RULES = 1 << 1,
  TAKES_SEED = 1 << 2,
  TAKES_AT = 1 << 3,
  TAKES_UNASSISTED = 1 << 4,
  TAKES_OUTPUT = 1 << 5,
  TAKES_EFFORT = 1 << 6,
} Takes;

typedef struct
{
  const char *name;
  const char *synopsis;
  guint min_args;
  guint max_args;
  Takes takes;
  gboolean (*run) (RdCommand *command, GError **error);
  const char *summary;
} Subcommand;

static const Subcommand subcommands[] = {
  { "new", "", 0, 1, TAKES_JSON | TAKES_RULES | TAKES_SEED, rd_command_new,
    N_ ("Start a game and make it current") },
  { "race", "ID", 1, 1, TAKES_JSON, rd_command_race, N_ ("Start a race against a game") },
  { "move", "ID LETTERS", 2, 2, TAKES_JSON, rd_command_move,
    N_ ("Play U, D, L and R; “-” reads standard input") },
  { "undo", "ID [N]", 1, 2, TAKES_JSON, rd_command_undo, N_ ("Take back moves") },
  { "redo", "ID [N]", 1, 2, TAKES_JSON, rd_command_redo, N_ ("Make undone moves again") },
  { "show", "ID", 1, 1, TAKES_JSON | TAKES_AT, rd_command_show, N_ ("Show a position") },
  { "list", "", 0, 0, TAKES_JSON, rd_command_list, N_ ("List the games, newest first") },
  { "scores", "", 0, 0, TAKES_JSON | TAKES_RULES | TAKES_UNASSISTED, rd_command_scores,
    N_ ("List the high scores") },
  { "stats", "", 0, 0, TAKES_JSON | TAKES_RULES, rd_command_stats,
    N_ ("Sum up the finished, ranked games") },
  { "import", "FILE…", 1, G_MAXUINT, TAKES_JSON, rd_command_import,
    N_ ("Add games from files; “-” reads standard input") },
  { "export", "ID", 1, 1, TAKES_OUTPUT, rd_command_export,
    N_ ("Write a game as a replay or a picture") },
  { "backup", "FILE", 1, 1, 0, rd_command_backup, N_ ("Write the whole library as one file") },
  { "restore", "FILE", 1, 1, TAKES_JSON, rd_command_restore,
    N_ ("Merge a backup, or another games.db, into the library") },
  { "check", "", 0, 0, TAKES_JSON, rd_command_check,
    N_ ("Check the database and replay every game") },
  { "hint", "ID", 1, 1, TAKES_JSON, rd_command_hint,
    N_ ("Name the best move, and rate the others") },
  { "autoplay", "ID", 1, 1, TAKES_JSON | TAKES_EFFORT, rd_command_autoplay,
    N_ ("Let the coach play") },
  { "review", "ID", 1, 1, TAKES_JSON, rd_command_review, N_ ("Find the moves that cost most") },
  { "habits", "[ID…]", 0, G_MAXUINT, TAKES_JSON, rd_command_habits,
    N_ ("Name what goes wrong most in recent games") },
  { "practice", "[ID…]", 0, G_MAXUINT, TAKES_JSON, rd_command_practice,
    N_ ("Turn mistakes into exercises") },
  { "lessons", "", 0, 0, TAKES_JSON, rd_command_lessons, N_ ("List the lessons") },
  { "solve", "", 0, 0, TAKES_JSON | TAKES_RULES, rd_command_solve,
    N_ ("Prepare perfect play on a board of up to nine cells") },
};

static void
print_help (void)
{
  g_print ("%s\n  redouble [FILE…]\n  redouble COMMAND [OPTION…]\n\n%s\n\n%s\n", _ ("Usage:"),
           _ ("Without a command, Redouble opens its window."), _ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    {
      const Subcommand *sub = &subcommands[i];
      const int width = (int) strlen (sub->name) + (int) g_utf8_strlen (sub->synopsis, -1);

      g_print ("  %s %s%*s%s\n", sub->name, sub->synopsis, 17 - width, "", _ (sub->summary));
    }

  /* Translators: keep "ID", "current" and the options as they are. */
  g_print ("\n%s\n", _ ("ID is a game’s number, or “current”. After a command, --help lists its "
                        "options.\nOn its own, --version prints the version."));
}

/* Options keep the pointer. */
static const char *
intern_format_names (void)
{
  g_autofree char *names = rd_export_join_names ("|");

  return g_intern_string (names);
}

static void
add_options (GOptionContext *context, RdCommand *command, Takes takes)
{
  const char *formats = intern_format_names ();
  const struct
  {
    const char *name;
    Takes when;
    GOptionArg arg;
    gpointer target;
    const char *value;
    const char *description;
  } options[] = {
    { "size", TAKES_RULES, G_OPTION_ARG_STRING, &command->size, "N|COLSxROWS",
      N_ ("Size of the board, from 2 to 8") },
    { "odds", TAKES_RULES, G_OPTION_ARG_STRING, &command->odds, "gentle|classic|brisk",
      N_ ("How often a new tile is a 4: never, 1 time in 10, or 4 in 9") },
    { "seed", TAKES_SEED, G_OPTION_ARG_STRING, &command->seed, "N",
      N_ ("Fix the new tiles; the game is not ranked") },
    { "code", TAKES_SEED, G_OPTION_ARG_STRING, &command->code, "CODE",
      N_ ("Start the deal that a friend has shared") },
    { "daily", TAKES_SEED, G_OPTION_ARG_NONE, &command->daily, NULL,
      N_ ("Start today’s game, or that of the date that follows, as YYYY-MM-DD") },
    { "at", TAKES_AT, G_OPTION_ARG_STRING, &command->at, "N",
      N_ ("Show the position after N moves") },
    { "unassisted", TAKES_UNASSISTED, G_OPTION_ARG_NONE, &command->unassisted, NULL,
      N_ ("Only scores from before any undo, hint or branch") },
    { "format", TAKES_OUTPUT, G_OPTION_ARG_STRING, &command->format, formats,
      N_ ("What to write") },
    { "output", TAKES_OUTPUT, G_OPTION_ARG_FILENAME, &command->output, "FILE",
      N_ ("Write to FILE instead of standard output") },
    { "moves", TAKES_EFFORT, G_OPTION_ARG_STRING, &command->moves, "N", N_ ("Stop after N moves") },
    { "effort", TAKES_EFFORT, G_OPTION_ARG_STRING, &command->effort, "quick|normal",
      N_ ("How hard the coach thinks") },
    { "json", TAKES_JSON, G_OPTION_ARG_NONE, &command->json, NULL,
      N_ ("Print JSON, for programs") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      const GOptionEntry entries[] = {
        { options[i].name, 0, 0, options[i].arg, options[i].target, options[i].description,
          options[i].value },
        G_OPTION_ENTRY_NULL,
      };

      if (takes & options[i].when)
        g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
    }
}

static gboolean
run_subcommand (const Subcommand *sub, char **argv, GError **error)
{
  g_autofree char *name = g_strconcat ("redouble ", sub->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (sub->synopsis);
  g_auto (GStrv) words = g_strdupv (argv);
  g_auto (RdCommand) command = { 0 };
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &command.args, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  guint n_args;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (sub->summary));
  g_option_context_add_main_entries (context, rest, NULL);
  add_options (context, &command, sub->takes);

  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  n_args = command.args != NULL ? g_strv_length (command.args) : 0;

  if (n_args < sub->min_args || n_args > sub->max_args)
    return rd_command_misused (error, "%s %s %s", _ ("Usage:"), name, sub->synopsis);

  command.library = rd_library_new (NULL, RD_STORE_BACKGROUND);
  command.session = rd_library_get_session (command.library);

  if (sub->run (&command, error))
    return TRUE;

  if (rd_store_error_needs_repair (*error) &&
      !rd_store_ensure_undamaged (rd_library_get_store (command.library), NULL))
    {
      g_autoptr (GError) cause = g_steal_pointer (error);

      /* Translators: %s says that the games file is damaged. */
      g_set_error (error, cause->domain, cause->code, _ ("%s; open Redouble’s window to repair it"),
                   cause->message);
    }

  return FALSE;
}

/* A mistake is reported here, rather than in a window that nobody asked for. */
static gboolean
check_window_arguments (char **argv, GError **error)
{
  for (guint i = 1; argv[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[i]);
      g_autofree char *word = rd_command_quote (argv[i]);

      if (g_str_has_prefix (argv[i], "--gapplication-") || g_str_equal (argv[i], "--"))
        continue;

      if ((argv[i][0] == '-' || strpbrk (argv[i], "./") == NULL) &&
          !g_file_query_exists (file, NULL))
        return rd_command_misused (
            error, _ ("%s is not a command or a file; see “redouble --help”"), word);

      if (!rd_files_look_for (file, error))
        return FALSE;
    }

  return TRUE;
}

static const Subcommand *
find_subcommand (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_str_equal (name, subcommands[i].name))
      return &subcommands[i];

  return NULL;
}

gboolean
rd_cli_run (char **argv, RdExit *status)
{
  g_autoptr (GError) error = NULL;
  const Subcommand *sub;

  if (argv[0] == NULL || argv[1] == NULL)
    return FALSE;

  sub = find_subcommand (argv[1]);

  if (sub != NULL)
    {
      g_setenv ("GIO_USE_VFS", "local", FALSE); /* GVfs would go looking for a bus */
      run_subcommand (sub, argv + 1, &error);
    }
  else if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[1]))
    print_help ();
  else if (g_str_equal (argv[1], "--version"))
    g_print ("redouble %s\n", RD_VERSION);
  else if (check_window_arguments (argv, &error))
    return FALSE;

  if (error == NULL && (fflush (stdout) != 0 || ferror (stdout)))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("The command was carried out, but its output could not be written"));

  *status = RD_EXIT_DONE;
  rd_status_line_clear ();

  if (error != NULL)
    {
      g_printerr ("redouble: %s\n", g_strdelimit (error->message, "\n\r", ' '));
      *status = error->domain == G_OPTION_ERROR ? RD_EXIT_USAGE : RD_EXIT_FAILED;
    }

  return TRUE;
}

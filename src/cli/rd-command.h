/* One run of a subcommand: its arguments as typed, and the steps that subcommands share.
 * An error in the G_OPTION_ERROR domain is wrong usage; any other is a failure. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

typedef struct
{
  GStrv args;
  gboolean json;
  gboolean unassisted;
  char *size;
  char *odds;
  char *seed;
  char *code;
  gboolean daily;
  char *at;
  char *format;
  char *output;
  char *moves;
  char *effort;

  RdLibrary *library;
  RdSession *session;   /* the library's */
  GAsyncResult *result; /* of the last rd_command_wait() */
} RdCommand;

void rd_command_clear (RdCommand *self);

/* Sets a usage error, and returns FALSE. */
gboolean rd_command_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* An argument in quotes, fit to stand in a message. The caller frees it. */
char *rd_command_quote (const char *word);

/* These leave their result alone where the text is NULL: the option was not given. */
gboolean rd_command_parse_number (const char *text, guint64 *number, GError **error);
gboolean rd_command_parse_rules (const RdCommand *self, RdRules *rules, GError **error);

/* Give this callback, and the command as its data, to one of the library's _async() functions.
 * Waiting then shows the progress, and returns the result, which belongs to the command. */
void rd_command_done_cb (GObject *source, GAsyncResult *result, gpointer user_data);
GAsyncResult *rd_command_wait (RdCommand *self);

/* The game that @word names. The caller owns it. */
RdGame *rd_command_read_game (RdCommand *self, const char *word, GError **error);

/* Visits the game that the first argument names. The session owns it. */
RdGame *rd_command_load (RdCommand *self, GError **error);

/* Saves the session, then prints its game. */
gboolean rd_command_conclude (RdCommand *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdCommand, rd_command_clear)

G_END_DECLS

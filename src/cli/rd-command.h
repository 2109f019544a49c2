/* One run of a subcommand: its arguments as typed, and the steps that subcommands share.
 * An error in the G_OPTION_ERROR domain is wrong usage; any other is a failure. */

#pragma once

#include "store/rd-session.h"

G_BEGIN_DECLS

typedef struct
{
  GStrv args;
  gboolean json;
  gboolean unassisted;
  char *size;
  char *odds;
  char *seed;
  char *at;
  char *format;
  char *output;
  char *moves;
  char *effort;

  RdStore *store;
  RdSession *session; /* after rd_command_load() */
} RdCommand;

/* Shows a percentage on standard error, if that is a terminal and the work lasts. */
extern const RdProgress rd_command_progress;

void rd_command_show_progress (const char *text);
void rd_command_end_progress (void);

void rd_command_clear (RdCommand *self);

/* Sets a usage error, and returns FALSE. */
gboolean rd_command_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* An argument in quotes, fit to stand in a message. The caller frees it. */
char *rd_command_quote (const char *word);

/* These leave their result alone where the text is NULL: the option was not given. */
gboolean rd_command_parse_number (const char *text, guint64 *number, GError **error);
gboolean rd_command_parse_rules (const RdCommand *self, RdRules *rules, GError **error);

/* Visits the game that the first argument names. The session owns it. */
RdGame *rd_command_load (RdCommand *self, GError **error);

/* Saves the session, then prints its game. */
gboolean rd_command_conclude (RdCommand *self, GError **error);

gboolean rd_command_new (RdCommand *self, GError **error);
gboolean rd_command_move (RdCommand *self, GError **error);
gboolean rd_command_undo (RdCommand *self, GError **error);
gboolean rd_command_redo (RdCommand *self, GError **error);
gboolean rd_command_show (RdCommand *self, GError **error);

gboolean rd_command_list (RdCommand *self, GError **error);
gboolean rd_command_scores (RdCommand *self, GError **error);
gboolean rd_command_import (RdCommand *self, GError **error);
gboolean rd_command_export (RdCommand *self, GError **error);
gboolean rd_command_check (RdCommand *self, GError **error);

gboolean rd_command_hint (RdCommand *self, GError **error);
gboolean rd_command_autoplay (RdCommand *self, GError **error);
gboolean rd_command_review (RdCommand *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdCommand, rd_command_clear)

G_END_DECLS

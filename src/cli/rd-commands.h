/* The subcommands. Each prints its result, or sets @error. */

#pragma once

#include "cli/rd-command.h"

G_BEGIN_DECLS

gboolean rd_command_new (RdCommand *self, GError **error);
gboolean rd_command_race (RdCommand *self, GError **error);

gboolean rd_command_move (RdCommand *self, GError **error);
gboolean rd_command_undo (RdCommand *self, GError **error);
gboolean rd_command_redo (RdCommand *self, GError **error);
gboolean rd_command_show (RdCommand *self, GError **error);

gboolean rd_command_list (RdCommand *self, GError **error);
gboolean rd_command_scores (RdCommand *self, GError **error);
gboolean rd_command_import (RdCommand *self, GError **error);
gboolean rd_command_export (RdCommand *self, GError **error);
gboolean rd_command_check (RdCommand *self, GError **error);

gboolean rd_command_stats (RdCommand *self, GError **error);

gboolean rd_command_backup (RdCommand *self, GError **error);
gboolean rd_command_restore (RdCommand *self, GError **error);

gboolean rd_command_hint (RdCommand *self, GError **error);
gboolean rd_command_autoplay (RdCommand *self, GError **error);
gboolean rd_command_review (RdCommand *self, GError **error);
gboolean rd_command_solve (RdCommand *self, GError **error);

gboolean rd_command_habits (RdCommand *self, GError **error);
gboolean rd_command_practice (RdCommand *self, GError **error);
gboolean rd_command_lessons (RdCommand *self, GError **error);

G_END_DECLS

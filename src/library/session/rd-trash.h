/* Deleted games. They are only hidden until the trash is emptied, which it does by itself a minute
 * after the last deletion, by a clock that cannot jump.
 *
 * Read-only properties: "n-games"; and "latest", while the player has done nothing to the game in
 * play since deleting, so that Undo means this. */

#pragma once

#include "library/session/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_TRASH (rd_trash_get_type ())
G_DECLARE_FINAL_TYPE (RdTrash, rd_trash, RD, TRASH, GObject)

RdTrash *rd_trash_new (RdSession *session, RdJobs *jobs);
guint rd_trash_get_n_games (RdTrash *self);
gboolean rd_trash_get_latest (RdTrash *self);

/* If the game is in play, a new one takes its place. */
gboolean rd_trash_delete (RdTrash *self, gint64 id, GError **error);

/* Hands every game back to the session, which keeps it until it is saved. One that was in play is
 * so again, unless its stand-in has been played. This fails only for a game that cannot be read,
 * while the store cannot be written. */
gboolean rd_trash_restore (RdTrash *self, GError **error);

/* Removes the games for good, in the background, with any that a crash has left. */
void rd_trash_empty (RdTrash *self);

G_END_DECLS

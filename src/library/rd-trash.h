/* Deleted games. They are only hidden until the trash is emptied, which it does by itself a minute
 * after the last deletion, by a clock that cannot jump.
 *
 * Properties: "session" and "jobs", set at construction; and, read-only, "n-games"; "latest", while
 * the player has done nothing to the game in play since deleting, so that Undo means this; and
 * "fault", the GError that keeps games from coming back, or NULL.
 *
 * Signal: "changed" (), when games were hidden or brought back. */

#pragma once

#include "library/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_TRASH (rd_trash_get_type ())
G_DECLARE_FINAL_TYPE (RdTrash, rd_trash, RD, TRASH, GObject)

RdTrash *rd_trash_new (RdSession *session, RdJobQueue *jobs);
guint rd_trash_get_n_games (RdTrash *self);
gboolean rd_trash_get_latest (RdTrash *self);
const GError *rd_trash_get_fault (RdTrash *self);

/* If the game is in play, a new one takes its place. */
gboolean rd_trash_delete (RdTrash *self, gint64 id, GError **error);

/* Brings back every game. One that was in play is so again, unless its stand-in has been played.
 * If that cannot be done now, it returns FALSE and keeps trying, and emptying the trash spares
 * those games. A lock soon passes, so it sets no @error. */
gboolean rd_trash_restore (RdTrash *self, GError **error);

/* Whether any games were asked back and have not come yet. Retrying tries now. */
gboolean rd_trash_is_restoring (RdTrash *self);
void rd_trash_retry (RdTrash *self);

/* Those that have moves, as the same RdGames each time, in an array that the caller owns. */
GPtrArray *rd_trash_list_wanted (RdTrash *self);

/* Removes the games for good, in the background. */
void rd_trash_empty (RdTrash *self);

/* Lets go of the games without touching the file, which is no longer the one that holds them. */
void rd_trash_forget (RdTrash *self);

G_END_DECLS

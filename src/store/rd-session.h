/* Joins the game being played to the store, for the window and the command line alike. It decides
 * when play branches, and keeps every changed game until the store has it.
 *
 * Property: "game", read-only, NULL at first.
 *
 * Signals:
 *   "changed" ()    there is something new to save
 *   "branched" ()   play went on in a branch, to keep another line whole
 *
 * Returned pointers belong to the session. */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

#define RD_TYPE_SESSION (rd_session_get_type ())
G_DECLARE_FINAL_TYPE (RdSession, rd_session, RD, SESSION, GObject)

RdSession *rd_session_new (RdStore *store);
RdStore *rd_session_get_store (RdSession *self);
RdGame *rd_session_get_game (RdSession *self);

/* Plays @game from now on, and makes it the current game. */
void rd_session_start (RdSession *self, RdGame *game);

/* The same, but nothing is written until @game changes. */
void rd_session_resume (RdSession *self, RdGame *game);

/* Plays a stored game without making it current. If it is, its branch will be. */
void rd_session_visit (RdSession *self, RdGame *game);

/* Whether starting another game would discard this one: it is blank, or a branch that was started
 * here and never touched. */
gboolean rd_session_is_disposable (RdSession *self);

/* Returns FALSE if nothing slides. */
gboolean rd_session_move (RdSession *self, RdDirection direction, guint32 millis);

/* Counts a hint against any game, played or not. */
void rd_session_count_hint (RdSession *self, RdGame *game);

/* The game with this @id, if it is in play or has unsaved changes: the store's copy may be stale.
 */
RdGame *rd_session_find (RdSession *self, gint64 id);

/* Forgets the unsaved changes of a game that has been deleted. */
void rd_session_forget (RdSession *self, RdGame *game);

/* The RdGames with unsaved changes, oldest first. */
GPtrArray *rd_session_get_unsaved (RdSession *self);

/* The oldest of them that has moves which the store lacks, or NULL. */
RdGame *rd_session_find_unsaved_moves (RdSession *self);

/* Saves what is unsaved, all or nothing. Not to be called while a save runs in the background. */
gboolean rd_session_save (RdSession *self, const RdProgress *progress, GError **error);

/* The same on another thread, for very long games. Play may go on meanwhile. */
void rd_session_save_async (RdSession *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean rd_session_save_finish (RdSession *self, GAsyncResult *result, GError **error);

G_END_DECLS

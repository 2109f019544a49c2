/* Keeps a session and its store in step while a main loop runs. It commits each change as it
 * happens, and retries after a fault. It turns to the store's current game when another program has
 * changed that. When play pauses, it syncs the file and makes the daily backup, in the background.
 *
 * Property: "fault", read-only, the GError that keeps changes unsaved, or NULL.
 *
 * Signals:
 *   "saved" ()
 *   "resume-failed" (GError *)   once for each current game that cannot be opened */

#pragma once

#include "library/session/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_SAVER (rd_saver_get_type ())
G_DECLARE_FINAL_TYPE (RdSaver, rd_saver, RD, SAVER, GObject)

RdSaver *rd_saver_new (RdSession *session, RdJobs *jobs);

/* The error belongs to the saver. */
const GError *rd_saver_get_fault (RdSaver *self);

/* Whether the store has everything. */
gboolean rd_saver_is_settled (RdSaver *self);

/* Tries to save now and, if all is saved, turns to the current game. Whatever happens, the session
 * then has a game: at once, or for a very long one, after it has loaded in the background. */
void rd_saver_catch_up (RdSaver *self);

/* Call after any other write to the store, which is then synced too. */
void rd_saver_note_write (RdSaver *self);

/* Syncs now, if anything has been written, and moves the log into the games file too. */
void rd_saver_checkpoint (RdSaver *self);

/* Starts no more work in the background, until the next write. */
void rd_saver_stop (RdSaver *self);

/* Tries to save now, and waits out a job or a passing lock. The result is the RdGames whose moves
 * would be lost, oldest first, in an array that the caller owns. */
void rd_saver_flush_async (RdSaver *self, GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *rd_saver_flush_finish (RdSaver *self, GAsyncResult *result);

/* For the end of the process: saves, and blocks for up to ten seconds on a lock. Returns FALSE if a
 * save in the background must end first. */
gboolean rd_saver_save_last (RdSaver *self);

G_END_DECLS

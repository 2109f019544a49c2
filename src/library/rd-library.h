/* The one owner of the player's games, for the window and the command line alike. It needs no
 * display. Importing, exporting and backups are in headers of their own.
 *
 * Signal: "changed" (), when the stored games have changed.
 *
 * Getters return what belongs to the library, and _finish() functions what the caller owns. Every
 * @cancellable may be NULL. */

#pragma once

#include "library/coaching/rd-autoplay.h"
#include "library/coaching/rd-hints.h"
#include "library/lists/rd-best-score.h"
#include "library/racing/rd-race.h"
#include "library/session/rd-saver.h"
#include "library/session/rd-trash.h"

G_BEGIN_DECLS

#define RD_TYPE_LIBRARY (rd_library_get_type ())
G_DECLARE_FINAL_TYPE (RdLibrary, rd_library, RD, LIBRARY, GObject)

/* Touches nothing yet. A NULL @path is the user's own games file. In the foreground, a library
 * saves by itself. In the background it is a script's, which saves its session when it is done. */
RdLibrary *rd_library_new (const char *path, RdStoreRole role);

RdStore *rd_library_get_store (RdLibrary *self);
RdSession *rd_library_get_session (RdLibrary *self);
RdJobs *rd_library_get_jobs (RdLibrary *self);

/* What keeps games unsaved, or NULL. */
const GError *rd_library_get_fault (RdLibrary *self);

/* Gives the game in memory if there is one, which may be ahead of the stored one. @id may be
 * RD_CURRENT_GAME. */
void rd_library_load_async (RdLibrary *self,
                            gint64 id,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
RdGame *rd_library_load_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* The rest is for a library in the foreground. */

RdSaver *rd_library_get_saver (RdLibrary *self);
RdTrash *rd_library_get_trash (RdLibrary *self);
RdBestScore *rd_library_get_best_score (RdLibrary *self);
RdHints *rd_library_get_hints (RdLibrary *self);
RdAutoplay *rd_library_get_autoplay (RdLibrary *self);
RdRace *rd_library_get_race (RdLibrary *self);

/* Loads the session's previous game, which must exist. Finish with rd_library_load_finish(). */
void rd_library_load_previous_async (RdLibrary *self,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Saves what is unsaved, and takes in what other programs have changed. The first call resumes the
 * current game. */
void rd_library_catch_up (RdLibrary *self);

/* Whether the fault is one that only a repair cures. */
gboolean rd_library_needs_repair (RdLibrary *self);

gboolean rd_library_set_starred (RdLibrary *self, gint64 id, gboolean starred, GError **error);

/* Keeps one line of up to RD_MAX_NAME_LENGTH characters. An empty @name takes the name away. */
gboolean rd_library_set_name (RdLibrary *self, gint64 id, const char *name, GError **error);

/* For when the player turns to other things: pauses a race, and brings the games file itself up to
 * date, in the background, so that a copy of it is whole without its log. */
void rd_library_rest (RdLibrary *self);

/* Ends what the player had going. The process should last until the jobs are no longer busy. */
void rd_library_close (RdLibrary *self);

G_END_DECLS

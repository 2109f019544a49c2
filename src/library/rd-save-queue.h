/* The games that have changed since the store last had them, and the saving of them, on this thread
 * or another. Part of a session. Getters and _find() return what belongs to the queue. */

#pragma once

#include "library/rd-job-queue.h"

G_BEGIN_DECLS

typedef struct _RdSaveQueue RdSaveQueue;

RdSaveQueue *rd_save_queue_new (void);
void rd_save_queue_free (RdSaveQueue *self);

/* A game that is waiting already keeps its place. */
void rd_save_queue_add (RdSaveQueue *self, RdGame *game);
void rd_save_queue_remove (RdSaveQueue *self, RdGame *game);

/* The RdGames that wait for a save, oldest first. */
GPtrArray *rd_save_queue_get_waiting (RdSaveQueue *self);

/* Whether another thread is saving a copy of @game. */
gboolean rd_save_queue_is_saving (RdSaveQueue *self, RdGame *game);

/* The game with this @id, if it is waiting or being saved. */
RdGame *rd_save_queue_find (RdSaveQueue *self, gint64 id);

/* Copies of the games that are waiting or being saved, in an array that the caller owns. */
GPtrArray *rd_save_queue_copy_games (RdSaveQueue *self);

/* Saves the waiting games, all or nothing. Not to be called while a save runs in the background. */
gboolean rd_save_queue_save (RdSaveQueue *self,
                             RdStore *store,
                             const RdCurrent *current,
                             const RdProgress *progress,
                             GError **error);

/* The same in the background, as the work of @task. Once it has returned, finishing gives the games
 * their receipts, or after a failure lets them wait again. */
void
rd_save_queue_start (RdSaveQueue *self, RdJobQueue *jobs, const RdCurrent *current, GTask *task);
gboolean rd_save_queue_finish (RdSaveQueue *self, GTask *task, GError **error);

G_END_DECLS

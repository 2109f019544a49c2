/* Keeps a session saved while a main loop runs: it commits each change as it happens, and retries
 * after a fault.
 *
 * Properties: "session" and "jobs", set at construction; and "fault", read-only, the GError that
 * keeps changes unsaved, or NULL.
 *
 * Signal: "saved" (). */

#pragma once

#include "library/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_AUTOSAVE (rd_autosave_get_type ())
G_DECLARE_FINAL_TYPE (RdAutosave, rd_autosave, RD, AUTOSAVE, GObject)

RdAutosave *rd_autosave_new (RdSession *session, RdJobQueue *jobs);

/* The error belongs to the autosave. */
const GError *rd_autosave_get_fault (RdAutosave *self);

/* Shows a fault that was met while reading, until the next save succeeds. NULL clears it. */
void rd_autosave_report (RdAutosave *self, const GError *fault);

/* Whether the store has everything. */
gboolean rd_autosave_is_settled (RdAutosave *self);

/* Tries to save now. */
void rd_autosave_retry (RdAutosave *self);

/* The same, and waits out a save in the background or a passing lock. The result is the RdGames
 * with moves that could not be saved, oldest first, in an array that the caller owns. */
void rd_autosave_flush_async (RdAutosave *self, GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *rd_autosave_flush_finish (RdAutosave *self, GAsyncResult *result);

G_END_DECLS

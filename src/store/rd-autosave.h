/* Keeps a session saved while a main loop runs: it commits each change as it happens, retries
 * after a fault, and checkpoints when play pauses.
 *
 * Read-only properties: "fault", the GError that keeps changes unsaved, or NULL; and "busy", while
 * a very long game is written in the background. */

#pragma once

#include "store/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_AUTOSAVE (rd_autosave_get_type ())
G_DECLARE_FINAL_TYPE (RdAutosave, rd_autosave, RD, AUTOSAVE, GObject)

RdAutosave *rd_autosave_new (RdSession *session);

/* The error belongs to the autosave. */
const GError *rd_autosave_get_fault (RdAutosave *self);

/* Shows a fault that was met while reading, until the next save succeeds. */
void rd_autosave_report (RdAutosave *self, const GError *fault);

/* Whether the store has everything. */
gboolean rd_autosave_is_settled (RdAutosave *self);

/* Tries to save now. */
void rd_autosave_retry (RdAutosave *self);

/* The same, and waits for a save in the background. Returns whether the store has everything. */
gboolean rd_autosave_flush (RdAutosave *self);

G_END_DECLS

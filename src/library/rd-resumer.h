/* Keeps a session on the store's current game: at launch, and after another program has changed it.
 *
 * Properties: "session", "autosave" and "jobs", set at construction.
 *
 * Signal: "failed" (GError *), once for each current game that cannot be opened. Trouble with the
 * whole file becomes the autosave's fault instead. */

#pragma once

#include "library/rd-autosave.h"

G_BEGIN_DECLS

#define RD_TYPE_RESUMER (rd_resumer_get_type ())
G_DECLARE_FINAL_TYPE (RdResumer, rd_resumer, RD, RESUMER, GObject)

RdResumer *rd_resumer_new (RdSession *session, RdAutosave *autosave, RdJobQueue *jobs);

/* Turns to the current game, unless there are unsaved changes. Whatever happens, the session then
 * has a game: at once, or for a very long one, after it has loaded in the background. */
void rd_resumer_catch_up (RdResumer *self);

G_END_DECLS

/* The chart of a game, as a slider.
 *
 * Signal: "scrubbed" (guint), the number of moves that the pointer is at. */

#pragma once

#include "library/rd-replay.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_TIMELINE (rd_timeline_get_type ())
G_DECLARE_FINAL_TYPE (RdTimeline, rd_timeline, RD, TIMELINE, GtkDrawingArea)

void rd_timeline_set_history (RdTimeline *self, const RdHistory *history);
void rd_timeline_set_cursor (RdTimeline *self, guint cursor);

/* Shows as much of the review as @replay has by now. */
void rd_timeline_show_review (RdTimeline *self, RdReplay *replay);

G_END_DECLS

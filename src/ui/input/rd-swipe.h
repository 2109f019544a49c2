/* Turns touchpad swipes, touches and mouse drags into moves: one gesture, one move.
 *
 * Signal: "swiped" (RdDirection), the way that the fingers went. */

#pragma once

#include "core/rd-board.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_SWIPE (rd_swipe_get_type ())
G_DECLARE_FINAL_TYPE (RdSwipe, rd_swipe, RD, SWIPE, GObject)

/* Listens for the touchpad over @page, and for drags over @drag_area, which leaves the header bar
 * free to move the window. The caller owns the result. */
RdSwipe *rd_swipe_new (GtkWidget *page, GtkWidget *drag_area);

G_END_DECLS

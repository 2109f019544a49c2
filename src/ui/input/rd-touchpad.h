/* What X11, Wayland and the desktop's settings say about the device behind a scroll event. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FALSE for a wheel, even one that reports fractions of a click. */
gboolean rd_touchpad_made_event (GdkEvent *event);

/* Whether a swipe ends with an event that says so. */
gboolean rd_touchpad_reports_lifting (GdkEvent *event);

/* Whether content follows the fingers. Where nothing says, this is a guess. */
gboolean rd_touchpad_is_natural (GdkEvent *event);

G_END_DECLS

#include "ui/input/rd-swipe.h"

#include "core/rd-board.h"
#include "ui/app/rd-install.h"
#include "ui/input/rd-touchpad.h"

#include <math.h>

/* A gesture counts once it has gone this many pixels, and this much further one way than the other.
 */
#define THRESHOLD 28
#define DOMINANCE 1.4

/* X11 measures a touchpad in wheel clicks. */
#define PIXELS_PER_CLICK 15

/* Nobody lifts two fingers and starts again sooner than this. On X11, GDK reports a false lift the
 * first time that each axis moves. */
#define SHORTEST_LIFT_MILLIS 40

/* A pause this long ends a swipe, where the driver never says that the fingers were lifted. */
#define PAUSE_MILLIS 250

struct _RdSwipe
{
  GObject parent_instance;

  double scrolled_x;
  double scrolled_y;
  guint32 scroll_time;
  gboolean scroll_lifted;
  gboolean scroll_spent;
  gboolean drag_spent;
};

G_DEFINE_FINAL_TYPE (RdSwipe, rd_swipe, G_TYPE_OBJECT)

static guint swiped_signal;

static gboolean
is_decisive (double dx, double dy)
{
  const double major = MAX (fabs (dx), fabs (dy));

  return major >= THRESHOLD && major >= DOMINANCE * MIN (fabs (dx), fabs (dy));
}

static void
emit_swiped (RdSwipe *self, double dx, double dy)
{
  const RdDirection horizontal = dx < 0 ? RD_DIRECTION_LEFT : RD_DIRECTION_RIGHT;
  const RdDirection vertical = dy < 0 ? RD_DIRECTION_UP : RD_DIRECTION_DOWN;

  g_signal_emit (self, swiped_signal, 0, fabs (dx) > fabs (dy) ? horizontal : vertical);
}

/* Events bubble up out of open menus too. */
static gboolean
is_from_popover (GtkEventController *controller)
{
  GtkNative *native = gtk_widget_get_native (gtk_event_controller_get_widget (controller));
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event != NULL && gdk_event_get_surface (event) != gtk_native_get_surface (native);
}

static gboolean
starts_swipe (RdSwipe *self, GdkEvent *event, guint32 time)
{
  const guint32 pause = time - self->scroll_time;

  return (self->scroll_lifted && pause >= SHORTEST_LIFT_MILLIS) ||
         (pause >= PAUSE_MILLIS && !rd_touchpad_reports_lifting (event));
}

/* Takes one report from the touchpad. One without any travel says that the fingers were lifted. */
static void
add_scroll (RdSwipe *self, GdkEvent *event, guint32 time, double dx, double dy)
{
  const gboolean in_clicks = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL;

  if (starts_swipe (self, event, time))
    {
      self->scrolled_x = self->scrolled_y = 0;
      self->scroll_spent = FALSE;
    }

  self->scroll_time = time;
  self->scroll_lifted = dx == 0 && dy == 0;
  self->scrolled_x += in_clicks ? dx * PIXELS_PER_CLICK : dx;
  self->scrolled_y += in_clicks ? dy * PIXELS_PER_CLICK : dy;

  if (!self->scroll_spent && is_decisive (self->scrolled_x, self->scrolled_y))
    {
      /* Natural scrolling reports the opposite of the fingers' travel. */
      const gboolean reversed = g_settings_get_boolean (rd_install_get_settings (),
                                                        "reverse-swipes");
      const double sign = rd_touchpad_is_natural (event) != reversed ? -1 : 1;

      self->scroll_spent = TRUE;
      emit_swiped (self, sign * self->scrolled_x, sign * self->scrolled_y);
    }
}

static gboolean
event_cb (RdSwipe *self, GdkEvent *event, GtkEventController *controller)
{
  g_autofree GdkTimeCoord *reports = NULL;
  guint n_reports;
  double dx, dy;

  if (!rd_touchpad_made_event (event) || is_from_popover (controller))
    return GDK_EVENT_PROPAGATE;

  /* A busy window gets many reports in one event, which may span two swipes. */
  reports = gdk_event_get_history (event, &n_reports);

  for (guint i = 0; i < n_reports; i++)
    add_scroll (self, event, reports[i].time, reports[i].axes[GDK_AXIS_DELTA_X],
                reports[i].axes[GDK_AXIS_DELTA_Y]);

  if (n_reports == 0)
    {
      gdk_scroll_event_get_deltas (event, &dx, &dy);
      add_scroll (self, event, gdk_event_get_time (event), dx, dy);
    }

  self->scroll_lifted |= gdk_scroll_event_is_stop (event);

  return GDK_EVENT_STOP;
}

/* The end of a swipe goes elsewhere if its page has left. */
static void
unmap_cb (RdSwipe *self)
{
  self->scroll_lifted = TRUE;
}

static void
drag_begin_cb (RdSwipe *self, double x, double y, GtkEventController *controller)
{
  self->drag_spent = is_from_popover (controller);
}

static void
drag_update_cb (RdSwipe *self, double dx, double dy, GtkGesture *gesture)
{
  if (self->drag_spent || !is_decisive (dx, dy))
    return;

  /* Claimed only now, so that a tap still reaches the button under it. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->drag_spent = TRUE;
  emit_swiped (self, dx, dy);
}

static void
rd_swipe_class_init (RdSwipeClass *klass)
{
  swiped_signal = g_signal_new ("swiped", RD_TYPE_SWIPE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_swipe_init (RdSwipe *self)
{
}

RdSwipe *
rd_swipe_new (GtkWidget *page, GtkWidget *drag_area)
{
  RdSwipe *self = g_object_new (RD_TYPE_SWIPE, NULL);
  /* Two fingers on a touchpad arrive as a scroll. No GtkGesture ever sees them. */
  GtkEventController *scroll = gtk_event_controller_legacy_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  g_signal_connect_object (scroll, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (unmap_cb), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (page, scroll);

  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (drag_update_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (drag_area, drag);

  return self;
}

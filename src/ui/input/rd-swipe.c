#include "ui/input/rd-swipe.h"

#include "files/rd-files.h"
#include "model/rd-enums.h"
#include "ui/rd-compat.h"
#include "ui/rd-install.h"

#include <math.h>

/* A gesture counts once it has gone this many pixels, and this much further one way than the other.
 */
#define THRESHOLD 28
#define DOMINANCE 1.4

/* X11 measures a touchpad in wheel clicks, and may never say that the fingers were lifted. */
#define PIXELS_PER_CLICK 15
#define X11_IDLE_MILLIS 250

#define GNOME_TOUCHPAD "org.gnome.desktop.peripherals.touchpad"

struct _RdSwipe
{
  GObject parent_instance;

  double scrolled_x;
  double scrolled_y;
  guint32 scroll_time;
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

static gboolean
guess_natural_scroll (GdkEvent *event)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) touchpad = NULL;
  gboolean natural;

  if (rd_compat_is_natural_scroll (event, &natural))
    return natural;

  /* In a sandbox the schema holds only its defaults, not the player's choice. */
  if (source != NULL && !rd_files_is_sandboxed ())
    schema = g_settings_schema_source_lookup (source, GNOME_TOUCHPAD, TRUE);

  if (schema == NULL || !g_settings_schema_has_key (schema, "natural-scroll"))
    return TRUE;

  touchpad = g_settings_new_full (schema, NULL, NULL);

  return g_settings_get_boolean (touchpad, "natural-scroll");
}

/* Events bubble up out of open menus too. */
static gboolean
is_from_popover (GtkEventController *controller)
{
  GtkNative *native = gtk_widget_get_native (gtk_event_controller_get_widget (controller));
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event != NULL && gdk_event_get_surface (event) != gtk_native_get_surface (native);
}

static void
reset_scroll (RdSwipe *self)
{
  self->scrolled_x = self->scrolled_y = 0;
  self->scroll_spent = FALSE;
}

static gboolean
scroll_cb (RdSwipe *self, double dx, double dy, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  const gboolean in_clicks = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL;
  const gboolean touchpad = gdk_device_get_source (gdk_event_get_device (event)) ==
                            GDK_SOURCE_TOUCHPAD;

  if ((in_clicks && !touchpad) || is_from_popover (controller))
    return GDK_EVENT_PROPAGATE;

  if (in_clicks && gdk_event_get_time (event) - self->scroll_time > X11_IDLE_MILLIS)
    reset_scroll (self);

  self->scroll_time = gdk_event_get_time (event);
  self->scrolled_x += in_clicks ? dx * PIXELS_PER_CLICK : dx;
  self->scrolled_y += in_clicks ? dy * PIXELS_PER_CLICK : dy;

  if (!self->scroll_spent && is_decisive (self->scrolled_x, self->scrolled_y))
    {
      /* Natural scrolling reports the opposite of the fingers' travel. */
      const gboolean reversed = g_settings_get_boolean (rd_install_get_settings (),
                                                        "reverse-swipes");
      const double sign = guess_natural_scroll (event) != reversed ? -1 : 1;

      self->scroll_spent = TRUE;
      emit_swiped (self, sign * self->scrolled_x, sign * self->scrolled_y);
    }

  return GDK_EVENT_STOP;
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
                                G_TYPE_NONE, 1, RD_TYPE_DIRECTION);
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
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  g_signal_connect_object (scroll, "scroll", G_CALLBACK (scroll_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "scroll-begin", G_CALLBACK (reset_scroll), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "scroll-end", G_CALLBACK (reset_scroll), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (page, scroll);

  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (drag_update_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (drag_area, drag);

  return self;
}

#include "ui/pages/replay/rd-timeline.h"

#include "render/rd-chart.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdTimeline
{
  GtkDrawingArea parent_instance;

  RdChart *chart;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (RdTimeline, rd_timeline, GTK_TYPE_DRAWING_AREA)

static guint scrubbed_signal;

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const RdTimeline *self = RD_TIMELINE (area);

  if (self->chart != NULL)
    rd_chart_paint (self->chart, cr, rd_style_get_theme (), width, height, self->cursor);
}

static void
drag_update_cb (RdTimeline *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  if (self->chart != NULL && gtk_gesture_drag_get_start_point (drag, &x, NULL))
    g_signal_emit (self, scrubbed_signal, 0,
                   rd_chart_pick (self->chart, gtk_widget_get_width (GTK_WIDGET (self)), x + dx));
}

static void
drag_begin_cb (RdTimeline *self, double x, double y, GtkGestureDrag *drag)
{
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  drag_update_cb (self, 0, 0, drag);
}

void
rd_timeline_set_history (RdTimeline *self, const RdHistory *history)
{
  g_return_if_fail (RD_IS_TIMELINE (self));

  g_clear_pointer (&self->chart, rd_chart_free);
  self->chart = rd_chart_new (history);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                  (double) rd_history_get_length (history), -1);
  rd_timeline_set_cursor (self, 0);
}

void
rd_timeline_set_cursor (RdTimeline *self, guint cursor)
{
  g_return_if_fail (RD_IS_TIMELINE (self));

  self->cursor = cursor;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) cursor, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_timeline_show_review (RdTimeline *self, RdReplay *replay)
{
  const RdFindings *findings = rd_replay_get_findings (replay);
  const GArray *outlook = rd_replay_get_outlook (replay);
  guint last_good;

  g_return_if_fail (RD_IS_TIMELINE (self) && self->chart != NULL);

  rd_chart_set_review (self->chart, findings != NULL ? findings->mistakes : NULL, outlook,
                       rd_replay_get_last_good (replay, &last_good) ? &last_good : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               outlook != NULL && outlook->len > 0
                                   ? _ ("A Steady Player’s Chance of Making the Next Big Tile")
                                   : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rd_timeline_finalize (GObject *object)
{
  g_clear_pointer (&RD_TIMELINE (object)->chart, rd_chart_free);

  G_OBJECT_CLASS (rd_timeline_parent_class)->finalize (object);
}

static void
rd_timeline_class_init (RdTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_timeline_finalize;

  scrubbed_signal = g_signal_new ("scrubbed", RD_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "timeline");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
rd_timeline_init (RdTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), RD_CHART_LEAST_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  gtk_widget_set_focusable (widget, TRUE);
  rd_style_follow (widget);
}

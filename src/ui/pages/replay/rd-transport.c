#include "ui/pages/replay/rd-transport.h"

#include "render/rd-chart.h"
#include "ui/app/rd-install.h"
#include "ui/board/rd-theme.h"
#include "ui/widgets/rd-speeds.h"
#include "ui/widgets/rd-template.h"

static const guint speed_values[] = { RD_SPEED_RECORDED, 1, 2, 5, 10, 20, 50, 100, 500 };
static const RdSpeeds speeds = { "replay-speed", speed_values, G_N_ELEMENTS (speed_values) };

struct _RdTransport
{
  AdwBin parent_instance;

  GtkWidget *timeline;
  GtkWidget *buttons;
  GtkButton *play_button;
  GtkMenuButton *speed_button;
  GtkWidget *graph_name;

  RdPlayback *playback;
  RdReplay *replay;
  RdGame *game; /* the replay's */
  RdChart *chart;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (RdTransport, rd_transport, ADW_TYPE_BIN)

RdPlayback *
rd_transport_get_playback (RdTransport *self)
{
  g_return_val_if_fail (RD_IS_TRANSPORT (self), NULL);

  return self->playback;
}

void
rd_transport_seek (RdTransport *self, gint64 n_moves)
{
  g_return_if_fail (RD_IS_TRANSPORT (self));

  rd_playback_set_playing (self->playback, FALSE);
  rd_game_seek (self->game, (guint) CLAMP (n_moves, 0, rd_game_get_length (self->game)));
}

static void
step (RdTransport *self, gint64 distance)
{
  rd_transport_seek (self, rd_game_get_cursor (self->game) + distance);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *distance)
{
  step (RD_TRANSPORT (widget), g_variant_get_int32 (distance));
}

static void
toggle_playing (RdTransport *self)
{
  rd_playback_set_playing (self->playback, !rd_playback_get_playing (self->playback));
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const RdTransport *self = user_data;

  rd_chart_paint (self->chart, cr, rd_theme_get (), width, height, rd_game_get_cursor (self->game));
}

static void
drag_update_cb (RdTransport *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  if (gtk_gesture_drag_get_start_point (drag, &x, NULL))
    rd_transport_seek (self,
                       rd_chart_pick (self->chart, gtk_widget_get_width (self->timeline), x + dx));
}

static void
drag_begin_cb (RdTransport *self, double x, double y, GtkGestureDrag *drag)
{
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  drag_update_cb (self, 0, 0, drag);
}

gboolean
rd_transport_handle_key (RdTransport *self, const RdKey *key)
{
  const int stride = key->modifiers == GDK_SHIFT_MASK ? 10 : 1;
  RdDirection direction;

  g_return_val_if_fail (RD_IS_TRANSPORT (self), FALSE);

  if (rd_key_get_direction (key, &direction))
    {
      if (direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT)
        step (self, direction == RD_DIRECTION_LEFT ? -stride : stride);
      else
        rd_speeds_change (&speeds, direction == RD_DIRECTION_UP);
    }
  else if (key->value == GDK_KEY_space)
    toggle_playing (self);
  else if (key->value == GDK_KEY_Home || key->value == GDK_KEY_KP_Home)
    rd_transport_seek (self, 0);
  else if (key->value == GDK_KEY_End || key->value == GDK_KEY_KP_End)
    rd_transport_seek (self, G_MAXUINT);
  else
    return FALSE;

  return TRUE;
}

static void
cursor_changed_cb (RdTransport *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->timeline),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) rd_game_get_cursor (self->game), -1);
  gtk_widget_queue_draw (self->timeline);
}

static void
playing_changed_cb (RdTransport *self)
{
  rd_speeds_show_playing (self->play_button, rd_playback_get_playing (self->playback));
}

static void
speed_changed_cb (RdTransport *self)
{
  rd_speeds_show (&speeds, self->speed_button);
}

void
rd_transport_set_replay (RdTransport *self, RdReplay *replay)
{
  g_return_if_fail (RD_IS_TRANSPORT (self));

  g_set_object (&self->replay, replay);
  self->game = rd_replay_get_game (replay);
  g_signal_group_set_target (self->game_signals, self->game);
  rd_playback_set_game (self->playback, self->game);

  g_clear_pointer (&self->chart, rd_chart_free);
  self->chart = rd_chart_new (rd_game_get_history (self->game));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->timeline), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
      GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) rd_game_get_length (self->game), -1);
  cursor_changed_cb (self);
}

void
rd_transport_show_review (RdTransport *self)
{
  g_return_if_fail (RD_IS_TRANSPORT (self));

  const RdFindings *findings = rd_replay_get_findings (self->replay);
  const GArray *outlook = rd_replay_get_outlook (self->replay);
  guint last_good;

  rd_chart_set_review (self->chart, findings != NULL ? findings->mistakes : NULL, outlook,
                       rd_replay_get_last_good (self->replay, &last_good) ? &last_good : NULL);
  gtk_widget_set_visible (self->graph_name, outlook != NULL && outlook->len > 0);
  gtk_widget_queue_draw (self->timeline);
}

static void
rd_transport_dispose (GObject *object)
{
  RdTransport *self = RD_TRANSPORT (object);

  g_clear_object (&self->playback);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->replay);
  g_clear_pointer (&self->chart, rd_chart_free);

  G_OBJECT_CLASS (rd_transport_parent_class)->dispose (object);
}

static void
rd_transport_class_init (RdTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_transport_dispose;

  gtk_widget_class_install_action (widget_class, "transport.step", "i", step_action);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("transport"));
  gtk_widget_class_bind_template_child (widget_class, RdTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, RdTransport, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, RdTransport, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RdTransport, graph_name);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, toggle_playing);
}

static void
rd_transport_init (RdTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->timeline), RD_CHART_LEAST_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->timeline), draw_cb, self, NULL);
  gtk_widget_set_cursor_from_name (self->timeline, "pointer");
  rd_theme_follow (self->timeline);

  /* Time runs to the right in every language, as on a video player. */
  gtk_widget_set_direction (self->buttons, GTK_TEXT_DIR_LTR);
  rd_speeds_set_menu (&speeds, self->speed_button);

  self->playback = rd_playback_new ();
  g_signal_connect_swapped (self->playback, "notify::playing", G_CALLBACK (playing_changed_cb),
                            self);
  g_signal_connect_swapped (self->playback, "notify::speed", G_CALLBACK (speed_changed_cb), self);
  g_settings_bind (rd_install_get_settings (), speeds.key, self->playback, "speed",
                   G_SETTINGS_BIND_GET);
  playing_changed_cb (self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (cursor_changed_cb), self);
}

#include "ui/pages/play/rd-coach-controls.h"

#include "ui/app/rd-install.h"
#include "ui/widgets/rd-speeds.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

static const guint speed_values[] = { 1, 2, 4, 7, 15, 30, 100 };
static const RdSpeeds speeds = { "coach-speed", speed_values, G_N_ELEMENTS (speed_values) };

struct _RdCoachControls
{
  AdwBin parent_instance;

  GtkMenuButton *speed_button;
  GtkButton *pause_button;

  RdAutoplay *autoplay;
  RdBoardView *board;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (RdCoachControls, rd_coach_controls, ADW_TYPE_BIN)

static gboolean
is_paused (const RdCoachControls *self)
{
  return rd_autoplay_get_paused (self->autoplay);
}

static void
update (RdCoachControls *self)
{
  const gboolean playing = rd_autoplay_get_running (self->autoplay) && !is_paused (self);

  rd_speeds_show (&speeds, self->speed_button);
  rd_speeds_show_playing (self->pause_button, playing);
  rd_board_view_set_tempo (self->board, playing ? rd_autoplay_get_millis (self->autoplay) : 0);
  gtk_label_set_text (self->status, is_paused (self)
                                        ? _ ("The coach has paused. Space resumes it.")
                                        : _ ("The coach is playing. Space pauses it."));
}

static void
toggle_paused (RdCoachControls *self)
{
  rd_autoplay_set_paused (self->autoplay, !is_paused (self));
}

static void
step_clicked_cb (RdCoachControls *self)
{
  rd_autoplay_step (self->autoplay);
}

static void
stop_clicked_cb (RdCoachControls *self)
{
  rd_autoplay_stop (self->autoplay);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
rd_coach_controls_dispose (GObject *object)
{
  RdCoachControls *self = RD_COACH_CONTROLS (object);

  g_clear_object (&self->autoplay);
  g_clear_object (&self->board);
  g_clear_object (&self->status);

  G_OBJECT_CLASS (rd_coach_controls_parent_class)->dispose (object);
}

static void
rd_coach_controls_class_init (RdCoachControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_coach_controls_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("coach-controls"));
  gtk_widget_class_bind_template_child (widget_class, RdCoachControls, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RdCoachControls, pause_button);
  gtk_widget_class_bind_template_callback (widget_class, toggle_paused);
  gtk_widget_class_bind_template_callback (widget_class, step_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_clicked_cb);
}

static void
rd_coach_controls_init (RdCoachControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_speeds_set_menu (&speeds, self->speed_button);
}

void
rd_coach_controls_follow (RdCoachControls *self,
                          RdAutoplay *autoplay,
                          RdBoardView *board,
                          GtkLabel *status)
{
  g_return_if_fail (RD_IS_COACH_CONTROLS (self));
  g_return_if_fail (RD_IS_AUTOPLAY (autoplay));
  g_return_if_fail (RD_IS_BOARD_VIEW (board));

  self->autoplay = g_object_ref (autoplay);
  self->board = g_object_ref (board);
  self->status = g_object_ref (status);

  g_settings_bind (rd_install_get_settings (), speeds.key, autoplay, "speed", G_SETTINGS_BIND_GET);
  g_signal_connect_object (autoplay, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autoplay, "advised", G_CALLBACK (rd_board_view_show_hint), board,
                           G_CONNECT_SWAPPED);
  update (self);
}

/* The keys that lead to a button, or press it. */
static gboolean
is_for_buttons (RdCoachControls *self, const RdKey *key)
{
  if (key->value == GDK_KEY_space || key->value == GDK_KEY_Return || key->value == GDK_KEY_KP_Enter)
    return GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));

  return key->value == GDK_KEY_Tab || key->value == GDK_KEY_ISO_Left_Tab;
}

/* A shortcut, or a modifier on the way to one. */
static gboolean
is_for_window (const RdKey *key)
{
  return (key->modifiers != 0 && key->modifiers != GDK_SHIFT_MASK) ||
         (key->value >= GDK_KEY_Shift_L && key->value <= GDK_KEY_Hyper_R);
}

gboolean
rd_coach_controls_handle_key (RdCoachControls *self, const RdKey *key)
{
  g_return_val_if_fail (RD_IS_COACH_CONTROLS (self), FALSE);

  if (is_for_buttons (self, key) || is_for_window (key))
    return FALSE;

  if (key->value == GDK_KEY_space)
    toggle_paused (self);
  else if (key->value == GDK_KEY_period)
    rd_autoplay_step (self->autoplay);
  else if (key->value == GDK_KEY_plus || key->value == GDK_KEY_equal ||
           key->value == GDK_KEY_KP_Add)
    rd_speeds_change (&speeds, TRUE);
  else if (key->value == GDK_KEY_minus || key->value == GDK_KEY_KP_Subtract)
    rd_speeds_change (&speeds, FALSE);
  else if (!is_paused (self) || !rd_board_view_handle_key (self->board, key))
    stop_clicked_cb (self);

  return TRUE;
}

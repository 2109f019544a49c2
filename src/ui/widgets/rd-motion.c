#include "ui/widgets/rd-motion.h"

#include "ui/app/rd-install.h"
#include "ui/rd-compat.h"

static void
frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
rd_motion_new (GtkWidget *widget)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, 1, adw_callback_animation_target_new (frame_cb, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);

  return animation;
}

guint
rd_motion_scale_millis (GtkWidget *widget, guint millis)
{
  /* The values of this enumeration are percentages of the normal duration. */
  const int percent = g_settings_get_enum (rd_install_get_settings (), "animation-speed");

  return rd_compat_prefers_reduced_motion (widget) ? 0 : millis * (guint) percent / 100;
}

void
rd_motion_play (AdwAnimation *animation, guint millis)
{
  adw_animation_reset (animation);
  gtk_widget_queue_draw (adw_animation_get_widget (animation));

  if (millis == 0)
    return;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animation), millis);
  adw_animation_play (animation);
}

gboolean
rd_motion_is_playing (AdwAnimation *animation)
{
  return adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;
}

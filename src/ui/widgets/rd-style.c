#include "ui/widgets/rd-style.h"

#include "ui/rd-compat.h"
#include "ui/rd-install.h"

RdTheme
rd_style_get_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? RD_THEME_DARK : RD_THEME_LIGHT) |
         (adw_style_manager_get_high_contrast (manager) ? RD_THEME_HIGH_CONTRAST : 0);
}

void
rd_style_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
rd_style_new_animation (GtkWidget *widget)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, 0, adw_callback_animation_target_new (frame_cb, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);

  return animation;
}

guint
rd_style_scale_millis (GtkWidget *widget, guint millis)
{
  /* The values of this enumeration are percentages of the normal duration. */
  const int percent = g_settings_get_enum (rd_install_get_settings (), "animation-speed");

  return rd_compat_prefers_reduced_motion (widget) ? 0 : millis * (guint) percent / 100;
}

void
rd_style_play (AdwAnimation *animation, guint millis)
{
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animation), millis);

  if (millis > 0)
    adw_animation_play (animation);
  else
    adw_animation_reset (animation);

  gtk_widget_queue_draw (adw_animation_get_widget (animation));
}

gboolean
rd_style_is_playing (AdwAnimation *animation)
{
  return adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;
}

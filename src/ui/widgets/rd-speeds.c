#include "ui/widgets/rd-speeds.h"

#include "model/rd-playback.h"
#include "ui/app/rd-install.h"

#include <glib/gi18n.h>

static guint
get_speed (const RdSpeeds *self)
{
  return g_settings_get_uint (rd_install_get_settings (), self->key);
}

void
rd_speeds_set_menu (const RdSpeeds *self, GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < self->n_values; i++)
    {
      const guint speed = self->values[i];
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u Move a Second", "%u Moves a Second", speed), speed);
      g_autofree char *action = g_strdup_printf ("win.%s(uint32 %u)", self->key, speed);

      g_menu_append (menu, speed == RD_SPEED_RECORDED ? _ ("The Player’s Own Pace") : label,
                     action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
rd_speeds_show (const RdSpeeds *self, GtkMenuButton *button)
{
  /* Translators: moves a second, very briefly. */
  g_autofree char *label = g_strdup_printf (C_ ("speed", "%u/s"), get_speed (self));

  /* Translators: the player's own pace, very briefly. */
  gtk_menu_button_set_label (button,
                             get_speed (self) == RD_SPEED_RECORDED ? C_ ("speed", "Own") : label);
}

void
rd_speeds_change (const RdSpeeds *self, gboolean faster)
{
  guint index = 0;

  while (index + 1 < self->n_values && self->values[index] < get_speed (self))
    index++;

  if (faster ? index + 1 < self->n_values : index > 0)
    g_settings_set_uint (rd_install_get_settings (), self->key,
                         self->values[faster ? index + 1 : index - 1]);
}

void
rd_speeds_show_playing (GtkButton *button, gboolean playing)
{
  const char *label = playing ? _ ("Pause") : C_ ("replay", "Play");

  gtk_button_set_icon_name (button, playing ? "rd-pause-symbolic" : "rd-play-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

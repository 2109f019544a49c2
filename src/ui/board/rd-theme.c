#include "ui/board/rd-theme.h"

#include "ui/app/rd-install.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-template.h"

/* The setting "palette", which is too slow to read for every frame. */
static RdTheme colors;

static void
sheet_toggled_cb (GObject *manager, GParamSpec *pspec, GtkStyleProvider *sheet)
{
  GdkDisplay *display = gdk_display_get_default ();
  gboolean wanted;

  g_object_get (manager, pspec->name, &wanted, NULL);
  gtk_style_context_remove_provider_for_display (display, sheet);

  if (wanted)
    gtk_style_context_add_provider_for_display (display, sheet,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* Applies the sheet called @property while that property of the style manager holds. Newer
 * libadwaita wants media queries for this, which older GTK cannot read. */
static void
add_sheet (const char *property)
{
  GObject *manager = G_OBJECT (adw_style_manager_get_default ());
  GtkCssProvider *sheet = gtk_css_provider_new ();
  g_autofree char *path = g_strconcat (RD_RESOURCES, property, ".css", NULL);
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  gtk_css_provider_load_from_resource (sheet, path);
  g_object_set_data_full (manager, path, sheet, g_object_unref);
  g_signal_connect (manager, signal, G_CALLBACK (sheet_toggled_cb), sheet);
  sheet_toggled_cb (manager, g_object_class_find_property (G_OBJECT_GET_CLASS (manager), property),
                    GTK_STYLE_PROVIDER (sheet));
}

static void
style_changed_cb (AdwStyleManager *manager)
{
  adw_style_manager_set_color_scheme (
      manager, (AdwColorScheme) g_settings_get_enum (rd_install_get_settings (), "style"));
}

static void
palette_changed_cb (void)
{
  colors = (RdTheme) g_settings_get_enum (rd_install_get_settings (), "palette");
}

void
rd_theme_init (void)
{
  g_signal_connect (rd_install_get_settings (), "changed::palette", palette_changed_cb, NULL);
  palette_changed_cb ();
  rd_settings_follow ("style", G_CALLBACK (style_changed_cb), adw_style_manager_get_default ());
  style_changed_cb (adw_style_manager_get_default ());
  add_sheet ("dark");
  add_sheet ("high-contrast");
}

RdTheme
rd_theme_get (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? RD_THEME_DARK : RD_THEME_LIGHT) |
         (adw_style_manager_get_high_contrast (manager) ? RD_THEME_HIGH_CONTRAST : 0) | colors;
}

GdkRGBA
rd_theme_get_rgba (RdColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}

void
rd_theme_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  rd_settings_follow ("palette", G_CALLBACK (gtk_widget_queue_draw), widget);
}

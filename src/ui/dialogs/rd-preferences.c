#include "ui/dialogs/rd-preferences.h"

#include "render/rd-paint.h"
#include "ui/app/rd-install.h"
#include "ui/board/rd-theme.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* In the order of their rows' choices. */
static const char *const styles[] = { "system", "light", "dark", NULL };
static const char *const speeds[] = { "slow", "normal", "fast", "instant", NULL };

static const struct
{
  RdTheme colors;
  const char *nick;
  const char *name;
} palettes[] = {
  { 0, "sunset", NC_ ("tile colours", "Sunset") },
  { RD_THEME_LAGOON, "lagoon", NC_ ("tile colours", "Lagoon") },
  { RD_THEME_BERRY, "berry", NC_ ("tile colours", "Berry") },
};

static gboolean
choice_to_index (GValue *value, GVariant *variant, gpointer user_data)
{
  const char *const *choices = user_data;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (variant, NULL)))
      g_value_set_uint (value, i);

  return TRUE;
}

static GVariant *
index_to_choice (const GValue *value, const GVariantType *type, gpointer user_data)
{
  char **choices = user_data;
  const guint index = g_value_get_uint (value);

  return index < g_strv_length (choices) ? g_variant_new_string (choices[index]) : NULL;
}

/* Each control is named after its key. */
static void
bind_choice (GtkBuilder *builder, const char *key, const char *const *choices)
{
  g_settings_bind_with_mapping (
      rd_install_get_settings (), key, gtk_builder_get_object (builder, key), "selected",
      G_SETTINGS_BIND_DEFAULT, choice_to_index, index_to_choice, (gpointer) choices, NULL);
}

static void
bind_switch (GtkBuilder *builder, const char *key)
{
  g_settings_bind (rd_install_get_settings (), key, gtk_builder_get_object (builder, key), "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
draw_swatch_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colors)
{
  static const RdBoard sample = { 3, 2, { 10, 8, 6, 1, 3, 4 } };
  const RdCanvas canvas =
      rd_canvas_fit (&sample, rd_theme_get () % RD_THEME_LAGOON | GPOINTER_TO_UINT (colors), width,
                     height, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  rd_paint_board (cr, &canvas, &sample);
}

static void
add_swatches (GtkWidget *row)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (rd_install_get_settings (), "palette");

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (row, "settings", G_ACTION_GROUP (actions));

  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      const char *name = g_dpgettext2 (NULL, "tile colours", palettes[i].name);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
      GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 72,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                        "action-target", g_variant_new_string (palettes[i].nick),
                                        "action-name", "settings.palette", NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_swatch_cb,
                                      GUINT_TO_POINTER (palettes[i].colors), NULL);
      rd_theme_follow (picture);
      gtk_box_append (GTK_BOX (box), picture);
      gtk_box_append (GTK_BOX (box), gtk_label_new (name));
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_box_append (GTK_BOX (row), button);
    }
}

static AdwPreferencesPage *
new_page (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RD_TEMPLATE ("preferences"));

  bind_choice (builder, "style", styles);
  bind_choice (builder, "animation-speed", speeds);
  bind_switch (builder, "show-clock");
  bind_switch (builder, "allow-help");
  bind_switch (builder, "arrow-buttons");
  bind_switch (builder, "reverse-swipes");
  add_swatches (GTK_WIDGET (gtk_builder_get_object (builder, "swatches")));

  return g_object_ref (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")));
}

void
rd_preferences_present (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  rd_compat_present_page (parent, _ ("Preferences"), new_page);
}

#include "ui/dialogs/rd-preferences.h"

#include "ui/app/rd-install.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* In the order of their rows' choices. */
static const char *const styles[] = { "system", "light", "dark", NULL };
static const char *const speeds[] = { "slow", "normal", "fast", "instant", NULL };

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

static AdwPreferencesPage *
new_page (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RD_TEMPLATE ("preferences"));

  bind_choice (builder, "style", styles);
  bind_choice (builder, "animation-speed", speeds);
  bind_switch (builder, "show-clock");
  bind_switch (builder, "allow-help");
  bind_switch (builder, "reverse-swipes");

  return g_object_ref (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")));
}

void
rd_preferences_present (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  rd_compat_present_page (parent, _ ("Preferences"), new_page);
}

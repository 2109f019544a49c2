#include "ui/rd-settings.h"

#include "ui/app/rd-install.h"

/* The one size that may have fewer rows than columns. */
#define USUAL_SIZE 4

RdRules
rd_settings_get_rules (void)
{
  GSettings *settings = rd_install_get_settings ();
  const guint size = g_settings_get_uint (settings, "size");

  return (RdRules){ size, size == USUAL_SIZE ? g_settings_get_uint (settings, "rows") : size,
                    (RdOdds) g_settings_get_enum (settings, "odds") };
}

void
rd_settings_set_rules (const RdRules *rules)
{
  GSettings *settings = rd_install_get_settings ();

  g_settings_set_uint (settings, "size", rules->columns);
  g_settings_set_uint (settings, "rows", rules->columns == USUAL_SIZE ? rules->rows : USUAL_SIZE);
  g_settings_set_enum (settings, "odds", (int) rules->odds);
}

static void
size_chosen_cb (GSimpleAction *action, GVariant *size, GAction *setting)
{
  g_settings_reset (rd_install_get_settings (), "rows");
  g_action_change_state (setting, size);
}

GAction *
rd_settings_new_size_action (void)
{
  GAction *setting = g_settings_create_action (rd_install_get_settings (), "size");
  g_autoptr (GVariant) size = g_action_get_state (setting);
  GSimpleAction *action = g_simple_action_new_stateful ("size", G_VARIANT_TYPE_UINT32, size);

  g_object_bind_property (setting, "state", action, "state", G_BINDING_DEFAULT);
  g_signal_connect (action, "change-state", G_CALLBACK (size_chosen_cb), setting);
  g_object_set_data_full (G_OBJECT (action), "setting", setting, g_object_unref);

  return G_ACTION (action);
}

gboolean
rd_settings_allow_help (RdHelp help, RdGame *game)
{
  return game != NULL &&
         rd_help_is_allowed (help, game,
                             g_settings_get_boolean (rd_install_get_settings (), "allow-help"));
}

void
rd_settings_follow (const char *key, GCallback callback, gpointer object)
{
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  g_signal_connect_object (rd_install_get_settings (), signal, callback, object, G_CONNECT_SWAPPED);

  /* GSettings reports only on keys that have been read since. */
  g_variant_unref (g_settings_get_value (rd_install_get_settings (), key));
}

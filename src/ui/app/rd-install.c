#include "config.h"

#include "ui/app/rd-install.h"

/* Returns the path @relative to the program's own folder, or NULL if nothing is there. */
static char *
find_beside_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *path = g_canonicalize_filename (relative, folder);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

char *
rd_install_find_locale_dir (void)
{
  g_autofree char *build_file = find_beside_program ("../build.ninja");
  char *built = build_file != NULL ? find_beside_program ("../po") : NULL;

  return built != NULL ? built : g_strdup (RD_LOCALEDIR);
}

static GSettingsSchema *
find_schema (void)
{
  /* GLib looks in neither a build folder nor a prefix outside XDG_DATA_DIRS. */
  static const char *const folders[] = { "../data", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = find_beside_program (folders[i]);
      g_autoptr (GSettingsSchemaSource)
          source = folder != NULL
                       ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL)
                       : NULL;
      GSettingsSchema *schema = source != NULL
                                    ? g_settings_schema_source_lookup (source, RD_APP_ID, FALSE)
                                    : NULL;

      if (schema != NULL)
        return schema;
    }

  return system != NULL ? g_settings_schema_source_lookup (system, RD_APP_ID, TRUE) : NULL;
}

GSettings *
rd_install_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The schema " RD_APP_ID " is not installed; run glib-compile-schemas");

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

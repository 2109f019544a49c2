#include "support/rd-test-cache.h"

#include <glib/gstdio.h>

static char *cache;

void
rd_test_cache_begin (void)
{
  cache = g_dir_make_tmp ("redouble-cache-XXXXXX", NULL);
  g_assert_nonnull (cache);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_assert_cmpstr (g_get_user_cache_dir (), ==, cache);
}

void
rd_test_cache_clear (void)
{
  g_autofree char *folder = g_build_filename (cache, "redouble", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }

  g_remove (folder);
}

void
rd_test_cache_end (void)
{
  rd_test_cache_clear ();
  g_assert_no_errno (g_rmdir (cache));
  g_clear_pointer (&cache, g_free);
}

char *
rd_test_cache_get_path (const char *name)
{
  return g_strdup_printf ("%s/redouble/%s.table", g_get_user_cache_dir (), name);
}

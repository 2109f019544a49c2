#include "ui/rd-renderer.h"

#include "ui/rd-compat.h"

static gboolean
has_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);
  const char *name;

  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;

  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
         g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

void
rd_renderer_choose (void)
{
  /* Without a GPU, GTK would emulate one, at twenty times the cost of drawing with Cairo. */
  if (g_getenv ("GSK_RENDERER") == NULL && !has_gpu ())
    g_setenv ("GSK_RENDERER", "cairo", TRUE);

  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    rd_compat_disable_gpu ();
}

/* Each render node here is a file that holds a driver's name and, for a card with 3D, "+". */

#include "ui/app/rd-renderer.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Takes the C library's place. The numbers and layouts are written out afresh from Linux's headers,
 * so that a slip in the program's shows. */
int
ioctl (int node, unsigned long request, ...)
{
  char driver[32] = "";
  const gssize length = pread (node, driver, sizeof driver - 1, 0);
  const gboolean has_3d = length > 0 && driver[length - 1] == '+';
  va_list arguments;
  guint64 *words;

  va_start (arguments, request);
  /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): wrong once it has read another file */
  words = va_arg (arguments, guint64 *);
  va_end (arguments);
  g_strdelimit (driver, "+", '\0');

  if (request == 0xc0406400 && length > 0)
    for (gsize i = 0; i < words[2] && driver[i] != '\0'; i++)
      ((char *) (guintptr) words[3])[i] = driver[i];
  else if (request == 0xc0106443 && g_str_equal (driver, "virtio_gpu") && words[0] == 1)
    *(int *) (guintptr) words[1] = has_3d;
  else if (request == 0xc0106440 && g_str_equal (driver, "vmwgfx") && words[1] == 2)
    words[0] = has_3d;
  else
    {
      errno = ENOTTY;
      return -1;
    }

  return 0;
}

static void
test_only_3d_counts_as_a_gpu (void)
{
  static const struct
  {
    const char *files[2][2];
    gboolean has_gpu;
  } cases[] = {
    { { { "dri/card0", "i915+" } }, FALSE },
    { { { "dri/renderD128", "i915+" } }, TRUE },
    { { { "dri/renderD128", "" } }, FALSE },
    { { { "dri/renderD128", "vgem" } }, FALSE },
    { { { "dri/renderD128", "virtio_gpu" } }, FALSE },
    { { { "dri/renderD128", "virtio_gpu+" } }, TRUE },
    { { { "dri/renderD128", "vmwgfx" } }, FALSE },
    { { { "dri/renderD128", "vmwgfx+" } }, TRUE },
    { { { "dri/renderD128", "virtio_gpu" }, { "dri/renderD130", "amdgpu+" } }, TRUE },
    { { { "nvidiactl", "" } }, TRUE },
  };
  g_autofree char *folder = NULL;

  if (sizeof (gpointer) != 8 || G_BYTE_ORDER != G_LITTLE_ENDIAN)
    {
      g_test_skip ("The layouts are those of 64-bit, little-endian machines");
      return;
    }

  folder = g_dir_make_tmp (NULL, NULL);
  g_assert_no_errno (g_chdir (folder));
  g_assert_no_errno (g_mkdir ("dri", 0700));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      for (guint j = 0; j < 2 && cases[i].files[j][0] != NULL; j++)
        g_assert_true (g_file_set_contents (cases[i].files[j][0], cases[i].files[j][1], -1, NULL));

      g_assert_cmpint (rd_renderer_has_gpu (folder), ==, cases[i].has_gpu);

      for (guint j = 0; j < 2 && cases[i].files[j][0] != NULL; j++)
        g_assert_no_errno (g_remove (cases[i].files[j][0]));
    }

  g_assert_no_errno (g_rmdir ("dri"));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/only-3d-counts-as-a-gpu", test_only_3d_counts_as_a_gpu);

  return g_test_run ();
}

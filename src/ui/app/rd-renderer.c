#include "ui/app/rd-renderer.h"

#include "ui/rd-compat.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FIRST_RENDER_NODE 128
#define N_RENDER_NODES 64

/* Three questions of Linux's stable interface, whose headers come only with libdrm: drm.h,
 * virtgpu_drm.h and vmwgfx_drm.h. */
typedef struct
{
  int numbers[3];
  gsize name_length;
  char *name;
  gsize date_length;
  char *date;
  gsize description_length;
  char *description;
} DriverVersion;

typedef struct
{
  guint64 parameter;
  guint64 answer_address; /* of an int */
} VirtioQuestion;

typedef struct
{
  guint64 answer;
  guint32 parameter;
  guint32 padding;
} VmwareQuestion;

#define GET_VERSION _IOWR ('d', 0x00, DriverVersion)
#define ASK_VIRTIO _IOWR ('d', 0x43, VirtioQuestion)
#define ASK_VMWARE _IOWR ('d', 0x40, VmwareQuestion)
#define VIRTIO_3D 1
#define VMWARE_3D 2

/* A virtual machine's card has a render node whether or not its host lends it a GPU. */
static gboolean
has_3d (int node)
{
  static const char *const software_drivers[] = { "vgem", "vkms", NULL };
  char driver[32] = "";
  int answer = 0;
  DriverVersion version = { .name_length = sizeof driver - 1, .name = driver };
  VirtioQuestion virtio = { .parameter = VIRTIO_3D, .answer_address = (guintptr) &answer };
  VmwareQuestion vmware = { .parameter = VMWARE_3D };

  if (ioctl (node, GET_VERSION, &version) != 0)
    return FALSE;

  if (g_str_equal (driver, "virtio_gpu"))
    return ioctl (node, ASK_VIRTIO, &virtio) == 0 && answer != 0;

  if (g_str_equal (driver, "vmwgfx"))
    return ioctl (node, ASK_VMWARE, &vmware) == 0 && vmware.answer != 0;

  return !g_strv_contains (software_drivers, driver);
}

static gboolean
has_device (const char *devices, const char *name)
{
  g_autofree char *path = g_build_filename (devices, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
rd_renderer_has_gpu (const char *devices)
{
  gboolean found;

  g_return_val_if_fail (devices != NULL, FALSE);

  /* NVIDIA's own driver and Windows' subsystem for Linux need no render node. */
  found = has_device (devices, "nvidiactl") || has_device (devices, "dxg");

  /* In order, and no further than needed: opening a laptop's second GPU would wake it. */
  for (guint i = 0; i < N_RENDER_NODES && !found; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/dri/renderD%u", devices, FIRST_RENDER_NODE + i);
      const int node = open (path, O_RDWR | O_CLOEXEC);

      if (node >= 0)
        {
          found = has_3d (node);
          close (node);
        }
    }

  return found;
}

static gboolean
is_software_forced (void)
{
  const char *value = g_getenv ("LIBGL_ALWAYS_SOFTWARE");

  return g_strcmp0 (value, "1") == 0 || g_strcmp0 (value, "true") == 0;
}

void
rd_renderer_choose (void)
{
  /* Without a GPU, GTK would emulate one, at many times the cost of drawing with Cairo. */
  if (g_getenv ("GSK_RENDERER") == NULL && (is_software_forced () || !rd_renderer_has_gpu ("/dev")))
    g_setenv ("GSK_RENDERER", "cairo", TRUE);

  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    rd_compat_disable_gpu ();
}

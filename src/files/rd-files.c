#include "files/rd-files.h"

#include "formats/rd-formats.h"

#include <gio/gunixmounts.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

gboolean
rd_files_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* Flatpak stands an empty, throwaway folder in for each one that it hides. A file written there
 * would seem to be saved, and then vanish. */
static gboolean
is_hidden_by_sandbox (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GUnixMountEntry) mount = NULL;

  if (!rd_files_is_sandboxed () || folder == NULL || !g_file_is_native (folder))
    return FALSE;

  mount = g_unix_mount_for (g_file_peek_path (folder), NULL);

  return mount == NULL || g_str_equal (g_unix_mount_get_fs_type (mount), "tmpfs") ||
         strstr (g_unix_mount_get_root_path (mount), "/.flatpak/") != NULL;
}

static void
set_sandbox_error (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       /* Translators: keep the commands in quotes as they are. */
                       _ ("the Flatpak sandbox hides this path; use the window’s menu, or “import "
                          "- < FILE” and “export ID > FILE”"));
}

static void
blame (GFile *file, GError *cause, GError **error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && is_hidden_by_sandbox (file))
    {
      g_clear_error (&cause);
      set_sandbox_error (&cause);
    }

  g_propagate_prefixed_error (error, cause, "%s: ", name);
}

gboolean
rd_files_look_for (GFile *file, GError **error)
{
  GError *cause = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, NULL, &cause);

  if (info == NULL)
    blame (file, cause, error);

  return info != NULL;
}

GInputStream *
rd_files_open (GFile *file, GCancellable *cancellable, GError **error)
{
  GError *cause = NULL;
  GFileInputStream *stream = g_file_read (file, cancellable, &cause);

  if (stream == NULL)
    blame (file, cause, error);

  return G_INPUT_STREAM (stream);
}

RdGame *
rd_files_read (GFile *file, const RdProgress *progress, GError **error)
{
  g_autoptr (GInputStream)
      stream = rd_files_open (file, rd_progress_get_cancellable (progress), error);
  GError *cause = NULL;
  RdGame *game;

  if (stream == NULL)
    return NULL;

  game = rd_formats_read_stream (stream, progress, &cause);

  if (game == NULL)
    blame (file, cause, error);

  return game;
}

static gboolean
write_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  const char *data = g_bytes_get_data (bytes, NULL);
  const gsize size = g_bytes_get_size (bytes);
  GStatBuf info = { .st_mode = S_IFREG | 0666 };
  g_autofree char *target = NULL;

  /* A remote file, a pipe or a device cannot be swapped for another. */
  if (path == NULL || (g_stat (path, &info) == 0 && !S_ISREG (info.st_mode)))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                    cancellable, error);

  if (is_hidden_by_sandbox (file))
    {
      set_sandbox_error (error);
      return FALSE;
    }

  /* GIO would write a new file in place; this always renames. Keep a link a link. */
  target = realpath (path, NULL);

  return g_file_set_contents_full (target != NULL ? target : path, data, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (info.st_mode & 0777), error);
}

gboolean
rd_files_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  GError *cause = NULL;

  if (write_bytes (file, bytes, cancellable, &cause))
    return TRUE;

  /* GLib's own words would name its temporary file. */
  if (g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    {
      g_clear_error (&cause);
      cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                   _ ("its folder does not exist"));
    }

  blame (file, cause, error);

  return FALSE;
}

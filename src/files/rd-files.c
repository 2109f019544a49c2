#include "files/rd-files.h"

#include "files/rd-export.h"
#include "files/rd-replace.h"
#include "files/rd-special-file.h"
#include "formats/rd-formats.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

gboolean
rd_files_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* The first group of @pattern in the file at @path, or NULL. */
static char *
search_file (const char *path, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || !g_regex_match (regex, text, 0, &match))
    return NULL;

  return g_match_info_fetch (match, 1);
}

/* Flatpak stands an empty, throwaway folder in for each one that it hides. A file written there
 * would seem to be saved, and then vanish. This asks the kernel, since what GLib knows of mounts
 * depends on how it was built. */
static gboolean
is_hidden_by_sandbox (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *details = NULL;
  g_autofree char *mount = NULL;
  g_autofree char *pattern = NULL;
  g_autofree char *throwaway = NULL;
  int fd;

  if (!rd_files_is_sandboxed () || folder == NULL || !g_file_is_native (folder))
    return FALSE;

  fd = open (g_file_peek_path (folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return errno == ENOENT;

  details = g_strdup_printf ("/proc/self/fdinfo/%d", fd);
  mount = search_file (details, "^mnt_id:\\s*(\\d+)");
  close (fd);

  if (mount == NULL)
    return FALSE;

  /* A line has the mount's number, two more fields, its source and, after a dash, its type. */
  pattern = g_strdup_printf ("^%s \\S+ \\S+ (\\S*/\\.flatpak/|.* - tmpfs )", mount);
  throwaway = search_file ("/proc/self/mountinfo", pattern);

  return throwaway != NULL;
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
  GInputStream *stream = rd_special_file_test (file)
                             ? rd_special_file_open (file, &cause)
                             : G_INPUT_STREAM (g_file_read (file, cancellable, &cause));

  if (stream == NULL)
    blame (file, cause, error);

  return stream;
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

  if (path == NULL)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable, error);

  if (rd_special_file_test (file))
    return rd_special_file_write (file, bytes, cancellable, error);

  if (is_hidden_by_sandbox (file))
    {
      set_sandbox_error (error);
      return FALSE;
    }

  return rd_files_is_sandboxed () ? rd_replace_file_in_sandbox (path, bytes, error)
                                  : rd_replace_file (path, bytes, error);
}

gboolean
rd_files_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  GError *cause = NULL;

  if (write_bytes (file, bytes, cancellable, &cause))
    return TRUE;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_clear_error (&cause);
      cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                   _ ("its folder does not exist"));
    }

  blame (file, cause, error);

  return FALSE;
}

GFile *
rd_files_add_extension (GFile *file, const char *extension)
{
  g_autofree char *name = NULL;
  g_autofree char *longer_name = NULL;
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GFile) longer = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);
  g_return_val_if_fail (extension != NULL, NULL);

  name = g_file_get_basename (file);
  folder = g_file_get_parent (file);

  /* The portal grants the one name that was chosen, and throws away a file of any other. A file
   * that exists is one that the player has agreed to replace. */
  if (rd_files_is_sandboxed () || folder == NULL || rd_export_format_from_file (file) != NULL ||
      g_str_has_suffix (name, extension) || g_file_query_exists (file, NULL))
    return g_object_ref (file);

  longer_name = g_strconcat (name, extension, NULL);
  longer = g_file_get_child (folder, longer_name);
  info = g_file_query_info (longer, G_FILE_ATTRIBUTE_STANDARD_TYPE,
                            G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, &error);

  if (info == NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_steal_pointer (&longer);

  return g_object_ref (file);
}

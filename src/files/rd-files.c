#include "files/rd-files.h"

#include "files/rd-export.h"
#include "formats/rd-formats.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* GIO's own open() waits for the other end of a pipe, and nothing can cancel that. */
#define WITHOUT_WAITING (O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

/* The kernel cannot tell a pipe's writer that a reader has come, so the writer keeps asking. */
#define RETRY_MILLIS 20

/* As in Linux. */
#define MAX_LINKS 40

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

static gboolean
fail_with (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));

  return FALSE;
}

GInputStream *
rd_files_open (GFile *file, GCancellable *cancellable, GError **error)
{
  GInputStream *stream = NULL;
  GError *cause = NULL;

  if (g_file_is_native (file) &&
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    {
      const int fd = open (g_file_peek_path (file), O_RDONLY | WITHOUT_WAITING);

      /* The stream polls, and Linux reports no end until a writer has come and gone. */
      if (fd >= 0 || fail_with (errno, &cause))
        stream = g_unix_input_stream_new (fd, TRUE);
    }
  else
    stream = G_INPUT_STREAM (g_file_read (file, cancellable, &cause));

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

/* For what cannot be replaced. A regular file is not touched until there is room for @bytes. */
static gboolean
write_in_place (const char *path,
                mode_t mode,
                GBytes *bytes,
                GCancellable *cancellable,
                GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  g_autoptr (GOutputStream) stream = NULL;
  int number;
  int fd;

  while ((fd = open (path, O_WRONLY | O_CREAT | WITHOUT_WAITING, 0666)) < 0)
    {
      if (errno != ENXIO || !S_ISFIFO (mode))
        return fail_with (errno, error);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      g_usleep (RETRY_MILLIS * G_TIME_SPAN_MILLISECOND);
    }

  stream = g_unix_output_stream_new (fd, TRUE);
  number = S_ISREG (mode) ? posix_fallocate (fd, 0, (off_t) size) : 0;

  /* Any other failure means only that room cannot be reserved here. */
  if (number == ENOSPC || number == EDQUOT || number == EFBIG)
    return fail_with (number, error);

  if (!g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), size, NULL, cancellable,
                                  error))
    return FALSE;

  if (S_ISREG (mode) && (ftruncate (fd, (off_t) size) != 0 || (fsync (fd) != 0 && errno != EINVAL)))
    return fail_with (errno, error);

  return g_output_stream_close (stream, NULL, error);
}

/* The document portal says that a link does not exist, but refuses to create a file there. */
static gboolean
is_hidden_link (const char *path)
{
  int fd;

  if (!rd_files_is_sandboxed () || g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  fd = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  if (fd < 0)
    return errno == EEXIST;

  close (fd);
  unlink (path);

  return FALSE;
}

/* Unlike realpath(), this finds a target that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  char *link;

  for (guint i = 0; i < MAX_LINKS && (link = g_file_read_link (target, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (target);

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
      g_free (link);
    }

  return target;
}

/* g_file_replace_contents() will not do: on a full disk, it puts the part that it could write in
 * the place of the old file. */
static gboolean
replace (const char *path, const struct stat *old, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autoptr (GError) fault = NULL;
  const char *colon;

  if (is_hidden_link (target))
    return write_in_place (target, S_IFREG, bytes, NULL, error);

  if (g_file_set_contents_full (target, g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes),
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                old != NULL ? 0600 : 0666, &fault))
    {
      /* This fails where there are no permissions to keep, as on a memory stick. */
      if (old != NULL)
        chmod (target, old->st_mode & 0777);

      return TRUE;
    }

  /* GLib's temporary file has a longer name, and its message names that file before the cause. */
  if (fault->code == G_FILE_ERROR_NAMETOOLONG)
    return write_in_place (target, S_IFREG, bytes, NULL, error);

  colon = g_strrstr (fault->message, ": ");
  g_set_error_literal (error, G_IO_ERROR,
                       (int) g_io_error_from_file_error ((GFileError) fault->code),
                       colon != NULL ? colon + strlen (": ") : fault->message);

  return FALSE;
}

static gboolean
write_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  struct stat old;
  gboolean exists;

  if (path == NULL)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable, error);

  exists = stat (path, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail_with (errno, error);

  if (exists && !S_ISREG (old.st_mode))
    return write_in_place (path, old.st_mode, bytes, cancellable, error);

  if (is_hidden_by_sandbox (file))
    {
      set_sandbox_error (error);
      return FALSE;
    }

  return replace (path, exists ? &old : NULL, bytes, error);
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

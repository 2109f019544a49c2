#include "files/rd-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* As in Linux. */
#define MAX_LINKS 40

/* The functions here that return an int return 0, or a value of errno. */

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

static int
write_and_sync (int fd, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      const gssize written = write (fd, data, left);

      if (written >= 0)
        {
          data += written;
          left -= (gsize) written;
        }
      else if (errno != EINTR)
        return errno;
    }

  /* EINVAL is a file system that cannot sync. */
  return fsync (fd) == 0 || errno == EINVAL ? 0 : errno;
}

static int
close_after (int fd, int failure)
{
  return close (fd) != 0 && failure == 0 ? errno : failure;
}

/* Makes a rename outlast a power cut, where the folder allows it. */
static void
sync_folder (const char *folder)
{
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

static int
write_and_rename (const char *path, GBytes *bytes)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".redouble-XXXXXX", NULL);
  struct stat old;
  const gboolean exists = stat (target, &old) == 0;
  int failure;
  int fd;

  if (!exists && errno != ENOENT)
    return errno;

  if (exists && S_ISDIR (old.st_mode))
    return EISDIR;

  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);

  if (fd < 0)
    return errno;

  /* This fails where there are no permissions to keep, as on a memory stick. */
  if (exists)
    fchmod (fd, old.st_mode & 0777);

  failure = close_after (fd, write_and_sync (fd, bytes));

  if (failure == 0 && rename (temporary, target) != 0)
    failure = errno;

  if (failure == 0)
    sync_folder (folder);
  else
    unlink (temporary);

  return failure;
}

/* The portal says that a link does not exist, but refuses to create a file in its place. */
static gboolean
is_hidden_link (const char *path)
{
  struct stat info;
  int fd;

  if (lstat (path, &info) == 0)
    return FALSE;

  fd = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  if (fd < 0)
    return errno == EEXIST;

  close (fd);
  unlink (path);

  return FALSE;
}

static int
overwrite (const char *path, GBytes *bytes)
{
  const off_t size = (off_t) g_bytes_get_size (bytes);
  const int fd = open (path, O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
  int failure;

  if (fd < 0)
    return errno;

  /* Any other failure means only that room cannot be reserved here. */
  failure = posix_fallocate (fd, 0, size);

  if (failure != ENOSPC && failure != EDQUOT && failure != EFBIG)
    failure = ftruncate (fd, size) == 0 ? write_and_sync (fd, bytes) : errno;

  return close_after (fd, failure);
}

static gboolean
report (int failure, GError **error)
{
  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (failure),
                         g_strerror (failure));

  return failure == 0;
}

gboolean
rd_replace_file (const char *path, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (path != NULL && bytes != NULL, FALSE);

  return report (write_and_rename (path, bytes), error);
}

gboolean
rd_replace_file_in_sandbox (const char *path, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (path != NULL && bytes != NULL, FALSE);

  return report (is_hidden_link (path) ? overwrite (path, bytes) : write_and_rename (path, bytes),
                 error);
}

#include "files/rd-special-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <sys/stat.h>

#define OPEN_FLAGS (O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

/* The kernel cannot tell a writer that a reader has come, so the writer keeps asking. */
#define RETRY_MILLIS 20

static mode_t
get_mode (GFile *file)
{
  struct stat info;

  return g_file_is_native (file) && stat (g_file_peek_path (file), &info) == 0 ? info.st_mode : 0;
}

static void
set_error (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));
}

gboolean
rd_special_file_test (GFile *file)
{
  mode_t mode;

  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  mode = get_mode (file);

  return mode != 0 && !S_ISREG (mode) && !S_ISDIR (mode);
}

GInputStream *
rd_special_file_open (GFile *file, GError **error)
{
  int fd;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  fd = open (g_file_peek_path (file), O_RDONLY | OPEN_FLAGS);

  if (fd < 0)
    {
      set_error (error, errno);
      return NULL;
    }

  /* The stream polls before it reads, and Linux reports no end until a writer has come and gone. */
  return g_unix_input_stream_new (fd, TRUE);
}

static GOutputStream *
open_for_writing (GFile *file, GCancellable *cancellable, GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      const int fd = open (g_file_peek_path (file), O_WRONLY | OPEN_FLAGS);
      const int number = errno;

      if (fd >= 0)
        return g_unix_output_stream_new (fd, TRUE);

      if (number != ENXIO || !S_ISFIFO (get_mode (file)))
        {
          set_error (error, number);
          break;
        }

      g_usleep (RETRY_MILLIS * G_TIME_SPAN_MILLISECOND);
    }

  return NULL;
}

gboolean
rd_special_file_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;

  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (bytes != NULL, FALSE);

  stream = open_for_writing (file, cancellable, error);

  return stream != NULL &&
         g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, cancellable, error) &&
         g_output_stream_close (stream, NULL, error);
}

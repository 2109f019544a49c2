#include "store/db/rd-scratch.h"

#include "store/db/rd-file-state.h"
#include "store/rd-store-error.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _RdScratch
{
  char *folder;
  char *path;
};

static void
empty_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      /* There may be a folder of stray logs. */
      if (g_unlink (path) != 0)
        {
          empty_folder (path);
          g_rmdir (path);
        }
    }
}

RdScratch *
rd_scratch_new (const char *folder, GError **error)
{
  g_autofree char *made = folder != NULL ? g_strdup (folder)
                                         : g_dir_make_tmp ("redouble-XXXXXX", error);
  RdScratch *self;

  if (made == NULL)
    return NULL;

  if (g_mkdir_with_parents (made, 0700) != 0)
    {
      g_propagate_error (error, rd_store_error_from_errno (errno, made));
      return NULL;
    }

  empty_folder (made);

  self = g_new (RdScratch, 1);
  self->path = g_build_filename (made, "copy", NULL);
  self->folder = g_steal_pointer (&made);

  return self;
}

void
rd_scratch_free (RdScratch *self)
{
  empty_folder (self->folder);
  g_rmdir (self->folder);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

const char *
rd_scratch_get_path (const RdScratch *self)
{
  return self->path;
}

static gboolean
fill (RdScratch *self,
      const char *suffix,
      GInputStream *stream,
      GCancellable *cancellable,
      GError **error)
{
  g_autofree char *path = g_strconcat (self->path, suffix, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileOutputStream) output = g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, &cause);

  if (output != NULL &&
      g_output_stream_splice (G_OUTPUT_STREAM (output), stream, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                              cancellable, &cause) >= 0)
    return TRUE;

  g_propagate_error (error, g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE)
                                ? rd_store_error_from_errno (ENOSPC, self->path)
                                : g_steal_pointer (&cause));

  return FALSE;
}

RdScratch *
rd_scratch_copy_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (RdScratch) self = rd_scratch_new (NULL, error);

  return self != NULL && fill (self, "", stream, cancellable, error) ? g_steal_pointer (&self)
                                                                     : NULL;
}

static gboolean
copy_part (RdScratch *self,
           const char *path,
           const char *suffix,
           GCancellable *cancellable,
           GError **error)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL && fill (self, suffix, G_INPUT_STREAM (stream), cancellable, error);
}

/* The log comes first: should its owner start the next one meanwhile, the file has it all. */
RdScratch *
rd_scratch_copy (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *real_path = rd_file_state_resolve (path);
  g_autoptr (RdScratch) self = rd_scratch_new (NULL, error);

  if (self == NULL || (rd_file_state_read (real_path).log_size > 0 &&
                       !copy_part (self, real_path, "-wal", cancellable, error)))
    return NULL;

  return copy_part (self, real_path, "", cancellable, error) ? g_steal_pointer (&self) : NULL;
}

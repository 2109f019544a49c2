#include "store/rd-scratch.h"

#include "store/rd-file-state.h"
#include "store/rd-store-error.h"

#include <glib/gstdio.h>

#define CHUNK_SIZE ((gsize) 256 * 1024)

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
      g_propagate_error (error, rd_store_error_from_errno (made));
      return NULL;
    }

  empty_folder (made);

  self = g_new (RdScratch, 1);
  self->path = g_build_filename (made, "games.db", NULL);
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

gboolean
rd_scratch_fill (RdScratch *self,
                 const char *suffix,
                 GInputStream *stream,
                 guint64 size,
                 const RdProgress *progress,
                 GError **error)
{
  GCancellable *cancellable = rd_progress_get_cancellable (progress);
  g_autofree char *path = g_strconcat (self->path, suffix, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) output = g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, error);
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  guint64 done = 0;
  gssize n_read;

  if (output == NULL)
    return FALSE;

  while ((n_read = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error)) > 0)
    {
      done += (guint64) n_read;

      if (!g_output_stream_write_all (G_OUTPUT_STREAM (output), chunk, (gsize) n_read, NULL, NULL,
                                      error) ||
          !rd_progress_report (progress, done, MAX (size, done), error))
        return FALSE;
    }

  return n_read == 0 && g_output_stream_close (G_OUTPUT_STREAM (output), NULL, error);
}

static gboolean
copy_file (RdScratch *self,
           const char *path,
           const char *suffix,
           gint64 size,
           const RdProgress *progress,
           GError **error)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL &&
         rd_scratch_fill (self, suffix, G_INPUT_STREAM (stream), (guint64) size, progress, error);
}

/* The log comes first: should its owner start the next one meanwhile, the file has it all. */
gboolean
rd_scratch_fill_from_path (RdScratch *self,
                           const char *path,
                           const RdProgress *progress,
                           GError **error)
{
  g_autofree char *real_path = rd_file_state_resolve (path);
  const RdFileState state = rd_file_state_read (real_path);
  RdProgressPart part;

  return (state.log_size == 0 || copy_file (self, real_path, "-wal", state.log_size,
                                            rd_progress_part (&part, progress, 0, 2), error)) &&
         copy_file (self, real_path, "", state.size, rd_progress_part (&part, progress, 1, 2),
                    error);
}

#include "library/transfer/rd-import.h"

#include "files/rd-files.h"
#include "formats/rd-formats.h"
#include "store/backup/rd-backup.h"

#include <glib/gi18n.h>

/* A file, bytes, or a stream with its name. */
typedef struct
{
  GFile *file;
  GBytes *bytes;
  GInputStream *stream;
  char *name;
} Source;

struct _RdImport
{
  GArray *sources;
  GPtrArray *games;
  GFile *backup; /* one of the sources, which is to be restored and not imported */
};

static void
source_clear (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_clear_object (&source->stream);
  g_clear_pointer (&source->name, g_free);
}

RdImport *
rd_import_new (void)
{
  RdImport *self = g_new0 (RdImport, 1);

  self->sources = g_array_new (FALSE, FALSE, sizeof (Source));
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  g_array_set_clear_func (self->sources, source_clear);

  return self;
}

void
rd_import_free (RdImport *self)
{
  g_array_unref (self->sources);
  g_ptr_array_unref (self->games);
  g_free (self);
}

void
rd_import_add_file (RdImport *self, GFile *file)
{
  g_return_if_fail (G_IS_FILE (file));

  g_array_append_vals (self->sources, &(Source){ .file = g_object_ref (file) }, 1);
}

void
rd_import_add_bytes (RdImport *self, GBytes *bytes)
{
  g_array_append_vals (self->sources, &(Source){ .bytes = g_bytes_ref (bytes) }, 1);
}

void
rd_import_add_stream (RdImport *self, GInputStream *stream, const char *name)
{
  g_return_if_fail (G_IS_INPUT_STREAM (stream));

  g_array_append_vals (self->sources,
                       &(Source){ .stream = g_object_ref (stream), .name = g_strdup (name) }, 1);
}

static RdGame *
read_source (const Source *source, const RdProgress *progress, GError **error)
{
  RdGame *game;

  if (source->file != NULL)
    return rd_files_read (source->file, progress, error);

  if (source->bytes != NULL)
    return rd_formats_read (source->bytes, progress, error);

  game = rd_formats_read_stream (source->stream, progress, error);

  if (game == NULL)
    g_prefix_error (error, "%s: ", source->name);

  return game;
}

static gboolean
is_backup (GFile *file, GError **error)
{
  g_autofree char *name = NULL;

  if (g_file_peek_path (file) == NULL ||
      rd_backup_identify_path (g_file_peek_path (file)) == RD_FILE_OTHER)
    return FALSE;

  name = g_filename_display_basename (g_file_peek_path (file));
  /* Translators: %s is the name of a file. Keep the command in quotes as it is. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("%s holds a whole library; merge it with “redouble restore”"), name);

  return TRUE;
}

static gboolean
import_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  RdImport *import = data;
  RdProgressPart reading;
  RdProgressPart part;

  rd_progress_part (&reading, progress, 0, 2);

  for (guint i = 0; i < import->sources->len; i++)
    {
      const Source *source = &g_array_index (import->sources, Source, i);
      RdGame *game;

      if (source->file != NULL && is_backup (source->file, error))
        {
          import->backup = source->file;
          return FALSE;
        }

      game = read_source (
          source, rd_progress_part (&part, &reading.progress, i, import->sources->len), error);

      if (game == NULL)
        return FALSE;

      g_ptr_array_add (import->games, game);
    }

  return rd_store_import (store, import->games, rd_progress_part (&part, progress, 1, 2), error);
}

void
rd_library_import_async (RdLibrary *self,
                         RdImport *import,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Opening…"), RD_JOB_CHANGES_GAMES, import_work };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_LIBRARY (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, import, (GDestroyNotify) rd_import_free);

  if (rd_library_needs_repair (self))
    g_task_return_error (task, g_error_copy (rd_library_get_fault (self)));
  else
    rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

GPtrArray *
rd_library_import_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  const RdImport *import;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  import = g_task_get_task_data (G_TASK (result));

  for (guint i = 0; i < import->games->len; i++)
    {
      RdGame *live = rd_session_find (rd_library_get_session (self),
                                      rd_game_get_receipt (import->games->pdata[i])->id);

      if (live != NULL)
        g_set_object (&import->games->pdata[i], live);
    }

  return g_ptr_array_ref (import->games);
}

GFile *
rd_library_import_get_backup (RdLibrary *self, GAsyncResult *result)
{
  const RdImport *import;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  import = g_task_get_task_data (G_TASK (result));

  return import->backup;
}

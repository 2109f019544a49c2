#include "library/transfer/rd-library-backup.h"

#include "files/rd-files.h"
#include "library/transfer/rd-output.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  GObject *stream;
  GPtrArray *unsaved; /* copies */
  GArray *damaged;
  RdRestored restored;
  RdRepaired repaired;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->stream);
  g_clear_pointer (&request->unsaved, g_ptr_array_unref);
  g_clear_pointer (&request->damaged, g_array_unref);
  g_free (request->repaired.damaged_path);
  g_free (request);
}

/* The caller owns the task, whose data is a Request. */
static GTask *
new_task (RdLibrary *self,
          GFile *file,
          gpointer stream,
          GAsyncReadyCallback callback,
          gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  Request *request = g_new0 (Request, 1);

  g_set_object (&request->file, file);
  g_set_object (&request->stream, stream);
  g_task_set_task_data (task, request, request_free);

  return task;
}

static gboolean
back_up_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Request *request = data;
  const char *path = request->file != NULL ? g_file_peek_path (request->file) : NULL;
  g_autoptr (RdBackup) backup = NULL;
  g_autoptr (GMappedFile) contents = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (request->file != NULL && !rd_output_check_target (store, request->file, error))
    return FALSE;

  backup = rd_backup_new (store, NULL, request->unsaved, progress, error);

  if (backup == NULL || (path != NULL && !rd_backup_may_replace (backup, path, progress, error)))
    return FALSE;

  contents = g_mapped_file_new (rd_scratch_get_path (backup->scratch), FALSE, error);

  if (contents == NULL || !rd_progress_report (progress, 1, 1, error))
    return FALSE;

  bytes = g_mapped_file_get_bytes (contents);
  request->damaged = g_array_ref (backup->damaged);

  if (request->file != NULL)
    return rd_files_write (request->file, bytes, progress->cancellable, error);

  return g_output_stream_write_all (G_OUTPUT_STREAM (request->stream),
                                    g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                                    progress->cancellable, error);
}

void
rd_library_back_up_async (RdLibrary *self,
                          GFile *file,
                          GOutputStream *stream,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Backing up…"), RD_JOB_DEFAULT, back_up_work };
  g_autoptr (GTask) task = NULL;
  Request *request;

  g_return_if_fail (RD_IS_LIBRARY (self));
  g_return_if_fail (G_IS_FILE (file) || G_IS_OUTPUT_STREAM (stream));

  task = new_task (self, file, stream, callback, user_data);
  request = g_task_get_task_data (task);
  request->unsaved = rd_session_copy_unsaved (rd_library_get_session (self));
  rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

const GArray *
rd_library_back_up_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  const Request *request = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? request->damaged : NULL;
}

/* What cannot be a games file is not copied, however long it is. */
static RdScratch *
copy_stream (GInputStream *stream, const RdProgress *progress, GError **error)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (stream);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (buffered);
  gssize n_read = 1;
  const guint8 *header;
  gsize size;

  while (n_read > 0 && g_buffered_input_stream_get_available (buffer) < RD_BACKUP_HEADER_SIZE)
    n_read = g_buffered_input_stream_fill (buffer, -1, progress->cancellable, error);

  if (n_read < 0)
    return NULL;

  header = g_buffered_input_stream_peek_buffer (buffer, &size);

  if (rd_backup_identify (header, size) != RD_FILE_OTHER)
    return rd_scratch_copy_stream (buffered, progress->cancellable, error);

  rd_salvage_refuse (error);

  return NULL;
}

/* Only a file with a path can have a log beside it. */
static RdScratch *
copy_source (const Request *request, const RdProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  const char *path = request->file != NULL ? g_file_peek_path (request->file) : NULL;

  if (path != NULL && rd_backup_identify_path (path) != RD_FILE_OTHER)
    return rd_scratch_copy (path, progress->cancellable, error);

  stream = request->file != NULL ? rd_files_open (request->file, progress->cancellable, error)
                                 : g_object_ref (G_INPUT_STREAM (request->stream));

  return stream != NULL ? copy_stream (stream, progress, error) : NULL;
}

static gboolean
restore_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (GError) cause = NULL;
  g_autoptr (RdScratch) scratch = copy_source (request, progress, &cause);

  if (scratch != NULL && rd_store_restore (store, scratch, &request->restored, progress, &cause))
    return TRUE;

  if (request->file != NULL && (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
                                g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)))
    {
      g_autofree char *basename = g_file_get_basename (request->file);
      g_autofree char *name = g_filename_display_name (basename);

      g_prefix_error (&cause, "%s: ", name);
    }

  g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

void
rd_library_restore_async (RdLibrary *self,
                          GFile *file,
                          GInputStream *stream,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Restoring…"), RD_JOB_CHANGES_GAMES, restore_work };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_LIBRARY (self));
  g_return_if_fail (G_IS_FILE (file) || G_IS_INPUT_STREAM (stream));

  task = new_task (self, file, stream, callback, user_data);
  rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

gboolean
rd_library_restore_finish (RdLibrary *self,
                           GAsyncResult *result,
                           RdRestored *restored,
                           GError **error)
{
  const Request *request;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  request = g_task_get_task_data (G_TASK (result));
  *restored = request->restored;

  /* The game in play may have gone further in the backup. */
  if (rd_store_get_role (rd_library_get_store (self)) == RD_STORE_FOREGROUND)
    rd_library_catch_up (self);

  return TRUE;
}

static gboolean
repair_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Request *request = data;

  return rd_store_repair (store, &request->repaired, progress, error);
}

void
rd_library_repair_async (RdLibrary *self, GAsyncReadyCallback callback, gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Repairing…"), RD_JOB_CHANGES_GAMES, repair_work };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RD_IS_LIBRARY (self));
  g_return_if_fail (rd_library_needs_repair (self));

  task = new_task (self, NULL, NULL, callback, user_data);

  if (rd_jobs_is_running (rd_library_get_jobs (self), &kind))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "A repair is under way");
  else
    rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

const RdRepaired *
rd_library_repair_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  const Request *request;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  rd_library_catch_up (self);
  request = g_task_get_task_data (G_TASK (result));

  return &request->repaired;
}

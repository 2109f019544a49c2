#include "library/transfer/rd-output.h"

#include "files/rd-files.h"
#include "library/racing/rd-challenge.h"
#include "store/backup/rd-backup.h"

#include <glib/gi18n.h>

typedef struct
{
  RdGame *game; /* a copy, with its cursor where the export stops */
  const RdExportFormat *format;
  GFile *file;
  GBytes *bytes;
} Output;

static void
output_free (gpointer data)
{
  Output *output = data;

  g_clear_object (&output->game);
  g_clear_object (&output->file);
  g_clear_pointer (&output->bytes, g_bytes_unref);
  g_free (output);
}

static gboolean
encode_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Output *output = data;

  output->bytes = output->format->write_moves (output->game, progress, error);

  return output->bytes != NULL;
}

void
rd_library_encode_async (RdLibrary *self,
                         RdGame *game,
                         guint n_moves,
                         const RdExportFormat *format,
                         RdTheme theme,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Exporting…"), RD_JOB_DISPOSABLE, encode_work };
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;
  Output *output;

  g_return_if_fail (RD_IS_LIBRARY (self));

  output = g_new0 (Output, 1);
  output->format = format;
  output->game = rd_library_copy_for_others (self, game);
  rd_game_seek (output->game, n_moves);

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, output, output_free);

  if (format->write_moves != NULL)
    {
      rd_jobs_run (rd_library_get_jobs (self), &kind, task);
      return;
    }

  output->bytes = rd_export_position (format, output->game, theme, &error);

  if (output->bytes != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

GBytes *
rd_library_encode_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  const Output *output;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  output = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? g_bytes_ref (output->bytes) : NULL;
}

gboolean
rd_output_check_target (RdStore *store, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (g_file_peek_path (file) == NULL || !rd_store_is_library_file (store, g_file_peek_path (file)))
    return TRUE;

  /* Translators: %s is the path of a file. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("%s is where Redouble keeps its games; choose another name"), name);

  return FALSE;
}

static gboolean
check_is_no_backup (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (g_file_peek_path (file) == NULL ||
      rd_backup_identify_path (g_file_peek_path (file)) != RD_FILE_BACKUP)
    return TRUE;

  /* Translators: %s is the path of a file. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("%s is a backup of a whole library; choose another name"), name);

  return FALSE;
}

static gboolean
write_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  const Output *output = data;

  return rd_output_check_target (store, output->file, error) &&
         check_is_no_backup (output->file, error) &&
         rd_files_write (output->file, output->bytes, progress->cancellable, error);
}

void
rd_library_write_async (RdLibrary *self,
                        GFile *file,
                        GBytes *bytes,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  static const RdJobKind kind = { N_ ("Exporting…"), RD_JOB_DEFAULT, write_work };
  g_autoptr (GTask) task = NULL;
  Output *output;

  g_return_if_fail (RD_IS_LIBRARY (self));

  output = g_new0 (Output, 1);
  output->file = g_object_ref (file);
  output->bytes = g_bytes_ref (bytes);

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, output, output_free);
  rd_jobs_run (rd_library_get_jobs (self), &kind, task);
}

gboolean
rd_library_write_finish (RdLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

#include "ui/dialogs/rd-chooser.h"

#include "files/rd-files.h"
#include "ui/dialogs/rd-alert.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXTENSION_KEY "rd-extension"
#define LINGER_SECONDS 10

static gboolean
lingered_cb (gpointer chooser)
{
  return G_SOURCE_REMOVE;
}

static void
response_cb (GtkFileChooser *chooser, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GListModel)
      chosen = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  const char *extension = g_object_get_data (G_OBJECT (chooser), EXTENSION_KEY);

  for (guint i = 0; chosen != NULL && i < g_list_model_get_n_items (chosen); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (chosen, i);

      g_ptr_array_add (files, extension != NULL ? rd_files_add_extension (file, extension)
                                                : g_object_ref (file));
    }

  /* GTK's own chooser crashes if it is freed while it is still looking up its folder. */
  g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, LINGER_SECONDS, lingered_cb,
                              g_object_ref (chooser), g_object_unref);

  g_task_return_pointer (task, files->len > 0 ? g_steal_pointer (&files) : NULL,
                         (GDestroyNotify) g_ptr_array_unref);
}

/* The chooser belongs to @task, which it takes. */
static void
show (GtkFileChooser *chooser, GTask *task)
{
  GtkWindow *window = rd_alert_find_window (g_task_get_source_object (task));

  g_task_set_task_data (task, chooser, g_object_unref);

  if (window == NULL)
    {
      response_cb (chooser, GTK_RESPONSE_CANCEL, task);
      return;
    }

  gtk_native_dialog_set_transient_for (GTK_NATIVE_DIALOG (chooser), window);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
add_filter (GtkFileChooser *chooser,
            const char *name,
            const char *const *patterns,
            const char *mime_type)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);

  for (guint i = 0; patterns[i] != NULL; i++)
    gtk_file_filter_add_pattern (filter, patterns[i]);

  /* The portal lets no extension be added, so a file saved there may be known only by its type. */
  if (mime_type != NULL && rd_files_is_sandboxed ())
    gtk_file_filter_add_mime_type (filter, mime_type);

  gtk_file_chooser_add_filter (chooser, filter);
}

void
rd_chooser_open_async (GtkWidget *widget,
                       const char *title,
                       const char *filter_name,
                       const char *const *patterns,
                       const char *mime_type,
                       gboolean several,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GtkFileChooser *chooser;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (title, NULL, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
  add_filter (chooser, filter_name, patterns, mime_type);
  add_filter (chooser, _ ("All Files"), (const char *[]){ "*", NULL }, NULL);
  gtk_file_chooser_set_select_multiple (chooser, several);
  show (chooser, g_task_new (widget, NULL, callback, user_data));
}

void
rd_chooser_save_async (GtkWidget *widget,
                       const char *title,
                       const char *suggested_name,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GtkFileChooser *chooser;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (title, NULL, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL));
  gtk_file_chooser_set_current_name (chooser, suggested_name);
  g_object_set_data_full (G_OBJECT (chooser), EXTENSION_KEY,
                          g_strdup (strrchr (suggested_name, '.')), g_free);
  show (chooser, g_task_new (widget, NULL, callback, user_data));
}

GPtrArray *
rd_chooser_finish (GtkWidget *widget, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, widget), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

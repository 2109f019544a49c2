#include "ui/dialogs/rd-export-dialog.h"

#include "ui/board/rd-theme.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/dialogs/rd-chooser.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

typedef struct
{
  RdLibrary *library;
  char *name;
  GBytes *bytes;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_object_unref (export->library);
  g_free (export->name);
  g_free (export);
}

static void
conclude (GTask *task, const GError *error)
{
  if (error != NULL)
    rd_alert_show_error (g_task_get_source_object (task), _ ("Cannot Export the Game"), error);

  g_task_return_boolean (task, error == NULL);
}

static void
written_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;

  rd_library_write_finish (RD_LIBRARY (library), result, &error);
  conclude (task, error);
}

static void
chosen_cb (GObject *widget, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GPtrArray) files = rd_chooser_finish (GTK_WIDGET (widget), result);
  const Export *export = g_task_get_task_data (task);

  if (files != NULL)
    rd_library_write_async (export->library, files->pdata[0], export->bytes, written_cb,
                            g_object_ref (task));
  else
    g_task_return_boolean (task, FALSE);
}

static void
encoded_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  Export *export = g_task_get_task_data (task);

  export->bytes = rd_library_encode_finish (RD_LIBRARY (library), result, &error);

  if (export->bytes != NULL)
    rd_chooser_save_async (g_task_get_source_object (task), _ ("Export Game"), export->name,
                           chosen_cb, g_object_ref (task));
  else
    conclude (task, error);
}

void
rd_export_dialog_run_async (GtkWidget *widget,
                            RdLibrary *library,
                            RdGame *game,
                            guint n_moves,
                            const RdExportFormat *format,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  RdPosition position;
  Export *export;
  GTask *task;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (RD_IS_LIBRARY (library));
  g_return_if_fail (RD_IS_GAME (game));

  position = rd_history_position_at (rd_game_get_history (game), n_moves);
  export = g_new0 (Export, 1);
  export->library = g_object_ref (library);
  export->name = g_strdup_printf ("2048-%ux%u-%" G_GUINT64_FORMAT "%s", position.board.columns,
                                  position.board.rows, position.score, format->extension);

  task = g_task_new (widget, NULL, callback, user_data);
  g_task_set_task_data (task, export, export_free);
  rd_library_encode_async (library, game, n_moves, format, rd_theme_get (), encoded_cb, task);
}

gboolean
rd_export_dialog_run_finish (GtkWidget *widget, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, widget), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
exported_cb (GObject *widget, GAsyncResult *result, gpointer user_data)
{
  if (rd_export_dialog_run_finish (GTK_WIDGET (widget), result))
    rd_toaster_show_over (GTK_WIDGET (widget), _ ("Exported"));
}

void
rd_export_dialog_run (GtkWidget *widget,
                      RdLibrary *library,
                      RdGame *game,
                      const char *format_name,
                      gboolean whole)
{
  const RdExportFormat *format = rd_export_format_from_name (format_name);

  if (format != NULL)
    rd_export_dialog_run_async (widget, library, game,
                                whole && format->write_moves != NULL ? rd_game_get_length (game)
                                                                     : rd_game_get_cursor (game),
                                format, exported_cb, NULL);
}

void
rd_export_dialog_fill_menu (GMenu *menu, gint64 id)
{
  g_return_if_fail (G_IS_MENU (menu));

  for (const RdExportFormat *format = rd_export_formats; format->name != NULL; format++)
    {
      g_autoptr (GMenuItem) item = NULL;

      if (format->label == NULL)
        continue;

      item = g_menu_item_new (_ (format->label), NULL);

      if (id == 0)
        g_menu_item_set_action_and_target (item, "win.export", "s", format->name);
      else if (format->write_moves != NULL)
        g_menu_item_set_action_and_target (item, "win.export-game", "(xs)", id, format->name);
      else
        continue;

      g_menu_append_item (menu, item);
    }
}

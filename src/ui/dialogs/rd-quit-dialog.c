#include "ui/dialogs/rd-quit-dialog.h"

#include "ui/dialogs/rd-export-dialog.h"
#include "ui/rd-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  RdLibrary *library;
  GPtrArray *exported; /* RdGames, the last of them perhaps still on its way */
  const char *answer;  /* interned; NULL until the player has been asked */
} Quit;

static void flush (GTask *task);

static void
quit_free (gpointer data)
{
  Quit *quit = data;

  g_ptr_array_unref (quit->exported);
  g_object_unref (quit->library);
  g_free (quit);
}

static void
exported_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  if (rd_export_dialog_run_finish (GTK_WIDGET (window), result))
    flush (task);
  else
    g_task_return_boolean (task, FALSE);
}

static void
answered_cb (gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const Quit *quit = g_task_get_task_data (task);

  if (g_str_equal (quit->answer, "export"))
    flush (task);
  else
    g_task_return_boolean (task, g_str_equal (quit->answer, "quit"));
}

static void
response_cb (GTask *task, const char *response, GObject *dialog)
{
  Quit *quit = g_task_get_task_data (task);

  quit->answer = g_intern_string (response);
  g_signal_handlers_disconnect_by_data (dialog, task);

  /* Not at once: the dialog would go down with its parent, in the middle of this signal. */
  g_idle_add_once (answered_cb, task);
}

/* What would become of @games. The caller frees it. */
static char *
explain (const GPtrArray *games)
{
  GString *text = g_string_new (NULL);
  guint n_deleted = 0;

  for (guint i = 0; i < games->len; i++)
    n_deleted += rd_game_get_receipt (games->pdata[i])->deleted != FALSE;

  if (games->len > n_deleted)
    g_string_append (
        text,
        _ ("Your latest moves could not be saved. Export them to a file, or they will be lost."));

  if (text->len > 0 && n_deleted > 0)
    g_string_append (text, "\n\n");

  if (n_deleted > 0)
    g_string_append_printf (
        text,
        ngettext (
            "%u deleted game could not be restored. Export it to a file, or it will be lost.",
            "%u deleted games could not be restored. Export each to a file, or they will be lost.",
            n_deleted),
        n_deleted);

  return g_string_free (text, FALSE);
}

static void
ask (GTask *task, const GPtrArray *games)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "quit", N_ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "export", N_ ("_Export…"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *body = explain (games);
  GObject *dialog = rd_compat_present_alert (g_task_get_source_object (task),
                                             _ ("Export Before Quitting?"), body, responses,
                                             G_N_ELEMENTS (responses));

  g_signal_connect_swapped (dialog, "response", G_CALLBACK (response_cb), g_object_ref (task));
}

static void
flushed_cb (GObject *saver, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GPtrArray) games = rd_saver_flush_finish (RD_SAVER (saver), result);
  const Quit *quit = g_task_get_task_data (task);

  for (guint i = 0; i < quit->exported->len; i++)
    g_ptr_array_remove (games, quit->exported->pdata[i]);

  if (games->len == 0)
    g_task_return_boolean (task, TRUE);
  else if (quit->answer == NULL)
    ask (task, games);
  else
    {
      RdGame *game = games->pdata[0];

      g_ptr_array_add (quit->exported, g_object_ref (game));
      rd_export_dialog_run_async (g_task_get_source_object (task), quit->library, game,
                                  rd_game_get_length (game), &rd_export_formats[0], exported_cb,
                                  g_object_ref (task));
    }
}

/* Before each step, since the disk may have recovered. */
static void
flush (GTask *task)
{
  const Quit *quit = g_task_get_task_data (task);

  rd_saver_flush_async (rd_library_get_saver (quit->library), flushed_cb, g_object_ref (task));
}

void
rd_quit_dialog_run_async (GtkWindow *window,
                          RdLibrary *library,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Quit *quit;

  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (RD_IS_LIBRARY (library));

  quit = g_new0 (Quit, 1);
  quit->library = g_object_ref (library);
  quit->exported = g_ptr_array_new_with_free_func (g_object_unref);

  task = g_task_new (window, NULL, callback, user_data);
  g_task_set_task_data (task, quit, quit_free);
  rd_autoplay_stop (rd_library_get_autoplay (library));
  flush (task);
}

gboolean
rd_quit_dialog_run_finish (GtkWindow *window, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, window), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

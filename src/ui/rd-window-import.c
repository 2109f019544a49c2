/* Games that come into the window: opened, dropped or pasted. */

#include "ui/rd-window-private.h"

#include "formats/rd-formats.h"

#include <glib/gi18n.h>

typedef struct
{
  RdWindow *window;
  char *path;
  GPtrArray *files;
  GBytes *text; /* pasted or dropped; may be NULL */
  GPtrArray *games;
} Import;

static gboolean
add_game (Import *import, RdGame *game)
{
  if (game != NULL)
    g_ptr_array_add (import->games, game);

  return game != NULL;
}

static gboolean
import_work (gpointer job, const RdProgress *progress, GError **error)
{
  Import *import = job;
  g_autoptr (RdStore) store = rd_store_new (import->path, RD_PATIENCE_LONG);

  if (import->text != NULL && !add_game (import, rd_formats_read (import->text, progress, error)))
    return FALSE;

  for (guint i = 0; i < import->files->len; i++)
    if (!add_game (import, rd_files_read (import->files->pdata[i], progress, error)))
      return FALSE;

  return rd_store_import (store, import->games, progress, error);
}

static void
import_done (gpointer job, const GError *error)
{
  const Import *import = job;
  RdWindow *self = import->window;
  RdGame *game;
  RdGame *live;

  if (error != NULL)
    {
      rd_window_report_failure (self, _ ("Cannot Open the Game"), error);
      return;
    }

  if (import->games->len > 1)
    {
      rd_window_show_page (self, RD_PAGE_GAMES);
      rd_window_refresh_page (self);
      return;
    }

  game = import->games->pdata[0];
  live = rd_session_find (self->session, rd_game_get_receipt (game)->id);

  /* A position is there to be played on, and a whole game to be watched. */
  if (rd_game_get_cursor (game) == 0)
    rd_window_play (self, live != NULL ? live : game,
                    live != NULL || rd_game_is_over (game) ? NULL : _ ("Position opened"));
  else
    rd_window_show_replay (self, live != NULL ? live : game, RD_REPLAY_WATCH);
}

static void
import_free (gpointer job)
{
  Import *import = job;

  g_clear_pointer (&import->text, g_bytes_unref);
  g_ptr_array_unref (import->files);
  g_ptr_array_unref (import->games);
  g_free (import->path);
  g_free (import);
}

static void
start_import (RdWindow *self, GFile *const *files, guint n_files, const char *text)
{
  static const RdJobKind kind = { N_ ("Opening…"), import_work, import_done, import_free };
  const GError *fault = rd_autosave_get_fault (self->autosave);
  Import *import;

  if (rd_store_error_needs_new_file (fault))
    {
      rd_window_alert (self, _ ("Cannot Open the Game"), fault);
      return;
    }

  import = g_new0 (Import, 1);

  import->window = self;
  import->path = g_strdup (rd_store_get_path (self->store));
  import->files = g_ptr_array_new_with_free_func (g_object_unref);
  import->games = g_ptr_array_new_with_free_func (g_object_unref);
  import->text = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  for (guint i = 0; i < n_files; i++)
    g_ptr_array_add (import->files, g_object_ref (files[i]));

  rd_job_bar_run (self->jobs, &kind, import, NULL);
}

void
rd_window_open_files (RdWindow *self, GFile *const *files, guint n_files)
{
  if (n_files > 0)
    start_import (self, files, n_files, NULL);
}

/* @value holds a GdkFileList or a string. */
static gboolean
open_value (RdWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  if (G_VALUE_HOLDS_STRING (value))
    {
      start_import (self, NULL, 0,
                    g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
      return TRUE;
    }

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);

  rd_window_open_files (self, (GFile *const *) files->pdata, files->len);

  return TRUE;
}

void
rd_window_accept_drops (RdWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (self->content, GTK_EVENT_CONTROLLER (target));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdWindow) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (value != NULL)
    open_value (self, value);
  else
    rd_window_notify (self, _ ("The clipboard holds no game"), NULL);
}

void
rd_window_paste (RdWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  const gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (self));
}

static void
chosen_cb (RdWindow *self, int response, GtkFileChooser *chooser)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GListModel)
      chosen = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  for (guint i = 0; chosen != NULL && i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));

  rd_window_open_files (self, (GFile *const *) files->pdata, files->len);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);

  for (guint i = 0; patterns[i] != NULL; i++)
    gtk_file_filter_add_pattern (filter, patterns[i]);

  gtk_file_chooser_add_filter (chooser, filter);
}

void
rd_window_choose_files (RdWindow *self)
{
  GtkFileChooser *chooser = rd_window_new_chooser (self, _ ("Open Games"),
                                                   GTK_FILE_CHOOSER_ACTION_OPEN);

  add_filter (
      chooser, _ ("2048 Games"),
      (const char *[]){ "*.redouble", "*.vrs", "*.txt", "*.json", "saved", "*.saved", NULL });
  add_filter (chooser, _ ("All Files"), (const char *[]){ "*", NULL });
  gtk_file_chooser_set_select_multiple (chooser, TRUE);

  g_signal_connect_swapped (chooser, "response", G_CALLBACK (chosen_cb), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

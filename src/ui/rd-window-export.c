/* Games that leave the window as files. */

#include "ui/rd-window-private.h"

#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

/* Shared, by counted reference, between the file chooser and the jobs before and after it. */
typedef struct
{
  RdWindow *window;
  RdGame *game;    /* a copy, with its cursor where the export stops */
  RdGame *rescued; /* the unsaved original, when exporting before quitting */
  const RdExportFormat *format;
  GBytes *bytes;
  GFile *file;
} Export;

static void
export_clear (gpointer data)
{
  Export *export = data;

  g_clear_object (&export->game);
  g_clear_object (&export->rescued);
  g_clear_object (&export->file);
  g_clear_pointer (&export->bytes, g_bytes_unref);
}

static void
export_release (gpointer export)
{
  g_rc_box_release_full (export, export_clear);
}

static void
release_with_closure (gpointer export, GClosure *closure)
{
  export_release (export);
}

GtkFileChooser *
rd_window_new_chooser (RdWindow *self, const char *title, GtkFileChooserAction action)
{
  g_clear_object (&self->chooser);
  self->chooser = gtk_file_chooser_native_new (title, GTK_WINDOW (self), action, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);

  return GTK_FILE_CHOOSER (self->chooser);
}

static gboolean
write_work (gpointer job, const RdProgress *progress, GError **error)
{
  const Export *export = job;

  return rd_files_write (export->file, export->bytes, progress->cancellable, error);
}

static void
write_done (gpointer job, const GError *error)
{
  const Export *export = job;

  if (error != NULL)
    rd_window_alert (export->window, _ ("Cannot Export the Game"), error);
  else if (export->rescued == NULL)
    rd_window_notify (export->window, _ ("Exported"), NULL);
  else
    {
      rd_session_forget (export->window->session, export->rescued);
      rd_window_rescue_and_close (export->window);
    }
}

static void
chosen_cb (GtkFileChooser *chooser, int response, Export *export)
{
  static const RdJobKind kind = { N_ ("Exporting…"), write_work, write_done, export_release };

  if (response == GTK_RESPONSE_ACCEPT)
    export->file = gtk_file_chooser_get_file (chooser);

  if (export->file != NULL)
    rd_job_bar_run (export->window->jobs, &kind, g_rc_box_acquire (export), NULL);
}

static gboolean
encode_work (gpointer job, const RdProgress *progress, GError **error)
{
  Export *export = job;

  export->bytes = export->format->write_moves (export->game, progress, error);

  return export->bytes != NULL;
}

/* The chooser comes only now, so that a game which the format cannot hold is refused first. */
static void
encode_done (gpointer job, const GError *error)
{
  Export *export = job;
  const RdRules rules = rd_game_get_rules (export->game);
  g_autofree char *name = NULL;
  GtkFileChooser *chooser;

  if (error != NULL)
    {
      rd_window_alert (export->window, _ ("Cannot Export the Game"), error);
      return;
    }

  name = g_strdup_printf ("2048-%ux%u-%" G_GUINT64_FORMAT "%s", rules.columns, rules.rows,
                          rd_game_get_position (export->game)->score, export->format->extension);
  chooser = rd_window_new_chooser (export->window, _ ("Export Game"), GTK_FILE_CHOOSER_ACTION_SAVE);
  gtk_file_chooser_set_current_name (chooser, name);

  g_signal_connect_data (chooser, "response", G_CALLBACK (chosen_cb), g_rc_box_acquire (export),
                         release_with_closure, 0);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
start_export (RdWindow *self,
              RdGame *game,
              guint n_moves,
              const RdExportFormat *format,
              gboolean rescue)
{
  static const RdJobKind kind = { N_ ("Exporting…"), encode_work, encode_done, export_release };
  Export *export = g_rc_box_new0 (Export);
  g_autoptr (GError) error = NULL;

  export->window = self;
  export->format = format;
  export->rescued = rescue ? g_object_ref (game) : NULL;
  export->game = rd_game_copy (game);
  rd_game_seek (export->game, n_moves);

  if (format->write_moves != NULL)
    {
      rd_job_bar_run (self->jobs, &kind, export, NULL);
      return;
    }

  export->bytes = format->draw_position (export->game, rd_style_get_theme (), &error);
  encode_done (export, error);
  export_release (export);
}

void
rd_window_export (RdWindow *self, RdGame *game, guint n_moves, const RdExportFormat *format)
{
  start_export (self, game, n_moves, format, FALSE);
}

void
rd_window_rescue (RdWindow *self, RdGame *game)
{
  start_export (self, game, rd_game_get_length (game), &rd_export_formats[0], TRUE);
}

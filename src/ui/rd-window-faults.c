/* What the window does when games cannot be saved. */

#include "ui/rd-window-private.h"

#include "ui/rd-compat.h"

#include <glib/gi18n.h>

static void
hold_up_logout (RdWindow *self, gboolean hold)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (application == NULL || hold == (self->inhibit_cookie != 0))
    return;

  if (hold)
    self->inhibit_cookie = gtk_application_inhibit (
        application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A game is not saved"));
  else
    {
      gtk_application_uninhibit (application, self->inhibit_cookie);
      self->inhibit_cookie = 0;
    }
}

static void
fault_changed_cb (RdWindow *self)
{
  const GError *fault = rd_autosave_get_fault (self->autosave);
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->fault_bar, fault != NULL);
  hold_up_logout (self, fault != NULL);

  if (fault == NULL)
    return;

  /* Translators: %s is the cause. */
  text = g_strdup_printf (_ ("Not saved. %s."), fault->message);
  gtk_label_set_text (self->fault_label, text);
  gtk_widget_set_visible (self->move_aside_button, rd_store_error_needs_new_file (fault));
  gtk_widget_set_visible (self->retry_button, !rd_store_error_needs_new_file (fault));
  rd_play_page_say (RD_PLAY_PAGE (self->pages[RD_PAGE_PLAY]), text);
}

static void
busy_changed_cb (RdWindow *self)
{
  gboolean busy;

  g_object_get (self->autosave, "busy", &busy, NULL);
  rd_job_bar_set_saving (self->jobs, busy);
}

void
rd_window_watch_faults (RdWindow *self)
{
  g_signal_connect_object (self->autosave, "notify::fault", G_CALLBACK (fault_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "notify::busy", G_CALLBACK (busy_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
rd_window_report_failure (RdWindow *self, const char *heading, const GError *error)
{
  rd_window_alert (self, heading, error);

  if (rd_store_error_needs_new_file (error))
    {
      rd_store_distrust (self->store);
      rd_autosave_report (self->autosave, error);
    }
}

void
rd_window_move_aside (RdWindow *self)
{
  static const RdResponse close = { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT };
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;

  if (!rd_store_error_needs_new_file (rd_autosave_get_fault (self->autosave)))
    return;

  path = rd_store_move_aside (self->store, &error);

  if (path == NULL)
    {
      rd_window_alert (self, _ ("Cannot Move the File"), error);
      return;
    }

  rd_autosave_report (self->autosave, NULL);
  /* These numbers mean nothing in the new file. */
  self->damaged_id = 0;
  g_clear_object (&self->previous_game);
  g_array_set_size (self->deleted_ids, 0);

  if (rd_session_get_game (self->session) != NULL)
    rd_session_start (self->session, rd_session_get_game (self->session));

  rd_window_refresh_page (self);

  name = g_filename_display_name (path);
  body = g_strdup_printf (
      _ ("Games are being saved again, in a new file. The old one is kept as %s."), name);
  rd_compat_present_alert (GTK_WINDOW (self), _ ("File Moved Aside"), body, &close, 1);
}

/* Saves what can be saved, and returns a game whose moves could not be. A save in the background
 * must end first: until then nobody knows. */
static RdGame *
flush (RdWindow *self)
{
  self->flushing = TRUE;
  rd_autoplay_stop (self->autoplay);
  rd_autosave_flush (self->autosave);
  self->flushing = FALSE;

  return rd_session_find_unsaved_moves (self->session);
}

void
rd_window_rescue_and_close (RdWindow *self)
{
  RdGame *game = flush (self);

  if (game != NULL)
    rd_window_rescue (self, game);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
export_cb (gpointer self)
{
  rd_window_rescue_and_close (self);

  return G_SOURCE_REMOVE;
}

static gboolean
quit_cb (gpointer self)
{
  gtk_window_destroy (self);

  return G_SOURCE_REMOVE;
}

static void
response_cb (RdWindow *self, const char *response)
{
  /* Not at once: the dialog would go down with its parent, in the middle of this signal. */
  if (!g_str_equal (response, "cancel"))
    g_idle_add_full (G_PRIORITY_DEFAULT, g_str_equal (response, "export") ? export_cb : quit_cb,
                     g_object_ref (self), g_object_unref);
}

gboolean
rd_window_may_close (RdWindow *self)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "quit", N_ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "export", N_ ("_Export…"), ADW_RESPONSE_SUGGESTED },
  };
  GObject *dialog;

  /* Flushing may run the main loop, and so bring a second request. */
  if (self->flushing)
    return FALSE;

  if (flush (self) == NULL)
    return TRUE;

  dialog = rd_compat_present_alert (
      GTK_WINDOW (self), _ ("Export Before Quitting?"),
      _ ("Your latest moves could not be saved. Export them to a file, or they will be lost."),
      responses, G_N_ELEMENTS (responses));
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), self, G_CONNECT_SWAPPED);

  return FALSE;
}

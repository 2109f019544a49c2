#include "ui/input/rd-transfer.h"

#include "files/rd-export.h"
#include "formats/rd-formats.h"
#include "library/racing/rd-challenge.h"
#include "ui/actions/rd-challenge-actions.h"
#include "ui/app/rd-opener.h"
#include "ui/board/rd-theme.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/pages/study/rd-study-page.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

/* More than an X11 source sends at a time, so that nothing piles up in GTK. */
#define CHUNK_SIZE ((gsize) 4 * 1024 * 1024)

static const char *text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

typedef struct
{
  RdNavigator *navigator;
  GdkDrop *drop; /* NULL for a paste */
  GByteArray *text;
} Transfer;

typedef struct
{
  GInputStream *stream;
  GAsyncReadyCallback callback;
  gpointer user_data;
} Read;

static Transfer *
transfer_new (RdNavigator *navigator, GdkDrop *drop)
{
  Transfer *self = g_new0 (Transfer, 1);

  self->navigator = g_object_ref (navigator);
  self->text = g_byte_array_new ();
  g_set_object (&self->drop, drop);

  return self;
}

/* A move is never confirmed, or the source would delete its file. On X11 a source goes by the last
 * status that it was sent, however the drop ends. */
static void
finish_drop (GdkDrop *drop, gboolean received)
{
  const GdkDragAction action = received ? gdk_drop_get_actions (drop) & GDK_ACTION_COPY : 0;

  gdk_drop_status (drop, action, action);
  gdk_drop_finish (drop, action);
}

static void
transfer_end (Transfer *self, gboolean received)
{
  if (self->drop != NULL)
    finish_drop (self->drop, received);
  else if (!received)
    rd_toaster_show_over (GTK_WIDGET (self->navigator), _ ("The clipboard holds no game"));

  g_clear_pointer (&self->text, g_byte_array_unref);
  g_clear_object (&self->drop);
  g_object_unref (self->navigator);
  g_free (self);
}

static gboolean
is_wanted (const Transfer *self)
{
  return rd_alert_find_window (GTK_WIDGET (self->navigator)) != NULL;
}

/* A typed board is a question, and goes to the editor. So does any position while that is open;
 * it then keeps its odds, unless the text has its own. */
static gboolean
open_in_editor (RdNavigator *navigator, GBytes *bytes)
{
  const gboolean editing = RD_IS_STUDY_PAGE (rd_navigator_get_page (navigator));
  gboolean typed = FALSE;
  g_autoptr (RdGame) game = rd_formats_read_position (bytes, &typed);
  RdStudy *study;
  RdOdds odds;

  if (game == NULL || !(typed || editing))
    return FALSE;

  study = rd_study_page_open (navigator);
  odds = rd_game_get_facts (game)->odds;

  if (editing && typed && odds == RD_ODDS_CLASSIC)
    odds = rd_study_get_rules (study).odds;

  rd_study_paste (study, rd_game_get_position (game), odds);

  return TRUE;
}

static void
open_text (Transfer *self)
{
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (g_steal_pointer (&self->text));

  if (!rd_challenge_open_text (GTK_WIDGET (self->navigator),
                               rd_navigator_get_library (self->navigator), bytes) &&
      !open_in_editor (self->navigator, bytes))
    {
      RdImport *import = rd_import_new ();

      rd_import_add_bytes (import, bytes);
      rd_opener_open (self->navigator, import);
    }

  transfer_end (self, TRUE);
}

static gboolean
start_read_cb (gpointer data)
{
  const Read *request = data;

  g_input_stream_read_bytes_async (request->stream, CHUNK_SIZE, G_PRIORITY_DEFAULT, NULL,
                                   request->callback, request->user_data);
  g_object_unref (request->stream);

  return G_SOURCE_REMOVE;
}

/* On X11, GTK forgets a read that is started from the callback of the one before. */
static void
read_chunk (GObject *stream, GAsyncReadyCallback callback, gpointer user_data)
{
  const Read request = { g_object_ref (G_INPUT_STREAM (stream)), callback, user_data };

  g_idle_add_full (G_PRIORITY_HIGH, start_read_cb, g_memdup2 (&request, sizeof request), g_free);
}

/* On X11, GTK fetches all of the text even if the stream is closed, and keeps what is not read. */
static void
discard_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GBytes)
      chunk = g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, NULL);

  if (chunk != NULL && g_bytes_get_size (chunk) > 0)
    read_chunk (stream, discard_cb, NULL);
}

/* The text is kept until it is just past the size that the formats refuse. */
static void
chunk_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  Transfer *self = user_data;
  g_autoptr (GBytes)
      chunk = g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, NULL);

  if (chunk == NULL || !is_wanted (self))
    {
      transfer_end (self, FALSE);
      return;
    }

  g_byte_array_append (self->text, g_bytes_get_data (chunk, NULL),
                       (guint) g_bytes_get_size (chunk));

  if (g_bytes_get_size (chunk) == 0)
    open_text (self);
  else if (self->text->len <= RD_MAX_FILE_SIZE)
    read_chunk (stream, chunk_cb, self);
  else
    {
      read_chunk (stream, discard_cb, NULL);
      open_text (self);
    }
}

static void
text_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Transfer *self = user_data;
  g_autoptr (GInputStream)
      stream = self->drop != NULL
                   ? gdk_drop_read_finish (self->drop, result, NULL, NULL)
                   : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, NULL);

  if (stream != NULL)
    read_chunk (G_OBJECT (stream), chunk_cb, self);
  else
    transfer_end (self, FALSE);
}

static void
files_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Transfer *self = user_data;
  const GValue *value =
      self->drop != NULL ? gdk_drop_read_value_finish (self->drop, result, NULL)
                         : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = value != NULL ? g_value_get_boxed (value) : NULL; link != NULL;
       link = link->next)
    g_ptr_array_add (files, link->data);

  if (is_wanted (self))
    rd_opener_open_files (self->navigator, (GFile *const *) files->pdata, files->len);

  transfer_end (self, files->len > 0);
}

static gboolean
has_files (const GdkContentFormats *formats)
{
  return gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
}

void
rd_transfer_paste (RdNavigator *navigator)
{
  GdkClipboard *clipboard;

  g_return_if_fail (RD_IS_NAVIGATOR (navigator));

  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (navigator));

  if (has_files (gdk_clipboard_get_formats (clipboard)))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_cb, transfer_new (navigator, NULL));
  else
    gdk_clipboard_read_async (clipboard, text_types, G_PRIORITY_DEFAULT, NULL, text_cb,
                              transfer_new (navigator, NULL));
}

/* A fence makes most chats keep the lines, and show them in even columns. */
static void
copy_text (GdkClipboard *clipboard, GBytes *bytes)
{
  g_autofree char *text =
      g_strchomp (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  g_autofree char *fenced = g_strconcat ("```\n", text, "\n```", NULL);

  gdk_clipboard_set_text (clipboard, strchr (text, '\n') != NULL ? fenced : text);
}

static void
copy_picture (GdkClipboard *clipboard, GBytes *bytes)
{
  g_autoptr (GdkContentProvider) picture = gdk_content_provider_new_for_bytes ("image/png", bytes);

  gdk_clipboard_set_content (clipboard, picture);
}

void
rd_transfer_copy (RdNavigator *navigator, RdGame *game, const char *format_name)
{
  const RdExportFormat *format = rd_export_format_from_name (format_name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (RdGame) copy = NULL;

  g_return_if_fail (RD_IS_NAVIGATOR (navigator));
  g_return_if_fail (RD_IS_GAME (game));

  if (format == NULL || format->write_moves != NULL)
    return;

  copy = rd_library_copy_for_others (rd_navigator_get_library (navigator), game);
  bytes = rd_export_position (format, copy, rd_theme_get (), &error);

  if (bytes == NULL)
    {
      rd_alert_show_error (GTK_WIDGET (navigator), _ ("Cannot Copy the Position"), error);
      return;
    }

  if (format->draw_position != NULL)
    copy_picture (gtk_widget_get_clipboard (GTK_WIDGET (navigator)), bytes);
  else
    copy_text (gtk_widget_get_clipboard (GTK_WIDGET (navigator)), bytes);

  rd_toaster_show_over (GTK_WIDGET (navigator), _ ("Position copied"));
}

static gboolean
drop_cb (RdNavigator *navigator, GdkDrop *drop)
{
  if (has_files (gdk_drop_get_formats (drop)))
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, files_cb,
                               transfer_new (navigator, drop));
  else
    gdk_drop_read_async (drop, text_types, G_PRIORITY_DEFAULT, NULL, text_cb,
                         transfer_new (navigator, drop));

  return TRUE;
}

void
rd_transfer_accept_drops (RdNavigator *navigator, GtkWidget *area)
{
  GdkContentFormatsBuilder *formats;
  GtkDropTargetAsync *target;

  g_return_if_fail (RD_IS_NAVIGATOR (navigator));
  g_return_if_fail (GTK_IS_WIDGET (area));

  formats = gdk_content_formats_builder_new ();
  gdk_content_formats_builder_add_gtype (formats, GDK_TYPE_FILE_LIST);

  for (guint i = 0; text_types[i] != NULL; i++)
    gdk_content_formats_builder_add_mime_type (formats, text_types[i]);

  /* Some compositors offer a file only as a move. */
  target = gtk_drop_target_async_new (gdk_content_formats_builder_free_to_formats (formats),
                                      GDK_ACTION_COPY | GDK_ACTION_MOVE);
  g_signal_connect_object (target, "drop", G_CALLBACK (drop_cb), navigator, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (target));
}

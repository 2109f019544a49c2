#include "ui/widgets/rd-toaster.h"

#include "ui/a11y/rd-speech.h"
#include "ui/rd-compat.h"

#include <glib/gi18n.h>

#define TOASTER_KEY "rd-toaster"

/* libadwaita 1.2 reads freed memory if a toast is dismissed while it is still sliding in. Nobody
 * could read it in less time anyway. */
#define SHORTEST_SHOWING_MILLIS 600

#define TEXT_SECONDS 3
#define BUTTON_SECONDS 8

typedef struct
{
  RdTrash *trash;
  GtkWidget *strip; /* holds the overlay and the job bar */
  AdwToastOverlay *overlay;
  AdwToast *notice;
  AdwToast *offer;
  AdwToast *shown;
  guint hold_id; /* while the one on show is too young to go */
} Toaster;

static void update (Toaster *self);

static AdwToast *
new_toast (const char *markup, const char *button_label)
{
  return g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", button_label, "timeout",
                       button_label != NULL ? BUTTON_SECONDS : TEXT_SECONDS, NULL);
}

/* A toast serves once, so an offer that is to be shown again needs another. */
static void
renew_offer (Toaster *self)
{
  g_autoptr (AdwToast) old = self->offer;

  self->offer = new_toast (adw_toast_get_title (old), adw_toast_get_button_label (old));
}

/* The caller owns the toast, which may be NULL. */
static AdwToast *
take_shown (Toaster *self)
{
  if (self->shown != NULL)
    g_signal_handlers_disconnect_by_data (self->shown, self);

  return g_steal_pointer (&self->shown);
}

static void
clicked_cb (Toaster *self, const AdwToast *toast)
{
  if (toast != self->offer)
    return;

  /* The toast is about to go, but the offer stands unless it is withdrawn. */
  renew_offer (self);
  gtk_widget_activate_action (self->strip, "win.undelete", NULL);
}

static void
dismissed_cb (Toaster *self)
{
  g_autoptr (AdwToast) toast = take_shown (self);

  if (toast == self->notice)
    g_clear_object (&self->notice);
  else if (toast == self->offer)
    {
      g_clear_object (&self->offer);
      rd_trash_empty (self->trash);
    }

  update (self);
}

static void
hold_over_cb (gpointer user_data)
{
  Toaster *self = user_data;

  self->hold_id = 0;
  update (self);
}

static void
update (Toaster *self)
{
  AdwToast *wanted = self->notice != NULL ? self->notice : self->offer;
  g_autoptr (AdwToast) old = NULL;

  if (self->hold_id != 0 || self->shown == wanted)
    return;

  old = take_shown (self);

  if (old != NULL && old == self->offer)
    renew_offer (self);

  if (old != NULL)
    adw_toast_dismiss (old);

  if (wanted == NULL)
    return;

  self->shown = g_object_ref (wanted);
  self->hold_id = g_timeout_add_once (SHORTEST_SHOWING_MILLIS, hold_over_cb, self);
  g_signal_connect_swapped (wanted, "button-clicked", G_CALLBACK (clicked_cb), self);
  g_signal_connect_swapped (wanted, "dismissed", G_CALLBACK (dismissed_cb), self);
  rd_compat_let_announce (GTK_WIDGET (self->overlay));
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (wanted));
}

static void
trash_changed_cb (Toaster *self)
{
  const guint count = rd_trash_get_n_games (self->trash);
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count),
                                           count);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_clear_object (&self->offer);

  if (count > 0)
    {
      self->offer = new_toast (markup, _ ("_Undo"));
      g_clear_object (&self->notice);
      rd_speech_say_toast (self->strip, text);
    }

  update (self);
}

static void
toaster_free (gpointer data)
{
  Toaster *self = data;
  AdwToast *shown = take_shown (self);

  g_signal_handlers_disconnect_by_data (self->trash, self);
  g_clear_object (&shown);
  g_clear_handle_id (&self->hold_id, g_source_remove);
  g_clear_object (&self->notice);
  g_clear_object (&self->offer);
  g_object_unref (self->strip);
  g_object_unref (self->trash);
  g_free (self);
}

void
rd_toaster_attach (GtkWindow *window, GtkWidget *job_bar, RdTrash *trash)
{
  Toaster *self = g_new0 (Toaster, 1);

  self->trash = g_object_ref (trash);
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  self->strip = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (GTK_BOX (self->strip), GTK_WIDGET (self->overlay));
  gtk_box_append (GTK_BOX (self->strip), job_bar);

  /* A toast slides in from below, where there may be controls. */
  gtk_widget_set_overflow (self->strip, GTK_OVERFLOW_HIDDEN);

  g_object_bind_property (job_bar, "visible", self->overlay, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_swapped (trash, "notify::n-games", G_CALLBACK (trash_changed_cb), self);
  g_object_set_data_full (G_OBJECT (window), TOASTER_KEY, self, toaster_free);
}

static Toaster *
find_toaster (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), TOASTER_KEY) : NULL;
}

void
rd_toaster_set_area (AdwBin *area)
{
  const Toaster *self = find_toaster (GTK_WIDGET (area));
  GtkWidget *old;

  g_return_if_fail (self != NULL);

  old = gtk_widget_get_parent (self->strip);

  if (old != NULL)
    adw_bin_set_child (ADW_BIN (old), NULL);

  adw_bin_set_child (area, self->strip);
}

void
rd_toaster_show_with_button (GtkWidget *widget,
                             const char *text,
                             const char *button_label,
                             const char *action_name)
{
  Toaster *self = find_toaster (widget);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self == NULL)
    return;

  g_clear_object (&self->notice);
  self->notice = new_toast (markup, button_label);
  adw_toast_set_action_name (self->notice, action_name);
  update (self);
  rd_speech_say_toast (widget, text);
}

void
rd_toaster_show_over (GtkWidget *widget, const char *text)
{
  rd_toaster_show_with_button (widget, text, NULL, NULL);
}

void
rd_toaster_dismiss (GtkWidget *widget)
{
  Toaster *self = find_toaster (widget);

  if (self == NULL)
    return;

  g_clear_object (&self->notice);
  update (self);
}

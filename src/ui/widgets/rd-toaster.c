#include "ui/widgets/rd-toaster.h"

/* libadwaita 1.2 reads freed memory if a toast is dismissed while it is still sliding in. Nobody
 * could read it in less time anyway. */
#define SHORTEST_SHOWING_MILLIS 600

#define TEXT_SECONDS 3
#define BUTTON_SECONDS 8

struct _RdToaster
{
  AdwBin parent_instance;

  GtkWidget *strip; /* holds the overlay and the job bar */
  AdwToastOverlay *overlay;
  AdwToast *notice;
  AdwToast *offer;
  AdwToast *shown;
  guint hold_id; /* while the one on show is too young to go */
};

G_DEFINE_FINAL_TYPE (RdToaster, rd_toaster, ADW_TYPE_BIN)

enum
{
  SIGNAL_TOLD,
  SIGNAL_OFFER_TAKEN,
  SIGNAL_OFFER_ENDED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void update (RdToaster *self);

static AdwToast *
new_toast (const char *markup, const char *button_label)
{
  return g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", button_label, "timeout",
                       button_label != NULL ? BUTTON_SECONDS : TEXT_SECONDS, NULL);
}

/* A toast serves once, so an offer that is to be shown again needs another. */
static void
renew_offer (RdToaster *self)
{
  g_autoptr (AdwToast) old = self->offer;

  self->offer = new_toast (adw_toast_get_title (old), adw_toast_get_button_label (old));
}

/* The caller owns the toast, which may be NULL. */
static AdwToast *
take_shown (RdToaster *self)
{
  if (self->shown != NULL)
    g_signal_handlers_disconnect_by_data (self->shown, self);

  return g_steal_pointer (&self->shown);
}

static void
clicked_cb (RdToaster *self, const AdwToast *toast)
{
  if (toast != self->offer)
    return;

  /* The toast is about to go, but the offer stands unless it is withdrawn. */
  renew_offer (self);
  g_signal_emit (self, signals[SIGNAL_OFFER_TAKEN], 0);
}

static void
dismissed_cb (RdToaster *self)
{
  g_autoptr (AdwToast) toast = take_shown (self);

  if (toast == self->notice)
    g_clear_object (&self->notice);
  else if (toast == self->offer)
    {
      g_clear_object (&self->offer);
      g_signal_emit (self, signals[SIGNAL_OFFER_ENDED], 0);
    }

  update (self);
}

static void
hold_over_cb (gpointer user_data)
{
  RdToaster *self = user_data;

  self->hold_id = 0;
  update (self);
}

static void
update (RdToaster *self)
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
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (wanted));
}

static void
rd_toaster_dispose (GObject *object)
{
  RdToaster *self = RD_TOASTER (object);
  AdwToast *shown = take_shown (self);

  g_clear_object (&shown);
  g_clear_handle_id (&self->hold_id, g_source_remove);
  g_clear_object (&self->notice);
  g_clear_object (&self->offer);
  g_clear_object (&self->strip);

  G_OBJECT_CLASS (rd_toaster_parent_class)->dispose (object);
}

static void
rd_toaster_class_init (RdToasterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_toaster_dispose;

  signals[SIGNAL_TOLD] = g_signal_new ("told", RD_TYPE_TOASTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_OFFER_TAKEN] = g_signal_new ("offer-taken", RD_TYPE_TOASTER, G_SIGNAL_RUN_LAST, 0,
                                              NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OFFER_ENDED] = g_signal_new ("offer-ended", RD_TYPE_TOASTER, G_SIGNAL_RUN_LAST, 0,
                                              NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_toaster_init (RdToaster *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  self->strip = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (GTK_BOX (self->strip), GTK_WIDGET (self->overlay));

  /* A toast slides in from below, where there may be controls. */
  gtk_widget_set_overflow (self->strip, GTK_OVERFLOW_HIDDEN);
}

void
rd_toaster_set_area (RdToaster *self, AdwBin *area)
{
  GtkWidget *old;

  g_return_if_fail (RD_IS_TOASTER (self));
  g_return_if_fail (ADW_IS_BIN (area));

  old = gtk_widget_get_parent (self->strip);

  if (old != NULL)
    adw_bin_set_child (ADW_BIN (old), NULL);

  adw_bin_set_child (area, self->strip);
}

void
rd_toaster_add_job_bar (RdToaster *self, GtkWidget *bar)
{
  g_return_if_fail (RD_IS_TOASTER (self));
  g_return_if_fail (GTK_IS_WIDGET (bar));

  gtk_box_append (GTK_BOX (self->strip), bar);
  g_object_bind_property (bar, "visible", self->overlay, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

void
rd_toaster_show_notice (RdToaster *self,
                        const char *text,
                        const char *button_label,
                        const char *action_name)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_return_if_fail (RD_IS_TOASTER (self));

  g_clear_object (&self->notice);
  self->notice = new_toast (markup, button_label);
  adw_toast_set_action_name (self->notice, action_name);
  update (self);
  g_signal_emit (self, signals[SIGNAL_TOLD], 0, text);
}

void
rd_toaster_dismiss_notice (RdToaster *self)
{
  g_return_if_fail (RD_IS_TOASTER (self));

  g_clear_object (&self->notice);
  update (self);
}

void
rd_toaster_show_over (GtkWidget *widget, const char *text)
{
  GtkWidget *toaster = gtk_widget_get_ancestor (widget, RD_TYPE_TOASTER);

  if (toaster != NULL)
    rd_toaster_show_notice (RD_TOASTER (toaster), text, NULL, NULL);
}

void
rd_toaster_make_offer (RdToaster *self, const char *text, const char *button_label)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_return_if_fail (RD_IS_TOASTER (self));

  g_clear_object (&self->offer);
  self->offer = new_toast (markup, button_label);
  rd_toaster_dismiss_notice (self);
  g_signal_emit (self, signals[SIGNAL_TOLD], 0, text);
}

void
rd_toaster_withdraw_offer (RdToaster *self)
{
  g_return_if_fail (RD_IS_TOASTER (self));

  g_clear_object (&self->offer);
  update (self);
}

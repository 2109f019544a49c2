#include "ui/widgets/rd-toaster.h"

/* libadwaita 1.2 reads freed memory if a toast is dismissed while it is still sliding in. Nobody
 * could read it in less time anyway. */
#define SHORTEST_SHOWING_MILLIS 600

#define NOTICE_SECONDS 3
#define OFFER_SECONDS 8

struct _RdToaster
{
  AdwToastOverlay *overlay;
  AdwToast *shown;
  AdwToast *wanted;
  guint hold_id; /* while the one on show is too young to go */
};

static void
dismissed_cb (RdToaster *self, AdwToast *toast)
{
  g_signal_handlers_disconnect_by_data (toast, self);

  if (self->wanted == toast)
    g_clear_object (&self->wanted);

  g_clear_object (&self->shown);
}

static void update (RdToaster *self);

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
  if (self->hold_id != 0 || self->shown == self->wanted)
    return;

  if (self->shown != NULL)
    {
      g_autoptr (AdwToast) old = g_object_ref (self->shown);

      adw_toast_dismiss (old);
    }

  if (self->wanted == NULL)
    return;

  self->shown = g_object_ref (self->wanted);
  self->hold_id = g_timeout_add_once (SHORTEST_SHOWING_MILLIS, hold_over_cb, self);
  g_signal_connect_swapped (self->shown, "dismissed", G_CALLBACK (dismissed_cb), self);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->shown));
}

RdToaster *
rd_toaster_new (AdwToastOverlay *overlay)
{
  RdToaster *self = g_new0 (RdToaster, 1);

  self->overlay = overlay;

  return self;
}

void
rd_toaster_free (RdToaster *self)
{
  if (self->shown != NULL)
    dismissed_cb (self, self->shown);

  g_clear_object (&self->wanted);
  g_clear_handle_id (&self->hold_id, g_source_remove);
  g_free (self);
}

AdwToast *
rd_toaster_show (RdToaster *self, const char *text, const char *button_label)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_clear_object (&self->wanted);
  self->wanted = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", button_label,
                               "timeout", button_label != NULL ? OFFER_SECONDS : NOTICE_SECONDS,
                               NULL);
  update (self);

  return self->wanted;
}

void
rd_toaster_dismiss (RdToaster *self)
{
  g_clear_object (&self->wanted);
  update (self);
}

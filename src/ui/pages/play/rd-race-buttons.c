#include "ui/pages/play/rd-race-buttons.h"

#include "captions/rd-captions.h"
#include "ui/pages/play/rd-split-table.h"
#include "ui/rd-speech.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdRaceButtons
{
  GtkBox parent_instance;

  GtkWidget *pause_button;
  AdwButtonContent *pause_content;
  RdSplitTable *splits;
  GtkLabel *best_attempt;

  RdSession *session;
  RdRace *race;
};

G_DEFINE_FINAL_TYPE (RdRaceButtons, rd_race_buttons, GTK_TYPE_BOX)

static void
say_times (RdRaceButtons *self)
{
  const GArray *splits = rd_race_get_splits (self->race);

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *split = &g_array_index (splits, RdSplit, i);
      g_autofree char *text = rd_split_describe (split);

      if (split->own != RD_NEVER || split->rival_is_there)
        rd_speech_say (GTK_WIDGET (self), text);
    }
}

/* Reading the times should cost none. */
static void
times_shown_cb (RdRaceButtons *self)
{
  const guint64 best = rd_race_get_best_attempt (self->race);
  g_autofree char *score = rd_caption_number (best);

  rd_session_set_paused (self->session, TRUE);
  rd_split_table_show (self->splits, rd_race_get_splits (self->race));
  rd_style_take_text (self->best_attempt,
                      best > 0 ? g_strdup_printf (_ ("Best attempt: %s"), score) : NULL);
  say_times (self);
}

static void
update (RdRaceButtons *self)
{
  const gboolean racing = rd_race_get_rival (self->race) != NULL;
  const gboolean paused = rd_session_get_paused (self->session);
  const char *label = paused ? _ ("Resume") : _ ("Pause");

  gtk_widget_set_visible (GTK_WIDGET (self), racing);

  if (!racing)
    return;

  gtk_widget_set_visible (self->pause_button,
                          !rd_game_is_over (rd_session_get_game (self->session)));

  if (!g_str_equal (label, adw_button_content_get_label (self->pause_content)))
    g_object_set (self->pause_content, "label", label, "icon-name",
                  paused ? "rd-play-symbolic" : "rd-pause-symbolic", NULL);
}

void
rd_race_buttons_follow (RdRaceButtons *self, RdLibrary *library)
{
  g_return_if_fail (RD_IS_RACE_BUTTONS (self));
  g_return_if_fail (RD_IS_LIBRARY (library));

  self->session = g_object_ref (rd_library_get_session (library));
  self->race = g_object_ref (rd_library_get_race (library));

  g_signal_connect_object (self->race, "notify::rival", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->race, "ticked", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
rd_race_buttons_dispose (GObject *object)
{
  RdRaceButtons *self = RD_RACE_BUTTONS (object);

  g_clear_object (&self->race);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_race_buttons_parent_class)->dispose (object);
}

static void
rd_race_buttons_class_init (RdRaceButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_race_buttons_dispose;

  g_type_ensure (RD_TYPE_SPLIT_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("race-buttons"));
  gtk_widget_class_bind_template_child (widget_class, RdRaceButtons, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RdRaceButtons, pause_content);
  gtk_widget_class_bind_template_child (widget_class, RdRaceButtons, splits);
  gtk_widget_class_bind_template_child (widget_class, RdRaceButtons, best_attempt);
  gtk_widget_class_bind_template_callback (widget_class, times_shown_cb);
}

static void
rd_race_buttons_init (RdRaceButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

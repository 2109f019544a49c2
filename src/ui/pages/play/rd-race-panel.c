#include "ui/pages/play/rd-race-panel.h"

#include "captions/rd-captions.h"
#include "ui/a11y/rd-speech.h"
#include "ui/pages/play/rd-race-tables.h"
#include "ui/widgets/rd-board-view.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define STRIP_HEIGHT 48

/* In the strip, the board is too small for its motion to be followed. */
#define STRIP_TEMPO_MILLIS 1
#define CARD_TEMPO_MILLIS 100

struct _RdRacePanel
{
  AdwBin parent_instance;

  GtkOrientable *box;
  GtkWidget *course;
  RdBoardView *board;
  AdwBin *splits;
  GtkLabel *news;
  GtkLabel *detail;
  GtkLabel *clock;

  GtkWidget *buttons;
  GtkWidget *pause_button;
  AdwButtonContent *pause_content;
  AdwBin *times;
  GtkLabel *best_attempt;

  RdSession *session;
  RdRace *race;
  gboolean wide;
};

G_DEFINE_FINAL_TYPE (RdRacePanel, rd_race_panel, ADW_TYPE_BIN)

/* NULL if this is the first. */
static char *
name_best_attempt (const RdRacePanel *self)
{
  const guint64 best = rd_race_get_best_attempt (self->race);
  g_autofree char *score = rd_caption_number (best);

  /* Translators: %s is the best score in earlier races against this rival. */
  return best > 0 ? g_strdup_printf (_ ("Best attempt: %s"), score) : NULL;
}

static char *
introduce (const RdRacePanel *self)
{
  if (rd_race_get_best_attempt (self->race) > 0)
    return name_best_attempt (self);

  return g_strdup (rd_game_get_facts (rd_session_get_game (self->session))->seeded
                       ? _ ("The same moves get the same tiles")
                       : _ ("On time alone: your tiles will differ"));
}

/* The player's next tile that the rival has yet to make, or else how the rival stands. */
static char *
look_ahead (const RdRacePanel *self)
{
  const GArray *splits = rd_race_get_splits (self->race);
  RdGame *rival = rd_race_get_rival (self->race);

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *split = &g_array_index (splits, RdSplit, i);

      if (split->own == RD_NEVER && !split->rival_is_there)
        {
          g_autofree char *tile = rd_caption_tile (split->tile);
          g_autofree char *time = rd_caption_duration (split->rival);

          /* Translators: in a race. The value of a tile, then the time at which it will be made. */
          return g_strdup_printf (_ ("Rival makes %s at %s"), tile, time);
        }
    }

  return g_strdup (rd_game_get_cursor (rival) < rd_game_get_length (rival)
                       ? _ ("The higher score wins")
                       : _ ("Your rival has finished"));
}

/* Takes both texts. */
static void
tell (RdRacePanel *self, const char *style, char *news, char *detail)
{
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->news), style))
    gtk_widget_set_css_classes (GTK_WIDGET (self->news), (const char *[]){ style, NULL });

  rd_template_take_text (self->news, news);
  rd_template_take_text (self->detail, detail);
}

/* Reading the times should cost none. */
static void
times_shown_cb (RdRacePanel *self)
{
  const GArray *splits;

  rd_session_set_paused (self->session, TRUE);
  splits = rd_race_get_splits (self->race);
  rd_race_tables_show_splits (self->times, splits, FALSE);
  rd_template_take_text (self->best_attempt, name_best_attempt (self));

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *split = &g_array_index (splits, RdSplit, i);
      g_autofree char *text = rd_split_describe (split);

      if (split->own != RD_NEVER || split->rival_is_there)
        rd_speech_say (GTK_WIDGET (self), text);
    }
}

static void
show_pause (RdRacePanel *self)
{
  const gboolean paused = rd_session_get_paused (self->session);
  const char *label = paused ? _ ("Resume") : _ ("Pause");

  gtk_widget_set_visible (self->pause_button,
                          !rd_game_is_over (rd_session_get_game (self->session)));

  if (!g_str_equal (label, adw_button_content_get_label (self->pause_content)))
    g_object_set (self->pause_content, "label", label, "icon-name",
                  paused ? "rd-play-symbolic" : "rd-pause-symbolic", NULL);
}

static void
ticked_cb (RdRacePanel *self)
{
  const RdSplit *latest = rd_race_get_latest_split (self->race);

  rd_template_take_text (self->clock, rd_caption_duration (rd_race_get_millis (self->race)));
  rd_race_tables_show_splits (self->splits, rd_race_get_splits (self->race), TRUE);
  show_pause (self);

  if (rd_game_get_cursor (rd_session_get_game (self->session)) == 0)
    tell (self, "heading", g_strdup (_ ("Move to start the race")), introduce (self));
  else if (rd_session_get_paused (self->session))
    tell (self, "heading", g_strdup (_ ("Paused")), g_strdup (_ ("Move to go on")));
  else if (latest == NULL)
    tell (self, "heading", g_strdup (_ ("The race is on")), look_ahead (self));
  else
    tell (self, rd_split_get_style (latest), rd_split_describe (latest), look_ahead (self));
}

static void
say_news (RdRacePanel *self)
{
  rd_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->news));
}

static void
arrange (RdRacePanel *self)
{
  const int strip_width = (int) (STRIP_HEIGHT * MIN (rd_board_view_get_aspect (self->board), 1.5));

  gtk_orientable_set_orientation (self->box, self->wide ? GTK_ORIENTATION_VERTICAL
                                                        : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), strip_width, STRIP_HEIGHT);
  gtk_widget_set_hexpand (GTK_WIDGET (self->board), self->wide);
  gtk_widget_set_vexpand (self->course, self->wide);
  gtk_widget_set_valign (GTK_WIDGET (self), self->wide ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_visible (GTK_WIDGET (self->splits), self->wide);
  rd_board_view_set_tempo (self->board, self->wide ? CARD_TEMPO_MILLIS : STRIP_TEMPO_MILLIS);
}

static void
rival_changed_cb (RdRacePanel *self)
{
  rd_board_view_set_game (self->board, rd_race_get_rival (self->race));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Rival’s board"), -1);
  gtk_widget_set_visible (self->buttons, rd_race_get_rival (self->race) != NULL);
  arrange (self);

  if (rd_race_get_rival (self->race) == NULL)
    return;

  ticked_cb (self);
  say_news (self);
}

void
rd_race_panel_follow (RdRacePanel *self, RdLibrary *library)
{
  g_return_if_fail (RD_IS_RACE_PANEL (self));
  g_return_if_fail (RD_IS_LIBRARY (library));

  self->session = g_object_ref (rd_library_get_session (library));
  self->race = g_object_ref (rd_library_get_race (library));

  g_signal_connect_object (self->race, "notify::rival", G_CALLBACK (rival_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->race, "ticked", G_CALLBACK (ticked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->race, "split", G_CALLBACK (say_news), self, G_CONNECT_SWAPPED);
  rival_changed_cb (self);
}

GtkWidget *
rd_race_panel_get_buttons (RdRacePanel *self)
{
  g_return_val_if_fail (RD_IS_RACE_PANEL (self), NULL);

  return self->buttons;
}

void
rd_race_panel_set_wide (RdRacePanel *self, gboolean wide)
{
  g_return_if_fail (RD_IS_RACE_PANEL (self));

  self->wide = wide;
  arrange (self);
}

static void
rd_race_panel_dispose (GObject *object)
{
  RdRacePanel *self = RD_RACE_PANEL (object);

  g_clear_object (&self->race);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_race_panel_parent_class)->dispose (object);
}

static void
rd_race_panel_class_init (RdRacePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_race_panel_dispose;

  g_type_ensure (RD_TYPE_BOARD_VIEW);

  gtk_widget_class_set_css_name (widget_class, "race");
  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("race-panel"));
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, box);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, course);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, board);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, splits);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, news);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, detail);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, clock);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, pause_content);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, times);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, best_attempt);
  gtk_widget_class_bind_template_callback (widget_class, times_shown_cb);
}

static void
rd_race_panel_init (RdRacePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/play/rd-race-panel.h"

#include "captions/rd-captions.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-board-view.h"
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
  RdBoardView *board;
  GtkProgressBar *own_lane;
  GtkProgressBar *rival_lane;
  GtkLabel *own_score;
  GtkLabel *rival_score;
  GtkLabel *news;
  GtkLabel *clock;
  GtkWidget *pause_button;
  AdwButtonContent *pause_content;

  RdSession *session;
  RdRace *race;
  gboolean wide;
};

G_DEFINE_FINAL_TYPE (RdRacePanel, rd_race_panel, ADW_TYPE_BIN)

static char *
tell (const RdRacePanel *self)
{
  RdGame *game = rd_session_get_game (self->session);
  RdGame *rival = rd_race_get_rival (self->race);
  g_autofree char *best = rd_caption_number (rd_race_get_best_attempt (self->race));

  if (rd_race_get_outcome (self->race) == RD_OUTCOME_WON)
    return g_strdup (_ ("You have won the race!"));

  if (rd_game_get_cursor (game) == 0)
    return g_strdup (_ ("Move to start the race"));

  if (rd_session_get_paused (self->session))
    return g_strdup (_ ("Paused. Move to go on."));

  if (rd_game_get_cursor (rival) == rd_game_get_length (rival))
    return g_strdup (_ ("Your opponent has finished"));

  if (rd_race_get_best_attempt (self->race) > 0)
    /* Translators: %s is the best score in earlier races against this opponent. */
    return g_strdup_printf (_ ("Best attempt: %s"), best);

  return g_strdup (_ ("The higher score wins"));
}

static void
show_lane (GtkProgressBar *lane, GtkLabel *label, RdGame *game, guint64 finish)
{
  const guint64 score = rd_game_get_position (game)->score;

  gtk_progress_bar_set_fraction (lane, (double) score / (double) MAX (finish, 1));
  rd_template_take_text (label, rd_caption_number (score));
}

static void
show_pause (RdRacePanel *self)
{
  const gboolean paused = rd_session_get_paused (self->session);
  const char *label = paused ? _ ("Resume") : _ ("Pause");

  if (!g_str_equal (label, adw_button_content_get_label (self->pause_content)))
    g_object_set (self->pause_content, "label", label, "icon-name",
                  paused ? "rd-play-symbolic" : "rd-pause-symbolic", NULL);
}

static void
ticked_cb (RdRacePanel *self)
{
  RdGame *game = rd_session_get_game (self->session);
  const guint64 finish = MAX (rd_game_get_facts (game)->rival.score,
                              rd_game_get_position (game)->score);

  show_lane (self->own_lane, self->own_score, game, finish);
  show_lane (self->rival_lane, self->rival_score, rd_race_get_rival (self->race), finish);
  rd_template_take_text (self->news, tell (self));
  rd_template_set_class (GTK_WIDGET (self->news), "ahead",
                         rd_race_get_outcome (self->race) == RD_OUTCOME_WON);
  rd_template_take_text (self->clock, rd_caption_duration (rd_race_get_millis (self->race)));
  show_pause (self);
}

static void
arrange (RdRacePanel *self)
{
  const int strip_width = (int) (STRIP_HEIGHT * MIN (rd_board_view_get_aspect (self->board), 1.5));

  gtk_orientable_set_orientation (self->box, self->wide ? GTK_ORIENTATION_VERTICAL
                                                        : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), strip_width, STRIP_HEIGHT);
  gtk_widget_set_hexpand (GTK_WIDGET (self->board), self->wide);
  gtk_widget_set_vexpand (GTK_WIDGET (self->board), self->wide);
  gtk_widget_set_valign (GTK_WIDGET (self), self->wide ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  rd_board_view_set_tempo (self->board, self->wide ? CARD_TEMPO_MILLIS : STRIP_TEMPO_MILLIS);
}

static void
rival_changed_cb (RdRacePanel *self)
{
  rd_board_view_set_game (self->board, rd_race_get_rival (self->race));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Opponent’s board"), -1);
  gtk_widget_set_visible (self->pause_button, rd_race_get_rival (self->race) != NULL);
  arrange (self);

  if (rd_race_get_rival (self->race) == NULL)
    return;

  ticked_cb (self);
  rd_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->news));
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
  rival_changed_cb (self);
}

GtkWidget *
rd_race_panel_get_button (RdRacePanel *self)
{
  g_return_val_if_fail (RD_IS_RACE_PANEL (self), NULL);

  return self->pause_button;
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
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, board);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, own_lane);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, rival_lane);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, own_score);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, rival_score);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, news);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, clock);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, RdRacePanel, pause_content);
}

static void
rd_race_panel_init (RdRacePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

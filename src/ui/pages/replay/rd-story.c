#include "ui/pages/replay/rd-story.h"

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "captions/rd-lesson-captions.h"
#include "captions/rd-reason-captions.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-thumbnail.h"
#include "ui/board/rd-tile-picture.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define TILE_SIDE 64
#define BOARD_SIDE 64

struct _RdStory
{
  AdwBin parent_instance;

  AdwBin *tile;
  GtkLabel *title;
  GtkLabel *distance;
  GtkWidget *spinner;
  GtkLabel *turns;
  GtkLabel *tip;
  GtkListBox *mistakes;
  GtkWidget *replay_button;
  GtkWidget *learn_button;

  GArray *listed; /* the RdMistakes that have rows, or NULL */
};

G_DEFINE_FINAL_TYPE (RdStory, rd_story, ADW_TYPE_BIN)

static guint chosen_signal;

static void
row_activated_cb (RdStory *self, GObject *row)
{
  g_signal_emit (self, chosen_signal, 0, GPOINTER_TO_UINT (g_object_get_data (row, "cursor")));
}

static GtkWidget *
new_row (RdGame *game, guint move, guint64 lit, const char *text)
{
  const RdBoard board = rd_history_position_at (rd_game_get_history (game), move - 1).board;
  g_autofree char *number = rd_caption_number (move);
  /* Translators: %s is the number of a move. */
  g_autofree char *title = g_strdup_printf (_ ("Move %s"), number);
  GtkWidget *thumbnail = rd_thumbnail_new (BOARD_SIDE);
  GtkWidget *row = rd_template_new_row (thumbnail, title, text);

  rd_thumbnail_show (thumbnail, &board, lit);
  g_object_set_data (G_OBJECT (row), "cursor", GUINT_TO_POINTER (move - 1));

  return row;
}

/* The move that lost the corner has a row too, even if it was no mistake. */
static void
add_rows (RdStory *self, RdGame *game, const RdFindings *findings)
{
  const guint corner = findings->lost_corner.move;
  int n_before_corner = 0;

  for (guint i = 0; i < findings->mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (findings->mistakes, RdMistake, i);
      g_autofree char *harm = rd_caption_harm (&mistake->reason);

      gtk_list_box_append (self->mistakes,
                           new_row (game, mistake->move, mistake->reason.tiles, harm));
      n_before_corner += mistake->move < corner;
    }

  if (corner > 0 && rd_findings_get_mistake (findings, corner) == NULL)
    gtk_list_box_insert (self->mistakes,
                         new_row (game, corner, 0, _ ("This is where the corner was lost.")),
                         n_before_corner);
}

static void
list_mistakes (RdStory *self, RdGame *game, const RdFindings *findings)
{
  GtkListBoxRow *row;

  if (self->listed == (findings != NULL ? findings->mistakes : NULL))
    return;

  g_clear_pointer (&self->listed, g_array_unref);

  while ((row = gtk_list_box_get_row_at_index (self->mistakes, 0)) != NULL)
    gtk_list_box_remove (self->mistakes, GTK_WIDGET (row));

  if (findings == NULL)
    return;

  self->listed = g_array_ref (findings->mistakes);
  add_rows (self, game, findings);
}

void
rd_story_show (RdStory *self, RdReplay *replay)
{
  g_return_if_fail (RD_IS_STORY (self));

  RdGame *game = rd_replay_get_game (replay);
  const RdFindings *findings = rd_replay_get_findings (replay);
  const GArray *drills = rd_replay_get_drills (replay);
  const gboolean may_practise = drills == NULL ? rd_game_is_finished (game) : drills->len > 0;

  adw_bin_set_child (
      self->tile,
      rd_tile_picture_new (
          rd_board_best_tile (&rd_history_get_end (rd_game_get_history (game))->board), TILE_SIDE));
  rd_template_take_text (self->title, rd_caption_achievement (game));
  rd_template_take_text (self->distance, rd_caption_distance (game));
  rd_template_take_text (self->turns, findings != NULL ? rd_caption_turns (game, findings)
                                                       : g_strdup (_ ("Reviewing…")));
  rd_template_take_text (
      self->tip, findings != NULL ? rd_caption_tip (rd_findings_get_main_reason (findings)) : NULL);
  gtk_widget_set_visible (self->spinner, findings == NULL);

  list_mistakes (self, game, findings);
  gtk_widget_set_visible (GTK_WIDGET (self->mistakes),
                          gtk_list_box_get_row_at_index (self->mistakes, 0) != NULL);

  rd_template_set_label (self->learn_button,
                         may_practise ? _ ("_Find Better Moves") : _ ("Take a _Lesson"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->learn_button),
                                  may_practise ? "win.practice" : "win.learn");
}

void
rd_story_speak (RdStory *self)
{
  g_return_if_fail (RD_IS_STORY (self));

  g_autofree char *text = g_strjoin (". ", gtk_label_get_text (self->title),
                                     gtk_label_get_text (self->distance),
                                     gtk_label_get_text (self->turns), NULL);

  rd_speech_say (GTK_WIDGET (self), text);

  if (gtk_widget_get_visible (GTK_WIDGET (self->tip)))
    rd_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->tip));
}

static gboolean
rd_story_grab_focus (GtkWidget *widget)
{
  const RdStory *self = RD_STORY (widget);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->mistakes, 0);

  return gtk_widget_grab_focus (first != NULL ? GTK_WIDGET (first) : GTK_WIDGET (self->turns));
}

static void
rd_story_finalize (GObject *object)
{
  g_clear_pointer (&RD_STORY (object)->listed, g_array_unref);

  G_OBJECT_CLASS (rd_story_parent_class)->finalize (object);
}

static void
rd_story_class_init (RdStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_story_finalize;
  widget_class->grab_focus = rd_story_grab_focus;

  chosen_signal = g_signal_new ("chosen", RD_TYPE_STORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("story"));
  gtk_widget_class_bind_template_child (widget_class, RdStory, tile);
  gtk_widget_class_bind_template_child (widget_class, RdStory, title);
  gtk_widget_class_bind_template_child (widget_class, RdStory, distance);
  gtk_widget_class_bind_template_child (widget_class, RdStory, spinner);
  gtk_widget_class_bind_template_child (widget_class, RdStory, turns);
  gtk_widget_class_bind_template_child (widget_class, RdStory, tip);
  gtk_widget_class_bind_template_child (widget_class, RdStory, mistakes);
  gtk_widget_class_bind_template_child (widget_class, RdStory, replay_button);
  gtk_widget_class_bind_template_child (widget_class, RdStory, learn_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
rd_story_init (RdStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_template_set_label (self->replay_button, _ ("Watch _Replay"));
  rd_template_set_label (self->learn_button, _ ("_Find Better Moves"));
}

#include "ui/pages/replay/rd-review-card.h"

#include "captions/rd-coach-captions.h"
#include "coach/rd-shape.h"
#include "ui/a11y/rd-narration.h"
#include "ui/a11y/rd-speech.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdReviewCard
{
  AdwBin parent_instance;

  GtkLabel *verdict;
  GtkLabel *text;
  GtkWidget *outcomes;
  GtkToggleButton *before_button;
  GtkToggleButton *played_button;
  GtkToggleButton *better_button;
  GtkWidget *previous_button;
  GtkWidget *next_button;

  /* Of the mistake on show. */
  RdBoardView *board; /* NULL if there is none */
  RdBoard before;
  RdReason reason;
};

G_DEFINE_FINAL_TYPE (RdReviewCard, rd_review_card, ADW_TYPE_BIN)

static char *
explain (RdReplay *replay)
{
  RdGame *game = rd_replay_get_game (replay);
  const guint cursor = rd_game_get_cursor (game);
  const RdFindings *findings = rd_replay_get_findings (replay);
  const RdMistake *mistake = rd_replay_get_current_mistake (replay);
  const RdCost *cost = rd_replay_get_current_cost (replay);
  const RdOutlookPoint *point = rd_replay_get_current_outlook (replay);

  if (findings == NULL)
    return g_strdup (_ ("Reviewing…"));

  if (mistake != NULL)
    return rd_caption_mistake (mistake);

  if (rd_replay_is_at_lost_corner (replay))
    return rd_caption_lost_corner (&findings->lost_corner);

  if (rd_replay_is_at_last_good (replay))
    return g_strdup (
        _ ("This is the last good position. From here, the game could still be saved."));

  if (cost != NULL)
    return rd_caption_cost (rd_history_get_move (rd_game_get_history (game), cursor)->direction,
                            cost);

  if (point != NULL && cursor < rd_game_get_length (game))
    return rd_caption_outlook (point);

  return rd_caption_turns (game, findings);
}

static void
mark_board (RdReviewCard *self)
{
  const gboolean better = gtk_toggle_button_get_active (self->better_button);
  const RdDirection direction = better ? self->reason.better : self->reason.played;
  g_autofree char *spoken = NULL;
  RdMarks marks;

  if (gtk_toggle_button_get_active (self->before_button))
    {
      marks = rd_marks_of_choice (&self->reason);
      rd_board_view_set_marks (self->board, &marks);
      return;
    }

  marks = rd_marks_of_outcome (&self->reason, &self->before, better);
  spoken = rd_narrate_outcome (&self->before, direction);
  rd_board_view_preview (self->board, direction, &marks);
  rd_board_view_say (self->board, spoken);
}

static void
mark_lost_corner (RdBoardView *board, RdGame *game)
{
  const RdMove *move = rd_history_get_move (rd_game_get_history (game), rd_game_get_cursor (game));
  const int corner = rd_shape_find_corner (&rd_game_get_position (game)->board);

  rd_board_view_set_marks (board,
                           &(RdMarks){ .bad = 1U << move->direction, .lit = RD_CELL_BIT (corner) });
}

static void
toggled_cb (RdReviewCard *self, GtkToggleButton *button)
{
  if (self->board != NULL && gtk_toggle_button_get_active (button))
    mark_board (self);
}

static void
name_outcome (GtkToggleButton *button, RdDirection direction)
{
  /* Translators: a button that shows what a move leaves. %s is a direction. Keep it short. */
  g_autofree char *label = g_strdup_printf (_ ("After %s"), rd_direction_get_label (direction));

  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_START);
}

void
rd_review_card_explain (RdReviewCard *self, RdReplay *replay, RdBoardView *board)
{
  g_return_if_fail (RD_IS_REVIEW_CARD (self));

  const RdMistake *mistake = rd_replay_get_current_mistake (replay);
  guint n_moves;

  rd_template_take_text (self->verdict, mistake != NULL ? rd_caption_verdict (mistake) : NULL);
  rd_template_take_text (self->text, explain (replay));
  gtk_widget_set_visible (self->outcomes, mistake != NULL);
  gtk_widget_set_sensitive (self->previous_button, rd_replay_find_stop (replay, FALSE, &n_moves));
  gtk_widget_set_sensitive (self->next_button, rd_replay_find_stop (replay, TRUE, &n_moves));

  self->board = NULL;
  gtk_toggle_button_set_active (self->before_button, TRUE);

  if (mistake == NULL && rd_replay_is_at_lost_corner (replay))
    mark_lost_corner (board, rd_replay_get_game (replay));

  if (mistake == NULL)
    return;

  self->board = board;
  self->before = rd_game_get_position (rd_replay_get_game (replay))->board;
  self->reason = mistake->reason;
  name_outcome (self->played_button, mistake->played);
  name_outcome (self->better_button, mistake->better);
  mark_board (self);
}

void
rd_review_card_speak (RdReviewCard *self)
{
  g_return_if_fail (RD_IS_REVIEW_CARD (self));

  if (self->board != NULL)
    rd_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->verdict));

  rd_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->text));
}

gboolean
rd_review_card_compare (RdReviewCard *self)
{
  g_return_val_if_fail (RD_IS_REVIEW_CARD (self), FALSE);

  if (self->board == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;

  if (gtk_toggle_button_get_active (self->before_button))
    gtk_toggle_button_set_active (self->played_button, TRUE);
  else if (gtk_toggle_button_get_active (self->played_button))
    gtk_toggle_button_set_active (self->better_button, TRUE);
  else
    gtk_toggle_button_set_active (self->before_button, TRUE);

  return TRUE;
}

static void
previous_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "replay.stop", "b", FALSE);
}

static void
next_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "replay.stop", "b", TRUE);
}

static void
rd_review_card_class_init (RdReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("review-card"));
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, outcomes);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, before_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, played_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, better_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, next_button);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
}

static void
rd_review_card_init (RdReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/replay/rd-review-card.h"

#include "captions/rd-coach-captions.h"
#include "ui/pages/replay/rd-outcomes.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

/* The side of each of the two boards, in pixels. */
#define SIDE_BELOW_BOARD 56
#define SIDE_BESIDE_BOARD 120
#define SIDE_ENLARGED 156

struct _RdReviewCard
{
  AdwBin parent_instance;

  GtkOrientable *body;
  GtkLabel *text;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GtkMenuButton *compare_button;
  RdOutcomes *small_boards;
  RdOutcomes *large_boards;
  GtkLabel *played_label;
  GtkLabel *better_label;
  GtkLabel *full_text;
};

G_DEFINE_FINAL_TYPE (RdReviewCard, rd_review_card, ADW_TYPE_BIN)

enum
{
  PROP_WIDE = 1,
};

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
    return rd_caption_mistake_briefly (mistake);

  if (rd_replay_is_at_last_good (replay))
    return g_strdup (_ ("This is the last good position."));

  if (cost != NULL)
    return rd_caption_cost (rd_history_get_move (rd_game_get_history (game), cursor)->direction,
                            cost);

  if (point != NULL && cursor < rd_game_get_length (game))
    return rd_caption_outlook (point);

  return rd_caption_findings (findings, rd_game_is_finished (game));
}

static void
show_boards (RdReviewCard *self, const RdBoard *board, const RdMistake *mistake)
{
  /* Translators: above a board. %s is a direction. */
  g_autofree char *played = g_strdup_printf (_ ("Played: %s"),
                                             rd_direction_get_label (mistake->played));
  /* Translators: above a board. %s is a direction. */
  g_autofree char *better = g_strdup_printf (_ ("Better: %s"),
                                             rd_direction_get_label (mistake->better));
  g_autofree char *text = rd_caption_mistake (mistake);

  gtk_label_set_label (self->full_text, text);
  gtk_label_set_label (self->played_label, played);
  gtk_label_set_label (self->better_label, better);
  rd_outcomes_show (self->small_boards, board, mistake);
  rd_outcomes_show (self->large_boards, board, mistake);
}

static gboolean
offers_retry (RdReplay *replay)
{
  RdGame *game = rd_replay_get_game (replay);
  guint last_good;

  return rd_replay_get_last_good (replay, &last_good) &&
         (rd_game_is_over (game) || rd_game_get_cursor (game) == last_good);
}

const char *
rd_review_card_explain (RdReviewCard *self, RdReplay *replay)
{
  const RdMistake *mistake = rd_replay_get_current_mistake (replay);
  g_autofree char *text = explain (replay);
  guint n_moves;

  g_return_val_if_fail (RD_IS_REVIEW_CARD (self), NULL);

  if (mistake != NULL)
    show_boards (self, &rd_game_get_position (rd_replay_get_game (replay))->board, mistake);
  else
    gtk_menu_button_popdown (self->compare_button);

  gtk_label_set_label (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->compare_button), mistake != NULL);
  gtk_widget_set_visible (self->again_button, mistake == NULL && offers_retry (replay));
  gtk_widget_set_sensitive (self->previous_button, rd_replay_find_stop (replay, FALSE, &n_moves));
  gtk_widget_set_sensitive (self->next_button, rd_replay_find_stop (replay, TRUE, &n_moves));

  return gtk_label_get_text (mistake != NULL ? self->full_text : self->text);
}

gboolean
rd_review_card_offers_retry (RdReviewCard *self)
{
  g_return_val_if_fail (RD_IS_REVIEW_CARD (self), FALSE);

  return gtk_widget_get_visible (self->again_button);
}

gboolean
rd_review_card_compare (RdReviewCard *self)
{
  g_return_val_if_fail (RD_IS_REVIEW_CARD (self), FALSE);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->compare_button)))
    return FALSE;

  gtk_menu_button_popup (self->compare_button);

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
set_wide (RdReviewCard *self, gboolean wide)
{
  gtk_orientable_set_orientation (self->body,
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  rd_outcomes_set_side (self->small_boards, wide ? SIDE_BESIDE_BOARD : SIDE_BELOW_BOARD);
}

static void
rd_review_card_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_WIDE)
    set_wide (RD_REVIEW_CARD (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_review_card_class_init (RdReviewCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rd_review_card_set_property;

  g_object_class_install_property (
      object_class, PROP_WIDE,
      g_param_spec_boolean ("wide", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (RD_TYPE_OUTCOMES);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("review-card"));
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, body);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, again_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, compare_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, small_boards);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, large_boards);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, played_label);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, better_label);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, full_text);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
}

static void
rd_review_card_init (RdReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_outcomes_set_side (self->large_boards, SIDE_ENLARGED);
  set_wide (self, FALSE);
}

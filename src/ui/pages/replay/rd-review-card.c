#include "ui/pages/replay/rd-review-card.h"

#include "render/rd-captions.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdReviewCard
{
  AdwBin parent_instance;

  GtkLabel *text;
  GtkWidget *previous_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (RdReviewCard, rd_review_card, ADW_TYPE_BIN)

static char *
explain (RdReplay *replay)
{
  const RdTurningPoint *point = rd_replay_get_current_point (replay);
  const GArray *points = rd_replay_get_points (replay);

  if (point != NULL)
    return rd_caption_turning_point (point->played, point->risk_played, point->better,
                                     point->risk_better, RD_REVIEW_HORIZON);

  if (points == NULL)
    return g_strdup (_ ("Reviewing…"));

  if (points->len == 0)
    return g_strdup (rd_game_is_finished (rd_replay_get_game (replay))
                         ? _ ("No single late move lost this game.")
                         : _ ("No move has risked this game so far."));

  return g_strdup_printf (ngettext ("%u move risked this game. It is marked on the timeline.",
                                    "%u moves risked this game. They are marked on the timeline.",
                                    points->len),
                          points->len);
}

const char *
rd_review_card_explain (RdReviewCard *self, RdReplay *replay)
{
  const GArray *points = rd_replay_get_points (replay);
  g_autofree char *text = explain (replay);

  g_return_val_if_fail (RD_IS_REVIEW_CARD (self), NULL);

  gtk_label_set_label (self->text, text);
  gtk_widget_set_visible (self->previous_button, points != NULL && points->len > 0);
  gtk_widget_set_visible (self->next_button, points != NULL && points->len > 0);
  gtk_widget_set_sensitive (self->previous_button,
                            rd_replay_get_neighbor_point (replay, FALSE) != NULL);
  gtk_widget_set_sensitive (self->next_button, rd_replay_get_neighbor_point (replay, TRUE) != NULL);

  return gtk_label_get_text (self->text);
}

static void
previous_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "replay.turning-point", "b", FALSE);
}

static void
next_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "replay.turning-point", "b", TRUE);
}

static void
rd_review_card_class_init (RdReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("review-card"));
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, next_button);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
}

static void
rd_review_card_init (RdReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/replay/rd-review-card.h"

#include "render/rd-captions.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdReviewCard
{
  AdwBin parent_instance;

  GtkLabel *text;
  GtkWidget *navigation;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *retry_button;

  RdGame *game;
  GCancellable *cancellable;
  GArray *points;
};

typedef struct
{
  RdReviewCard *card;
  GCancellable *cancellable;
  RdHistory *history;
  RdOdds odds;
  GArray *points;
} Review;

G_DEFINE_FINAL_TYPE (RdReviewCard, rd_review_card, ADW_TYPE_BIN)

static guint reviewed_signal;

static gboolean
review_work (gpointer job, const RdProgress *progress, GError **error)
{
  Review *review = job;

  review->points = rd_review_find_turning_points (
      review->history, rd_history_get_length (review->history), review->odds, progress, error);

  return review->points != NULL;
}

static void
review_done (gpointer job, const GError *error)
{
  Review *review = job;
  RdReviewCard *self = review->card;

  if (review->cancellable != self->cancellable)
    return;

  self->points = g_steal_pointer (&review->points);
  g_signal_emit (self, reviewed_signal, 0);
}

static void
review_free (gpointer job)
{
  Review *review = job;

  g_clear_pointer (&review->points, g_array_unref);
  rd_history_free (review->history);
  g_object_unref (review->cancellable);
  g_free (review);
}

void
rd_review_card_start (RdReviewCard *self, RdGame *game, RdJobBar *jobs)
{
  static const RdJobKind kind = { N_ ("Reviewing…"), review_work, review_done, review_free };
  Review *review = g_new0 (Review, 1);

  rd_review_card_stop (self);
  self->game = g_object_ref (game);
  self->cancellable = g_cancellable_new ();

  review->card = self;
  review->cancellable = g_object_ref (self->cancellable);
  review->history = rd_history_copy (rd_game_get_history (game), rd_game_get_length (game));
  review->odds = rd_game_get_facts (game)->odds;

  rd_job_bar_run (jobs, &kind, review, self->cancellable);
  rd_review_card_explain (self);
}

void
rd_review_card_stop (RdReviewCard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->game);
  g_clear_pointer (&self->points, g_array_unref);
}

const GArray *
rd_review_card_get_points (RdReviewCard *self)
{
  return self->points;
}

/* The first point whose move is numbered above @number, as an index that may be past the end. */
static guint
find_after (const RdReviewCard *self, guint number)
{
  guint index = 0;

  while (index < self->points->len &&
         g_array_index (self->points, RdTurningPoint, index).move <= number)
    index++;

  return index;
}

const RdTurningPoint *
rd_review_card_get_current (RdReviewCard *self)
{
  for (guint i = 0; self->points != NULL && i < self->points->len; i++)
    {
      const RdTurningPoint *point = &g_array_index (self->points, RdTurningPoint, i);

      if (point->move == rd_game_get_cursor (self->game) + 1)
        return point;
    }

  return NULL;
}

const RdTurningPoint *
rd_review_card_get_neighbor (RdReviewCard *self, gboolean after)
{
  guint index;

  if (self->points == NULL)
    return NULL;

  /* Before the first point, this wraps around to far past the end. */
  index = after ? find_after (self, rd_game_get_cursor (self->game) + 1)
                : find_after (self, rd_game_get_cursor (self->game)) - 1;

  return index < self->points->len ? &g_array_index (self->points, RdTurningPoint, index) : NULL;
}

static char *
explain (RdReviewCard *self, const RdTurningPoint *point)
{
  if (point != NULL)
    return rd_caption_turning_point (point->played, point->risk_played, point->better,
                                     point->risk_better, RD_REVIEW_HORIZON);

  if (self->points == NULL)
    return g_strdup (_ ("Reviewing…"));

  if (self->points->len == 0)
    return g_strdup (rd_game_is_finished (self->game) ? _ ("No single late move lost this game.")
                                                      : _ ("No move has risked this game so far."));

  return g_strdup_printf (ngettext ("%u move risked this game. It is marked on the timeline.",
                                    "%u moves risked this game. They are marked on the timeline.",
                                    self->points->len),
                          self->points->len);
}

const char *
rd_review_card_explain (RdReviewCard *self)
{
  const RdTurningPoint *point = rd_review_card_get_current (self);
  g_autofree char *text = explain (self, point);

  gtk_label_set_label (self->text, text);
  gtk_widget_set_visible (self->navigation, self->points != NULL && self->points->len > 0);
  gtk_widget_set_sensitive (self->retry_button, point != NULL);
  gtk_widget_set_sensitive (self->previous_button,
                            rd_review_card_get_neighbor (self, FALSE) != NULL);
  gtk_widget_set_sensitive (self->next_button, rd_review_card_get_neighbor (self, TRUE) != NULL);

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
retry_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.branch", NULL);
}

static void
rd_review_card_dispose (GObject *object)
{
  rd_review_card_stop (RD_REVIEW_CARD (object));

  G_OBJECT_CLASS (rd_review_card_parent_class)->dispose (object);
}

static void
rd_review_card_class_init (RdReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_review_card_dispose;

  reviewed_signal = g_signal_new ("reviewed", RD_TYPE_REVIEW_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("review-card"));
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, navigation);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewCard, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, retry_clicked_cb);
}

static void
rd_review_card_init (RdReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

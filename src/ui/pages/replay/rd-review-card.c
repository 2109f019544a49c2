#include "ui/pages/replay/rd-review-card.h"

#include "captions/rd-coach-captions.h"
#include "render/rd-marks.h"
#include "ui/a11y/rd-narration.h"
#include "ui/widgets/rd-template.h"
#include "ui/widgets/rd-theme.h"

#include <glib/gi18n.h>

/* The side of each of the two boards, in pixels. */
#define SIDE_BELOW_BOARD 56
#define SIDE_BESIDE_BOARD 120
#define SIDE_ENLARGED 156

/* Between the boards, as a share of the side of one. */
#define SPACING 0.06

struct _RdReviewCard
{
  AdwBin parent_instance;

  GtkOrientable *body;
  GtkLabel *text;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GtkMenuButton *compare_button;
  GtkDrawingArea *small_boards;
  GtkDrawingArea *large_boards;
  GtkLabel *played_label;
  GtkLabel *better_label;
  GtkLabel *full_text;

  RdMistake mistake;
  RdBoard before; /* the mistake; without columns until there is one */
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

/* The board that the played move leaves before its new tile, or that the better move does. */
static void
paint_outcome (const RdReviewCard *self, GtkWidget *area, cairo_t *cr, gboolean better)
{
  const RdDirection direction = better ? self->mistake.better : self->mistake.played;
  const RdReason *reason = &self->mistake.reason;
  const int width = gtk_widget_get_width (area);
  const int share = (int) (width / (2 + SPACING));
  const gboolean rtl = gtk_widget_get_direction (area) == GTK_TEXT_DIR_RTL;
  RdBoard board = self->before;
  RdCanvas canvas = rd_canvas_fit (&board, rd_theme_get (), share - 2,
                                   gtk_widget_get_height (area) - 2,
                                   gtk_widget_get_scale_factor (area));

  /* A frame reaches a pixel beyond its board. */
  canvas.x += 1 + (better != rtl ? width - share : 0);
  canvas.y += 1;

  rd_board_slide (&board, direction, NULL);
  rd_paint_board (cr, &canvas, &board);

  if (!better && reason->tile != RD_TILE_NONE)
    rd_marks_paint_ring (cr, &canvas, reason->cell % board.columns, reason->cell / board.columns);

  rd_marks_paint_outcome (cr, &canvas, direction, better);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const RdReviewCard *self = user_data;

  if (self->before.columns == 0)
    return;

  paint_outcome (self, GTK_WIDGET (area), cr, FALSE);
  paint_outcome (self, GTK_WIDGET (area), cr, TRUE);
}

static void
set_up_boards (RdReviewCard *self, GtkDrawingArea *area, int side)
{
  gtk_drawing_area_set_draw_func (area, draw_cb, self, NULL);
  gtk_drawing_area_set_content_width (area, (int) (side * (2 + SPACING)) + 1);
  gtk_drawing_area_set_content_height (area, side);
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
  g_autofree char *spoken = rd_narrate_outcomes (board, mistake->played, mistake->better);
  GtkDrawingArea *const areas[] = { self->small_boards, self->large_boards };

  gtk_label_set_label (self->full_text, text);
  gtk_label_set_label (self->played_label, played);
  gtk_label_set_label (self->better_label, better);
  self->mistake = *mistake;
  self->before = *board;

  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      gtk_accessible_update_property (GTK_ACCESSIBLE (areas[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      spoken, -1);
      gtk_widget_queue_draw (GTK_WIDGET (areas[i]));
    }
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

void
rd_review_card_set_wide (RdReviewCard *self, gboolean wide)
{
  g_return_if_fail (RD_IS_REVIEW_CARD (self));

  gtk_orientable_set_orientation (self->body,
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  set_up_boards (self, self->small_boards, wide ? SIDE_BESIDE_BOARD : SIDE_BELOW_BOARD);
}

static void
rd_review_card_class_init (RdReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  set_up_boards (self, self->large_boards, SIDE_ENLARGED);
  rd_review_card_set_wide (self, FALSE);
  rd_theme_follow (GTK_WIDGET (self->small_boards));
  rd_theme_follow (GTK_WIDGET (self->large_boards));
}

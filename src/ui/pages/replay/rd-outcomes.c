#include "ui/pages/replay/rd-outcomes.h"

#include "render/rd-marks.h"
#include "ui/widgets/rd-narration.h"
#include "ui/widgets/rd-style.h"

/* Between the boards, as a share of the side of one. */
#define SPACING 0.06

struct _RdOutcomes
{
  GtkDrawingArea parent_instance;

  RdMistake mistake;
  RdBoard played; /* without columns until there is a mistake */
  RdBoard better;
};

G_DEFINE_FINAL_TYPE (RdOutcomes, rd_outcomes, GTK_TYPE_DRAWING_AREA)

static void
draw_board (RdOutcomes *self, cairo_t *cr, gboolean good, int width, int height)
{
  const RdBoard *board = good ? &self->better : &self->played;
  const RdReason *reason = &self->mistake.reason;
  const int share = (int) (width / (2 + SPACING));
  const gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  RdCanvas canvas = rd_canvas_fit (board, rd_style_get_theme (), share - 2, height - 2,
                                   gtk_widget_get_scale_factor (GTK_WIDGET (self)));

  /* A frame reaches a pixel beyond its board. */
  canvas.x += 1 + (good != rtl ? width - share : 0);
  canvas.y += 1;

  rd_paint_board (cr, &canvas, board);

  if (!good && reason->tile != RD_TILE_NONE)
    rd_marks_paint_ring (cr, &canvas, reason->cell % board->columns, reason->cell / board->columns);

  rd_marks_paint_outcome (cr, &canvas, good ? self->mistake.better : self->mistake.played, good);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RdOutcomes *self = RD_OUTCOMES (area);

  if (self->played.columns == 0)
    return;

  draw_board (self, cr, FALSE, width, height);
  draw_board (self, cr, TRUE, width, height);
}

static void
rd_outcomes_class_init (RdOutcomesClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rd_outcomes_init (RdOutcomes *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  rd_style_follow (GTK_WIDGET (self));
}

void
rd_outcomes_show (RdOutcomes *self, const RdBoard *board, const RdMistake *mistake)
{
  g_autofree char *text = rd_narrate_outcomes (board, mistake->played, mistake->better);

  g_return_if_fail (RD_IS_OUTCOMES (self));

  self->mistake = *mistake;
  self->played = *board;
  self->better = *board;
  rd_board_slide (&self->played, mistake->played, NULL);
  rd_board_slide (&self->better, mistake->better, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_outcomes_set_side (RdOutcomes *self, int side)
{
  g_return_if_fail (RD_IS_OUTCOMES (self));

  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self), (int) (side * (2 + SPACING)) + 1);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), side);
}

#include "ui/board/rd-thumbnail.h"

#include "render/rd-marks.h"
#include "ui/board/rd-raster.h"
#include "ui/board/rd-theme.h"

typedef struct
{
  RdBoard board;
  guint64 lit;
} Picture;

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Picture *picture = user_data;
  const RdCanvas canvas = rd_raster_fit (GTK_WIDGET (area), &picture->board);

  rd_paint_board (cr, &canvas, &picture->board);
  rd_marks_paint (cr, &canvas, &(RdMarks){ .lit = picture->lit });
}

GtkWidget *
rd_thumbnail_new (int side)
{
  GtkWidget *thumbnail = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side,
                                       "content-height", side, "valign", GTK_ALIGN_CENTER,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  rd_theme_follow (thumbnail);

  return thumbnail;
}

void
rd_thumbnail_show (GtkWidget *thumbnail, const RdBoard *board, guint64 lit)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_cb,
                                  g_memdup2 (&(Picture){ *board, lit }, sizeof (Picture)), g_free);
}

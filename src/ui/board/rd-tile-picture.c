#include "ui/board/rd-tile-picture.h"

#include "render/rd-paint.h"
#include "ui/board/rd-theme.h"

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tile)
{
  const double side = MIN (width, height);

  /* A glow would be cut square by the widget's edge. */
  rd_paint_rounded (cr, (width - side) / 2, (height - side) / 2, side, side, side * RD_TILE_RADIUS);
  cairo_clip (cr);
  rd_paint_tile (cr, rd_theme_get (), (RdTile) GPOINTER_TO_UINT (tile), width / 2.0, height / 2.0,
                 side);
}

GtkWidget *
rd_tile_picture_new (RdTile tile, int side)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height",
                                     side, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_cb, GUINT_TO_POINTER (tile),
                                  NULL);
  rd_theme_follow (picture);

  return picture;
}

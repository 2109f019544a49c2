#include "ui/board/rd-raster.h"

#include "ui/board/rd-theme.h"
#include "ui/rd-compat.h"

#include <math.h>

/* Of a pixel. GTK's coordinates are only floats. */
#define TOLERANCE 0.01

static double
ceil_to_pixel (double length, double scale)
{
  return ceil (length * scale - TOLERANCE) / scale;
}

RdCanvas
rd_raster_fit (GtkWidget *widget, const RdBoard *board)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const double scale = rd_compat_get_scale (widget);
  graphene_point_t origin;
  double x = 0;
  double y = 0;
  RdCanvas canvas;

  /* At a fractional scale, the widget itself may begin within a pixel. */
  if (native != NULL &&
      gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    {
      gtk_native_get_surface_transform (native, &x, &y);
      x = ceil_to_pixel (x + origin.x, scale) - (x + origin.x);
      y = ceil_to_pixel (y + origin.y, scale) - (y + origin.y);
    }

  canvas = rd_canvas_fit (board, rd_theme_get (), gtk_widget_get_width (widget) - x,
                          gtk_widget_get_height (widget) - y, scale);
  canvas.x += x;
  canvas.y += y;

  return canvas;
}

static GskRenderNode *
new_texture_node (cairo_surface_t *image, const graphene_rect_t *area)
{
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, area);
}

static GskRenderNode *
new_image_node (cairo_surface_t *image, const graphene_rect_t *area)
{
  GskRenderNode *node = gsk_cairo_node_new (area);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, area->origin.x, area->origin.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

GskRenderNode *
rd_raster_paint (GskRenderer *renderer, const RdCanvas *canvas, GskRenderNode *drawing)
{
  const double scale = canvas->scale;
  graphene_rect_t area;
  cairo_surface_t *image;
  GskRenderNode *picture;
  cairo_t *cr;

  gsk_render_node_get_bounds (drawing, &area);

  const double left = canvas->x - ceil_to_pixel (canvas->x - area.origin.x, scale);
  const double top = canvas->y - ceil_to_pixel (canvas->y - area.origin.y, scale);
  const double width = ceil_to_pixel (area.origin.x + area.size.width - left, scale);
  const double height = ceil_to_pixel (area.origin.y + area.size.height - top, scale);

  graphene_rect_init (&area, (float) left, (float) top, (float) width, (float) height);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) lround (width * scale),
                                      (int) lround (height * scale));
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_translate (cr, -left, -top);
  gsk_render_node_draw (drawing, cr);
  gsk_render_node_unref (drawing);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  /* A GPU keeps a texture, but gets Cairo's drawing anew in every frame. The Cairo renderer is the
   * other way round: it converts every texture, even one outside the part that it redraws. */
  if (GSK_IS_CAIRO_RENDERER (renderer))
    picture = new_image_node (image, &area);
  else
    picture = new_texture_node (image, &area);

  cairo_surface_destroy (image);

  return picture;
}

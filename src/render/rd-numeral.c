#include "render/rd-numeral.h"

#include <pango/pangocairo.h>

/* Outlines are traced large, because Cairo rounds their points to 1/256. */
#define TRACED_EM 256

/* As shares of the tile's side. */
#define MAX_EM 0.52
#define MAX_WIDTH 0.84

typedef struct
{
  cairo_path_t *path; /* centred on the origin */
  double scale;       /* that fits it to a tile of side 1 */
} Outline;

char *
rd_numeral_text (RdTile tile)
{
  static const char prefixes[] = "MGTPE";

  if (tile < 20)
    return g_strdup_printf ("%u", 1U << tile);

  return g_strdup_printf ("%u%c", 1U << tile % 10, prefixes[tile / 10 - 2]);
}

static Outline
trace_outline (RdTile tile)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (RD_FONT);
  g_autofree char *text = rd_numeral_text (tile);
  PangoRectangle ink;
  Outline outline;
  double width;

  pango_font_description_set_absolute_size (font, TRACED_EM * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  outline.path = cairo_copy_path (cr);

  /* Short numerals are set at MAX_EM. Longer ones shrink smoothly, and approach MAX_WIDTH. */
  width = MAX_EM * ink.width / TRACED_EM;
  outline.scale = MAX_EM / TRACED_EM;

  if (width > MAX_WIDTH * 2 / 3)
    outline.scale *= (MAX_WIDTH - MAX_WIDTH * MAX_WIDTH * 2 / 9 / width) / width;

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return outline;
}

void
rd_numeral_trace (cairo_t *cr, RdTile tile, double x, double y, double size)
{
  static Outline outlines[RD_TILE_MAX + 1];
  Outline *outline = &outlines[tile];

  if (outline->path == NULL)
    *outline = trace_outline (tile);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size * outline->scale, size * outline->scale);
  cairo_append_path (cr, outline->path);
  cairo_restore (cr);
}

#include "render/rd-picture.h"

#include "render/rd-captions.h"
#include "render/rd-numeral.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define BOARD_SIDE 960
#define MARGIN 48
#define CAPTION_HEIGHT 84

static cairo_status_t
append_cb (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
paint_caption (cairo_t *cr, const char *text, PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (RD_FONT " 44px");

  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, BOARD_SIDE * PANGO_SCALE);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_text (layout, text, -1);
  cairo_move_to (cr, MARGIN, MARGIN);
  pango_cairo_show_layout (cr, layout);
}

GBytes *
rd_picture_render (RdGame *game, RdTheme theme, GError **error)
{
  const RdPosition *position = rd_game_get_position (game);
  const int height = (int) MIN (BOARD_SIDE / rd_canvas_aspect (&position->board), BOARD_SIDE);
  const RdCanvas canvas = rd_canvas_fit (&position->board, theme, BOARD_SIDE, height, 1);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, BOARD_SIDE + 2 * MARGIN, height + CAPTION_HEIGHT + 2 * MARGIN);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_autofree char *score = rd_caption_score (position->score);
  g_autofree char *moves = rd_caption_moves (rd_game_get_cursor (game));
  cairo_status_t status;

  rd_paint_set_color (cr, rd_palette_get (theme)->page, 1);
  cairo_paint (cr);

  rd_paint_set_color (cr, rd_palette_get (theme)->ink, 1);
  paint_caption (cr, score, PANGO_ALIGN_LEFT);
  rd_paint_set_color (cr, rd_palette_get (theme)->ink, 0.6);
  paint_caption (cr, moves, PANGO_ALIGN_RIGHT);

  cairo_translate (cr, MARGIN, MARGIN + CAPTION_HEIGHT);
  rd_paint_board (cr, &canvas, &position->board);
  cairo_destroy (cr);

  status = cairo_surface_write_to_png_stream (surface, append_cb, png);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot draw the picture: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&png));
}

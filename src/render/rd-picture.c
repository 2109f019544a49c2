#include "render/rd-picture.h"

#include "captions/rd-captions.h"
#include "render/rd-numeral.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define BOARD_SIDE 960
#define MARGIN 48
#define CAPTION_HEIGHT 84
#define FOOTNOTE_HEIGHT 44
#define LARGE_TEXT 44
#define SMALL_TEXT 30

static cairo_status_t
append_cb (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);

  return CAIRO_STATUS_SUCCESS;
}

/* The line from (MARGIN, @y) is as wide as the board. */
static void
paint_text (cairo_t *cr, const char *text, int size, int y, PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (RD_FONT);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, BOARD_SIDE * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_text (layout, text, -1);
  cairo_move_to (cr, MARGIN, y);
  pango_cairo_show_layout (cr, layout);
}

static void
paint_footnotes (cairo_t *cr, RdGame *game, int y)
{
  const RdFacts *facts = rd_game_get_facts (game);
  const RdRules rules = rd_game_get_rules (game);
  g_autofree char *kind = rd_caption_rules (&rules);
  g_autofree char *date = facts->started != RD_TIME_UNKNOWN ? rd_caption_full_date (facts->started)
                                                            : NULL;
  g_autofree char *occasion = g_strjoin (" · ", kind, date, NULL);
  g_autofree char *help = rd_caption_help (game);

  paint_text (cr, occasion, SMALL_TEXT, y, PANGO_ALIGN_LEFT);

  /* Nothing is known of how a bare position was reached. */
  if (rd_game_get_length (game) > 0)
    paint_text (cr, help, SMALL_TEXT, y + FOOTNOTE_HEIGHT, PANGO_ALIGN_LEFT);

  if (rd_facts_show_seed (facts, rd_game_is_finished (game)))
    {
      const RdDeal deal = rd_game_get_deal (game);
      g_autofree char *code = rd_deal_to_code (&deal);

      paint_text (cr, code, SMALL_TEXT, y, PANGO_ALIGN_RIGHT);
    }
}

GBytes *
rd_picture_render (RdGame *game, RdTheme theme, GError **error)
{
  const RdPosition *position = rd_game_get_position (game);
  const int height = (int) MIN (BOARD_SIDE / rd_canvas_aspect (&position->board), BOARD_SIDE);
  const RdCanvas canvas = rd_canvas_fit (&position->board, theme, BOARD_SIDE, height, 1);
  const int footnotes = MARGIN + CAPTION_HEIGHT + height + MARGIN / 2;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, BOARD_SIDE + 2 * MARGIN,
                                  footnotes + 2 * FOOTNOTE_HEIGHT + MARGIN * 2 / 3);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_autofree char *score = rd_caption_score (position->score);
  g_autofree char *moves = rd_caption_moves (rd_game_get_cursor (game));
  cairo_status_t status;

  rd_paint_set_color (cr, rd_palette_get (theme)->page, 1);
  cairo_paint (cr);

  rd_paint_set_color (cr, rd_palette_get (theme)->ink, 1);
  paint_text (cr, score, LARGE_TEXT, MARGIN, PANGO_ALIGN_LEFT);
  rd_paint_set_color (cr, rd_palette_get (theme)->ink, 0.6);
  paint_text (cr, moves, LARGE_TEXT, MARGIN, PANGO_ALIGN_RIGHT);
  paint_footnotes (cr, game, footnotes);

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

#include "ui/widgets/rd-tile-cache.h"

#include "ui/widgets/rd-style.h"

#include <math.h>

struct _RdTileCache
{
  RdCanvas canvas;
  int scale;

  GskRenderNode *tray;
  GskRenderNode *tiles[RD_TILE_MAX + 1];
};

RdTileCache *
rd_tile_cache_new (void)
{
  return g_new0 (RdTileCache, 1);
}

static void
empty (RdTileCache *self)
{
  g_clear_pointer (&self->tray, gsk_render_node_unref);

  for (guint i = 0; i < G_N_ELEMENTS (self->tiles); i++)
    g_clear_pointer (&self->tiles[i], gsk_render_node_unref);
}

void
rd_tile_cache_free (RdTileCache *self)
{
  empty (self);
  g_free (self);
}

static graphene_rect_t
rectangle (double x, double y, double width, double height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

/* Begins a picture of the square @area. */
static cairo_t *
begin_picture (const RdTileCache *self, const graphene_rect_t *area)
{
  const int side = (int) lroundf (area->size.width * (float) self->scale);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, -area->origin.x, -area->origin.y);

  return cr;
}

/* Takes @cr. The caller owns the node. It is not a texture, because GTK's Cairo renderer converts
 * every texture anew in every frame, even those outside the part that it redraws. */
static GskRenderNode *
end_picture (const RdTileCache *self, cairo_t *cr, const graphene_rect_t *area)
{
  GskRenderNode *node = gsk_cairo_node_new (area);
  cairo_t *recording = gsk_cairo_node_get_draw_context (node);

  cairo_translate (recording, area->origin.x, area->origin.y);
  cairo_scale (recording, 1.0 / self->scale, 1.0 / self->scale);
  cairo_set_source_surface (recording, cairo_get_target (cr), 0, 0);
  cairo_paint (recording);
  cairo_destroy (recording);
  cairo_destroy (cr);

  return node;
}

/* Plain rectangles and four small corners, since a rounded clip is slow without a GPU. */
static GskRenderNode *
new_tray (const RdTileCache *self)
{
  const RdCanvas *canvas = &self->canvas;
  const GdkRGBA color = rd_style_get_rgba (rd_palette_get (canvas->theme)->board, 1);
  const double corner = ceil (rd_canvas_get_radius (canvas));
  const double right = canvas->x + canvas->width - corner;
  const double bottom = canvas->y + canvas->height - corner;
  const graphene_rect_t bands[] = {
    rectangle (canvas->x + corner, canvas->y, canvas->width - 2 * corner, corner),
    rectangle (canvas->x, canvas->y + corner, canvas->width, canvas->height - 2 * corner),
    rectangle (canvas->x + corner, bottom, canvas->width - 2 * corner, corner),
  };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
    gtk_snapshot_append_color (snapshot, &color, &bands[i]);

  for (guint i = 0; i < 4; i++)
    {
      const graphene_rect_t area = rectangle (i % 2 == 0 ? canvas->x : right,
                                              i < 2 ? canvas->y : bottom, corner, corner);
      cairo_t *cr = begin_picture (self, &area);
      GskRenderNode *picture;

      rd_paint_tray (cr, canvas);
      picture = end_picture (self, cr, &area);
      gtk_snapshot_append_node (snapshot, picture);
      gsk_render_node_unref (picture);
    }

  return gtk_snapshot_free_to_node (snapshot);
}

static double
snap (const RdTileCache *self, double length)
{
  return round (length * self->scale) / self->scale;
}

static void
append_sprite (RdTileCache *self, GtkSnapshot *snapshot, const RdSprite *sprite)
{
  const RdCanvas *canvas = &self->canvas;
  const double size = canvas->tile * sprite->scale;
  const double x = rd_canvas_get_x (canvas, sprite->column);
  const double y = rd_canvas_get_y (canvas, sprite->row);
  const double half = size / 2 + ceil (size * rd_paint_get_reach (canvas->theme, sprite->tile));
  graphene_rect_t area;
  cairo_t *cr;

  /* A tile that pops or grows is painted afresh, and so stays sharp. */
  if (sprite->scale != 1)
    {
      area = rectangle (floor (x - half), floor (y - half), ceil (2 * half) + 1,
                        ceil (2 * half) + 1);
      cr = gtk_snapshot_append_cairo (snapshot, &area);
      rd_paint_tile (cr, canvas->theme, sprite->tile, x, y, size);
      cairo_destroy (cr);
      return;
    }

  if (self->tiles[sprite->tile] == NULL)
    {
      area = rectangle (0, 0, 2 * half, 2 * half);
      cr = begin_picture (self, &area);
      rd_paint_tile (cr, canvas->theme, sprite->tile, half, half, size);
      self->tiles[sprite->tile] = end_picture (self, cr, &area);
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) snap (self, x - half),
                                                          (float) snap (self, y - half)));
  gtk_snapshot_append_node (snapshot, self->tiles[sprite->tile]);
  gtk_snapshot_restore (snapshot);
}

static gboolean
is_same_canvas (const RdCanvas *a, const RdCanvas *b)
{
  return a->theme == b->theme && a->tile == b->tile && a->x == b->x && a->y == b->y &&
         a->width == b->width && a->height == b->height;
}

void
rd_tile_cache_snapshot (RdTileCache *self,
                        GtkSnapshot *snapshot,
                        const RdCanvas *canvas,
                        int scale,
                        const RdScene *scene)
{
  const RdBoard *board = &scene->resting;

  if (scale != self->scale || !is_same_canvas (canvas, &self->canvas))
    {
      empty (self);
      self->canvas = *canvas;
      self->scale = scale;
      self->tray = new_tray (self);
    }

  gtk_snapshot_append_node (snapshot, self->tray);

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      append_sprite (self, snapshot,
                     &(RdSprite){ board->cells[row * board->columns + column], column, row, 1 });

  for (guint i = 0; i < scene->n_sprites; i++)
    append_sprite (self, snapshot, &scene->sprites[i]);
}

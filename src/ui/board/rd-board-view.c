#include "ui/board/rd-board-view.h"

#include "captions/rd-coach-captions.h"
#include "render/rd-confetti.h"
#include "render/rd-scene.h"
#include "ui/a11y/rd-narration.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-raster.h"
#include "ui/board/rd-theme.h"
#include "ui/widgets/rd-motion.h"

#include <glib/gi18n.h>
#include <math.h>

/* At a quicker tempo a slide would get two frames at most, and only flicker. */
#define SHORTEST_MOTION_MILLIS 45

struct _RdBoardView
{
  GtkDrawingArea parent_instance;

  RdGame *game;
  GSignalGroup *game_signals;

  RdStep step;
  AdwAnimation *motion;
  AdwAnimation *confetti;
  guint tempo;

  gboolean previewing; /* the end of the step, which the game has not made */
  gboolean marked;
  RdMarks marks;

  /* What was last painted. Each picture is NULL until it is needed. */
  RdCanvas canvas;
  RdBoard resting;
  gboolean resting_marked;
  GskRenderNode *board_picture;
  GskRenderNode *tile_pictures[RD_TILE_MAX + 1];
};

G_DEFINE_FINAL_TYPE (RdBoardView, rd_board_view, GTK_TYPE_DRAWING_AREA)

static const RdBoard *
get_board (const RdBoardView *self)
{
  return self->previewing ? &self->step.after : &rd_game_get_position (self->game)->board;
}

/* The caller owns the drawing. */
static GskRenderNode *
draw_sprite (const RdCanvas *canvas, const RdSprite *sprite)
{
  const double size = canvas->tile * sprite->scale;
  const double x = rd_canvas_get_x (canvas, sprite->column);
  const double y = rd_canvas_get_y (canvas, sprite->row);
  const double reach = size * (0.5 + rd_paint_get_reach (canvas->theme, sprite->tile));
  const float side = (float) ceil (2 * reach) + 1;
  GskRenderNode *drawing = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT ((float) floor (x - reach), (float) floor (y - reach), side, side));
  cairo_t *cr = gsk_cairo_node_get_draw_context (drawing);

  rd_paint_tile (cr, canvas->theme, sprite->tile, x, y, size);

  /* A merge lights up as it swells. */
  if (sprite->scale > 1)
    rd_paint_flash (cr, x, y, size, 1.5 * (sprite->scale - 1));

  cairo_destroy (cr);

  return drawing;
}

/* The distance across so many cells, to the nearest pixel. */
static float
get_offset (const RdCanvas *canvas, double n_cells)
{
  return (float) (round (n_cells * (canvas->tile + canvas->gap) * canvas->scale) / canvas->scale);
}

/* Takes @drawing. The caller owns the picture. */
static GskRenderNode *
paint_picture (RdBoardView *self, GskRenderNode *drawing)
{
  return rd_raster_paint (gtk_native_get_renderer (gtk_widget_get_native (GTK_WIDGET (self))),
                          &self->canvas, drawing);
}

/* The tile in the first cell. The picture belongs to the view. */
static GskRenderNode *
get_tile_picture (RdBoardView *self, RdTile tile)
{
  if (self->tile_pictures[tile] == NULL)
    self->tile_pictures[tile] =
        paint_picture (self, draw_sprite (&self->canvas, &(RdSprite){ tile, 0, 0, 1 }));

  return self->tile_pictures[tile];
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RdBoardView *self = RD_BOARD_VIEW (area);
  const RdBoard *board = &self->resting;

  rd_paint_tray (cr, &self->canvas);

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, get_offset (&self->canvas, column), get_offset (&self->canvas, row));
        gsk_render_node_draw (get_tile_picture (self, board->cells[row * board->columns + column]),
                              cr);
        cairo_restore (cr);
      }

  if (self->resting_marked)
    rd_marks_paint (cr, &self->canvas, &self->marks);
}

static void
forget_board (RdBoardView *self)
{
  g_clear_pointer (&self->board_picture, gsk_render_node_unref);
}

static void
forget_pictures (RdBoardView *self)
{
  forget_board (self);

  for (guint i = 0; i < G_N_ELEMENTS (self->tile_pictures); i++)
    g_clear_pointer (&self->tile_pictures[i], gsk_render_node_unref);
}

static void
snapshot_board (RdBoardView *self, GtkSnapshot *snapshot, const RdBoard *resting, gboolean marked)
{
  if (self->board_picture == NULL || marked != self->resting_marked ||
      !rd_board_equal (resting, &self->resting))
    {
      GtkSnapshot *drawing = gtk_snapshot_new ();

      forget_board (self);
      self->resting = *resting;
      self->resting_marked = marked;
      GTK_WIDGET_CLASS (rd_board_view_parent_class)->snapshot (GTK_WIDGET (self), drawing);
      self->board_picture = paint_picture (self, gtk_snapshot_free_to_node (drawing));
    }

  gtk_snapshot_append_node (snapshot, self->board_picture);
}

static void
snapshot_sprite (RdBoardView *self, GtkSnapshot *snapshot, const RdSprite *sprite)
{
  const RdCanvas *canvas = &self->canvas;

  /* A tile that pops or grows is painted afresh, and so stays sharp. */
  if (sprite->scale != 1)
    {
      GskRenderNode *drawing = draw_sprite (canvas, sprite);

      gtk_snapshot_append_node (snapshot, drawing);
      gsk_render_node_unref (drawing);
      return;
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (get_offset (canvas, sprite->column),
                                                          get_offset (canvas, sprite->row)));
  gtk_snapshot_append_node (snapshot, get_tile_picture (self, sprite->tile));
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_overlay (RdBoardView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));

  if (self->marked != self->resting_marked)
    rd_marks_paint (cr, &self->canvas, &self->marks);

  if (rd_motion_is_playing (self->confetti))
    rd_confetti_paint (cr, &self->canvas, get_board (self),
                       adw_animation_get_value (self->confetti));

  cairo_destroy (cr);
}

static void
rd_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdBoardView *self = RD_BOARD_VIEW (widget);
  const gboolean moving = rd_motion_is_playing (self->motion);
  const double time = adw_animation_get_value (self->motion);
  RdScene scene;

  if (self->game == NULL || gtk_widget_get_width (widget) == 0 ||
      gtk_widget_get_height (widget) == 0)
    return;

  if (moving)
    rd_scene_init_step (&scene, &self->step, self->step.backward ? 1 - time : time);
  else
    rd_scene_init (&scene, get_board (self));

  const RdCanvas canvas = rd_raster_fit (widget, &scene.resting);

  if (!rd_canvas_equal (&canvas, &self->canvas))
    forget_pictures (self);

  self->canvas = canvas;

  /* Marks lie above the tiles, so they join the board only once those are at rest. */
  snapshot_board (self, snapshot, &scene.resting, !moving && self->marked);

  for (guint i = 0; i < scene.n_sprites; i++)
    snapshot_sprite (self, snapshot, &scene.sprites[i]);

  if (self->marked != self->resting_marked || rd_motion_is_playing (self->confetti))
    snapshot_overlay (self, snapshot);
}

/* GTK redraws no widget for having moved, but the pixels may lie differently where it is now. */
static void
layout_cb (RdBoardView *self)
{
  if (self->board_picture == NULL)
    return;

  const RdCanvas canvas = rd_raster_fit (GTK_WIDGET (self), &self->resting);

  if (!rd_canvas_equal (&canvas, &self->canvas))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rd_board_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_board_view_parent_class)->map (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "layout",
                           G_CALLBACK (layout_cb), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rd_board_view_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        widget);
  forget_pictures (RD_BOARD_VIEW (widget));

  GTK_WIDGET_CLASS (rd_board_view_parent_class)->unmap (widget);
}

void
rd_board_view_say (RdBoardView *self, const char *text)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_speech_say (GTK_WIDGET (self), text);
}

void
rd_board_view_set_marks (RdBoardView *self, const RdMarks *marks)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  if (marks == NULL && !self->marked)
    return;

  if (marks != NULL)
    self->marks = *marks;

  if (self->previewing)
    rd_motion_play (self->motion, 0);

  self->marked = marks != NULL;
  self->previewing = FALSE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), NULL);
  forget_board (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_board_view_show_hint (RdBoardView *self, const RdAdvice *advice)
{
  g_autofree char *text = rd_caption_advice (advice);
  const RdMarks marks = rd_marks_of_advice (advice);

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_board_view_set_marks (self, &marks);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  rd_board_view_say (self, text);
}

void
rd_board_view_preview (RdBoardView *self, RdDirection direction, const RdMarks *marks)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));
  g_return_if_fail (marks != NULL);

  rd_board_view_set_marks (self, marks);
  self->step = (RdStep){ .before = *get_board (self), .after = *get_board (self) };
  rd_board_slide (&self->step.after, direction, &self->step.slide);
  self->previewing = TRUE;
  rd_motion_play (self->motion, rd_motion_scale_millis (GTK_WIDGET (self), 2 * RD_STEP_MILLIS));
}

static void
jumped_cb (RdBoardView *self)
{
  rd_board_view_set_marks (self, NULL);
  rd_motion_play (self->confetti, 0);
  rd_motion_play (self->motion, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
stepped_cb (RdBoardView *self, const RdStep *step)
{
  guint millis = rd_motion_scale_millis (GTK_WIDGET (self), RD_STEP_MILLIS);

  jumped_cb (self);

  if (self->tempo == 0)
    {
      g_autofree char *text = rd_narrate_step (step, rd_game_get_position (self->game)->score);

      rd_board_view_say (self, text);
    }
  else
    millis = self->tempo < SHORTEST_MOTION_MILLIS ? 0 : MIN (millis, self->tempo);

  self->step = *step;
  rd_motion_play (self->motion, millis);
}

void
rd_board_view_celebrate (RdBoardView *self)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  if (rd_motion_scale_millis (GTK_WIDGET (self), RD_CONFETTI_MILLIS) > 0)
    rd_motion_play (self->confetti, RD_CONFETTI_MILLIS);
}

void
rd_board_view_set_game (RdBoardView *self, RdGame *game)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  jumped_cb (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));

  if (game != NULL)
    {
      const RdRules rules = rd_game_get_rules (game);
      /* Translators: spoken. The board's columns and rows. */
      g_autofree char *label = g_strdup_printf (_ ("Board, %u by %u"), rules.columns, rules.rows);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
    }
}

double
rd_board_view_get_aspect (RdBoardView *self)
{
  g_return_val_if_fail (RD_IS_BOARD_VIEW (self), 0);

  return self->game != NULL ? rd_canvas_aspect (&rd_game_get_position (self->game)->board) : 1;
}

void
rd_board_view_set_tempo (RdBoardView *self, guint millis)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  self->tempo = millis;
}

gboolean
rd_board_view_handle_key (RdBoardView *self, const RdKey *key)
{
  const int digit = rd_key_get_digit (key);
  g_autofree char *text = NULL;
  RdPosition position;

  g_return_val_if_fail (RD_IS_BOARD_VIEW (self), FALSE);

  if (self->game == NULL)
    return FALSE;

  position = (RdPosition){ *get_board (self), rd_game_get_position (self->game)->score };

  if (key->modifiers == 0 && (key->value == GDK_KEY_b || digit == 0))
    text = rd_narrate_position (&position);
  else if (key->modifiers == 0 && digit > 0 && digit <= position.board.rows)
    text = rd_narrate_row (&position.board, (guint) digit);
  else if (key->modifiers == GDK_SHIFT_MASK && digit > 0 && digit <= position.board.columns)
    text = rd_narrate_column (&position.board, (guint) digit);
  else
    return FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  rd_board_view_say (self, text);

  return TRUE;
}

static void
rd_board_view_dispose (GObject *object)
{
  RdBoardView *self = RD_BOARD_VIEW (object);

  g_clear_object (&self->motion);
  g_clear_object (&self->confetti);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rd_board_view_parent_class)->dispose (object);
}

static void
rd_board_view_class_init (RdBoardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_board_view_dispose;
  GTK_WIDGET_CLASS (klass)->map = rd_board_view_map;
  GTK_WIDGET_CLASS (klass)->unmap = rd_board_view_unmap;
  GTK_WIDGET_CLASS (klass)->snapshot = rd_board_view_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "board");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rd_board_view_init (RdBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  rd_speech_describe (
      widget,
      _ ("Press B to hear the board, a number for a row, or Shift and a number for a column."));
  self->motion = rd_motion_new (widget);
  self->confetti = rd_motion_new (widget);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  gtk_widget_set_focusable (widget, TRUE);
  rd_theme_follow (widget);
}

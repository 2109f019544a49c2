#include "ui/widgets/rd-board-view.h"

#include "captions/rd-coach-captions.h"
#include "render/rd-confetti.h"
#include "render/rd-marks.h"
#include "ui/rd-speech.h"
#include "ui/widgets/rd-narration.h"
#include "ui/widgets/rd-style.h"
#include "ui/widgets/rd-tile-cache.h"

#include <glib/gi18n.h>

/* At a quicker tempo a slide would get two frames at most, and only flicker. */
#define SHORTEST_MOTION_MILLIS 45

typedef enum
{
  MARKS_NONE,
  MARKS_ADVICE,
  MARKS_MISTAKE,
} Marks;

struct _RdBoardView
{
  GtkWidget parent_instance;

  RdGame *game;
  GSignalGroup *game_signals;

  RdTileCache *tiles;
  RdStep step;
  AdwAnimation *motion;
  AdwAnimation *confetti;
  guint tempo;

  Marks marks;
  RdAdvice advice;
  RdDirection played;
  RdDirection better;
};

G_DEFINE_FINAL_TYPE (RdBoardView, rd_board_view, GTK_TYPE_WIDGET)

static void
snapshot_marks (RdBoardView *self, GtkSnapshot *snapshot, const RdCanvas *canvas)
{
  GtkWidget *widget = GTK_WIDGET (self);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));

  if (self->marks == MARKS_ADVICE)
    rd_marks_paint_advice (cr, canvas, &self->advice);
  else if (self->marks == MARKS_MISTAKE)
    rd_marks_paint_mistake (cr, canvas, self->played, self->better);

  if (rd_style_is_playing (self->confetti))
    rd_confetti_paint (cr, canvas, adw_animation_get_value (self->confetti));

  cairo_destroy (cr);
}

static void
rd_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdBoardView *self = RD_BOARD_VIEW (widget);
  const double time = adw_animation_get_value (self->motion);
  const int scale = gtk_widget_get_scale_factor (widget);
  RdCanvas canvas;
  RdScene scene;

  if (self->game == NULL)
    return;

  if (rd_style_is_playing (self->motion))
    rd_scene_init_step (&scene, &self->step, self->step.backward ? 1 - time : time);
  else
    rd_scene_init (&scene, &rd_game_get_position (self->game)->board);

  canvas = rd_canvas_fit (&scene.resting, rd_style_get_theme (), gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget), scale);
  rd_tile_cache_snapshot (self->tiles, snapshot, &canvas, scale, &scene);

  if (self->marks != MARKS_NONE || rd_style_is_playing (self->confetti))
    snapshot_marks (self, snapshot, &canvas);
}

void
rd_board_view_say (RdBoardView *self, const char *text)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_speech_say (GTK_WIDGET (self), text);
}

void
rd_board_view_set_advice (RdBoardView *self, const RdAdvice *advice)
{
  g_autofree char *text = NULL;

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  if (advice == NULL && self->marks == MARKS_NONE)
    return;

  if (advice != NULL)
    {
      self->advice = *advice;
      text = rd_caption_advice (advice);
    }

  self->marks = advice != NULL ? MARKS_ADVICE : MARKS_NONE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_board_view_show_hint (RdBoardView *self, const RdAdvice *advice)
{
  g_autofree char *text = rd_caption_advice (advice);

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_board_view_set_advice (self, advice);
  rd_board_view_say (self, text);
}

void
rd_board_view_show_mistake (RdBoardView *self, RdDirection played, RdDirection better)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_board_view_set_advice (self, NULL);
  self->marks = MARKS_MISTAKE;
  self->played = played;
  self->better = better;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
jumped_cb (RdBoardView *self)
{
  rd_board_view_set_advice (self, NULL);
  rd_style_play (self->motion, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
stepped_cb (RdBoardView *self, const RdStep *step)
{
  guint millis = rd_style_scale_millis (GTK_WIDGET (self), RD_STEP_MILLIS);

  jumped_cb (self);

  if (self->tempo == 0)
    {
      g_autofree char *text = rd_narrate_step (step, rd_game_get_position (self->game)->score);

      rd_board_view_say (self, text);
    }
  else
    millis = self->tempo < SHORTEST_MOTION_MILLIS ? 0 : MIN (millis, self->tempo);

  self->step = *step;
  rd_style_play (self->motion, millis);
}

void
rd_board_view_celebrate (RdBoardView *self)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  if (rd_style_scale_millis (GTK_WIDGET (self), RD_CONFETTI_MILLIS) > 0)
    rd_style_play (self->confetti, RD_CONFETTI_MILLIS);
}

void
rd_board_view_set_game (RdBoardView *self, RdGame *game)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  rd_style_play (self->confetti, 0);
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
  const RdPosition *position;

  g_return_val_if_fail (RD_IS_BOARD_VIEW (self), FALSE);

  if (self->game == NULL)
    return FALSE;

  position = rd_game_get_position (self->game);

  if (key->modifiers == 0 && (key->value == GDK_KEY_b || digit == 0))
    text = rd_narrate_position (position);
  else if (key->modifiers == 0 && digit > 0 && digit <= position->board.rows)
    text = rd_narrate_row (&position->board, (guint) digit);
  else if (key->modifiers == GDK_SHIFT_MASK && digit > 0 && digit <= position->board.columns)
    text = rd_narrate_column (&position->board, (guint) digit);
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
rd_board_view_finalize (GObject *object)
{
  rd_tile_cache_free (RD_BOARD_VIEW (object)->tiles);

  G_OBJECT_CLASS (rd_board_view_parent_class)->finalize (object);
}

static void
rd_board_view_class_init (RdBoardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_board_view_finalize;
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
  self->tiles = rd_tile_cache_new ();
  self->motion = rd_style_new_animation (widget);
  self->confetti = rd_style_new_animation (widget);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);

  gtk_widget_set_focusable (widget, TRUE);
  rd_style_follow (widget);
}

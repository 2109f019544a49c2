#include "ui/pages/progress/rd-score-chart.h"

#include "captions/rd-captions.h"
#include "render/rd-paint.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 170
#define INSET 8.0

/* Beyond this many, dots are specks, of which each pixel gets one at most. */
#define MOST_ROUND_DOTS 400

struct _RdScoreChart
{
  GtkDrawingArea parent_instance;

  GArray *games;
  double *medians;
  guint64 step; /* in points, between two lines of the grid */
  guint n_steps;
  guint selected;

  graphene_rect_t plot; /* as it was last drawn */
};

G_DEFINE_FINAL_TYPE (RdScoreChart, rd_score_chart, GTK_TYPE_DRAWING_AREA)

static guint selected_signal;

static const RdResult *
get_game (const RdScoreChart *self, guint index)
{
  return &g_array_index (self->games, RdResult, index);
}

static double
get_x (const RdScoreChart *self, guint index)
{
  return self->plot.origin.x + self->plot.size.width * (index + 0.5) / self->games->len;
}

static double
get_y (const RdScoreChart *self, double score)
{
  return self->plot.origin.y +
         self->plot.size.height * (1 - score / (double) self->step / self->n_steps);
}

/* Takes @text. The caller owns the layout. */
static PangoLayout *
lay_out (RdScoreChart *self, char *text, int *width, int *height)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_layout_get_pixel_size (layout, width, height);
  g_free (text);

  return layout;
}

/* Takes @text. @align is the point of it, in shares of its size, that lies on @at. */
static void
paint_text (RdScoreChart *self,
            cairo_t *cr,
            char *text,
            graphene_point_t at,
            graphene_point_t align)
{
  int width;
  int height;
  g_autoptr (PangoLayout) layout = lay_out (self, text, &width, &height);

  cairo_move_to (cr, roundf (at.x - align.x * (float) width),
                 roundf (at.y - align.y * (float) height));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_grid (RdScoreChart *self, cairo_t *cr, RdColor ink)
{
  const graphene_rect_t *plot = &self->plot;
  const float right = plot->origin.x + plot->size.width;
  const float bottom = plot->origin.y + plot->size.height + (float) INSET / 2;

  for (guint i = 0; i <= self->n_steps; i++)
    {
      const double y = round (get_y (self, (double) (i * self->step)));

      rd_paint_set_color (cr, ink, i == 0 ? 0.35 : 0.12);
      cairo_rectangle (cr, plot->origin.x, y, plot->size.width, 1);
      cairo_fill (cr);

      rd_paint_set_color (cr, ink, 0.75);
      paint_text (self, cr, rd_caption_number (i * self->step),
                  GRAPHENE_POINT_INIT (plot->origin.x - (float) INSET, (float) y),
                  GRAPHENE_POINT_INIT (1, 0.5F));
    }

  paint_text (self, cr, rd_caption_date (get_game (self, 0)->date),
              GRAPHENE_POINT_INIT (plot->origin.x, bottom), GRAPHENE_POINT_INIT (0, 0));

  if (self->games->len > 1)
    paint_text (self, cr, rd_caption_date (get_game (self, self->games->len - 1)->date),
                GRAPHENE_POINT_INIT (right, bottom), GRAPHENE_POINT_INIT (1, 0));
}

static void
paint_dots (const RdScoreChart *self, cairo_t *cr, int height)
{
  g_autofree int *last_column = g_new0 (int, (gsize) height); /* in each row of pixels */

  for (guint i = 0; i < self->games->len; i++)
    {
      const double x = get_x (self, i);
      const double y = get_y (self, (double) get_game (self, i)->score);
      const int row = CLAMP ((int) y, 0, height - 1);

      if (self->games->len <= MOST_ROUND_DOTS)
        cairo_arc (cr, x, y, 3, 0, 2 * G_PI);
      else if (last_column[row] != (int) x)
        cairo_rectangle (cr, (int) x, row, 1, 1);

      last_column[row] = (int) x;

      if (self->games->len <= MOST_ROUND_DOTS || i % MOST_ROUND_DOTS == 0)
        cairo_fill (cr);
    }

  cairo_fill (cr);
}

static void
paint_median (const RdScoreChart *self, cairo_t *cr)
{
  const guint last = self->games->len - 1;
  const guint stride = 1 + last / (guint) MAX (self->plot.size.width / 2, 1);

  for (guint i = last % stride; i <= last; i += stride)
    cairo_line_to (cr, get_x (self, i), get_y (self, self->medians[i]));

  cairo_set_line_width (cr, 2.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RdScoreChart *self = RD_SCORE_CHART (area);
  const RdPalette *palette = rd_palette_get (rd_theme_get ());
  int label_width;
  int line_height;

  g_object_unref (
      lay_out (self, rd_caption_number (self->n_steps * self->step), &label_width, &line_height));
  graphene_rect_init (&self->plot, (float) (label_width + INSET), (float) INSET,
                      (float) (width - label_width - 1.5 * INSET),
                      (float) (height - line_height - 1.5 * INSET));
  paint_grid (self, cr, palette->ink);

  rd_paint_set_color (cr, palette->ink, 0.4);
  paint_dots (self, cr, height);

  rd_paint_set_color (cr, palette->accent, 1);
  paint_median (self, cr);

  rd_paint_set_color (cr, palette->ink, 1);
  cairo_arc (cr, get_x (self, self->selected),
             get_y (self, (double) get_game (self, self->selected)->score), 5, 0, 2 * G_PI);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static char *
describe_selection (const RdScoreChart *self)
{
  const RdResult *game = get_game (self, self->selected);
  g_autofree char *date = rd_caption_date (game->date);
  g_autofree char *score = rd_caption_number (game->score);
  g_autofree char *tile = rd_caption_tile (game->best_tile);
  g_autofree char *median = rd_caption_number ((guint64) round (self->medians[self->selected]));

  /* Translators: one game in a chart: its date, score and best tile, and the median by then. */
  return g_strdup_printf (_ ("%s: %s with tile %s; median %s"), date, score, tile, median);
}

static void
select_game (RdScoreChart *self, gint64 index, gboolean aloud)
{
  g_autofree char *description = NULL;

  self->selected = (guint) CLAMP (index, 0, (gint64) self->games->len - 1);
  description = describe_selection (self);

  if (aloud)
    rd_speech_say (GTK_WIDGET (self), description);

  g_signal_emit (self, selected_signal, 0, description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
replay_selection (RdScoreChart *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.replay-game", "x",
                              get_game (self, self->selected)->id);
}

static gboolean
key_pressed_cb (RdScoreChart *self, guint keyval, guint keycode, GdkModifierType state)
{
  const gint64 at = self->selected;
  const gint64 page = MAX (self->games->len / 10, 2);

  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    select_game (self, keyval == GDK_KEY_Left ? at - 1 : at + 1, TRUE);
  else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    select_game (self, keyval == GDK_KEY_Page_Up ? at - page : at + page, TRUE);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    select_game (self, keyval == GDK_KEY_Home ? 0 : self->games->len, TRUE);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    replay_selection (self);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
pointed_cb (RdScoreChart *self, double x, double y)
{
  double least = G_MAXDOUBLE;
  guint nearest = self->selected;

  for (guint i = 0; i < self->games->len; i++)
    {
      const double distance = hypot (get_x (self, i) - x,
                                     get_y (self, (double) get_game (self, i)->score) - y);

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }

  if (nearest != self->selected)
    select_game (self, nearest, FALSE);
}

static void
pressed_cb (RdScoreChart *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pointed_cb (self, x, y);

  if (n_presses == 2)
    replay_selection (self);
}

/* The least of 1, 2, 5, 10, 20 and so on that covers @best in four steps. */
static guint64
choose_step (guint64 best)
{
  guint64 step = 1;

  for (guint i = 0; step < (best + 3) / 4; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;

  return step;
}

void
rd_score_chart_show (RdScoreChart *self, const RdTrend *trend)
{
  g_return_if_fail (RD_IS_SCORE_CHART (self));
  g_return_if_fail (trend->games->len > 0);

  const gboolean same = self->games != NULL && self->games->len == trend->games->len;

  g_clear_pointer (&self->games, g_array_unref);
  g_free (self->medians);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->games = g_array_ref (trend->games);
  self->medians = g_memdup2 (trend->medians, trend->games->len * sizeof (double));
  self->step = choose_step (trend->best_score);
  self->n_steps = (guint) MAX ((trend->best_score + self->step - 1) / self->step, 1);
  select_game (self, same ? self->selected : self->games->len, FALSE);
}

static void
rd_score_chart_finalize (GObject *object)
{
  RdScoreChart *self = RD_SCORE_CHART (object);

  g_clear_pointer (&self->games, g_array_unref);
  g_free (self->medians);

  G_OBJECT_CLASS (rd_score_chart_parent_class)->finalize (object);
}

static void
rd_score_chart_class_init (RdScoreChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_score_chart_finalize;

  selected_signal = g_signal_new ("selected", RD_TYPE_SCORE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rd_score_chart_init (RdScoreChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointed_cb), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Chart of scores"), -1);
  rd_speech_describe (widget, _ ("Press Left or Right to hear each game, and Enter to replay it."));

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  gtk_widget_set_visible (widget, FALSE); /* until it has games */
  gtk_widget_set_focusable (widget, TRUE);
  rd_theme_follow (widget);
}

#include "render/rd-chart.h"

#include <math.h>

#define N_SAMPLES 256

/* In pixels. The tiles have the top band, and the marks the bottom one. */
#define TILE_SIZE 24
#define GRAPH_TOP 16
#define OUTLOOK_TOP 12
#define PART_GAP 5
#define MARK_HEIGHT 9
#define INSET 8

/* The best tile is shown, and this many below it if there is room. */
#define LESSER_TILES 5

struct _RdChart
{
  guint length;
  double heights[N_SAMPLES + 1]; /* from 0 to 1 */
  RdTile best_tile;
  guint reached[RD_TILE_MAX + 1];

  GArray *marks;   /* positions, as numbers of moves */
  GArray *outlook; /* empty where the score is shown */
  gboolean has_flag;
  guint flag;
};

RdChart *
rd_chart_new (const RdHistory *history)
{
  RdChart *self = g_new0 (RdChart, 1);
  const guint64 first = rd_history_get_start (history)->score;
  const guint64 gained = rd_history_get_end (history)->score - first;

  self->length = rd_history_get_length (history);
  self->best_tile = rd_board_best_tile (&rd_history_get_end (history)->board);
  self->marks = g_array_new (FALSE, FALSE, sizeof (guint));
  self->outlook = g_array_new (FALSE, FALSE, sizeof (RdOutlookPoint));

  for (guint i = 0; gained > 0 && i <= N_SAMPLES; i++)
    {
      const guint n_moves = (guint) ((guint64) self->length * i / N_SAMPLES);

      self->heights[i] = (double) (rd_history_position_at (history, n_moves).score - first) /
                         (double) gained;
    }

  for (RdTile tile = 1; tile <= self->best_tile; tile++)
    self->reached[tile] = rd_history_find_tile (history, tile)->n_moves;

  return self;
}

void
rd_chart_free (RdChart *self)
{
  g_array_unref (self->marks);
  g_array_unref (self->outlook);
  g_free (self);
}

void
rd_chart_set_review (RdChart *self,
                     const GArray *mistakes,
                     const GArray *outlook,
                     const guint *last_good)
{
  g_array_set_size (self->marks, mistakes != NULL ? mistakes->len : 0);

  for (guint i = 0; mistakes != NULL && i < mistakes->len; i++)
    g_array_index (self->marks, guint, i) = g_array_index (mistakes, RdMistake, i).move - 1;

  g_array_set_size (self->outlook, 0);

  if (outlook != NULL)
    g_array_append_vals (self->outlook, outlook->data, outlook->len);

  self->has_flag = last_good != NULL;
  self->flag = last_good != NULL ? *last_good : 0;
}

static double
x_of (const RdChart *self, double width, guint n_moves)
{
  return INSET + (width - 2 * INSET) * n_moves / MAX (self->length, 1);
}

guint
rd_chart_pick (const RdChart *self, double width, double x)
{
  return (guint) round (CLAMP ((x - INSET) / (width - 2 * INSET), 0, 1) * self->length);
}

/* The points from @first that share its goal. A goal that was made ends at the top, and a gap parts
 * it from the next, which is another question. Returns the first point of that. */
static guint
trace_goal (const RdChart *self, cairo_t *cr, guint first, double width, double bottom)
{
  const RdOutlookPoint *points = (gconstpointer) self->outlook->data;
  const RdTile goal = points[first].tile;
  const gboolean made = goal <= self->best_tile;
  const double left = first > 0 ? x_of (self, width, self->reached[goal - 1]) + PART_GAP : INSET;
  const double right = made ? x_of (self, width, self->reached[goal]) : width - INSET;
  const double span = bottom - 3 - OUTLOOK_TOP;
  guint i = first;

  cairo_move_to (cr, left, bottom);
  cairo_line_to (cr, left, bottom - 3 - MAX (points[first].chance, 0) * span);

  for (; i < self->outlook->len && points[i].tile == goal; i++)
    cairo_line_to (cr, MAX (x_of (self, width, points[i].move), left),
                   bottom - 3 - MAX (points[i].chance, 0) * span);

  if (made)
    cairo_line_to (cr, MAX (right, left), OUTLOOK_TOP);

  cairo_line_to (cr, MAX (right, left), bottom);
  cairo_close_path (cr);

  return i;
}

static void
trace_score (const RdChart *self, cairo_t *cr, double width, double bottom)
{
  cairo_move_to (cr, INSET, bottom);

  for (guint i = 0; i <= N_SAMPLES; i++)
    cairo_line_to (cr, INSET + (width - 2 * INSET) * i / N_SAMPLES,
                   bottom - 3 - self->heights[i] * (bottom - 3 - GRAPH_TOP));

  cairo_line_to (cr, width - INSET, bottom);
}

static void
paint_graph (const RdChart *self,
             cairo_t *cr,
             double width,
             double bottom,
             RdColor color,
             double alpha)
{
  if (self->outlook->len == 0)
    trace_score (self, cr, width, bottom);

  for (guint i = 0; i < self->outlook->len;)
    i = trace_goal (self, cr, i, width, bottom);

  rd_paint_set_color (cr, color, alpha);
  cairo_fill (cr);
}

static void
paint_line (cairo_t *cr, double x, double top, double bottom, double line_width)
{
  cairo_rectangle (cr, round (x - line_width / 2), top, line_width, bottom - top);
  cairo_fill (cr);
}

static void
paint_tiles (const RdChart *self, cairo_t *cr, RdTheme theme, double width, double bottom)
{
  double limit = width - TILE_SIZE / 2.0;

  for (RdTile tile = self->best_tile;
       tile > 2 && tile + LESSER_TILES >= self->best_tile && self->reached[tile] > 0; tile--)
    {
      const double x = x_of (self, width, self->reached[tile]);
      /* A tile may lean away from its neighbour for as long as it covers its own line. */
      const double centre = round (MAX (MIN (x, limit), TILE_SIZE / 2.0));

      if (centre > limit + 0.5 || x - centre > TILE_SIZE / 2.0 - 2)
        continue;

      rd_paint_set_color (cr, rd_palette_get (theme)->ink, 0.3);
      paint_line (cr, x, TILE_SIZE, bottom, 1);
      rd_paint_tile (cr, theme, tile, centre, TILE_SIZE / 2.0, TILE_SIZE);
      limit = centre - TILE_SIZE - 2;
    }
}

/* Each part begins with its goal. */
static void
paint_goals (const RdChart *self, cairo_t *cr, RdTheme theme, double width)
{
  const RdOutlookPoint *points = (gconstpointer) self->outlook->data;
  double limit = width - INSET;

  for (RdTile goal = points[self->outlook->len - 1].tile; goal >= points[0].tile; goal--)
    {
      const double left = goal > points[0].tile
                              ? x_of (self, width, self->reached[goal - 1]) + PART_GAP
                              : INSET;
      const double x = round (MIN (left, limit - TILE_SIZE));

      if (x >= 0)
        rd_paint_tile (cr, theme, goal, x + TILE_SIZE / 2.0, TILE_SIZE / 2.0, TILE_SIZE);

      limit = x - 2;
    }
}

static void
paint_marks (const RdChart *self, cairo_t *cr, double width, double bottom)
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const double x = x_of (self, width, g_array_index (self->marks, guint, i));

      paint_line (cr, x, TILE_SIZE + 2, bottom, 2);
      cairo_move_to (cr, round (x), bottom);
      cairo_rel_line_to (cr, 6, MARK_HEIGHT);
      cairo_rel_line_to (cr, -12, 0);
      cairo_fill (cr);
    }
}

/* Its pennant points back, since the end of the game is seldom far to its right. */
static void
paint_flag (cairo_t *cr, double x, double bottom)
{
  paint_line (cr, x, TILE_SIZE + 2, bottom + MARK_HEIGHT, 2);
  cairo_move_to (cr, round (x), TILE_SIZE + 2);
  cairo_rel_line_to (cr, -13, 5);
  cairo_rel_line_to (cr, 13, 5);
  cairo_fill (cr);
}

void
rd_chart_paint (const RdChart *self,
                cairo_t *cr,
                RdTheme theme,
                double width,
                double height,
                guint cursor)
{
  const RdPalette *palette = rd_palette_get (theme);
  const double bottom = height - MARK_HEIGHT;
  const double x = round (x_of (self, width, cursor));

  paint_graph (self, cr, width, bottom, palette->ink, 0.16);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, x, height);
  cairo_clip (cr);
  paint_graph (self, cr, width, bottom, palette->accent, self->outlook->len > 0 ? 0.55 : 0.9);
  cairo_restore (cr);

  if (self->outlook->len > 0)
    paint_goals (self, cr, theme, width);
  else
    paint_tiles (self, cr, theme, width, bottom);

  if (self->has_flag)
    {
      rd_paint_set_color (cr, palette->advice, 1);
      paint_flag (cr, x_of (self, width, self->flag), bottom);
    }

  rd_paint_set_color (cr, palette->danger, 1);
  paint_marks (self, cr, width, bottom);

  rd_paint_set_color (cr, palette->ink, 1);
  paint_line (cr, x, TILE_SIZE + 2, bottom, 2);
  cairo_arc (cr, x, bottom - 2, 6, 0, 2 * G_PI);
  cairo_fill (cr);
}

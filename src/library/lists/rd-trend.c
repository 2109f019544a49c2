#include "library/lists/rd-trend.h"

#define MOST_RECENT 20

/* A median spans a fifth of the games, within these bounds. */
#define SHORTEST_SPAN 5
#define LONGEST_SPAN 100

static guint64
get_score (const RdTrend *self, guint index)
{
  return g_array_index (self->games, RdResult, index).score;
}

/* The first place in @sorted that holds @score or more. */
static guint
find_place (const GArray *sorted, guint64 score)
{
  guint place = 0;

  while (place < sorted->len && g_array_index (sorted, guint64, place) < score)
    place++;

  return place;
}

static double
get_median (const GArray *sorted)
{
  const guint64 lower = g_array_index (sorted, guint64, (sorted->len - 1) / 2);
  const guint64 upper = g_array_index (sorted, guint64, sorted->len / 2);

  return ((double) lower + (double) upper) / 2;
}

static void
compute_medians (RdTrend *self)
{
  g_autoptr (GArray) span = g_array_new (FALSE, FALSE, sizeof (guint64));

  self->median_span = CLAMP (self->games->len / 25 * 5, SHORTEST_SPAN, LONGEST_SPAN);
  self->medians = g_new (double, self->games->len);

  for (guint i = 0; i < self->games->len; i++)
    {
      const guint64 score = get_score (self, i);

      if (i >= self->median_span)
        g_array_remove_index (span, find_place (span, get_score (self, i - self->median_span)));

      g_array_insert_val (span, find_place (span, score), score);
      self->medians[i] = get_median (span);
    }
}

static void
count_tiles (RdTrend *self, const RdResults *results, RdTile first_tile)
{
  for (guint i = 0; i < self->games->len; i++)
    for (RdTile tile = first_tile; tile <= g_array_index (self->games, RdResult, i).best_tile;
         tile++)
      {
        const guint index = (guint) (tile - first_tile);
        RdTileTrend *trend;

        if (index == self->tiles->len)
          g_array_append_vals (
              self->tiles, &(RdTileTrend){ .tile = tile, .fastest = results->fastest[tile] }, 1);

        trend = &g_array_index (self->tiles, RdTileTrend, index);

        if (i + self->n_recent >= self->games->len)
          trend->n_recent++;
        else
          trend->n_earlier++;
      }
}

RdTrend *
rd_trend_new (const RdResults *results, RdTile first_tile)
{
  RdTrend *self = g_new0 (RdTrend, 1);
  double sum = 0;

  self->games = g_array_ref (results->games);
  self->tiles = g_array_new (FALSE, FALSE, sizeof (RdTileTrend));
  self->n_recent = MIN ((self->games->len + 1) / 2, MOST_RECENT);

  for (guint i = 0; i < self->games->len; i++)
    {
      sum += (double) get_score (self, i);
      self->best_score = MAX (self->best_score, get_score (self, i));
    }

  self->mean_score = sum / MAX (self->games->len, 1);
  compute_medians (self);
  count_tiles (self, results, first_tile);

  return self;
}

void
rd_trend_free (RdTrend *self)
{
  g_array_unref (self->tiles);
  g_array_unref (self->games);
  g_free (self->medians);
  g_free (self);
}

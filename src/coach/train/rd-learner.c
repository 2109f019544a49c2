#include "coach/train/rd-learner.h"

#include "core/rd-spawn.h"

#include <math.h>

/* One network serves both odds, so it learns under odds that lie between them. */
#define SPAWNS_PER_FOUR 4

/* How much of a position's target comes from what followed, and not from the next estimate. */
#define LAMBDA 0.5F

/* An episode is taken up again from its middle until it is this short. */
#define SHORTEST_RESTART 16

/* People leave tiles where the network never would, so it also practises shuffled positions. */
#define UNTIDY_EPISODES 16
#define UNTIDY_MOVES 64
#define UNTIDY_MAX_SWAPS 6

typedef struct
{
  RdBitboard slid;
  guint32 points;
} Step;

/* A weight learns fast while its errors agree in sign, and settles once they cancel out. */
typedef struct
{
  float error;
  float absolute_error;
} Coherence;

struct _RdLearner
{
  float weights[RD_NETWORK_WEIGHTS];
  Coherence coherence[RD_NETWORK_WEIGHTS];
  const RdRowSlide *slides;
  GArray *episode; /* of Step */
  guint64 seed;
  guint64 n_draws;
};

RdLearner *
rd_learner_new (guint64 seed)
{
  RdLearner *self = g_new0 (RdLearner, 1);

  self->slides = rd_row_slides_get ();
  self->episode = g_array_new (FALSE, FALSE, sizeof (Step));
  self->seed = seed;

  return self;
}

void
rd_learner_free (RdLearner *self)
{
  g_array_unref (self->episode);
  g_free (self);
}

static guint
draw_below (RdLearner *self, guint bound)
{
  return (guint) ((rd_random_at (self->seed, self->n_draws++) >> 32) * bound >> 32);
}

static RdBitboard
spawn (RdLearner *self, RdBitboard slid)
{
  guint64 empty = rd_bitboard_find_empty (slid);

  for (guint skip = draw_below (self, rd_bitboard_count_empty (slid)); skip > 0; skip--)
    empty &= empty - 1;

  return slid | (empty & -empty) << (draw_below (self, SPAWNS_PER_FOUR) == 0);
}

static RdBitboard
shuffle (RdLearner *self, RdBitboard board)
{
  for (guint swaps = 1 + draw_below (self, UNTIDY_MAX_SWAPS); swaps > 0; swaps--)
    {
      const guint a = draw_below (self, RD_BITBOARD_CELLS);
      const guint b = draw_below (self, RD_BITBOARD_CELLS);
      const RdBitboard difference = rd_bitboard_get (board, a) ^ rd_bitboard_get (board, b);

      board ^= difference << 4 * a ^ difference << 4 * b;
    }

  return board;
}

static inline float
sum_weights (const RdLearner *self, const guint32 *features)
{
  float sum = 0;

#pragma GCC unroll 40
  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    sum += self->weights[features[i]];

  return sum;
}

static float
estimate (const RdLearner *self, RdBitboard slid)
{
  guint32 features[RD_NETWORK_FEATURES];

  rd_network_find_features (slid, features);

  return sum_weights (self, features);
}

/* Moves the estimate of @slid toward @target, and returns the new estimate. */
static float
adjust (RdLearner *self, RdBitboard slid, float target)
{
  guint32 features[RD_NETWORK_FEATURES];
  float share;

  rd_network_find_features (slid, features);

  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    __builtin_prefetch (&self->coherence[features[i]]);

  share = (target - sum_weights (self, features)) / RD_NETWORK_FEATURES;

  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    {
      Coherence *seen = &self->coherence[features[i]];
      const float rate = seen->absolute_error > 0 ? fabsf (seen->error) / seen->absolute_error : 1;

      self->weights[features[i]] += rate * share;
      seen->error += share;
      seen->absolute_error += fabsf (share);
    }

  return sum_weights (self, features);
}

/* The move that looks best from @board. FALSE if there is none. */
static gboolean
choose_step (const RdLearner *self, RdBitboard board, Step *step)
{
  const RdBitboardSlides slides = rd_bitboard_slide (board, self->slides);
  float best = -INFINITY;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board)
      {
        const float value = (float) slides.points[i] + estimate (self, slides.boards[i]);

        if (value > best)
          {
            best = value;
            *step = (Step){ slides.boards[i], slides.points[i] };
          }
      }

  return best > -INFINITY;
}

/* Plays on from @slid for at most @max_moves, and learns from the last move back to the first.
 * Returns the points scored. */
static guint64
run_episode (RdLearner *self, RdBitboard slid, guint max_moves)
{
  Step step = { slid, 0 };
  guint64 score = 0;
  float target;

  g_array_set_size (self->episode, 0);

  do
    g_array_append_val (self->episode, step);
  while (self->episode->len <= max_moves && choose_step (self, spawn (self, step.slid), &step));

  target = self->episode->len > max_moves ? estimate (self, step.slid) : 0;

  for (guint i = self->episode->len; i-- > 0;)
    {
      step = g_array_index (self->episode, Step, i);
      target = (float) step.points + LAMBDA * target +
               (1 - LAMBDA) * adjust (self, step.slid, target);
      score += step.points;
    }

  return score;
}

static RdBitboard
recall (const RdLearner *self, guint index)
{
  return g_array_index (self->episode, Step, index).slid;
}

guint64
rd_learner_play (RdLearner *self)
{
  const RdBitboard first_tile = (RdBitboard) 1 << 4 * draw_below (self, RD_BITBOARD_CELLS);
  const guint64 score = run_episode (self, first_tile, G_MAXUINT);
  RdBitboard untidy[UNTIDY_EPISODES];

  for (guint i = 0; i < UNTIDY_EPISODES; i++)
    untidy[i] = shuffle (self, recall (self, draw_below (self, self->episode->len)));

  /* Games are decided late, where plain self-play seldom gets. */
  while (self->episode->len > SHORTEST_RESTART)
    run_episode (self, recall (self, self->episode->len / 2), G_MAXUINT);

  for (guint i = 0; i < UNTIDY_EPISODES; i++)
    run_episode (self, untidy[i], UNTIDY_MOVES);

  return score;
}

/* Drops the weights that were seldom met: those whose errors sum to less than @threshold. */
static GBytes *
export_above (const RdLearner *self, float threshold)
{
  g_autofree RdNetwork *network = g_new0 (RdNetwork, 1);

  for (guint i = 0; i < RD_NETWORK_WEIGHTS; i++)
    if (self->coherence[i].absolute_error >= threshold)
      {
        const long units = lroundf (self->weights[i] / RD_NETWORK_UNIT);

        network->weights[i] = (gint16) CLAMP (units, G_MININT16, G_MAXINT16);
      }

  return rd_network_encode (network);
}

GBytes *
rd_learner_export (const RdLearner *self, gsize max_size)
{
  float threshold = 64;
  GBytes *bytes = export_above (self, 0);

  while (g_bytes_get_size (bytes) > max_size)
    {
      g_bytes_unref (bytes);
      bytes = export_above (self, threshold);
      threshold *= 1.5F;
    }

  return bytes;
}

#include "coach/train/rd-learner.h"

#include "core/rd-spawn.h"

#include <math.h>

/* One network serves both odds, so it learns under odds that lie between them. */
#define SPAWNS_PER_FOUR 4

/* How much of a position's target comes from what followed, and not from the next estimate. */
#define LAMBDA 0.5F

/* An episode is taken up again from its middle until it is this short. */
#define SHORTEST_RESTART 16

/* Left to itself, the network never learns the last steps to 16384: it fails there at first, and
 * then avoids them. So once it has a style, it also practises crowded positions from its own games
 * with their larger tiles doubled. */
#define GAMES_BEFORE_DOUBLING 6000
#define DOUBLED_EPISODES 32
#define DOUBLED_MOVES 192
#define DRAWS_FOR_CROWDED 8
#define LOWEST_GAP 3   /* doubling leaves a gap, which is put anywhere from 8 */
#define HIGHEST_GAP 10 /* to 1024 */

/* People leave tiles where the network never would, so it also practises shuffled positions. */
#define UNTIDY_EPISODES 16
#define UNTIDY_MOVES 64
#define UNTIDY_MAX_SWAPS 6

/* Left to itself, the network keeps its best tile beside a corner, which is no stronger and teaches
 * players the wrong thing. So a move is fined if it leaves a best tile of 64 or more outside one.
 */
#define CORNER_FINE 20
#define SMALLEST_FINED_TILE 6

typedef struct
{
  RdBitboard slid;
  guint32 points;
  float reward; /* the points, less any fine */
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
  guint n_games;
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

static RdBitboard
double_large_tiles (RdLearner *self, RdBitboard board)
{
  const guint gap = LOWEST_GAP + draw_below (self, HIGHEST_GAP - LOWEST_GAP + 1);

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    {
      const RdTile tile = rd_bitboard_get (board, cell);

      if (tile >= gap && tile < RD_BITBOARD_MAX_TILE)
        board += (RdBitboard) 1 << 4 * cell;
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

/* Training waits on memory more than anything else, so weights are asked for ahead of their use. */
static void
fetch_features (const RdLearner *self, RdBitboard slid, guint32 *features)
{
  rd_network_find_features (slid, features);

#pragma GCC unroll 40
  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    __builtin_prefetch (&self->weights[features[i]]);
}

static float
estimate (const RdLearner *self, RdBitboard slid)
{
  guint32 features[RD_NETWORK_FEATURES];

  fetch_features (self, slid, features);

  return sum_weights (self, features);
}

/* Moves the estimate of @slid toward @target, and returns the new estimate. The board that is
 * @upcoming is fetched meanwhile. */
static float
adjust (RdLearner *self, RdBitboard slid, RdBitboard upcoming, float target)
{
  guint32 features[RD_NETWORK_FEATURES];
  guint32 next[RD_NETWORK_FEATURES];
  float share;

  rd_network_find_features (slid, features);
  rd_network_find_features (upcoming, next);
  share = (target - sum_weights (self, features)) / RD_NETWORK_FEATURES;

  for (guint i = 0; i < RD_NETWORK_FEATURES; i++)
    {
      Coherence *seen = &self->coherence[features[i]];
      const float rate = seen->absolute_error > 0 ? fabsf (seen->error) / seen->absolute_error : 1;

      __builtin_prefetch (&self->weights[next[i]]);
      __builtin_prefetch (&self->coherence[next[i]]);
      self->weights[features[i]] += rate * share;
      seen->error += share;
      seen->absolute_error += fabsf (share);
    }

  return sum_weights (self, features);
}

static float
get_fine (RdBitboard slid)
{
  const RdTile best = rd_bitboard_best_tile (slid);

  return best >= SMALLEST_FINED_TILE && !(rd_bitboard_find (slid, best) & RD_BITBOARD_CORNERS)
             ? CORNER_FINE
             : 0;
}

/* The move that looks best from @board. FALSE if there is none. */
static gboolean
choose_step (const RdLearner *self, RdBitboard board, Step *step)
{
  const RdBitboardSlides slides = rd_bitboard_slide (board, self->slides);
  guint32 features[RD_N_DIRECTIONS][RD_NETWORK_FEATURES];
  float best = -INFINITY;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board)
      fetch_features (self, slides.boards[i], features[i]);

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board)
      {
        const float reward = (float) slides.points[i] - get_fine (slides.boards[i]);
        const float value = reward + sum_weights (self, features[i]);

        if (value > best)
          {
            best = value;
            *step = (Step){ slides.boards[i], slides.points[i], reward };
          }
      }

  return best > -INFINITY;
}

static RdBitboard
recall (const RdLearner *self, guint index)
{
  return g_array_index (self->episode, Step, index).slid;
}

/* Plays on from @slid for at most @max_moves, and learns from the last move back to the first.
 * Returns the points scored. */
static guint64
run_episode (RdLearner *self, RdBitboard slid, guint max_moves)
{
  Step step = { slid, 0, 0 };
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
      target = step.reward + LAMBDA * target +
               (1 - LAMBDA) * adjust (self, step.slid, recall (self, i > 0 ? i - 1 : 0), target);
      score += step.points;
    }

  return score;
}

static RdBitboard
recall_any (RdLearner *self)
{
  return recall (self, draw_below (self, self->episode->len));
}

static RdBitboard
recall_crowded (RdLearner *self)
{
  RdBitboard crowded = 0;

  for (guint i = 0; i < DRAWS_FOR_CROWDED; i++)
    {
      const RdBitboard board = recall_any (self);

      if (rd_bitboard_count_kinds (board) > rd_bitboard_count_kinds (crowded))
        crowded = board;
    }

  return crowded;
}

guint64
rd_learner_play (RdLearner *self)
{
  const RdBitboard first_tile = (RdBitboard) 1 << 4 * draw_below (self, RD_BITBOARD_CELLS);
  const guint64 score = run_episode (self, first_tile, G_MAXUINT);
  const guint n_doubled = ++self->n_games > GAMES_BEFORE_DOUBLING ? DOUBLED_EPISODES : 0;
  RdBitboard untidy[UNTIDY_EPISODES];
  RdBitboard doubled[DOUBLED_EPISODES];

  for (guint i = 0; i < UNTIDY_EPISODES; i++)
    untidy[i] = shuffle (self, recall_any (self));

  for (guint i = 0; i < n_doubled; i++)
    doubled[i] = double_large_tiles (self, recall_crowded (self));

  /* Games are decided late, so endings get more practice than openings. */
  while (self->episode->len > SHORTEST_RESTART)
    run_episode (self, recall (self, self->episode->len / 2), G_MAXUINT);

  for (guint i = 0; i < UNTIDY_EPISODES; i++)
    run_episode (self, untidy[i], UNTIDY_MOVES);

  for (guint i = 0; i < n_doubled; i++)
    run_episode (self, doubled[i], DOUBLED_MOVES);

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

#include "coach/solver/rd-solver.h"

#include "coach/solver/rd-board-map.h"
#include "coach/solver/rd-table.h"

/* A spawn leads one layer up, or two. So only three layers are at hand at a time. */
#define N_MAPS 3

#define RADIX_BITS 8

typedef struct
{
  guint32 *keys; /* ascending */
  guint length;
} Layer;

typedef struct
{
  RdShape shape;
  guint64 cells;
  double chance_of_four;
  const RdRowSlide *rows;

  Layer *layers;
  guint n_layers;
  guint64 n_positions;
  RdBoardMap maps[N_MAPS];
} Solver;

typedef struct
{
  RdBitboard slid; /* canonical */
  guint32 points;
  guint32 spawn; /* which of the empty cells was filled */
} Reply;

/* Every move that can follow a spawn of one tile, wherever that lands. */
typedef struct
{
  Reply replies[RD_SMALL_BOARD_MAX_CELLS * RD_N_DIRECTIONS];
  guint n_replies;
  guint n_spawns;
} Sequel;

static void
solver_clear (Solver *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    g_free (self->layers[i].keys);

  for (guint i = 0; i < N_MAPS; i++)
    rd_board_map_clear (&self->maps[i]);

  g_free (self->layers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

static RdBoardMap *
get_map (Solver *self, guint layer)
{
  return &self->maps[layer % N_MAPS];
}

/* A radix sort. Its number of passes is even, so the keys end up where they began. */
static void
sort_keys (guint32 *keys, guint length)
{
  g_autofree guint32 *spare = g_new0 (guint32, length);
  guint32 *from = keys;
  guint32 *to = spare;

  for (guint shift = 0; shift < 32; shift += RADIX_BITS)
    {
      guint starts[(1 << RADIX_BITS) + 1] = { 0 };
      guint32 *sorted = to;

      for (guint i = 0; i < length; i++)
        starts[(guint8) (from[i] >> shift) + 1]++;

      for (guint digit = 1; digit < G_N_ELEMENTS (starts); digit++)
        starts[digit] += starts[digit - 1];

      for (guint i = 0; i < length; i++)
        to[starts[(guint8) (from[i] >> shift)]++] = from[i];

      to = from;
      from = sorted;
    }
}

/* Replies are gathered before any is looked up in @map, so that their waits for memory overlap. */
static void
find_sequel (const Solver *self,
             RdBitboard slid,
             RdTile tile,
             const RdBoardMap *map,
             Sequel *sequel)
{
  const RdShape shape = self->shape;
  guint n_replies = 0;
  guint n_spawns = 0;

  for (guint64 empty = rd_bitboard_find_empty (slid) & self->cells; empty != 0; empty &= empty - 1)
    {
      const RdBitboard board = slid | (empty & -empty) * tile;
      const RdBitboardSlides slides = rd_small_board_slide (board, shape, self->rows);

      /* A move that changes nothing is overwritten by the next, which spares a branch. */
      for (guint i = 0; i < RD_N_DIRECTIONS; i++)
        {
          sequel->replies[n_replies] = (Reply){ slides.boards[i], slides.points[i], n_spawns };
          n_replies += slides.boards[i] != board;
        }

      n_spawns++;
    }

  for (guint i = 0; i < n_replies; i++)
    {
      sequel->replies[i].slid = rd_small_board_make_canonical (sequel->replies[i].slid, shape);
      rd_board_map_prefetch (map, sequel->replies[i].slid);
    }

  sequel->n_replies = n_replies;
  sequel->n_spawns = n_spawns;
}

static void
list_sequel (const Sequel *sequel, RdBoardMap *found)
{
  for (guint i = 0; i < sequel->n_replies; i++)
    rd_board_map_add (found, sequel->replies[i].slid, 0);
}

/* Keeps the layer's positions, which are all known by now, and lists those that they lead to. */
static void
list_layer (Solver *self, guint number)
{
  RdBoardMap *map = get_map (self, number);
  RdBoardMap *after_two = get_map (self, number + 1);
  RdBoardMap *after_four = get_map (self, number + 2);
  Layer *layer = &self->layers[number];

  layer->keys = g_new0 (guint32, map->length + 1);

  for (gsize slot = 0; slot < rd_board_map_count_slots (map); slot++)
    if (map->boards[slot] != 0)
      layer->keys[layer->length++] = rd_small_board_to_key (map->boards[slot], self->shape);

  /* Boards that are close in this order lead to many of the same, which are then in the cache. */
  sort_keys (layer->keys, layer->length);

  for (guint i = 0; i < layer->length; i++)
    {
      const RdBitboard slid = rd_small_board_from_key (layer->keys[i], self->shape, number);
      Sequel twos, fours;

      find_sequel (self, slid, 1, after_two, &twos);
      find_sequel (self, slid, 2, after_four, &fours);
      list_sequel (&twos, after_two);
      list_sequel (&fours, after_four);
    }

  self->n_positions += layer->length;
  rd_board_map_reset (map, layer->length);
}

/* A deal is two spawns. So the board with only the first of them is a position like any other. */
static gboolean
list_positions (Solver *self, const RdProgress *progress, GError **error)
{
  for (guint i = 0; i < N_MAPS; i++)
    rd_board_map_reset (&self->maps[i], 1);

  for (guint64 cells = self->cells; cells != 0; cells &= cells - 1)
    for (RdTile tile = 1; tile <= 2; tile++)
      rd_board_map_add (get_map (self, tile),
                        rd_small_board_make_canonical ((cells & -cells) * tile, self->shape), 0);

  for (guint number = 0; number < self->n_layers; number++)
    {
      /* The early layers are the large ones. */
      const guint64 left = self->n_layers - number;
      const guint64 total = (guint64) self->n_layers * self->n_layers;

      if (!rd_progress_report (progress, total - left * left, total, error))
        return FALSE;

      list_layer (self, number);
    }

  return TRUE;
}

/* The mean, over the spawns, of the best reply. A lost game has no more points. */
static double
value_sequel (const Sequel *sequel, const RdBoardMap *known)
{
  double best[RD_SMALL_BOARD_MAX_CELLS] = { 0 };
  double sum = 0;

  for (guint i = 0; i < sequel->n_replies; i++)
    {
      const Reply *reply = &sequel->replies[i];
      const double value = reply->points + rd_board_map_get (known, reply->slid);

      best[reply->spawn] = MAX (best[reply->spawn], value);
    }

  for (guint i = 0; i < sequel->n_spawns; i++)
    sum += best[i];

  return sum / sequel->n_spawns;
}

static double
value_spawns (Solver *self, RdBitboard slid, guint number)
{
  const RdBoardMap *after_two = get_map (self, number + 1);
  const RdBoardMap *after_four = get_map (self, number + 2);
  Sequel twos, fours;

  find_sequel (self, slid, 1, after_two, &twos);
  find_sequel (self, slid, 2, after_four, &fours);

  return value_sequel (&twos, after_two) * (1 - self->chance_of_four) +
         value_sequel (&fours, after_four) * self->chance_of_four;
}

static void
value_layer (Solver *self, guint number, GByteArray *table)
{
  Layer *layer = &self->layers[number];
  RdBoardMap *map = get_map (self, number);
  g_autofree double *values = g_new (double, layer->length + 1);

  rd_board_map_reset (map, layer->length);

  for (guint i = 0; i < layer->length; i++)
    {
      const RdBitboard slid = rd_small_board_from_key (layer->keys[i], self->shape, number);

      values[i] = value_spawns (self, slid, number);
      rd_board_map_add (map, slid, values[i]);
    }

  rd_table_add_layer (table, number, layer->keys, values, layer->length);
  g_clear_pointer (&layer->keys, g_free);
}

/* Layers 1 and 2 must be at hand. */
static double
value_deal (Solver *self)
{
  double sum = 0;

  for (guint64 cells = self->cells; cells != 0; cells &= cells - 1)
    {
      const RdBitboard two = rd_small_board_make_canonical (cells & -cells, self->shape);

      sum += rd_board_map_get (get_map (self, 1), two) * (1 - self->chance_of_four) +
             rd_board_map_get (get_map (self, 2), two << 1) * self->chance_of_four;
    }

  return sum / (self->shape.columns * self->shape.rows);
}

GBytes *
rd_solver_run (const RdRules *rules, const RdProgress *progress, GError **error)
{
  const RdShape shape = rd_shape_of (rules->columns, rules->rows);
  const RdChance four = rd_odds_chance_of_four (rules->odds);
  g_autoptr (GByteArray) table = NULL;
  g_auto (Solver) solver = { 0 };
  RdProgressPart part;
  guint64 n_valued = 0;

  g_return_val_if_fail (shape.columns * shape.rows <= RD_SMALL_BOARD_MAX_CELLS, NULL);

  solver.shape = shape;
  solver.cells = rd_shape_get_cells (shape);
  solver.chance_of_four = (double) four.numerator / four.denominator;
  solver.rows = rd_row_slides_get ();
  solver.n_layers = rd_shape_count_layers (shape);
  solver.layers = g_new0 (Layer, solver.n_layers);

  if (!list_positions (&solver, rd_progress_part (&part, progress, 0, 2), error))
    return NULL;

  table = rd_table_begin (rules);

  for (guint number = solver.n_layers; number-- > 0;)
    {
      if (!rd_progress_report (rd_progress_part (&part, progress, 1, 2), n_valued,
                               solver.n_positions, error))
        return NULL;

      value_layer (&solver, number, table);
      n_valued += solver.layers[number].length;
    }

  return rd_table_end (g_steal_pointer (&table), value_deal (&solver));
}

#include "coach/search/rd-network-search.h"

#include "coach/search/rd-search.h"
#include "rd-coach-resources.h"

#include <string.h>

#define WEIGHTS_PATH "/io/github/redouble/Redouble/coach/weights.bin"

/* The network is at its best up to 8192. */
#define LARGEST_PRACTISED_TILE 13
#define LARGEST_SPAWN 2

/* Within the tree, a reply whose estimate trails the best by more points is not searched. */
#define REPLY_MARGIN 1000

/* Games are lost on boards with many different tiles. This many earn the whole budget, and each one
 * fewer halves it, down to a floor. */
#define MOST_KINDS 11
#define FEWEST_KINDS 6

/* A search of a fixed, small depth remembers few positions. */
#define SHALLOW_MEMO_BITS 8

static const RdSearchLimits full_limits[] = {
  [RD_EFFORT_QUICK] = { .budget = 4000, .max_depth = 4, .margin = 2000 },
  [RD_EFFORT_NORMAL] = { .budget = 64000, .max_depth = 8, .margin = 2000 },
};

typedef struct
{
  const RdNetwork *network;
  const RdRowSlide *rows;
  RdBitboard root;
  RdBitboardSlides first_moves;
} Tree;

static gpointer
load_network (gpointer unused)
{
  g_autoptr (GBytes) bytes = NULL;
  RdNetwork *network;

  rd_coach_register_resource ();
  bytes = g_resources_lookup_data (WEIGHTS_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  network = rd_network_decode (bytes);
  g_assert (network != NULL);

  return network;
}

const RdNetwork *
rd_network_get_trained (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_network, NULL);
}

/* Large tiles matter by their order, not by their faces. So this halves all tiles above the largest
 * missing one, until the best is a practised tile or the gaps run out. Equal tiles stay equal and
 * others stay apart, so the same moves are legal. */
static void
shrink_tiles (RdBoard *board)
{
  for (RdTile gap = rd_board_best_tile (board);
       gap > LARGEST_SPAWN && rd_board_best_tile (board) > LARGEST_PRACTISED_TILE; gap--)
    if (memchr (board->cells, gap, rd_board_n_cells (board)) == NULL)
      for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
        if (board->cells[cell] > gap)
          board->cells[cell]--;
}

static RdSearchLimits
choose_limits (RdBitboard board, RdEffort effort)
{
  const int n_kinds = (int) rd_bitboard_count_kinds (board);
  RdSearchLimits limits = full_limits[effort];

  limits.budget >>= MOST_KINDS - CLAMP (n_kinds, FEWEST_KINDS, MOST_KINDS);

  return limits;
}

static int value_spawns (RdSearch *search, const Tree *tree, RdBitboard slid, guint depth);

/* The points to expect from @board, with the player to move. A lost game has none. */
static int
value_replies (RdSearch *search, const Tree *tree, RdBitboard board, guint depth)
{
  const RdBitboardSlides slides = rd_bitboard_slide (board, tree->rows);
  int estimates[RD_N_DIRECTIONS] = { 0 };
  int best_estimate = 0;
  int best = 0;

  if (!rd_search_visit (search))
    return 0;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board)
      {
        const int estimate = rd_network_estimate (tree->network, slides.boards[i]);

        /* The network can be wrong by more than is left to win, yet any move beats none. */
        estimates[i] = (int) slides.points[i] + MAX (estimate, 1);
        best_estimate = MAX (best_estimate, estimates[i]);
      }

  if (depth == 0)
    return best_estimate;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board && estimates[i] >= best_estimate - REPLY_MARGIN)
      {
        const int later = value_spawns (search, tree, slides.boards[i], depth);

        best = MAX (best, (int) slides.points[i] + later);
      }

  return best;
}

static int
value_spawns (RdSearch *search, const Tree *tree, RdBitboard slid, guint depth)
{
  RdMemo *memo = rd_search_find_memo (search, slid);
  gint64 twos = 0;
  gint64 fours = 0;
  int value;

  if (memo->key == slid && memo->depth == depth)
    return memo->value;

  for (guint64 empty = rd_bitboard_find_empty (slid); empty != 0; empty &= empty - 1)
    {
      const RdBitboard two = empty & -empty;

      twos += value_replies (search, tree, slid | two, depth - 1);
      fours += value_replies (search, tree, slid | two << 1, depth - 1);
    }

  value = rd_search_weigh_spawns (search, twos, fours, rd_bitboard_count_empty (slid));
  *memo = (RdMemo){ slid, value, depth };

  return value;
}

static int
appraise (RdSearch *search, RdDirection direction, guint depth, gconstpointer user_data)
{
  const Tree *tree = user_data;

  return (int) tree->first_moves.points[direction] +
         value_spawns (search, tree, tree->first_moves.boards[direction], depth);
}

/* FALSE if the network cannot read @board. */
static gboolean
tree_init (Tree *tree, const RdBoard *board)
{
  RdBoard shrunk = *board;

  if (rd_board_best_tile (board) > RD_NETWORK_LARGEST_TILE)
    shrink_tiles (&shrunk);

  if (rd_board_best_tile (&shrunk) > RD_NETWORK_LARGEST_TILE ||
      !rd_bitboard_pack (&shrunk, &tree->root))
    return FALSE;

  tree->network = rd_network_get_trained ();
  tree->rows = rd_row_slides_get ();
  tree->first_moves = rd_bitboard_slide (tree->root, tree->rows);

  return TRUE;
}

gboolean
rd_network_search (const RdBoard *board,
                   RdOdds odds,
                   RdEffort effort,
                   guint shunned,
                   GCancellable *cancellable,
                   RdDirection *direction)
{
  RdSearchLimits limits;
  Tree tree;

  if (!tree_init (&tree, board))
    return FALSE;

  limits = choose_limits (tree.root, effort);
  limits.shunned = shunned;
  *direction = rd_search_run (board, odds, &limits, cancellable, appraise, &tree);

  return TRUE;
}

gboolean
rd_network_value_moves (const RdBoard *board,
                        RdOdds odds,
                        guint depth,
                        double values[RD_N_DIRECTIONS])
{
  RdMemo memos[1 << SHALLOW_MEMO_BITS] = { 0 };
  RdSearch search = { rd_odds_chance_of_four (odds), NULL, G_MAXINT, memos, SHALLOW_MEMO_BITS };
  Tree tree;

  if (!tree_init (&tree, board))
    return FALSE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    values[direction] = tree.first_moves.boards[direction] != tree.root
                            ? appraise (&search, direction, depth, &tree)
                            : 0;

  return TRUE;
}

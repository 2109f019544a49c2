#include "coach/review/rd-steady-player.h"

#include "coach/search/rd-network-search.h"
#include "core/rd-spawn.h"

#define SMALLEST_GOAL 9
#define SLIPS_IN_100 7

/* A longer trial of a move is mostly noise. */
#define TRIAL_MOVES 40
#define PLAYOUTS_PER_TRIAL 800

typedef struct
{
  const RdNetwork *network;
  const RdRowSlide *rows;
  RdChance four;
  guint64 seed;
  guint64 n_rolls;
} Player;

/* From 0 to @bound - 1. */
static guint
roll (Player *self, guint bound)
{
  return (guint) ((rd_random_at (self->seed, self->n_rolls++) >> 32) * bound >> 32);
}

/* The board after the player's slide, which is @board itself if the game is over. */
static RdBitboard
make_move (Player *self, RdBitboard board)
{
  const RdBitboardSlides slides = rd_bitboard_slide (board, self->rows);
  const gboolean slips = roll (self, 100) < SLIPS_IN_100;
  RdBitboard chosen = board;
  int best = G_MININT;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (slides.boards[i] != board)
      {
        const int value = slips ? (int) roll (self, G_MAXINT)
                                : (int) slides.points[i] +
                                      rd_network_estimate (self->network, slides.boards[i]);

        if (value > best)
          {
            best = value;
            chosen = slides.boards[i];
          }
      }

  return chosen;
}

static RdBitboard
add_spawn (Player *self, RdBitboard slid)
{
  const RdBitboard tile = roll (self, self->four.denominator) < self->four.numerator ? 2 : 1;
  guint64 empty = rd_bitboard_find_empty (slid);

  for (guint skip = roll (self, rd_bitboard_count_empty (slid)); skip > 0; skip--)
    empty &= empty - 1;

  return slid | (empty & -empty) * tile;
}

/* Whether the player makes the @goal, or lasts for @n_moves more. */
static gboolean
survives (Player *self, RdBitboard slid, RdTile goal, guint n_moves)
{
  for (guint i = 0; i < n_moves && rd_bitboard_find (slid, goal) == 0; i++)
    {
      const RdBitboard board = add_spawn (self, slid);

      slid = make_move (self, board);

      if (slid == board)
        return FALSE;
    }

  return TRUE;
}

/* Without a @first move, the player chooses it. */
static double
play_out (const RdBoard *board,
          const RdDirection *first,
          RdOdds odds,
          guint n_moves,
          guint n_playouts)
{
  const RdTile goal = rd_steady_player_get_goal (board);
  Player player = { rd_network_get_trained (), rd_row_slides_get (), rd_odds_chance_of_four (odds),
                    0, 0 };
  RdBitboard packed = 0;
  guint n_made = 0;

  g_return_val_if_fail (rd_steady_player_can_play (board), 0);

  rd_bitboard_pack (board, &packed);

  for (guint i = 0; i < n_playouts; i++)
    {
      RdBitboard slid;

      player.seed = rd_random_at (packed, i);
      player.n_rolls = 0;
      slid = first != NULL ? rd_bitboard_slide (packed, player.rows).boards[*first]
                           : make_move (&player, packed);

      if (slid != packed && survives (&player, slid, goal, n_moves))
        n_made++;
    }

  return (double) n_made / n_playouts;
}

gboolean
rd_steady_player_can_play (const RdBoard *board)
{
  return board->columns == RD_BITBOARD_SIDE && board->rows == RD_BITBOARD_SIDE &&
         rd_board_best_tile (board) <= RD_NETWORK_LARGEST_TILE;
}

RdTile
rd_steady_player_get_goal (const RdBoard *board)
{
  return (RdTile) MAX (rd_board_best_tile (board) + 1, SMALLEST_GOAL);
}

double
rd_steady_player_try (const RdBoard *board, RdOdds odds, guint n_playouts)
{
  return play_out (board, NULL, odds, G_MAXUINT, n_playouts);
}

double
rd_steady_player_try_move (const RdBoard *board, RdDirection direction, RdOdds odds)
{
  return play_out (board, &direction, odds, TRIAL_MOVES, PLAYOUTS_PER_TRIAL);
}

double
rd_steady_player_try_to_last (const RdBoard *board, guint n_moves, RdOdds odds, guint n_playouts)
{
  return play_out (board, NULL, odds, n_moves, n_playouts);
}

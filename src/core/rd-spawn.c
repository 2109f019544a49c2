#include "core/rd-spawn.h"

#define N_STARTING_TILES 2

guint64
rd_random_at (guint64 seed, guint64 index)
{
  guint64 z = seed + (index + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return z ^ z >> 31;
}

/* Maps 32 random bits onto 0 to @bound - 1. The bias is below 2^-26 for our bounds. */
static guint
scale_down (guint32 bits, guint bound)
{
  return (guint) ((guint64) bits * bound >> 32);
}

/* The high half of @bits chooses the cell, and the low half the tile. */
static RdSpawn
spawn_from_bits (const RdBoard *board, RdOdds odds, guint64 bits)
{
  const RdChance four = rd_odds_chance_of_four (odds);
  const guint n_empty = rd_board_count_empty (board);
  guint skip = scale_down ((guint32) (bits >> 32), n_empty);
  guint8 cell = 0;

  g_assert (n_empty > 0);

  while (board->cells[cell] != RD_TILE_NONE || skip-- > 0)
    cell++;

  return (RdSpawn){ cell, scale_down ((guint32) bits, four.denominator) < four.numerator ? 2 : 1 };
}

RdSpawn
rd_spawn_pick (const RdBoard *slid, RdOdds odds, guint64 seed, guint number)
{
  return spawn_from_bits (slid, odds, rd_random_at (seed, (guint64) number - 1 + N_STARTING_TILES));
}

RdBoard
rd_spawn_deal (const RdRules *rules, guint64 seed)
{
  RdBoard board;

  rd_board_init (&board, rules->columns, rules->rows);

  for (guint i = 0; i < N_STARTING_TILES; i++)
    {
      const RdSpawn spawn = spawn_from_bits (&board, rules->odds, rd_random_at (seed, i));

      board.cells[spawn.cell] = spawn.tile;
    }

  return board;
}

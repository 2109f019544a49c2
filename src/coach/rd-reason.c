#include "coach/rd-reason.h"

#include "coach/rd-shape.h"
#include "coach/search/rd-risk.h"

/* Smaller tiles are soon made again, so they explain nothing. */
#define SMALLEST_PAIR 3
#define SMALLEST_BIG_TILE 5
#define SMALLEST_SURE_TILE 7

/* Room is a reason only on a crowded board, and with so many more free cells. */
#define MOST_CROWDED_ROOM 3
#define LEAST_GAIN_OF_ROOM 2

typedef struct
{
  RdBoard board;
  RdSlide slide;
} Outcome;

typedef struct
{
  const RdBoard *before;
  RdOdds odds;
  RdTile best;
  Outcome played;
  Outcome better;
} Choice;

/* The cells of the tiles that end up in @cells. */
static guint64
trace_back (const Choice *choice, const Outcome *outcome, guint64 cells)
{
  guint64 origins = 0;

  for (guint cell = 0; cell < rd_board_n_cells (choice->before); cell++)
    if (choice->before->cells[cell] != RD_TILE_NONE &&
        cells & RD_CELL_BIT (outcome->slide.to[cell]))
      origins |= RD_CELL_BIT (cell);

  return origins;
}

/* The cells in which two of @tile have merged. */
static guint64
find_merges (const Outcome *outcome, RdTile tile)
{
  return outcome->slide.merged & rd_shape_find_tiles (&outcome->board, (RdTile) (tile + 1));
}

/* The chance that the new tile makes @harms true. @reason, unless NULL, gets such tiles. */
static double
measure_harm (const RdBoard *slid,
              RdOdds odds,
              gboolean (*harms) (const RdBoard *),
              RdReason *reason)
{
  const RdChance four = rd_odds_chance_of_four (odds);
  const guint shares[] = { 0, four.denominator - four.numerator, four.numerator };
  RdBoard board = *slid;
  guint total = 0;

  for (RdTile tile = 2; tile >= 1; tile--)
    for (guint8 cell = 0; shares[tile] > 0 && cell < rd_board_n_cells (slid); cell++)
      if (slid->cells[cell] == RD_TILE_NONE)
        {
          board.cells[cell] = tile;

          if (harms (&board))
            {
              total += shares[tile];

              if (reason != NULL)
                {
                  reason->gaps |= RD_CELL_BIT (cell);
                  reason->harm = (RdSpawn){ cell, tile };
                }
            }

          board.cells[cell] = RD_TILE_NONE;
        }

  return (double) total / (four.denominator * rd_board_count_empty (slid));
}

/* The tiles that go into the sure one, along one way to it. */
static guint64
trace_sure_tile (RdBoard board, RdOdds odds, const RdReason *reason)
{
  guint64 origins[RD_MAX_CELLS] = { 0 };
  RdDirection direction = reason->better;

  for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
    origins[cell] = board.cells[cell] != RD_TILE_NONE ? RD_CELL_BIT (cell) : 0;

  for (guint number = 1; rd_board_best_tile (&board) < reason->tile; number++)
    {
      guint64 moved[RD_MAX_CELLS] = { 0 };
      RdSlide slide;

      if (number > 1 && reason->sure.has_line)
        direction = reason->sure.line[number - 1];
      else if (number > 1)
        rd_sure_find_quickest (&board, odds, &direction);

      rd_board_slide (&board, direction, &slide);

      for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
        if (origins[cell] != 0)
          moved[slide.to[cell]] |= origins[cell];

      for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
        origins[cell] = moved[cell];

      board.cells[rd_spawn_pick (&board, odds, 0, number).cell] = 1;
    }

  return origins[__builtin_ctzll (rd_shape_find_tiles (&board, reason->tile))];
}

RdReason
rd_reason_find_sure_tile (const RdBoard *board, RdOdds odds, RdDirection better)
{
  const RdTile tile = (RdTile) (rd_board_best_tile (board) + 1);
  const guint n_moves = tile >= SMALLEST_SURE_TILE ? rd_sure_count_moves (board, odds, better) : 0;
  RdReason reason = { .kind = RD_REASON_SURE_TILE,
                      .better = better,
                      .tile = tile,
                      .sure = { n_moves, FALSE, { better } } };

  if (n_moves == 0)
    return (RdReason){ .better = better };

  reason.sure.has_line = rd_sure_find_line (board, odds, n_moves, reason.sure.line);
  reason.tiles = trace_sure_tile (*board, odds, &reason);

  return reason;
}

static gboolean
explain_sure_tile (const Choice *choice, RdReason *reason)
{
  const RdDirection played = reason->played;

  if (choice->best + 1 < SMALLEST_SURE_TILE ||
      rd_sure_count_moves (choice->before, choice->odds, played) > 0)
    return FALSE;

  *reason = rd_reason_find_sure_tile (choice->before, choice->odds, reason->better);
  reason->played = played;

  return reason->kind != RD_REASON_NONE;
}

static gboolean
explain_last_cell (const Choice *choice, RdReason *reason)
{
  reason->ending.played = measure_harm (&choice->played.board, choice->odds, rd_board_is_over,
                                        reason);
  reason->ending.better = measure_harm (&choice->better.board, choice->odds, rd_board_is_over,
                                        NULL);

  return reason->ending.played > reason->ending.better;
}

/* Whether the best tile is big, and neither move outgrows it. If so, @reason speaks of it. */
static gboolean
take_best_tile (const Choice *choice, RdReason *reason)
{
  const int corner = rd_shape_find_corner (choice->before);

  reason->tile = choice->best;
  reason->tiles = corner >= 0 ? RD_CELL_BIT (corner)
                              : rd_shape_find_tiles (choice->before, choice->best);

  return choice->best >= SMALLEST_BIG_TILE && !find_merges (&choice->played, choice->best) &&
         !find_merges (&choice->better, choice->best);
}

static gboolean
only_better_has_corner (const Choice *choice, RdReason *reason)
{
  return take_best_tile (choice, reason) && rd_shape_find_corner (&choice->played.board) < 0 &&
         rd_shape_find_corner (&choice->better.board) >= 0;
}

static gboolean
explain_corner (const Choice *choice, RdReason *reason)
{
  const int corner = rd_shape_find_corner (choice->before);

  if (corner < 0 || !only_better_has_corner (choice, reason))
    return FALSE;

  if (choice->played.board.cells[corner] == RD_TILE_NONE)
    reason->harm = (RdSpawn){ (guint8) corner, 1 };

  return TRUE;
}

static gboolean
explain_to_corner (const Choice *choice, RdReason *reason)
{
  return rd_shape_find_corner (choice->before) < 0 && only_better_has_corner (choice, reason);
}

static gboolean
explain_forced_out (const Choice *choice, RdReason *reason)
{
  return take_best_tile (choice, reason) && rd_shape_find_corner (&choice->played.board) >= 0 &&
         rd_shape_find_corner (&choice->better.board) >= 0 &&
         measure_harm (&choice->played.board, choice->odds, rd_shape_is_forced_out, reason) > 0 &&
         measure_harm (&choice->better.board, choice->odds, rd_shape_is_forced_out, NULL) == 0;
}

/* Whether the played move neither merges two of @tile nor leaves two lined up. */
static gboolean
misses_pair (const Choice *choice, RdTile tile)
{
  return !find_merges (&choice->played, tile) && !rd_shape_find_pair (&choice->played.board, tile);
}

static gboolean
explain_line_up (const Choice *choice, RdReason *reason)
{
  for (reason->tile = (RdTile) (choice->best + 1); reason->tile >= SMALLEST_PAIR; reason->tile--)
    {
      const guint64 pair = rd_shape_find_pair (&choice->better.board, reason->tile);

      if (pair != 0 && misses_pair (choice, reason->tile))
        {
          reason->tiles = trace_back (choice, &choice->better, pair);
          reason->is_new = (pair & choice->better.slide.merged) != 0;
          return TRUE;
        }
    }

  return FALSE;
}

/* It yields to a pair that is lined up, unless that is smaller. */
static gboolean
explain_merge (const Choice *choice, RdReason *reason)
{
  RdReason line_up = *reason;
  const RdTile smallest = explain_line_up (choice, &line_up) ? line_up.tile + 1 : SMALLEST_PAIR;

  for (reason->tile = choice->best; reason->tile >= smallest; reason->tile--)
    {
      const guint64 merges = find_merges (&choice->better, reason->tile);

      if (merges != 0 && misses_pair (choice, reason->tile))
        {
          reason->tiles = trace_back (choice, &choice->better, merges & -merges);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
explain_full_row (const Choice *choice, RdReason *reason)
{
  const int corner = rd_shape_find_corner (choice->before);
  guint64 row;

  if (corner < 0 || !take_best_tile (choice, reason) || choice->played.slide.to[corner] != corner ||
      choice->better.slide.to[corner] != corner)
    return FALSE;

  row = rd_shape_find_home_row (choice->before, (guint) corner, &reason->is_column);
  reason->tiles = trace_back (choice, &choice->better, row);
  reason->gaps = row & rd_shape_find_tiles (&choice->played.board, RD_TILE_NONE);

  return reason->gaps != 0 && !(row & rd_shape_find_tiles (&choice->better.board, RD_TILE_NONE));
}

static gboolean
explain_buried (const Choice *choice, RdReason *reason)
{
  const guint64 played = rd_shape_find_buried (&choice->played.board);
  const guint64 better = rd_shape_find_buried (&choice->better.board);
  const guint64 newly = trace_back (choice, &choice->played, played) &
                        ~trace_back (choice, &choice->better, better) &
                        ~rd_shape_find_buried (choice->before);
  guint cell;

  if (newly == 0 || __builtin_popcountll (played) <= __builtin_popcountll (better))
    return FALSE;

  cell = choice->played.slide.to[__builtin_ctzll (newly)];
  reason->tile = choice->played.board.cells[cell];
  reason->tiles = trace_back (choice, &choice->played, RD_CELL_BIT (cell));

  return TRUE;
}

/* A big tile belongs beside the next larger one, into which it will grow. */
static gboolean
explain_apart (const Choice *choice, RdReason *reason)
{
  const RdBoard *played = &choice->played.board;
  const RdBoard *better = &choice->better.board;

  reason->larger = rd_board_best_tile (better);

  for (reason->tile = reason->larger - 1; reason->tile >= SMALLEST_BIG_TILE; reason->tile--)
    if (rd_shape_find_tiles (better, reason->tile))
      {
        const guint64 two = rd_shape_find_touching (better, reason->tile, reason->larger);

        if (two != 0 && rd_shape_find_tiles (played, reason->tile) &&
            rd_shape_find_tiles (played, reason->larger) &&
            !rd_shape_find_touching (played, reason->tile, reason->larger))
          {
            reason->tiles = trace_back (choice, &choice->better, two);
            return TRUE;
          }

        reason->larger = reason->tile;
      }

  return FALSE;
}

static gboolean
explain_room (const Choice *choice, RdReason *reason)
{
  reason->room.played = rd_board_count_empty (&choice->played.board);
  reason->room.better = rd_board_count_empty (&choice->better.board);
  reason->tiles = trace_back (choice, &choice->better, choice->better.slide.merged);
  reason->gaps = rd_shape_find_tiles (&choice->played.board, RD_TILE_NONE);

  return reason->room.played <= MOST_CROWDED_ROOM &&
         reason->room.better >= reason->room.played + LEAST_GAIN_OF_ROOM;
}

static gboolean
explain_stuck (const Choice *choice, RdReason *reason)
{
  const RdOdds odds = choice->odds;
  const RdRisk played = rd_risk_of_move (choice->before, reason->played, odds, RD_RISK_MAX_HORIZON);
  RdRisk better;

  if (played < rd_risk_get_turning (odds))
    return FALSE;

  better = rd_risk_of_move (choice->before, reason->better, odds, RD_RISK_MAX_HORIZON);
  reason->risk.played = rd_risk_to_chance (played, odds);
  reason->risk.better = rd_risk_to_chance (better, odds);
  reason->gaps = rd_shape_find_tiles (&choice->played.board, RD_TILE_NONE);

  return played >= better + rd_risk_get_turning (odds);
}

static const struct
{
  const char *name;
  gboolean (*explain) (const Choice *choice, RdReason *reason);
} kinds[RD_N_REASONS] = {
  [RD_REASON_SURE_TILE] = { "sure-tile", explain_sure_tile },
  [RD_REASON_LAST_CELL] = { "last-cell", explain_last_cell },
  [RD_REASON_CORNER] = { "corner", explain_corner },
  [RD_REASON_FORCED_OUT] = { "forced-out", explain_forced_out },
  [RD_REASON_TO_CORNER] = { "to-corner", explain_to_corner },
  [RD_REASON_MERGE] = { "merge", explain_merge },
  [RD_REASON_LINE_UP] = { "line-up", explain_line_up },
  [RD_REASON_FULL_ROW] = { "full-row", explain_full_row },
  [RD_REASON_BURIED] = { "buried", explain_buried },
  [RD_REASON_APART] = { "apart", explain_apart },
  [RD_REASON_ROOM] = { "room", explain_room },
  [RD_REASON_STUCK] = { "stuck", explain_stuck },
};

const char *
rd_reason_kind_to_name (RdReasonKind kind)
{
  return kinds[kind].name;
}

RdReason
rd_reason_try (RdReasonKind kind,
               const RdBoard *board,
               RdOdds odds,
               RdDirection played,
               RdDirection better)
{
  Choice choice = {
    board, odds, rd_board_best_tile (board), { .board = *board }, { .board = *board }
  };
  RdReason reason = { .kind = kind, .played = played, .better = better };

  rd_board_slide (&choice.played.board, played, &choice.played.slide);
  rd_board_slide (&choice.better.board, better, &choice.better.slide);

  if (kind != RD_REASON_NONE && kinds[kind].explain (&choice, &reason))
    return reason;

  return (RdReason){ .played = played, .better = better };
}

RdReason
rd_reason_find (const RdBoard *board, RdOdds odds, RdDirection played, RdDirection better)
{
  RdReason reason = { 0 };

  for (RdReasonKind kind = 1; kind < RD_N_REASONS && reason.kind == RD_REASON_NONE; kind++)
    reason = rd_reason_try (kind, board, odds, played, better);

  return reason;
}

#include "core/rd-history.h"

#include <glib/gi18n.h>

/* Moves from one waypoint to the next: a seek replays fewer, and a waypoint costs 88 bytes. */
#define WAYPOINT_SPACING 64

typedef struct
{
  RdPosition position;
  guint64 millis;
} Waypoint;

struct _RdHistory
{
  GArray *moves;
  GArray *waypoints; /* number i stands after i * WAYPOINT_SPACING moves */
  Waypoint end;
  RdMilestone reached[RD_TILE_MAX + 1]; /* for each tile up to the end's best */
};

RdVerdict
rd_position_apply (RdPosition *self, const RdMove *move, RdSlide *slide)
{
  RdBoard board = self->board;
  RdSlide result;

  if (move->direction >= RD_N_DIRECTIONS || move->spawn.cell >= rd_board_n_cells (&board) ||
      move->spawn.tile < 1 || move->spawn.tile > 2)
    return RD_VERDICT_MALFORMED;

  if (!rd_board_slide (&board, move->direction, &result))
    return RD_VERDICT_MOVES_NOTHING;

  if (board.cells[move->spawn.cell] != RD_TILE_NONE)
    return RD_VERDICT_CELL_TAKEN;

  board.cells[move->spawn.cell] = move->spawn.tile;
  self->board = board;
  self->score += result.points;

  if (slide != NULL)
    *slide = result;

  return RD_VERDICT_LEGAL;
}

char *
rd_verdict_explain (RdVerdict verdict, const RdMove *move)
{
  switch (verdict)
    {
    case RD_VERDICT_MOVES_NOTHING:
      /* Translators: %s is a direction, as in "Left moves nothing". */
      return g_strdup_printf (_ ("%s moves nothing"), rd_direction_get_label (move->direction));
    case RD_VERDICT_CELL_TAKEN:
      return g_strdup (_ ("the new tile lands on a cell that is not empty"));
    case RD_VERDICT_MALFORMED:
      return g_strdup (_ ("a move needs a direction, and a new 2 or 4 on the board"));
    case RD_VERDICT_LEGAL:
    default:
      g_return_val_if_reached (NULL);
    }
}

static guint
playing_millis (const RdMove *move)
{
  return move->millis == RD_MILLIS_UNKNOWN ? 0 : MIN (move->millis, RD_LONGEST_PAUSE_MILLIS);
}

static Waypoint
walk_to (const RdHistory *self, guint n_moves)
{
  Waypoint point;

  g_assert (n_moves <= self->moves->len);

  if (n_moves == self->moves->len)
    return self->end;

  point = g_array_index (self->waypoints, Waypoint, n_moves / WAYPOINT_SPACING);

  for (guint i = n_moves - n_moves % WAYPOINT_SPACING; i < n_moves; i++)
    {
      const RdMove *move = rd_history_get_move (self, i);

      rd_position_apply (&point.position, move, NULL);
      point.millis += playing_millis (move);
    }

  return point;
}

RdHistory *
rd_history_new (const RdPosition *start)
{
  RdHistory *self = g_new0 (RdHistory, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (RdMove));
  self->waypoints = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  self->end.position = *start;
  g_array_append_val (self->waypoints, self->end);

  return self;
}

RdHistory *
rd_history_copy (const RdHistory *self, guint length)
{
  RdHistory *copy = rd_history_new (rd_history_get_start (self));

  copy->end = walk_to (self, length);

  for (guint tile = 0; tile <= RD_TILE_MAX; tile++)
    copy->reached[tile] = self->reached[tile];

  g_array_append_vals (copy->moves, self->moves->data, length);
  g_array_append_vals (copy->waypoints, &g_array_index (self->waypoints, Waypoint, 1),
                       length / WAYPOINT_SPACING);

  return copy;
}

void
rd_history_free (RdHistory *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->waypoints);
  g_free (self);
}

RdVerdict
rd_history_append (RdHistory *self, const RdMove *move)
{
  const RdTile old_best = rd_board_best_tile (&self->end.position.board);
  const RdVerdict verdict = rd_position_apply (&self->end.position, move, NULL);

  if (verdict != RD_VERDICT_LEGAL)
    return verdict;

  self->end.millis += playing_millis (move);
  g_array_append_vals (self->moves, move, 1);

  if (rd_board_best_tile (&self->end.position.board) > old_best)
    self->reached[old_best + 1] = (RdMilestone){ self->moves->len, self->end.millis };

  if (self->moves->len % WAYPOINT_SPACING == 0)
    g_array_append_val (self->waypoints, self->end);

  return RD_VERDICT_LEGAL;
}

void
rd_history_truncate (RdHistory *self, guint length)
{
  self->end = walk_to (self, length);
  g_array_set_size (self->moves, length);
  g_array_set_size (self->waypoints, length / WAYPOINT_SPACING + 1);
}

guint
rd_history_get_length (const RdHistory *self)
{
  return self->moves->len;
}

const RdPosition *
rd_history_get_start (const RdHistory *self)
{
  return &g_array_index (self->waypoints, Waypoint, 0).position;
}

const RdPosition *
rd_history_get_end (const RdHistory *self)
{
  return &self->end.position;
}

const RdMove *
rd_history_get_move (const RdHistory *self, guint index)
{
  g_assert (index < self->moves->len);

  return &g_array_index (self->moves, RdMove, index);
}

guint
rd_history_count_shared (const RdHistory *self, const RdHistory *other)
{
  const guint length = MIN (self->moves->len, other->moves->len);

  for (guint i = 0; i < length; i++)
    {
      const RdMove *a = &g_array_index (self->moves, RdMove, i);
      const RdMove *b = &g_array_index (other->moves, RdMove, i);

      if (a->direction != b->direction || a->spawn.cell != b->spawn.cell ||
          a->spawn.tile != b->spawn.tile)
        return i;
    }

  return length;
}

RdPosition
rd_history_position_at (const RdHistory *self, guint n_moves)
{
  return walk_to (self, n_moves).position;
}

guint64
rd_history_millis_at (const RdHistory *self, guint n_moves)
{
  return walk_to (self, n_moves).millis;
}

guint
rd_history_count_within (const RdHistory *self, RdMeasure measure, guint64 limit)
{
  guint low = 0;
  guint high = self->moves->len;

  while (low < high)
    {
      const guint middle = high - (high - low) / 2;

      if (measure (self, middle) <= limit)
        low = middle;
      else
        high = middle - 1;
    }

  return low;
}

const RdMilestone *
rd_history_find_tile (const RdHistory *self, RdTile tile)
{
  return tile <= rd_board_best_tile (&self->end.position.board) ? &self->reached[tile] : NULL;
}

guint
rd_history_count_untimed (const RdHistory *self)
{
  guint count = 0;

  for (guint i = 0; i < rd_history_get_length (self); i++)
    count += rd_history_get_move (self, i)->millis == RD_MILLIS_UNKNOWN;

  return count;
}

gboolean
rd_history_follows_seed (const RdHistory *self, RdOdds odds, guint64 seed)
{
  const RdPosition *start = rd_history_get_start (self);
  RdBoard board = rd_spawn_deal (&(RdRules){ start->board.columns, start->board.rows, odds }, seed);

  if (start->score != 0 || !rd_board_equal (&board, &start->board))
    return FALSE;

  for (guint i = 0; i < rd_history_get_length (self); i++)
    {
      const RdMove *move = rd_history_get_move (self, i);
      RdSpawn spawn;

      rd_board_slide (&board, move->direction, NULL);
      spawn = rd_spawn_pick (&board, odds, seed, i + 1);

      if (spawn.cell != move->spawn.cell || spawn.tile != move->spawn.tile)
        return FALSE;

      board.cells[spawn.cell] = spawn.tile;
    }

  return TRUE;
}

#include "core/rd-board.h"

#include <glib/gi18n.h>
#include <string.h>

static const char letters[RD_N_DIRECTIONS] = { 'U', 'D', 'L', 'R' };

/* The lines of a board as seen from the edge that tiles move toward. */
typedef struct
{
  int count;
  int length;
  int first;  /* the first line's cell on that edge */
  int across; /* from one line to the next */
  int along;  /* from one cell to the next, away from the edge */
} Lines;

static Lines
lines_toward (const RdBoard *board, RdDirection direction)
{
  const int columns = board->columns;
  const int rows = board->rows;

  switch (direction)
    {
    case RD_DIRECTION_UP:
      return (Lines){ columns, rows, 0, 1, columns };
    case RD_DIRECTION_DOWN:
      return (Lines){ columns, rows, (rows - 1) * columns, 1, -columns };
    case RD_DIRECTION_LEFT:
      return (Lines){ rows, columns, 0, columns, 1 };
    case RD_DIRECTION_RIGHT:
    default:
      return (Lines){ rows, columns, columns - 1, columns, -1 };
    }
}

gboolean
rd_tile_from_value (guint64 value, RdTile *tile)
{
  for (RdTile candidate = RD_TILE_NONE; candidate <= RD_TILE_MAX_START; candidate++)
    if (rd_tile_value (candidate) == value)
      {
        *tile = candidate;
        return TRUE;
      }

  return FALSE;
}

char
rd_direction_to_letter (RdDirection direction)
{
  return letters[direction];
}

gboolean
rd_direction_from_letter (char letter, RdDirection *direction)
{
  const char *found = memchr (letters, g_ascii_toupper (letter), sizeof letters);

  if (found != NULL)
    *direction = (RdDirection) (found - letters);

  return found != NULL;
}

const char *
rd_direction_get_label (RdDirection direction)
{
  static const char *const labels[RD_N_DIRECTIONS] = {
    NC_ ("direction", "Up"),
    NC_ ("direction", "Down"),
    NC_ ("direction", "Left"),
    NC_ ("direction", "Right"),
  };

  return g_dpgettext2 (NULL, "direction", labels[direction]);
}

void
rd_board_init (RdBoard *self, guint columns, guint rows)
{
  g_assert (columns >= RD_MIN_SIDE && columns <= RD_MAX_SIDE);
  g_assert (rows >= RD_MIN_SIDE && rows <= RD_MAX_SIDE);

  *self = (RdBoard){ .columns = (guint8) columns, .rows = (guint8) rows };
}

gboolean
rd_board_equal (const RdBoard *self, const RdBoard *other)
{
  return memcmp (self, other, sizeof *self) == 0;
}

guint
rd_board_count_empty (const RdBoard *self)
{
  guint count = 0;

  for (guint cell = 0; cell < rd_board_n_cells (self); cell++)
    count += self->cells[cell] == RD_TILE_NONE;

  return count;
}

RdTile
rd_board_best_tile (const RdBoard *self)
{
  RdTile best = RD_TILE_NONE;

  for (guint cell = 0; cell < RD_MAX_CELLS; cell++)
    best = MAX (best, self->cells[cell]);

  return best;
}

static gboolean
slide_line (RdTile *cells, int edge, const Lines *lines, RdSlide *slide)
{
  int vacant = edge;
  RdTile waiting = RD_TILE_NONE; /* the last tile placed, unless it has merged already */
  gboolean changed = FALSE;

  for (int i = 0, from = edge; i < lines->length; i++, from += lines->along)
    {
      const RdTile tile = cells[from];
      int to = vacant;

      if (tile == RD_TILE_NONE)
        continue;

      cells[from] = RD_TILE_NONE;

      if (tile == waiting)
        {
          to -= lines->along;
          slide->points += rd_tile_value (++cells[to]);
          slide->merged |= G_GUINT64_CONSTANT (1) << to;
          waiting = RD_TILE_NONE;
        }
      else
        {
          cells[to] = waiting = tile;
          vacant += lines->along;
        }

      slide->to[from] = (guint8) to;
      changed |= to != from;
    }

  return changed;
}

gboolean
rd_board_slide (RdBoard *self, RdDirection direction, RdSlide *slide)
{
  const Lines lines = lines_toward (self, direction);
  RdSlide result = { 0 };
  gboolean changed = FALSE;

  for (int i = 0; i < lines.count; i++)
    changed |= slide_line (self->cells, lines.first + i * lines.across, &lines, &result);

  if (slide != NULL)
    *slide = result;

  return changed;
}

gboolean
rd_board_can_slide (const RdBoard *self, RdDirection direction)
{
  RdBoard scratch = *self;

  return rd_board_slide (&scratch, direction, NULL);
}

gboolean
rd_board_is_over (const RdBoard *self)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (self, direction))
      return FALSE;

  return TRUE;
}

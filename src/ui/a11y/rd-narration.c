#include "ui/a11y/rd-narration.h"

#include "captions/rd-captions.h"

#include <glib/gi18n.h>

static void add_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

/* Without grouping marks, which a voice would take for pauses in a list. */
static char *
name_tile (RdTile tile)
{
  if (tile == RD_TILE_NONE)
    return g_strdup (C_ ("cell", "empty"));

  return rd_caption_tile (tile);
}

static void
add_score (GString *text, guint64 score)
{
  g_autofree char *number = rd_caption_number (score);

  add_sentence (text, _ ("Score %s."), number);
}

static void
add_outcome (GString *text, const RdStep *step)
{
  const guint columns = step->after.columns;
  const guint spawned = step->move.spawn.cell;

  for (guint cell = 0; cell < rd_board_n_cells (&step->after); cell++)
    if (rd_slide_merged_at (&step->slide, cell))
      {
        g_autofree char *tile = name_tile (step->after.cells[cell]);

        /* Translators: spoken. %s is the value of the tile that a merge made. */
        add_sentence (text, _ ("Merged %s at row %u, column %u."), tile, cell / columns + 1,
                      cell % columns + 1);
      }

  /* Translators: spoken. The first number is a tile's value. */
  add_sentence (text, _ ("New %u at row %u, column %u."), 1U << step->move.spawn.tile,
                spawned / columns + 1, spawned % columns + 1);
}

char *
rd_narrate_step (const RdStep *step, guint64 score)
{
  const char *direction = rd_direction_get_label (step->move.direction);
  GString *text = g_string_new (NULL);

  if (step->backward)
    /* Translators: spoken. A move's number, then its direction. */
    add_sentence (text, _ ("Took back move %u, %s."), step->number, direction);
  else
    {
      /* Translators: spoken. A move's number, then its direction. */
      add_sentence (text, _ ("Move %u, %s."), step->number, direction);
      add_outcome (text, step);
    }

  add_score (text, score);

  return g_string_free (text, FALSE);
}

static char *
list_cells (const RdBoard *board, guint first, guint stride, guint count)
{
  g_auto (GStrv) names = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    names[i] = name_tile (board->cells[first + i * stride]);

  return g_strjoinv (C_ ("list separator", ", "), names);
}

char *
rd_narrate_row (const RdBoard *board, guint row)
{
  g_autofree char *cells = list_cells (board, (row - 1) * board->columns, 1, board->columns);

  /* Translators: spoken. %s lists the tiles from left to right. */
  return g_strdup_printf (_ ("Row %u: %s."), row, cells);
}

char *
rd_narrate_column (const RdBoard *board, guint column)
{
  g_autofree char *cells = list_cells (board, column - 1, board->columns, board->rows);

  /* Translators: spoken. %s lists the tiles from top to bottom. */
  return g_strdup_printf (_ ("Column %u: %s."), column, cells);
}

static void
add_rows (GString *text, const RdBoard *board)
{
  for (guint row = 1; row <= board->rows; row++)
    {
      g_autofree char *sentence = rd_narrate_row (board, row);

      add_sentence (text, "%s", sentence);
    }
}

char *
rd_narrate_position (const RdPosition *position)
{
  GString *text = g_string_new (NULL);

  add_rows (text, &position->board);
  add_score (text, position->score);

  return g_string_free (text, FALSE);
}

char *
rd_narrate_outcome (const RdBoard *board, RdDirection direction)
{
  GString *text = g_string_new (NULL);
  RdBoard after = *board;

  rd_board_slide (&after, direction, NULL);
  /* Translators: spoken before the rows of a board. %s is a direction. */
  add_sentence (text, _ ("After %s."), rd_direction_get_label (direction));
  add_rows (text, &after);

  return g_string_free (text, FALSE);
}

#include "ui/pages/play/rd-race-tables.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-tile-picture.h"

#include <glib/gi18n.h>

#define TILE_SIDE 30
#define COMPACT_ROWS 4
#define N_ENDING_COLUMNS 5
#define SHOWN_KEY "rd-shown-splits"

const char *
rd_split_get_style (const RdSplit *split)
{
  if (split->own < split->rival)
    return "ahead";

  return split->rival_is_there && split->rival < split->own ? "behind" : "pending";
}

static char *
name_margin (const RdSplit *split)
{
  return rd_caption_margin (MAX (split->own, split->rival) - MIN (split->own, split->rival));
}

char *
rd_split_describe (const RdSplit *split)
{
  g_autofree char *tile = rd_caption_tile (split->tile);
  g_autofree char *margin = name_margin (split);

  if (split->rival == RD_NEVER)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: only you got there"), tile);

  if (split->own == RD_NEVER)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: rival first"), tile);

  if (split->own == split->rival)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: a dead heat"), tile);

  if (split->own < split->rival)
    /* Translators: in a race. The value of a tile, then a time such as "3.2 s". */
    return g_strdup_printf (_ ("%s: you first, by %s"), tile, margin);

  /* Translators: in a race. The value of a tile, then a time such as "3.2 s". */
  return g_strdup_printf (_ ("%s: rival first, by %s"), tile, margin);
}

static char *
name_time (guint64 millis)
{
  return millis != RD_NEVER ? rd_caption_duration (millis) : g_strdup ("–");
}

static char *
name_lead (const RdSplit *split, gboolean compact)
{
  g_autofree char *margin = name_margin (split);
  g_autofree char *time = name_time (split->rival);

  if (split->own == RD_NEVER && !split->rival_is_there)
    /* Translators: %s is the time at which a rival made a tile. */
    return compact ? g_strdup_printf (_ ("Beat %s"), time) : g_strdup ("");

  if (split->own == RD_NEVER)
    return g_strdup (_ ("Rival first"));

  if (split->rival == RD_NEVER)
    return g_strdup (_ ("Only you"));

  if (split->own == split->rival)
    return g_strdup (_ ("Dead heat"));

  /* Translators: how the player stands in a race. %s is a time such as "3.2 s". */
  return g_strdup_printf (split->own < split->rival ? _ ("%s ahead") : _ ("%s behind"), margin);
}

/* Takes @text. */
static void
attach_label (GtkGrid *grid, int column, int row, char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  g_free (text);
}

static void
attach_split (GtkGrid *grid, int row, const RdSplit *split, gboolean compact)
{
  attach_label (grid, 3, row, name_lead (split, compact), rd_split_get_style (split));
  gtk_grid_attach (grid, rd_tile_picture_new (split->tile, TILE_SIDE), 0, row, 1, 1);

  if (split->own != RD_NEVER || split->rival_is_there)
    {
      g_autofree char *spoken = rd_split_describe (split);

      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_grid_get_child_at (grid, 3, row)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    }

  if (compact)
    return;

  attach_label (grid, 1, row, name_time (split->own), "numeric");
  attach_label (grid, 2, row, name_time (split->rival), "numeric");
}

/* The compact rows end with the player's next tile, if they can. */
static guint
find_first_compact_row (const GArray *splits)
{
  guint end = 0;

  while (end < splits->len && g_array_index (splits, RdSplit, end++).own != RD_NEVER)
    ;

  return MAX (end, COMPACT_ROWS) - COMPACT_ROWS;
}

static gboolean
is_shown (const GArray *splits, const GArray *shown)
{
  if (shown == NULL || shown->len != splits->len)
    return FALSE;

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *a = &g_array_index (splits, RdSplit, i);
      const RdSplit *b = &g_array_index (shown, RdSplit, i);

      if (a->tile != b->tile || a->own != b->own || a->rival != b->rival ||
          a->rival_is_there != b->rival_is_there)
        return FALSE;
    }

  return TRUE;
}

void
rd_race_tables_show_splits (AdwBin *bin, const GArray *splits, gboolean compact)
{
  const guint first = compact ? find_first_compact_row (splits) : 0;
  const guint end = compact ? MIN (first + COMPACT_ROWS, splits->len) : splits->len;
  GtkGrid *grid;

  if (is_shown (splits, g_object_get_data (G_OBJECT (bin), SHOWN_KEY)))
    return;

  g_object_set_data_full (G_OBJECT (bin), SHOWN_KEY, g_array_copy ((GArray *) splits),
                          (GDestroyNotify) g_array_unref);
  grid = g_object_new (GTK_TYPE_GRID, "css-name", "splits", "row-spacing", 4, "column-spacing", 12,
                       NULL);

  if (splits->len == 0)
    attach_label (grid, 0, 0, g_strdup (_ ("No big tile yet")), "pending");
  else if (!compact)
    {
      attach_label (grid, 1, 0, g_strdup (_ ("You")), "heading");
      attach_label (grid, 2, 0, g_strdup (_ ("Rival")), "heading");
    }

  for (guint i = first; i < end; i++)
    attach_split (grid, (int) i + 1, &g_array_index (splits, RdSplit, i), compact);

  adw_bin_set_child (bin, GTK_WIDGET (grid));
}

static void
attach_row (GtkGrid *grid, int row, const char *style, const char *const texts[N_ENDING_COLUMNS])
{
  for (int column = 0; column < N_ENDING_COLUMNS; column++)
    {
      attach_label (grid, column, row, g_strdup (texts[column]), style);
      g_object_set (gtk_grid_get_child_at (grid, column, row), "hexpand", TRUE, "xalign",
                    column == 0 ? 0.0 : 1.0, NULL);
    }
}

/* Returns the row as sentences. */
static char *
attach_game (GtkGrid *grid, int row, const char *style, const char *name, RdGame *game)
{
  const RdPosition *position = rd_game_get_position (game);
  g_autofree char *score = rd_caption_number (position->score);
  g_autofree char *tile = rd_caption_tile (rd_board_best_tile (&position->board));
  g_autofree char *moves = rd_caption_number (rd_game_get_cursor (game));
  g_autofree char *time =
      rd_caption_duration (rd_splits_millis_at (game, rd_game_get_cursor (game)));

  attach_row (grid, row, style, (const char *[]){ name, score, tile, moves, time });

  /* Translators: spoken at the end of a race. The first is "You" or "Rival". */
  return g_strdup_printf (_ ("%s. Score: %s. Best tile: %s. Moves: %s. Time: %s."), name, score,
                          tile, moves, time);
}

char *
rd_race_tables_show_ending (AdwBin *bin, RdGame *own, RdGame *rival)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER,
                                NULL);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  attach_row (grid, 0, "headings",
              (const char *[]){ NULL, _ ("Score"), _ ("Best Tile"), _ ("Moves"), _ ("Time") });
  first = attach_game (grid, 1, "own", _ ("You"), own);
  second = attach_game (grid, 2, "rival", _ ("Rival"), rival);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "comparison");
  adw_bin_set_child (bin, GTK_WIDGET (grid));

  return g_strjoin (" ", first, second, NULL);
}

const char *
rd_outcome_get_label (RdOutcome outcome)
{
  g_return_val_if_fail (outcome != RD_OUTCOME_OPEN, NULL);

  if (outcome == RD_OUTCOME_TIED)
    return _ ("A Tie");

  return outcome == RD_OUTCOME_WON ? _ ("You Win!") : _ ("Rival Wins");
}

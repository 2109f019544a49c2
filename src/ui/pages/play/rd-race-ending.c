#include "ui/pages/play/rd-race-ending.h"

#include "captions/rd-captions.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_NAME,
  COLUMN_SCORE,
  COLUMN_TILE,
  COLUMN_MOVES,
  COLUMN_TIME,
  N_COLUMNS,
};

enum
{
  ROW_HEADINGS,
  ROW_OWN,
  ROW_RIVAL,
  N_ROWS,
};

struct _RdRaceEnding
{
  AdwBin parent_instance;

  GtkLabel *cells[N_ROWS][N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (RdRaceEnding, rd_race_ending, ADW_TYPE_BIN)

static char *
show_game (GtkLabel *const *row, RdGame *game)
{
  const RdPosition *position = rd_game_get_position (game);
  g_autofree char *score = rd_caption_number (position->score);
  g_autofree char *tile = rd_caption_tile (rd_board_best_tile (&position->board));
  g_autofree char *moves = rd_caption_number (rd_game_get_cursor (game));
  g_autofree char *time =
      rd_caption_duration (rd_splits_millis_at (game, rd_game_get_cursor (game)));

  gtk_label_set_text (row[COLUMN_SCORE], score);
  gtk_label_set_text (row[COLUMN_TILE], tile);
  gtk_label_set_text (row[COLUMN_MOVES], moves);
  gtk_label_set_text (row[COLUMN_TIME], time);

  /* Translators: spoken at the end of a race. The first is "You" or "Rival". */
  return g_strdup_printf (_ ("%s. Score: %s. Best tile: %s. Moves: %s. Time: %s."),
                          gtk_label_get_text (row[COLUMN_NAME]), score, tile, moves, time);
}

const char *
rd_race_ending_name_outcome (RdOutcome outcome)
{
  g_return_val_if_fail (outcome != RD_OUTCOME_OPEN, NULL);

  if (outcome == RD_OUTCOME_TIED)
    return _ ("A Tie");

  return outcome == RD_OUTCOME_WON ? _ ("You Win!") : _ ("Rival Wins");
}

char *
rd_race_ending_show (RdRaceEnding *self, RdGame *own, RdGame *rival)
{
  g_return_val_if_fail (RD_IS_RACE_ENDING (self), NULL);

  g_autofree char *first = show_game (self->cells[ROW_OWN], own);
  g_autofree char *second = show_game (self->cells[ROW_RIVAL], rival);

  return g_strjoin (" ", first, second, NULL);
}

static void
rd_race_ending_class_init (RdRaceEndingClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ending");
}

static void
rd_race_ending_init (RdRaceEnding *self)
{
  const char *const texts[N_ROWS][N_COLUMNS] = {
    { NULL, _ ("Score"), _ ("Best Tile"), _ ("Moves"), _ ("Time") },
    { _ ("You") },
    { _ ("Rival") },
  };
  const char *const styles[N_ROWS] = { "headings", "own", "rival" };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER,
                                NULL);

  for (int row = 0; row < N_ROWS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      {
        GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", texts[row][column], "hexpand",
                                         TRUE, "xalign", column == COLUMN_NAME ? 0.0 : 1.0,
                                         "ellipsize", PANGO_ELLIPSIZE_END, NULL);

        gtk_widget_add_css_class (label, styles[row]);
        gtk_grid_attach (grid, label, column, row, 1, 1);
        self->cells[row][column] = GTK_LABEL (label);
      }

  gtk_widget_add_css_class (GTK_WIDGET (grid), "comparison");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

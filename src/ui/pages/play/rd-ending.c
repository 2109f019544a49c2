#include "ui/pages/play/rd-ending.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdEnding
{
  AdwBin parent_instance;

  RdFigure *rank;
  RdFigure *tile;
  RdFigure *moves;
  RdFigure *time;
};

G_DEFINE_FINAL_TYPE (RdEnding, rd_ending, ADW_TYPE_BIN)

static char *
name_rank (RdStanding standing)
{
  g_autofree char *place = rd_caption_number (standing.place);
  g_autofree char *n_places = rd_caption_number (standing.n_places);

  if (standing.place == 0)
    /* Translators: the rank of a game that is not ranked. Keep it short. */
    return g_strdup (C_ ("rank", "None"));

  /* Translators: a game's place in the high scores, as in "3 of 12". */
  return g_strdup_printf (C_ ("rank", "%s of %s"), place, n_places);
}

char *
rd_ending_show (RdEnding *self, RdGame *game, RdStanding standing)
{
  g_return_val_if_fail (RD_IS_ENDING (self), NULL);
  g_return_val_if_fail (RD_IS_GAME (game), NULL);

  const guint n_moves = rd_game_get_cursor (game);
  const guint64 millis = rd_history_millis_at (rd_game_get_history (game), n_moves);
  char *rank = name_rank (standing);
  char *tile = rd_caption_tile (rd_board_best_tile (&rd_game_get_position (game)->board));
  char *moves = rd_caption_number (n_moves);
  char *time = millis > 0 ? rd_caption_duration (millis) : g_strdup ("–");
  /* Translators: spoken at the end of a game. */
  char *spoken = g_strdup_printf (_ ("Rank: %s. Best tile: %s. Moves: %s. Time: %s."), rank, tile,
                                  moves, time);

  rd_figure_take_text (self->rank, rank);
  rd_figure_take_text (self->tile, tile);
  rd_figure_take_text (self->moves, moves);
  rd_figure_take_text (self->time, time);

  return spoken;
}

static void
rd_ending_class_init (RdEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_FIGURE);

  gtk_widget_class_set_css_name (widget_class, "ending");
  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("ending"));
  gtk_widget_class_bind_template_child (widget_class, RdEnding, rank);
  gtk_widget_class_bind_template_child (widget_class, RdEnding, tile);
  gtk_widget_class_bind_template_child (widget_class, RdEnding, moves);
  gtk_widget_class_bind_template_child (widget_class, RdEnding, time);
}

static void
rd_ending_init (RdEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/scores/rd-score-row.h"

#include "captions/rd-captions.h"
#include "ui/board/rd-thumbnail.h"
#include "ui/board/rd-tile-picture.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define BOARD_SIDE 48
#define TILE_SIDE 42

struct _RdScoreRow
{
  AdwBin parent_instance;

  GtkLabel *rank;
  AdwBin *board;
  GtkLabel *score;
  GtkLabel *mark;
  GtkLabel *details;
  GtkLabel *help;
  AdwBin *tile;
};

G_DEFINE_FINAL_TYPE (RdScoreRow, rd_score_row, ADW_TYPE_BIN)

static const char *
get_mark (RdListRow *row)
{
  if (rd_list_row_is_new_record (row))
    return _ ("New record");

  return rd_list_row_is_latest (row) ? _ ("Just played") : NULL;
}

/* The focus is on the list's own widget around the row, and Orca skips one without a name. */
static void
set_spoken_name (RdScoreRow *self, RdListRow *row)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *tile =
      rd_caption_tile (rd_board_best_tile (&rd_list_row_get_game (row)->at_end.board));
  /* Translators: spoken. A rank, a score, and the value of a tile. */
  g_autofree char *chief = g_strdup_printf (_ ("Rank %s, score %s, best tile %s"),
                                            gtk_label_get_text (self->rank),
                                            gtk_label_get_text (self->score), tile);
  g_autofree char *more = g_strjoin (", ", chief, gtk_label_get_text (self->details),
                                     get_mark (row), NULL);
  g_autofree char *name = g_strjoin (
      ", ", more,
      gtk_widget_get_visible (GTK_WIDGET (self->help)) ? gtk_label_get_text (self->help) : NULL,
      NULL);

  if (parent != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
}

void
rd_score_row_show (RdScoreRow *self, GtkListItem *item)
{
  static const char *const medals[] = { "gold", "silver", "bronze", NULL };
  RdListRow *row = gtk_list_item_get_item (item);
  const guint place = gtk_list_item_get_position (item);

  if (row == NULL)
    return;

  const RdSummary *game = rd_list_row_get_game (row);
  g_autofree char *date = rd_caption_date (game->date);
  g_autofree char *moves = rd_caption_moves (game->length);
  g_autofree char *time = game->millis > 0 ? rd_caption_duration (game->millis) : NULL;
  g_autofree char *help = rd_caption_assistance (&game->facts);

  rd_template_take_text (self->rank, rd_caption_number (place + 1));
  gtk_widget_set_css_classes (GTK_WIDGET (self->rank),
                              (const char *[]){ "rank", medals[MIN (place, 3)], NULL });
  rd_thumbnail_show (adw_bin_get_child (self->board), &game->at_end.board, 0);
  rd_template_take_text (self->score, rd_caption_number (game->at_end.score));
  rd_template_take_text (self->mark, g_strdup (get_mark (row)));
  rd_template_take_text (self->details, g_strjoin (" · ", date, moves, time, NULL));
  rd_template_take_text (self->help, *help != '\0' ? g_steal_pointer (&help) : NULL);
  adw_bin_set_child (self->tile,
                     rd_tile_picture_new (rd_board_best_tile (&game->at_end.board), TILE_SIDE));
  set_spoken_name (self, row);
}

static void
rd_score_row_class_init (RdScoreRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("score-row"));
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, rank);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, board);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, score);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, mark);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, details);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, help);
  gtk_widget_class_bind_template_child (widget_class, RdScoreRow, tile);
}

static void
rd_score_row_init (RdScoreRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->board, rd_thumbnail_new (BOARD_SIDE));
}

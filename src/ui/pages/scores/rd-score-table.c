#include "ui/pages/scores/rd-score-table.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

#define NARROW_BELOW 640

typedef enum
{
  COLUMN_RANK,
  COLUMN_SCORE,
  COLUMN_TILE,
  COLUMN_MOVES,
  COLUMN_TIME,
  COLUMN_DATE,
  COLUMN_HELP,
  N_COLUMNS,
} Column;

static const char *const titles[N_COLUMNS] = {
  N_ ("Rank"), N_ ("Score"), N_ ("Best Tile"), N_ ("Moves"),
  N_ ("Time"), N_ ("Date"),  N_ ("Help Used"),
};

/* In a narrow window, the columns from here on are folded away. */
#define FIRST_FOLDED COLUMN_MOVES

struct _RdScoreTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkNoSelection *selection;

  RdScoreList *scores;
  GtkColumnViewColumn *columns[N_COLUMNS];
  gboolean narrow;
  guint refold_id;
};

G_DEFINE_FINAL_TYPE (RdScoreTable, rd_score_table, ADW_TYPE_BIN)

static Column
get_column (GtkListItemFactory *factory)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (factory), "column"));
}

static char *
describe (const RdSummary *game, guint rank, Column column)
{
  switch (column)
    {
    case COLUMN_RANK:
      return rd_caption_number (rank);
    case COLUMN_SCORE:
      return rd_caption_number (game->at_end.score);
    case COLUMN_TILE:
      return rd_caption_tile (rd_board_best_tile (&game->at_end.board));
    case COLUMN_MOVES:
      return rd_caption_number (game->length);
    case COLUMN_TIME:
      return rd_caption_duration (game->millis);
    case COLUMN_DATE:
      return rd_caption_date (game->date);
    case COLUMN_HELP:
    case N_COLUMNS:
    default:
      return rd_caption_assistance (&game->facts);
    }
}

static char *
mark_up_score (const RdScoreTable *self, const RdSummary *game, gboolean record)
{
  g_autofree char *score = rd_caption_number (game->at_end.score);
  g_autofree char *moves = rd_caption_moves (game->length);
  g_autofree char *time = rd_caption_duration (game->millis);
  g_autofree char *date = rd_caption_date (game->date);
  g_autofree char *help = rd_caption_assistance (&game->facts);
  g_autofree char *folded = g_strdup_printf ("\n%s · %s · %s%s%s", moves, time, date,
                                             *help != '\0' ? "\n" : "", help);

  return g_markup_printf_escaped (
      "<b>%s</b><small>%s%s</small><span size='small' alpha='70%%'>%s</span>", score,
      record ? "  ★ " : "", record ? _ ("New record") : "", self->narrow ? folded : "");
}

/* A screen reader speaks the row, and not its cells. The rank's @label names it, once it is in one.
 */
static void
name_row (GtkListItem *item, GtkWidget *label)
{
  GtkWidget *cell = gtk_widget_get_parent (label);
  GtkWidget *row = cell != NULL ? gtk_widget_get_parent (cell) : NULL;
  g_autoptr (GString) name = g_string_new (NULL);

  if (row == NULL || gtk_list_item_get_item (item) == NULL)
    return;

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *text = describe (rd_summary_item_get (gtk_list_item_get_item (item)),
                                        gtk_list_item_get_position (item) + 1, column);

      if (*text != '\0')
        g_string_append_printf (name, "%s%s %s", column > 0 ? ", " : "", _ (titles[column]), text);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

static void
setup_cb (RdScoreTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (get_column (factory) == COLUMN_HELP || (get_column (factory) == COLUMN_SCORE && self->narrow))
    gtk_label_set_wrap (label, TRUE);

  if (get_column (factory) == COLUMN_RANK)
    g_signal_connect_object (label, "map", G_CALLBACK (name_row), item, G_CONNECT_SWAPPED);

  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

static void
bind_cb (RdScoreTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  const RdSummary *game = rd_summary_item_get (gtk_list_item_get_item (item));
  const guint rank = gtk_list_item_get_position (item) + 1;
  const gboolean record = rank == 1 && rd_score_list_has_new_record (self->scores);
  const Column column = get_column (factory);
  g_autofree char *text = column == COLUMN_SCORE ? mark_up_score (self, game, record)
                                                 : describe (game, rank, column);

  gtk_label_set_use_markup (label, column == COLUMN_SCORE);
  gtk_label_set_label (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "numeric", record ? "record" : NULL, NULL });

  if (column == COLUMN_RANK)
    name_row (item, GTK_WIDGET (label));
}

static void
activate_cb (RdScoreTable *self, guint position)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), "win.replay-game", "x",
      rd_summary_list_get (rd_score_list_get_rows (self->scores), position)->id);
}

static gboolean
needs_refolding (RdScoreTable *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && self->narrow != (gtk_widget_get_width (GTK_WIDGET (root)) < NARROW_BELOW);
}

/* Rebuilds every row, since what a row shows depends on the table's width. */
static void
refold (RdScoreTable *self)
{
  if (!needs_refolding (self))
    return;

  self->narrow = !self->narrow;
  gtk_no_selection_set_model (self->selection, NULL);

  for (Column column = FIRST_FOLDED; column < N_COLUMNS; column++)
    gtk_column_view_column_set_visible (self->columns[column], !self->narrow);

  rd_summary_list_restart (rd_score_list_get_rows (self->scores));
  gtk_no_selection_set_model (self->selection,
                              G_LIST_MODEL (rd_score_list_get_rows (self->scores)));
}

static void
refold_cb (gpointer user_data)
{
  RdScoreTable *self = user_data;

  self->refold_id = 0;
  refold (self);
}

/* Runs during layout, when rows must not be changed. */
static void
width_changed_cb (RdScoreTable *self)
{
  if (self->refold_id == 0 && needs_refolding (self))
    self->refold_id = g_idle_add_once (refold_cb, self);
}

void
rd_score_table_set_scores (RdScoreTable *self, RdScoreList *scores)
{
  g_return_if_fail (RD_IS_SCORE_TABLE (self));

  g_set_object (&self->scores, scores);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (rd_score_list_get_rows (scores)));
}

static void
rd_score_table_map (GtkWidget *widget)
{
  refold (RD_SCORE_TABLE (widget));

  GTK_WIDGET_CLASS (rd_score_table_parent_class)->map (widget);
}

static void
rd_score_table_dispose (GObject *object)
{
  RdScoreTable *self = RD_SCORE_TABLE (object);

  g_clear_handle_id (&self->refold_id, g_source_remove);
  g_clear_object (&self->scores);

  G_OBJECT_CLASS (rd_score_table_parent_class)->dispose (object);
}

static void
rd_score_table_class_init (RdScoreTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_score_table_dispose;
  widget_class->map = rd_score_table_map;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("score-table"));
  gtk_widget_class_bind_template_child (widget_class, RdScoreTable, view);
  gtk_widget_class_bind_template_child (widget_class, RdScoreTable, selection);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
}

static void
rd_score_table_init (RdScoreTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn)
          view_column = gtk_column_view_column_new (_ (titles[column]), factory);

      g_object_set_data (G_OBJECT (factory), "column", GUINT_TO_POINTER (column));
      g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
      g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);

      gtk_column_view_column_set_expand (view_column, column != COLUMN_RANK);
      gtk_column_view_append_column (self->view, view_column);
      self->columns[column] = view_column;
    }
}

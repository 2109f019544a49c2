#include "ui/pages/scores/rd-score-table.h"

#include "render/rd-captions.h"
#include "ui/rd-summary-list.h"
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

/* In a narrow window, the columns from here on are folded away. */
#define FIRST_FOLDED COLUMN_MOVES

struct _RdScoreTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  RdSummaryList *games;

  GtkColumnViewColumn *columns[N_COLUMNS];
  GArray *ranking;
  guint64 record_family;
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
      return g_strdup_printf ("%" G_GUINT64_FORMAT,
                              rd_tile_value (rd_board_best_tile (&game->at_end.board)));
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

static void
setup_cb (RdScoreTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (get_column (factory) == COLUMN_HELP || (get_column (factory) == COLUMN_SCORE && self->narrow))
    gtk_label_set_wrap (label, TRUE);

  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

static void
bind_cb (RdScoreTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  const RdSummary *game = rd_summary_item_get (gtk_list_item_get_item (item));
  const guint rank = gtk_list_item_get_position (item) + 1;
  const gboolean record = rank == 1 && game->facts.family == self->record_family;
  const Column column = get_column (factory);
  g_autofree char *text = column == COLUMN_SCORE ? mark_up_score (self, game, record)
                                                 : describe (game, rank, column);

  gtk_label_set_use_markup (label, column == COLUMN_SCORE);
  gtk_label_set_label (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "numeric", record ? "record" : NULL, NULL });
}

static void
activate_cb (RdScoreTable *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.replay-game", "x",
                              rd_summary_list_get (self->games, position)->id);
}

/* Rebuilds every row, since a row shows its rank and the table's width as well as its game. */
static void
fill (RdScoreTable *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  self->narrow = root == NULL || gtk_widget_get_width (GTK_WIDGET (root)) < NARROW_BELOW;
  rd_summary_list_take (self->games, NULL);

  for (Column column = FIRST_FOLDED; column < N_COLUMNS; column++)
    gtk_column_view_column_set_visible (self->columns[column], !self->narrow);

  if (self->ranking != NULL)
    rd_summary_list_take (self->games, g_array_ref (self->ranking));
}

static void
refold_cb (gpointer user_data)
{
  RdScoreTable *self = user_data;

  self->refold_id = 0;
  fill (self);
}

/* Runs during layout, when rows must not be changed. */
static void
width_changed_cb (RdScoreTable *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL && self->refold_id == 0 &&
      self->narrow != (gtk_widget_get_width (GTK_WIDGET (root)) < NARROW_BELOW))
    self->refold_id = g_idle_add_once (refold_cb, self);
}

static gboolean
is_top_of (const GArray *a, const GArray *b)
{
  if (a == NULL || b == NULL || a->len > b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    if (!rd_summary_is_same (&g_array_index (a, RdSummary, i), &g_array_index (b, RdSummary, i)))
      return FALSE;

  return TRUE;
}

void
rd_score_table_take (RdScoreTable *self, GArray *ranking, guint64 record_family)
{
  g_autoptr (GArray) old = self->ranking;
  const gboolean same_top = is_top_of (old, ranking) && record_family == self->record_family;

  self->ranking = ranking;
  self->record_family = record_family;

  /* Neither coming back from a replay nor more rows should lose the player's place. */
  if (same_top)
    rd_summary_list_take (self->games, g_array_ref (ranking));
  else
    fill (self);
}

static void
rd_score_table_dispose (GObject *object)
{
  RdScoreTable *self = RD_SCORE_TABLE (object);

  g_clear_handle_id (&self->refold_id, g_source_remove);
  g_clear_pointer (&self->ranking, g_array_unref);

  G_OBJECT_CLASS (rd_score_table_parent_class)->dispose (object);
}

static void
rd_score_table_class_init (RdScoreTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_score_table_dispose;

  g_type_ensure (RD_TYPE_SUMMARY_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("score-table"));
  gtk_widget_class_bind_template_child (widget_class, RdScoreTable, view);
  gtk_widget_class_bind_template_child (widget_class, RdScoreTable, games);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
}

static void
rd_score_table_init (RdScoreTable *self)
{
  const char *const titles[N_COLUMNS] = { _ ("Rank"), _ ("Score"), _ ("Best Tile"), _ ("Moves"),
                                          _ ("Time"), _ ("Date"),  _ ("Help Used") };

  gtk_widget_init_template (GTK_WIDGET (self));

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn)
          view_column = gtk_column_view_column_new (titles[column], factory);

      g_object_set_data (G_OBJECT (factory), "column", GUINT_TO_POINTER (column));
      g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
      g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);

      gtk_column_view_column_set_expand (view_column, column != COLUMN_RANK);
      gtk_column_view_append_column (self->view, view_column);
      self->columns[column] = view_column;
    }
}

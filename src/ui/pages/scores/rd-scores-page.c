#include "ui/pages/scores/rd-scores-page.h"

#include "captions/rd-captions.h"
#include "ui/pages/rd-navigator.h"
#include "ui/widgets/rd-rules-chooser.h"
#include "ui/widgets/rd-template.h"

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

struct _RdScoresPage
{
  RdPage parent_instance;

  RdRulesChooser *chooser;
  GtkToggleButton *unassisted;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkWidget *table;
  GtkColumnView *view;
  GtkNoSelection *selection;

  RdList *list;
  GtkColumnViewColumn *columns[N_COLUMNS];
  gboolean narrow;
  guint refold_id;
};

G_DEFINE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD_TYPE_PAGE)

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
mark_up_score (const RdScoresPage *self, const RdSummary *game, gboolean record)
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
      g_autofree char *text = describe (rd_list_row_get_game (gtk_list_item_get_item (item)),
                                        gtk_list_item_get_position (item) + 1, column);

      if (*text != '\0')
        g_string_append_printf (name, "%s%s %s", column > 0 ? ", " : "", _ (titles[column]), text);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

/* A row stays when others come or go above it. */
static void
position_changed_cb (GtkListItem *item, GParamSpec *pspec, GtkLabel *label)
{
  rd_template_take_text (label, rd_caption_number (gtk_list_item_get_position (item) + 1));
  name_row (item, GTK_WIDGET (label));
}

static void
setup_cb (RdScoresPage *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (get_column (factory) == COLUMN_HELP || (get_column (factory) == COLUMN_SCORE && self->narrow))
    gtk_label_set_wrap (label, TRUE);

  if (get_column (factory) == COLUMN_RANK)
    {
      g_signal_connect_object (label, "map", G_CALLBACK (name_row), item, G_CONNECT_SWAPPED);
      g_signal_connect_object (item, "notify::position", G_CALLBACK (position_changed_cb), label,
                               G_CONNECT_DEFAULT);
    }

  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

static void
bind_cb (RdScoresPage *self, GtkListItem *item, GtkListItemFactory *factory)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  const RdSummary *game = rd_list_row_get_game (gtk_list_item_get_item (item));
  const guint rank = gtk_list_item_get_position (item) + 1;
  const gboolean record = rd_list_row_is_new_record (gtk_list_item_get_item (item));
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
activate_cb (RdScoresPage *self, guint position)
{
  g_autoptr (RdListRow) row = g_list_model_get_item (rd_list_get_rows (self->list), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.replay-game", "x",
                              rd_list_row_get_game (row)->id);
}

static gboolean
needs_refolding (RdScoresPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && self->narrow != (gtk_widget_get_width (GTK_WIDGET (root)) < NARROW_BELOW);
}

static void
fold (RdScoresPage *self)
{
  self->narrow ^= needs_refolding (self);

  for (Column column = FIRST_FOLDED; column < N_COLUMNS; column++)
    gtk_column_view_column_set_visible (self->columns[column], !self->narrow);
}

/* Rebuilds every row, since what a row shows depends on the table's width. */
static void
refold_cb (gpointer user_data)
{
  RdScoresPage *self = user_data;

  self->refold_id = 0;
  rd_list_set_query (self->list, rd_list_get_query (self->list));
  fold (self);
}

/* Runs during layout, when rows must not be changed. */
static void
width_changed_cb (RdScoresPage *self)
{
  if (self->refold_id == 0 && needs_refolding (self))
    self->refold_id = g_idle_add_once (refold_cb, self);
}

static void
show_status (RdScoresPage *self, const char *title, const char *text)
{
  g_autofree char *description = g_markup_escape_text (text, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, description);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

static void
loaded_cb (RdScoresPage *self)
{
  const RdReading *reading = rd_list_get_reading (self->list);
  const RdRanking *ranking = &rd_list_get_query (self->list)->ranking;

  rd_rules_chooser_show (self->chooser, reading->choices, &ranking->rules);

  if (reading->error != NULL)
    show_status (self, _ ("Cannot Read the Games"), reading->error->message);
  else if (g_list_model_get_n_items (rd_list_get_rows (self->list)) > 0)
    gtk_stack_set_visible_child (self->stack, self->table);
  else if (ranking->unassisted)
    show_status (self, _ ("No Unassisted Games"),
                 _ ("Games appear here with the score that they had before any undo or hint."));
  else
    show_status (self, _ ("No Scores Yet"),
                 _ ("Games that you play with this size and these odds appear here. Races and "
                    "imported games are not ranked."));
}

static void
chosen_cb (RdScoresPage *self, const RdRules *rules)
{
  const RdRanking ranking = { .rules = *rules,
                              .unassisted = gtk_toggle_button_get_active (self->unassisted) };

  rd_list_set_query (self->list, &(RdQuery){ .ranking = ranking });
}

static void
toggled_cb (RdScoresPage *self)
{
  chosen_cb (self, &rd_list_get_query (self->list)->ranking.rules);
}

/* Progress opens on the table that is on show. */
static void
show_progress_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_navigator_show (RD_NAVIGATOR (gtk_widget_get_ancestor (self, RD_TYPE_NAVIGATOR)), "progress",
                     G_OBJECT (RD_SCORES_PAGE (self)->list));
}

/* The page opens on the table of the game in play. */
static void
rd_scores_page_enter (RdPage *page, GObject *subject)
{
  RdScoresPage *self = RD_SCORES_PAGE (page);
  RdGame *game = rd_session_get_game (rd_library_get_session (rd_page_get_library (page)));
  const RdRules rules = game != NULL ? rd_game_get_rules (game) : RD_RULES_DEFAULT;

  chosen_cb (self, &rules);
  fold (self);
  rd_rules_chooser_show (self->chooser, rd_list_get_reading (self->list)->choices, &rules);
}

static gboolean
rd_scores_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_SCORES_PAGE (widget)->chooser));
}

static void
rd_scores_page_constructed (GObject *object)
{
  RdScoresPage *self = RD_SCORES_PAGE (object);

  G_OBJECT_CLASS (rd_scores_page_parent_class)->constructed (object);

  self->list = rd_page_add_list (RD_PAGE (self), RD_LIST_SCORES, G_CALLBACK (loaded_cb));
  gtk_no_selection_set_model (self->selection, rd_list_get_rows (self->list));
}

static void
rd_scores_page_dispose (GObject *object)
{
  g_clear_handle_id (&RD_SCORES_PAGE (object)->refold_id, g_source_remove);
  g_clear_object (&RD_SCORES_PAGE (object)->list);

  G_OBJECT_CLASS (rd_scores_page_parent_class)->dispose (object);
}

static void
rd_scores_page_class_init (RdScoresPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  object_class->constructed = rd_scores_page_constructed;
  object_class->dispose = rd_scores_page_dispose;

  widget_class->grab_focus = rd_scores_page_grab_focus;
  page_class->enter = rd_scores_page_enter;

  g_type_ensure (RD_TYPE_RULES_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("scores-page"));
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, unassisted);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, table);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, view);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
}

static void
rd_scores_page_init (RdScoresPage *self)
{
  static const GActionEntry action = { .name = "show-progress", .activate = show_progress_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &action, 1, self);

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

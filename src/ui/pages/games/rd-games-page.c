#include "ui/pages/games/rd-games-page.h"

#include "captions/rd-captions.h"
#include "library/rd-game-list.h"
#include "ui/pages/games/rd-game-row.h"
#include "ui/widgets/rd-choices.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdGamesPage
{
  RdPage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *filters;
  GtkDropDown *size;
  GtkStringList *size_names;
  GtkDropDown *state;
  GtkDropDown *order;
  GtkStack *stack;
  GtkWidget *view;
  GtkNoSelection *selection;
  AdwStatusPage *failure;

  RdGameList *games;
  gboolean filling; /* the sizes are being changed by us, not by the player */

  /* While rows are replaced: the game that had the focus, and those below and above it. */
  gint64 focus_ids[3];
};

G_DEFINE_FINAL_TYPE (RdGamesPage, rd_games_page, RD_TYPE_PAGE)

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RD_TYPE_GAME_ROW, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item, RdGamesPage *self)
{
  RdGameRow *row = RD_GAME_ROW (gtk_list_item_get_child (item));

  rd_game_row_show (row, rd_summary_item_get (gtk_list_item_get_item (item)));
  rd_game_row_show_ties (row, self->games);
}

/* @item is a child of the list view, or NULL. */
static RdGameRow *
get_row (GtkWidget *item)
{
  GtkWidget *row = item != NULL ? gtk_widget_get_first_child (item) : NULL;

  return RD_IS_GAME_ROW (row) ? RD_GAME_ROW (row) : NULL;
}

static gint64
get_game_id (GtkWidget *item)
{
  return get_row (item) != NULL ? rd_game_row_get_game (get_row (item))->id : 0;
}

/* The child of the view that has the focus, also while the window is not active, or NULL. */
static GtkWidget *
get_focused_item (const RdGamesPage *self)
{
  GtkRoot *root = gtk_widget_get_root (self->view);
  GtkWidget *item = root != NULL ? gtk_root_get_focus (root) : NULL;

  while (item != NULL && gtk_widget_get_parent (item) != self->view)
    item = gtk_widget_get_parent (item);

  return item;
}

/* A branch's row stays as it is when only its parent gets a new name. */
static void
update_ties (RdGamesPage *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL)
      rd_game_row_show_ties (get_row (item), self->games);
}

/* This runs before the view hears of the change. */
static void
rows_changing_cb (RdGamesPage *self, guint position, guint n_removed)
{
  GtkWidget *item = get_focused_item (self);

  if (n_removed == 0 || item == NULL)
    return;

  self->focus_ids[0] = get_game_id (item);
  self->focus_ids[1] = get_game_id (gtk_widget_get_next_sibling (item));
  self->focus_ids[2] = get_game_id (gtk_widget_get_prev_sibling (item));
}

static gboolean
focus_game (RdGamesPage *self, gint64 id)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL && id != 0;
       item = gtk_widget_get_next_sibling (item))
    if (get_game_id (item) == id)
      return item == get_focused_item (self) || gtk_widget_grab_focus (item);

  return FALSE;
}

/* A game that has changed gets a new row, and a deleted one none. GTK would then move the focus to
 * some button, and not to a row. */
static void
restore_focus (RdGamesPage *self)
{
  gboolean done = self->focus_ids[0] == 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->focus_ids); i++)
    {
      done = done || focus_game (self, self->focus_ids[i]);
      self->focus_ids[i] = 0;
    }

  if (!done)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
activate_cb (RdGamesPage *self, guint position)
{
  const RdSummary *game = rd_summary_list_get (rd_game_list_get_rows (self->games), position);

  gtk_widget_activate_action (GTK_WIDGET (self), rd_game_row_get_action (game), "x", game->id);
}

static void
fill_sizes (RdGamesPage *self)
{
  const GArray *sizes = rd_game_list_get_sizes (self->games);
  const RdGameFilter *filter = rd_game_list_get_filter (self->games);
  guint selected = 0;

  self->filling = TRUE;

  for (guint i = 0; i < sizes->len; i++)
    {
      const RdRules *size = &g_array_index (sizes, RdRules, i);
      g_autofree char *name = rd_caption_size (size);

      rd_choices_set (self->size_names, i + 1, name);

      if (size->columns == filter->columns && size->rows == filter->rows)
        selected = i + 1;
    }

  rd_choices_truncate (self->size_names, sizes->len + 1);
  gtk_drop_down_set_selected (self->size, selected);
  self->filling = FALSE;
}

/* The choices of state and order are in the order of their enumerations. */
static void
filter_chosen_cb (RdGamesPage *self)
{
  RdGameFilter filter = { 0 };
  const GArray *sizes;
  guint size;

  if (self->filling || self->games == NULL)
    return;

  sizes = rd_game_list_get_sizes (self->games);
  size = gtk_drop_down_get_selected (self->size);
  filter.state = (RdGameState) gtk_drop_down_get_selected (self->state);
  filter.order = (RdGameOrder) gtk_drop_down_get_selected (self->order);

  if (size > 0 && size <= sizes->len)
    {
      filter.columns = g_array_index (sizes, RdRules, size - 1).columns;
      filter.rows = g_array_index (sizes, RdRules, size - 1).rows;
    }

  rd_game_list_set_filter (self->games, &filter);
}

static void
show_all_cb (RdGamesPage *self)
{
  gtk_drop_down_set_selected (self->size, 0);
  gtk_drop_down_set_selected (self->state, RD_GAMES_ALL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
loaded_cb (RdGamesPage *self)
{
  const GError *error = rd_query_get_error (RD_QUERY (self->games));
  const guint n_damaged = rd_game_list_get_n_damaged (self->games);
  g_autofree char *subtitle = g_strdup_printf (
      ngettext ("%u damaged game is not listed", "%u damaged games are not listed", n_damaged),
      n_damaged);

  adw_window_title_set_subtitle (self->title, n_damaged > 0 ? subtitle : "");
  gtk_widget_set_visible (self->filters, rd_game_list_get_n_games (self->games) > 0);
  fill_sizes (self);
  update_ties (self);

  if (error != NULL)
    {
      g_autofree char *cause = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->failure, cause);
      gtk_stack_set_visible_child_name (self->stack, "failure");
    }
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    gtk_stack_set_visible_child_name (self->stack, "list");
  else if (rd_game_list_get_n_games (self->games) > 0)
    gtk_stack_set_visible_child_name (self->stack, "filtered");
  else
    gtk_stack_set_visible_child_name (self->stack, "empty");

  restore_focus (self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.undelete", NULL);
}

/* The list starts from its top again. */
static void
rd_games_page_enter (RdPage *page, GObject *subject)
{
  rd_summary_list_take (rd_game_list_get_rows (RD_GAMES_PAGE (page)->games), NULL);
}

static gboolean
rd_games_page_handle_key (RdPage *page, const RdKey *key)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);
  RdGameRow *row = get_row (get_focused_item (self));

  if (key->value == GDK_KEY_End || key->value == GDK_KEY_KP_End)
    rd_summary_list_reveal_all (rd_game_list_get_rows (self->games));

  return row != NULL && rd_game_row_handle_key (row, key);
}

static gboolean
rd_games_page_grab_focus (GtkWidget *widget)
{
  const RdGamesPage *self = RD_GAMES_PAGE (widget);

  /* Tabbing into the list would land on a row's button, and not on the row. */
  if (gtk_widget_get_mapped (self->view) && gtk_widget_get_first_child (self->view) != NULL)
    return gtk_widget_grab_focus (self->view);

  return gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
rd_games_page_constructed (GObject *object)
{
  RdGamesPage *self = RD_GAMES_PAGE (object);

  G_OBJECT_CLASS (rd_games_page_parent_class)->constructed (object);

  self->games = rd_game_list_new (rd_page_get_library (RD_PAGE (self)));
  g_signal_connect_object (rd_game_list_get_rows (self->games), "items-changed",
                           G_CALLBACK (rows_changing_cb), self, G_CONNECT_SWAPPED);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (rd_game_list_get_rows (self->games)));
  g_object_bind_property (self, "shown", self->games, "active", G_BINDING_DEFAULT);
  g_signal_connect_object (self->games, "loaded", G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);
}

static void
rd_games_page_dispose (GObject *object)
{
  g_clear_object (&RD_GAMES_PAGE (object)->games);

  G_OBJECT_CLASS (rd_games_page_parent_class)->dispose (object);
}

static void
rd_games_page_class_init (RdGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  object_class->constructed = rd_games_page_constructed;
  object_class->dispose = rd_games_page_dispose;

  widget_class->grab_focus = rd_games_page_grab_focus;
  page_class->enter = rd_games_page_enter;
  page_class->handle_key = rd_games_page_handle_key;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("games-page"));
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, title);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filters);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, size);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, size_names);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, state);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, order);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, view);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, selection);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, failure);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_all_cb);
}

static void
rd_games_page_init (RdGamesPage *self)
{
  static const GActionEntry undo = { .name = "undo", .activate = undo_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (self->size_names, _ ("All Boards"));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &undo, 1, self);
}

#include "ui/pages/games/rd-games-page.h"

#include "captions/rd-captions.h"
#include "ui/pages/games/rd-game-row.h"
#include "ui/widgets/rd-choices.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdGamesPage
{
  RdPage parent_instance;

  GtkLabel *damage;
  GtkWidget *filters;
  GtkDropDown *size;
  GtkStringList *size_names;
  GtkDropDown *state;
  GtkDropDown *order;
  GtkStack *stack;
  GtkWidget *view;
  GtkNoSelection *selection;
  AdwStatusPage *failure;

  RdList *list;
  GArray *sizes;        /* the RdRules of the choices after "All Boards" */
  gboolean filling;     /* those are being changed by us, not by the player */
  gboolean wants_focus; /* as soon as it is known what the page shows */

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
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  rd_game_row_show (RD_GAME_ROW (gtk_list_item_get_child (item)),
                    rd_list_row_get_game (gtk_list_item_get_item (item)));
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

/* This runs before the view hears of the change. */
static void
rows_changing_cb (RdGamesPage *self, guint position, guint n_removed, guint n_added)
{
  GtkWidget *item = get_focused_item (self);

  if (n_removed == 0 || item == NULL)
    return;

  /* The focus stays at the top, as the view would scroll to follow it. */
  if (n_added > n_removed && gtk_widget_get_prev_sibling (item) == NULL)
    {
      g_autoptr (RdListRow) top = g_list_model_get_item (rd_list_get_rows (self->list), 0);

      self->focus_ids[0] = rd_list_row_get_game (top)->id;
      return;
    }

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
rows_changed_cb (RdGamesPage *self)
{
  gboolean done = self->focus_ids[0] == 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->focus_ids); i++)
    {
      done = done || focus_game (self, self->focus_ids[i]);
      self->focus_ids[i] = 0;
    }

  if (!done && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0)
    self->wants_focus = TRUE;
  else if (!done)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
activate_cb (RdGamesPage *self, guint position)
{
  g_autoptr (RdListRow) row = g_list_model_get_item (rd_list_get_rows (self->list), position);
  const RdSummary *game = rd_list_row_get_game (row);

  gtk_widget_activate_action (GTK_WIDGET (self), rd_game_row_get_action (game), "x", game->id);
}

/* The chosen size stays on offer when its last game has gone. */
static void
fill_sizes (RdGamesPage *self, const GArray *sizes)
{
  const RdGameFilter *filter = &rd_list_get_query (self->list)->filter;
  const RdRules chosen = { .columns = filter->columns, .rows = filter->rows };
  guint index = 0;

  g_array_set_size (self->sizes, 0);
  g_array_append_vals (self->sizes, sizes->data, sizes->len);

  while (index < sizes->len && !rd_rules_equal (&g_array_index (sizes, RdRules, index), &chosen))
    index++;

  if (index == sizes->len && chosen.columns != 0)
    g_array_append_val (self->sizes, chosen);

  self->filling = TRUE;

  for (guint i = 0; i < self->sizes->len; i++)
    {
      g_autofree char *name = rd_caption_size (&g_array_index (self->sizes, RdRules, i));

      rd_choices_set (self->size_names, i + 1, name);
    }

  rd_choices_truncate (self->size_names, self->sizes->len + 1);
  gtk_drop_down_set_selected (self->size, chosen.columns != 0 ? index + 1 : 0);
  self->filling = FALSE;
}

/* The choices of state and order are in the order of their enumerations. */
static void
filter_chosen_cb (RdGamesPage *self)
{
  RdGameFilter filter = { 0 };
  guint size;

  if (self->filling || self->list == NULL)
    return;

  size = gtk_drop_down_get_selected (self->size);
  filter.state = (RdGameState) gtk_drop_down_get_selected (self->state);
  filter.order = (RdGameOrder) gtk_drop_down_get_selected (self->order);

  if (size > 0 && size <= self->sizes->len)
    {
      filter.columns = g_array_index (self->sizes, RdRules, size - 1).columns;
      filter.rows = g_array_index (self->sizes, RdRules, size - 1).rows;
    }

  rd_list_set_query (self->list, &(RdQuery){ .filter = filter });
}

static void
show_all_cb (RdGamesPage *self)
{
  gtk_drop_down_set_selected (self->size, 0);
  gtk_drop_down_set_selected (self->state, RD_GAMES_ALL);
  self->wants_focus = TRUE;
}

static void
loaded_cb (RdGamesPage *self)
{
  const RdReading *reading = rd_list_get_reading (self->list);
  const gboolean has_games = reading->error == NULL && reading->choices->len > 0;
  const guint n_damaged = reading->n_damaged;
  g_autofree char *damage = g_strdup_printf (
      ngettext ("%u damaged game is not listed", "%u damaged games are not listed", n_damaged),
      n_damaged);

  rd_template_take_text (self->damage, n_damaged > 0 ? g_steal_pointer (&damage) : NULL);
  gtk_widget_set_visible (self->filters, has_games);

  if (has_games)
    fill_sizes (self, reading->choices);

  if (reading->error != NULL)
    {
      g_autofree char *cause = g_markup_escape_text (reading->error->message, -1);

      adw_status_page_set_description (self->failure, cause);
      gtk_stack_set_visible_child_name (self->stack, "failure");
    }
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    gtk_stack_set_visible_child_name (self->stack, "list");
  else
    gtk_stack_set_visible_child_name (self->stack, has_games ? "filtered" : "empty");

  if (self->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  self->wants_focus = FALSE;
}

static void
unfold_action (GtkWidget *widget, const char *name, GVariant *family)
{
  rd_list_toggle_fold (RD_GAMES_PAGE (widget)->list, g_variant_get_uint64 (family));
}

/* The list starts from its top again. */
static void
rd_games_page_enter (RdPage *page, GObject *subject)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);

  self->wants_focus = TRUE;
  gtk_stack_set_visible_child_name (self->stack, "list");
  rd_list_set_query (self->list, rd_list_get_query (self->list));
}

static gboolean
rd_games_page_handle_key (RdPage *page, const RdKey *key)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);
  RdGameRow *row = get_row (get_focused_item (self));

  if (key->value == GDK_KEY_End || key->value == GDK_KEY_KP_End)
    rd_list_finish_rows (self->list);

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
  GListModel *rows;

  G_OBJECT_CLASS (rd_games_page_parent_class)->constructed (object);

  self->list = rd_page_add_list (RD_PAGE (self), RD_LIST_GAMES, G_CALLBACK (loaded_cb));
  rows = rd_list_get_rows (self->list);
  g_signal_connect_object (rows, "items-changed", G_CALLBACK (rows_changing_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rows, "items-changed", G_CALLBACK (rows_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_no_selection_set_model (self->selection, rows);
}

static void
rd_games_page_dispose (GObject *object)
{
  g_clear_object (&RD_GAMES_PAGE (object)->list);
  g_clear_pointer (&RD_GAMES_PAGE (object)->sizes, g_array_unref);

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

  gtk_widget_class_install_action (widget_class, "games.unfold", "t", unfold_action);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("games-page"));
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, damage);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sizes = g_array_new (FALSE, FALSE, sizeof (RdRules));
  gtk_string_list_append (self->size_names, _ ("All Boards"));
}

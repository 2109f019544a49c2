#include "ui/pages/games/rd-games-page.h"

#include "ui/pages/games/rd-game-row.h"
#include "ui/rd-summary-list.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdGamesPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  GtkWidget *view;
  AdwStatusPage *failure;
  RdSummaryList *games;

  RdStore *store;
};

G_DEFINE_FINAL_TYPE (RdGamesPage, rd_games_page, ADW_TYPE_BIN)

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RD_TYPE_GAME_ROW, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  rd_game_row_show (RD_GAME_ROW (gtk_list_item_get_child (item)),
                    rd_summary_item_get (gtk_list_item_get_item (item)));
}

static void
activate_cb (RdGamesPage *self, guint position)
{
  const RdSummary *game = rd_summary_list_get (self->games, position);
  const gboolean watch = game->length > 0 && rd_board_is_over (&game->at_end.board);

  gtk_widget_activate_action (GTK_WIDGET (self), watch ? "win.replay-game" : "win.continue-game",
                              "x", game->id);
}

/* The game in play is listed from its first move. */
static void
drop_unplayed (GArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->length == 0 && !game->facts.imported)
        {
          g_array_remove_index (games, i);
          return;
        }
    }
}

void
rd_games_page_refresh (RdGamesPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *subtitle = NULL;
  guint n_damaged = 0;
  GArray *games = rd_store_list (self->store, &n_damaged, &error);

  if (games == NULL)
    {
      g_autofree char *cause = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->failure, cause);
      gtk_stack_set_visible_child_name (self->stack, "failure");
    }
  else
    {
      drop_unplayed (games);
      gtk_stack_set_visible_child_name (self->stack, games->len > 0 ? "list" : "empty");
    }

  if (n_damaged > 0)
    subtitle = g_strdup_printf (
        ngettext ("%u damaged game is not listed", "%u damaged games are not listed", n_damaged),
        n_damaged);

  adw_window_title_set_subtitle (self->title, subtitle != NULL ? subtitle : "");
  rd_summary_list_take (self->games, games);
}

void
rd_games_page_rewind (RdGamesPage *self)
{
  rd_summary_list_take (self->games, NULL);
}

gboolean
rd_games_page_handle_key (RdGamesPage *self, const RdKey *key)
{
  GtkWidget *item = gtk_widget_get_focus_child (self->view);

  return item != NULL &&
         rd_game_row_handle_key (RD_GAME_ROW (gtk_widget_get_first_child (item)), key);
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
rd_games_page_dispose (GObject *object)
{
  g_clear_object (&RD_GAMES_PAGE (object)->store);

  G_OBJECT_CLASS (rd_games_page_parent_class)->dispose (object);
}

static void
rd_games_page_class_init (RdGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_games_page_dispose;
  widget_class->focus = rd_keys_move_focus;
  widget_class->grab_focus = rd_games_page_grab_focus;

  g_type_ensure (RD_TYPE_SUMMARY_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("games-page"));
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, title);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, view);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, failure);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, games);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
rd_games_page_init (RdGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_games_page_new (RdStore *store)
{
  RdGamesPage *self = g_object_new (RD_TYPE_GAMES_PAGE, NULL);

  self->store = g_object_ref (store);

  return GTK_WIDGET (self);
}

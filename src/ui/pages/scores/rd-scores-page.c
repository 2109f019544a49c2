#include "ui/pages/scores/rd-scores-page.h"

#include "ui/pages/scores/rd-score-row.h"
#include "ui/widgets/rd-rules-chooser.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* Rows further down come so late that the view would jump while it is being read. */
#define FURTHEST_SCROLL 30

struct _RdScoresPage
{
  RdPage parent_instance;

  RdRulesChooser *chooser;
  GtkToggleButton *unassisted;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkWidget *table;
  GtkWidget *view;
  GtkNoSelection *selection;

  RdList *list;
  gboolean seeks_latest; /* to scroll to it, once it has its row */
};

G_DEFINE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD_TYPE_PAGE)

/* A row stays when others come or go above it. */
static void
position_changed_cb (GtkListItem *item)
{
  rd_score_row_show (RD_SCORE_ROW (gtk_list_item_get_child (item)), item);
}

static void
setup_cb (RdScoresPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RD_TYPE_SCORE_ROW, NULL));
  g_signal_connect (item, "notify::position", G_CALLBACK (position_changed_cb), NULL);
}

static void
bind_cb (RdScoresPage *self, GtkListItem *item)
{
  position_changed_cb (item);
}

static void
rows_changed_cb (RdScoresPage *self, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; self->seeks_latest && i < MIN (position + n_added, FURTHEST_SCROLL); i++)
    {
      g_autoptr (RdListRow) row = g_list_model_get_item (rd_list_get_rows (self->list), i);

      if (rd_list_row_is_latest (row))
        {
          self->seeks_latest = FALSE;
          gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", i);
        }
    }
}

static void
activate_cb (RdScoresPage *self, guint position)
{
  g_autoptr (RdListRow) row = g_list_model_get_item (rd_list_get_rows (self->list), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.replay-game", "x",
                              rd_list_row_get_game (row)->id);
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
    show_status (self, _ ("No Games Without Help"),
                 _ ("Games appear here with the score that they had before any undo or hint."));
  else
    show_status (self, _ ("No Scores Yet"),
                 _ ("Games that you play with this size and difficulty appear here. Races and "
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

RdList *
rd_scores_page_get_list (RdScoresPage *self)
{
  g_return_val_if_fail (RD_IS_SCORES_PAGE (self), NULL);

  return self->list;
}

/* The page opens on the table of the game in play. */
static void
rd_scores_page_enter (RdPage *page, GObject *subject)
{
  RdScoresPage *self = RD_SCORES_PAGE (page);
  RdGame *game = rd_session_get_game (rd_library_get_session (rd_page_get_library (page)));
  const RdRules rules = game != NULL ? rd_game_get_rules (game) : RD_RULES_DEFAULT;

  chosen_cb (self, &rules);
  self->seeks_latest = TRUE;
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
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (rows_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rd_scores_page_dispose (GObject *object)
{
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
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
rd_scores_page_init (RdScoresPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/pages/scores/rd-scores-page.h"

#include "ui/pages/rd-navigator.h"
#include "ui/pages/scores/rd-score-table.h"
#include "ui/widgets/rd-rules-chooser.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdScoresPage
{
  RdPage parent_instance;

  RdRulesChooser *chooser;
  GtkToggleButton *unassisted;
  GtkStack *stack;
  AdwStatusPage *status;
  RdScoreTable *table;

  RdScoreList *scores;
};

G_DEFINE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD_TYPE_PAGE)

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
  const GError *error = rd_query_get_error (RD_QUERY (self->scores));

  rd_rules_chooser_show (self->chooser, rd_score_list_get_tables (self->scores),
                         &rd_score_list_get_ranking (self->scores)->rules);

  if (error != NULL)
    show_status (self, _ ("Cannot Read the Games"), error->message);
  else if (!rd_score_list_is_empty (self->scores))
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->table));
  else if (rd_score_list_get_ranking (self->scores)->unassisted)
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
  rd_score_list_set_rules (self->scores, rules);
}

/* Progress opens on the table that is on show. */
static void
show_progress_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_navigator_show (RD_NAVIGATOR (gtk_widget_get_ancestor (self, RD_TYPE_NAVIGATOR)), "progress",
                     G_OBJECT (RD_SCORES_PAGE (self)->scores));
}

/* The page opens on the table of the game in play. */
static void
rd_scores_page_enter (RdPage *page, GObject *subject)
{
  RdGame *game = rd_session_get_game (rd_library_get_session (rd_page_get_library (page)));

  if (game != NULL)
    {
      const RdRules rules = rd_game_get_rules (game);

      rd_score_list_set_rules (RD_SCORES_PAGE (page)->scores, &rules);
    }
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

  self->scores = rd_score_list_new (rd_page_get_library (RD_PAGE (self)));
  rd_score_table_set_scores (self->table, self->scores);
  g_object_bind_property (self, "shown", self->scores, "active", G_BINDING_DEFAULT);
  g_object_bind_property (self->unassisted, "active", self->scores, "unassisted",
                          G_BINDING_DEFAULT);
  g_signal_connect_object (self->scores, "loaded", G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);
}

static void
rd_scores_page_dispose (GObject *object)
{
  g_clear_object (&RD_SCORES_PAGE (object)->scores);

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
  g_type_ensure (RD_TYPE_SCORE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("scores-page"));
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, unassisted);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, table);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
rd_scores_page_init (RdScoresPage *self)
{
  static const GActionEntry action = { .name = "show-progress", .activate = show_progress_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &action, 1, self);
}

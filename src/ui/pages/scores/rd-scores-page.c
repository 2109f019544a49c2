#include "ui/pages/scores/rd-scores-page.h"

#include "render/rd-captions.h"
#include "ui/input/rd-keys.h"
#include "ui/pages/scores/rd-score-table.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>
#include <math.h>

/* A long ranking opens with its top, and the rest follows before anyone can scroll that far. */
#define FIRST_ROWS 250
#define REST_DELAY_MILLIS 400

struct _RdScoresPage
{
  AdwBin parent_instance;

  GtkDropDown *chooser;
  GtkStringList *names;
  GtkToggleButton *unassisted;
  GtkStack *stack;
  AdwStatusPage *status;
  RdFigure *played;
  RdFigure *won;
  RdFigure *average;
  RdFigure *fastest;
  RdScoreTable *table;

  RdStore *store;
  GArray *rankings; /* the RdRules behind the names; NULL while they are being replaced */
  RdRules rules;
  guint64 record_family;
  gboolean whole; /* the table has more than its top */
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (RdScoresPage, rd_scores_page, ADW_TYPE_BIN)

static void
show_status (RdScoresPage *self, const char *title, const char *text)
{
  g_autofree char *description = g_markup_escape_text (text, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, description);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

static void
show_statistics (RdScoresPage *self, const RdStatistics *statistics)
{
  const gboolean timed = statistics->won > 0 && statistics->fastest_win_millis > 0;

  rd_figure_take_text (self->played, rd_caption_number (statistics->played));
  rd_figure_take_text (self->won,
                       rd_caption_percent ((double) statistics->won / statistics->played));
  rd_figure_take_text (self->average, rd_caption_number ((guint64) round (statistics->mean_score)));
  rd_figure_take_text (self->fastest, timed ? rd_caption_duration (statistics->fastest_win_millis)
                                            : g_strdup ("–"));
  gtk_stack_set_visible_child_name (self->stack, "ranking");
}

static void show_ranking (RdScoresPage *self);

static void
show_rest_cb (gpointer user_data)
{
  RdScoresPage *self = user_data;

  self->rest_id = 0;
  self->whole = TRUE;
  show_ranking (self);
}

static void
show_ranking (RdScoresPage *self)
{
  const RdRanking ranking = { .rules = self->rules,
                              .unassisted = gtk_toggle_button_get_active (self->unassisted) };
  g_autoptr (GError) error = NULL;
  GArray *games = rd_store_rank (self->store, &ranking, self->whole ? 0 : FIRST_ROWS, &error);
  RdStatistics statistics;

  if (games == NULL || !rd_store_get_statistics (self->store, &ranking, &statistics, &error))
    show_status (self, _ ("Cannot Read the Games"), error->message);
  else if (statistics.played > 0)
    show_statistics (self, &statistics);
  else if (ranking.unassisted)
    show_status (self, _ ("No Unassisted Games"),
                 _ ("Games without an undo, a hint or a branch appear here."));
  else
    show_status (self, _ ("No Scores Yet"),
                 _ ("Games that you play with this size and these odds appear here."));

  g_clear_handle_id (&self->rest_id, g_source_remove);

  if (!self->whole && games != NULL && games->len == FIRST_ROWS)
    self->rest_id = g_timeout_add_once (REST_DELAY_MILLIS, show_rest_cb, self);

  rd_score_table_take (self->table, games, self->record_family);
}

static void
chosen_cb (RdScoresPage *self)
{
  const guint selected = gtk_drop_down_get_selected (self->chooser);

  if (self->rankings == NULL || selected >= self->rankings->len)
    return;

  self->rules = g_array_index (self->rankings, RdRules, selected);
  self->whole = FALSE;
  show_ranking (self);
}

void
rd_scores_page_refresh (RdScoresPage *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  GArray *rankings = rd_store_list_rankings (self->store, NULL);
  guint selected = 0;

  if (rankings == NULL)
    rankings = g_array_new (FALSE, FALSE, sizeof (RdRules));

  while (selected < rankings->len &&
         !rd_rules_equal (&g_array_index (rankings, RdRules, selected), &self->rules))
    selected++;

  if (selected == rankings->len)
    g_array_append_val (rankings, self->rules);

  for (guint i = 0; i < rankings->len; i++)
    g_ptr_array_add (names, rd_caption_rules (&g_array_index (rankings, RdRules, i)));

  g_clear_pointer (&self->rankings, g_array_unref);
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->chooser, selected);
  self->rankings = rankings;

  show_ranking (self);
}

void
rd_scores_page_choose (RdScoresPage *self, const RdRules *rules, guint64 record_family)
{
  self->rules = *rules;
  self->whole = FALSE;
  self->record_family = record_family;
}

static gboolean
rd_scores_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_SCORES_PAGE (widget)->chooser));
}

static void
rd_scores_page_dispose (GObject *object)
{
  RdScoresPage *self = RD_SCORES_PAGE (object);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->rankings, g_array_unref);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (rd_scores_page_parent_class)->dispose (object);
}

static void
rd_scores_page_class_init (RdScoresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_scores_page_dispose;
  widget_class->focus = rd_keys_move_focus;
  widget_class->grab_focus = rd_scores_page_grab_focus;

  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_SCORE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("scores-page"));
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, names);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, unassisted);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, played);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, won);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, average);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, fastest);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, table);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
rd_scores_page_init (RdScoresPage *self)
{
  self->rules = RD_RULES_DEFAULT;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_scores_page_new (RdStore *store)
{
  RdScoresPage *self = g_object_new (RD_TYPE_SCORES_PAGE, NULL);

  self->store = g_object_ref (store);

  return GTK_WIDGET (self);
}

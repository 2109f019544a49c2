#include "ui/pages/progress/rd-progress-page.h"

#include "captions/rd-captions.h"
#include "ui/pages/progress/rd-score-chart.h"
#include "ui/pages/progress/rd-tile-row.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-rules-chooser.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RdProgressPage
{
  RdPage parent_instance;

  RdRulesChooser *chooser;
  GtkStack *stack;
  GtkWidget *report;
  AdwStatusPage *status;
  RdFigure *finished;
  RdFigure *average;
  RdFigure *best;
  GtkLabel *median_legend;
  RdScoreChart *chart;
  GtkLabel *selection;
  GtkLabel *recent_legend;
  GtkLabel *earlier_legend;
  GtkListBox *tiles;

  RdList *list;
  gboolean wants_focus; /* as soon as it is known what the page shows */
};

G_DEFINE_FINAL_TYPE (RdProgressPage, rd_progress_page, RD_TYPE_PAGE)

static void
show_status (RdProgressPage *self, const char *title, const char *text)
{
  g_autofree char *description = g_markup_escape_text (text, -1);

  g_object_set (self->status, "title", title, "description", description, NULL);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->status));
}

static void
show_legends (RdProgressPage *self, const RdTrend *trend)
{
  const guint n_earlier = trend->games->len - trend->n_recent;
  g_autofree char *earlier = rd_caption_number (n_earlier);

  rd_template_take_text (self->median_legend,
                         g_strdup_printf (ngettext ("Median of the last %u",
                                                    "Median of the last %u", trend->median_span),
                                          trend->median_span));
  rd_template_take_text (
      self->recent_legend,
      g_strdup_printf (ngettext ("Last %u game", "Last %u games", trend->n_recent),
                       trend->n_recent));
  rd_template_take_text (
      self->earlier_legend,
      g_strdup_printf (ngettext ("%s earlier game", "%s earlier games", n_earlier), earlier));
  gtk_widget_set_visible (GTK_WIDGET (self->earlier_legend), n_earlier > 0);
}

/* Rows that there are stay, as one may have the focus. */
static void
show_tiles (RdProgressPage *self, const RdTrend *trend)
{
  GtkListBoxRow *row;

  for (guint i = 0; i < trend->tiles->len; i++)
    {
      if (gtk_list_box_get_row_at_index (self->tiles, (int) i) == NULL)
        gtk_list_box_append (self->tiles, g_object_new (RD_TYPE_TILE_ROW, NULL));

      rd_tile_row_show (RD_TILE_ROW (gtk_list_box_get_row_at_index (self->tiles, (int) i)), trend,
                        i);
    }

  while ((row = gtk_list_box_get_row_at_index (self->tiles, (int) trend->tiles->len)) != NULL)
    gtk_list_box_remove (self->tiles, GTK_WIDGET (row));
}

static void
show_report (RdProgressPage *self, const RdTrend *trend)
{
  rd_figure_take_text (self->finished, rd_caption_number (trend->games->len));
  rd_figure_take_text (self->average, rd_caption_number ((guint64) round (trend->mean_score)));
  rd_figure_take_text (self->best, rd_caption_number (trend->best_score));
  rd_score_chart_show (self->chart, trend);
  show_legends (self, trend);
  show_tiles (self, trend);
  gtk_stack_set_visible_child (self->stack, self->report);
}

static void
loaded_cb (RdProgressPage *self)
{
  const RdReading *reading = rd_list_get_reading (self->list);
  const RdTrend *trend = reading->trend;

  rd_rules_chooser_show (self->chooser, reading->choices,
                         &rd_list_get_query (self->list)->ranking.rules);

  if (reading->error != NULL)
    show_status (self, _ ("Cannot Read the Games"), reading->error->message);
  else if (trend->games->len == 0)
    show_status (
        self, _ ("No Finished Games Yet"),
        _ ("Play a game with this size and difficulty until no move is left. Your scores and your "
           "fastest tiles will be charted here. Races and imported games do not count."));
  else
    show_report (self, trend);

  gtk_widget_set_opacity (GTK_WIDGET (self->stack), 1);

  if (self->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  self->wants_focus = FALSE;
}

static void
chosen_cb (RdProgressPage *self, const RdRules *rules)
{
  rd_list_set_query (self->list, &(RdQuery){ .ranking.rules = *rules });
}

static void
selected_cb (RdProgressPage *self, const char *description)
{
  gtk_label_set_text (self->selection, description);
}

static void
rd_progress_page_enter (RdPage *page, GObject *subject)
{
  RdProgressPage *self = RD_PROGRESS_PAGE (page);
  RdList *list = RD_IS_LIST (subject) ? RD_LIST (subject) : self->list;
  const RdRules rules = RD_IS_GAME (subject) ? rd_game_get_rules (RD_GAME (subject))
                                             : rd_list_get_query (list)->ranking.rules;

  chosen_cb (self, &rules);
  self->wants_focus = TRUE;
  rd_rules_chooser_show (self->chooser, rd_list_get_reading (self->list)->choices, &rules);

  /* It is laid out while the games are read, but what it says is out of date. */
  gtk_widget_set_opacity (GTK_WIDGET (self->stack), 0);
}

static gboolean
rd_progress_page_grab_focus (GtkWidget *widget)
{
  const RdProgressPage *self = RD_PROGRESS_PAGE (widget);
  const gboolean charted = gtk_stack_get_visible_child (self->stack) == self->report;

  return gtk_widget_grab_focus (charted ? GTK_WIDGET (self->chart) : GTK_WIDGET (self->chooser));
}

static void
rd_progress_page_constructed (GObject *object)
{
  RdProgressPage *self = RD_PROGRESS_PAGE (object);

  G_OBJECT_CLASS (rd_progress_page_parent_class)->constructed (object);

  self->list = rd_page_add_list (RD_PAGE (self), RD_LIST_PROGRESS, G_CALLBACK (loaded_cb));
}

static void
rd_progress_page_dispose (GObject *object)
{
  g_clear_object (&RD_PROGRESS_PAGE (object)->list);

  G_OBJECT_CLASS (rd_progress_page_parent_class)->dispose (object);
}

static void
rd_progress_page_class_init (RdProgressPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rd_progress_page_constructed;
  object_class->dispose = rd_progress_page_dispose;

  widget_class->grab_focus = rd_progress_page_grab_focus;
  RD_PAGE_CLASS (klass)->enter = rd_progress_page_enter;

  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_RULES_CHOOSER);
  g_type_ensure (RD_TYPE_SCORE_CHART);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("progress-page"));
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, report);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, finished);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, average);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, best);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, median_legend);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, chart);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, selection);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, recent_legend);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, earlier_legend);
  gtk_widget_class_bind_template_child (widget_class, RdProgressPage, tiles);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static void
rd_progress_page_init (RdProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

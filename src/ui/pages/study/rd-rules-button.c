#include "ui/pages/study/rd-rules-button.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-style.h"

struct _RdRulesButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  GtkCheckButton *brisk;
  GtkCheckButton *classic;

  RdDraft *draft;
  gboolean showing; /* the controls are being set to the draft's rules */
};

G_DEFINE_FINAL_TYPE (RdRulesButton, rd_rules_button, ADW_TYPE_BIN)

static void
chosen_cb (RdRulesButton *self)
{
  const RdRules rules = {
    (guint) gtk_adjustment_get_value (self->columns),
    (guint) gtk_adjustment_get_value (self->rows),
    gtk_check_button_get_active (self->classic) ? RD_ODDS_CLASSIC : RD_ODDS_BRISK,
  };

  if (self->draft != NULL && !self->showing)
    rd_draft_set_rules (self->draft, &rules);
}

static void
draft_changed_cb (RdRulesButton *self)
{
  const RdRules rules = rd_draft_get_rules (self->draft);
  g_autofree char *label = rd_caption_rules (&rules);

  self->showing = TRUE;
  gtk_menu_button_set_label (self->button, label);
  gtk_adjustment_set_value (self->columns, rules.columns);
  gtk_adjustment_set_value (self->rows, rules.rows);
  gtk_check_button_set_active (rules.odds == RD_ODDS_CLASSIC ? self->classic : self->brisk, TRUE);
  self->showing = FALSE;
}

static void
rd_rules_button_dispose (GObject *object)
{
  g_clear_object (&RD_RULES_BUTTON (object)->draft);

  G_OBJECT_CLASS (rd_rules_button_parent_class)->dispose (object);
}

static void
rd_rules_button_class_init (RdRulesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_rules_button_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("rules-button"));
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, button);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, columns);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, rows);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, brisk);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, classic);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
rd_rules_button_init (RdRulesButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_rules_button_follow (RdRulesButton *self, RdDraft *draft)
{
  g_return_if_fail (RD_IS_RULES_BUTTON (self));
  g_return_if_fail (RD_IS_DRAFT (draft));

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (draft_changed_cb), self,
                           G_CONNECT_SWAPPED);
  draft_changed_cb (self);
}

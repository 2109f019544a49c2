#include "ui/widgets/rd-rules-chooser.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-choices.h"

#include <glib/gi18n.h>

struct _RdRulesChooser
{
  AdwBin parent_instance;

  GtkDropDown *drop_down;
  GArray *choices;
  gboolean filling; /* the choice is being changed by us, not by the player */
};

G_DEFINE_FINAL_TYPE (RdRulesChooser, rd_rules_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
selected_cb (RdRulesChooser *self)
{
  const guint selected = gtk_drop_down_get_selected (self->drop_down);

  if (!self->filling && selected < self->choices->len)
    {
      const RdRules rules = g_array_index (self->choices, RdRules, selected);

      g_signal_emit (self, chosen_signal, 0, &rules);
    }
}

void
rd_rules_chooser_show (RdRulesChooser *self, const GArray *choices, const RdRules *chosen)
{
  GtkStringList *names;
  guint selected = 0;

  g_return_if_fail (RD_IS_RULES_CHOOSER (self));

  g_array_set_size (self->choices, 0);

  if (choices != NULL)
    g_array_append_vals (self->choices, choices->data, choices->len);

  while (selected < self->choices->len &&
         !rd_rules_equal (&g_array_index (self->choices, RdRules, selected), chosen))
    selected++;

  if (selected == self->choices->len)
    g_array_append_vals (self->choices, chosen, 1);

  names = GTK_STRING_LIST (gtk_drop_down_get_model (self->drop_down));
  self->filling = TRUE;

  for (guint i = 0; i < self->choices->len; i++)
    {
      g_autofree char *name = rd_caption_rules (&g_array_index (self->choices, RdRules, i));

      rd_choices_set (names, i, name);
    }

  gtk_drop_down_set_selected (self->drop_down, selected);
  rd_choices_truncate (names, self->choices->len);
  self->filling = FALSE;
}

static gboolean
rd_rules_chooser_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_RULES_CHOOSER (widget)->drop_down));
}

static void
rd_rules_chooser_finalize (GObject *object)
{
  g_array_unref (RD_RULES_CHOOSER (object)->choices);

  G_OBJECT_CLASS (rd_rules_chooser_parent_class)->finalize (object);
}

static void
rd_rules_chooser_class_init (RdRulesChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_rules_chooser_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = rd_rules_chooser_grab_focus;

  chosen_signal = g_signal_new ("chosen", RD_TYPE_RULES_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rd_rules_chooser_init (RdRulesChooser *self)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);

  self->drop_down = GTK_DROP_DOWN (drop_down);
  self->choices = g_array_new (FALSE, FALSE, sizeof (RdRules));

  gtk_widget_set_tooltip_text (drop_down, _ ("Size and Difficulty"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Size and Difficulty"), -1);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (selected_cb), self);
  adw_bin_set_child (ADW_BIN (self), drop_down);
}

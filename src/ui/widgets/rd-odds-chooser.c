#include "ui/widgets/rd-odds-chooser.h"

#include <glib/gi18n.h>

static const struct
{
  RdOdds odds;
  const char *text;
} choices[RD_N_ODDS] = {
  { RD_ODDS_GENTLE, N_ ("Easiest. Every new tile is a 2.") },
  { RD_ODDS_CLASSIC, N_ ("A little harder. One new tile in ten is a 4, as in the original game.") },
  { RD_ODDS_BRISK, N_ ("Hardest and quickest. Almost half of the new tiles are 4s.") },
};

struct _RdOddsChooser
{
  AdwBin parent_instance;

  GtkCheckButton *buttons[RD_N_ODDS]; /* by RdOdds */
};

G_DEFINE_FINAL_TYPE (RdOddsChooser, rd_odds_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static void
toggled_cb (RdOddsChooser *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_label (const char *text, const char *const *classes)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                       "max-width-chars", 34, "css-classes", classes, NULL);
}

static GtkCheckButton *
new_button (const char *name, const char *text)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start",
                              6, NULL);
  GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", box, NULL);

  gtk_box_append (box, new_label (name, (const char *[]){ NULL }));
  gtk_box_append (box, new_label (text, (const char *[]){ "caption", "dim-label", NULL }));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);

  return button;
}

static void
rd_odds_chooser_class_init (RdOddsChooserClass *klass)
{
  changed_signal = g_signal_new ("changed", RD_TYPE_ODDS_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rd_odds_chooser_init (RdOddsChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_box_append (GTK_BOX (box), new_label (_ ("Difficulty"), (const char *[]){ "heading", NULL }));

  for (guint i = 0; i < RD_N_ODDS; i++)
    {
      GtkCheckButton *button = new_button (rd_odds_get_label (choices[i].odds),
                                           _ (choices[i].text));

      gtk_check_button_set_group (button, self->buttons[choices[0].odds]);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (button));
      self->buttons[choices[i].odds] = button;
    }

  adw_bin_set_child (ADW_BIN (self), box);
}

RdOdds
rd_odds_chooser_get (RdOddsChooser *self)
{
  g_return_val_if_fail (RD_IS_ODDS_CHOOSER (self), RD_ODDS_BRISK);

  for (RdOdds odds = 0; odds < RD_N_ODDS; odds++)
    if (gtk_check_button_get_active (self->buttons[odds]))
      return odds;

  return RD_RULES_DEFAULT.odds;
}

void
rd_odds_chooser_set (RdOddsChooser *self, RdOdds odds)
{
  g_return_if_fail (RD_IS_ODDS_CHOOSER (self));

  gtk_check_button_set_active (self->buttons[odds], TRUE);
}

#include "ui/pages/play/rd-new-game-popover.h"

#include "captions/rd-captions.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-odds-chooser.h"
#include "ui/widgets/rd-template.h"

#define SIZES_PER_ROW 4

static const struct
{
  guint columns;
  guint rows;
} offered[] = { { 4, 2 }, { 3, 3 }, { 4, 3 }, { 4, 4 }, { 5, 5 }, { 6, 6 }, { 7, 7 }, { 8, 8 } };

struct _RdNewGamePopover
{
  GtkPopover parent_instance;

  GtkGrid *sizes;
  RdOddsChooser *odds;

  GtkToggleButton *size_buttons[G_N_ELEMENTS (offered)];
};

G_DEFINE_FINAL_TYPE (RdNewGamePopover, rd_new_game_popover, GTK_TYPE_POPOVER)

/* Nothing is remembered until now. */
static void
start_clicked_cb (RdNewGamePopover *self)
{
  const RdOdds odds = rd_odds_chooser_get (self->odds);

  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    if (gtk_toggle_button_get_active (self->size_buttons[i]))
      rd_settings_set_rules (&(RdRules){ offered[i].columns, offered[i].rows, odds });

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.new-game", NULL);
}

static void
rd_new_game_popover_show (GtkWidget *widget)
{
  RdNewGamePopover *self = RD_NEW_GAME_POPOVER (widget);
  const RdRules rules = rd_settings_get_rules ();

  GTK_WIDGET_CLASS (rd_new_game_popover_parent_class)->show (widget);

  rd_odds_chooser_set (self->odds, rules.odds);

  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    if (offered[i].columns == rules.columns && offered[i].rows == rules.rows)
      {
        gtk_toggle_button_set_active (self->size_buttons[i], TRUE);
        gtk_widget_grab_focus (GTK_WIDGET (self->size_buttons[i]));
      }
}

static void
rd_new_game_popover_class_init (RdNewGamePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = rd_new_game_popover_show;

  g_type_ensure (RD_TYPE_ODDS_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("new-game-popover"));
  gtk_widget_class_bind_template_child (widget_class, RdNewGamePopover, sizes);
  gtk_widget_class_bind_template_child (widget_class, RdNewGamePopover, odds);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked_cb);
}

static void
rd_new_game_popover_init (RdNewGamePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    {
      g_autofree char *label =
          rd_caption_size (&(RdRules){ .columns = offered[i].columns, .rows = offered[i].rows });
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      self->size_buttons[i] = GTK_TOGGLE_BUTTON (button);
      gtk_toggle_button_set_group (self->size_buttons[i], i > 0 ? self->size_buttons[0] : NULL);
      gtk_grid_attach (self->sizes, button, (int) i % SIZES_PER_ROW, (int) i / SIZES_PER_ROW, 1, 1);
    }
}

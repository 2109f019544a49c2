#include "ui/pages/play/rd-new-game-popover.h"

#include "render/rd-captions.h"
#include "ui/widgets/rd-style.h"

#define SMALLEST_OFFERED 3
#define SIZES_PER_ROW 3

struct _RdNewGamePopover
{
  GtkPopover parent_instance;

  GtkGrid *sizes;
};

G_DEFINE_FINAL_TYPE (RdNewGamePopover, rd_new_game_popover, GTK_TYPE_POPOVER)

static void
start_clicked_cb (RdNewGamePopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.new-game", NULL);
}

static void
rd_new_game_popover_show (GtkWidget *widget)
{
  GtkWidget *sizes = GTK_WIDGET (RD_NEW_GAME_POPOVER (widget)->sizes);

  GTK_WIDGET_CLASS (rd_new_game_popover_parent_class)->show (widget);

  for (GtkWidget *button = gtk_widget_get_first_child (sizes); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      gtk_widget_grab_focus (button);
}

static void
rd_new_game_popover_class_init (RdNewGamePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = rd_new_game_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("new-game-popover"));
  gtk_widget_class_bind_template_child (widget_class, RdNewGamePopover, sizes);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked_cb);
}

static void
rd_new_game_popover_init (RdNewGamePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint side = SMALLEST_OFFERED; side <= RD_MAX_SIDE; side++)
    {
      g_autofree char *label = rd_caption_size (&(RdRules){ .columns = side, .rows = side });
      GtkWidget *button = gtk_toggle_button_new_with_label (label);
      const int index = (int) side - SMALLEST_OFFERED;

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", side);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.size");
      gtk_grid_attach (self->sizes, button, index % SIZES_PER_ROW, index / SIZES_PER_ROW, 1, 1);
    }
}

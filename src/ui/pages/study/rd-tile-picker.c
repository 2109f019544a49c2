#include "ui/pages/study/rd-tile-picker.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-tile-picture.h"

#include <glib/gi18n.h>

#define N_TILES 18
#define TILES_PER_ROW 6
#define TILE_SIZE 44

struct _RdTilePicker
{
  GtkPopover parent_instance;

  GtkWidget *buttons[N_TILES];
};

G_DEFINE_FINAL_TYPE (RdTilePicker, rd_tile_picker, GTK_TYPE_POPOVER)

enum
{
  SIGNAL_PICKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
clicked_cb (RdTilePicker *self, const GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (self));

  for (guint tile = 0; tile < N_TILES; tile++)
    if (self->buttons[tile] == button)
      g_signal_emit (self, signals[SIGNAL_PICKED], 0, tile);
}

static GtkWidget *
new_button (RdTile tile)
{
  GtkWidget *picture = rd_tile_picture_new (tile, TILE_SIZE);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, NULL);
  g_autofree char *name = tile != RD_TILE_NONE ? rd_caption_tile (tile)
                                               : g_strdup (_ ("Empty Cell"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text (button, name);

  return button;
}

static void
rd_tile_picker_class_init (RdTilePickerClass *klass)
{
  signals[SIGNAL_PICKED] = g_signal_new ("picked", RD_TYPE_TILE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_tile_picker_init (RdTilePicker *self)
{
  GtkWidget *grid = gtk_grid_new ();

  for (RdTile tile = 0; tile < N_TILES; tile++)
    {
      self->buttons[tile] = new_button (tile);
      g_signal_connect_swapped (self->buttons[tile], "clicked", G_CALLBACK (clicked_cb), self);
      gtk_grid_attach (GTK_GRID (grid), self->buttons[tile], tile % TILES_PER_ROW,
                       tile / TILES_PER_ROW, 1, 1);
    }

  gtk_widget_add_css_class (grid, "tiles");
  gtk_popover_set_child (GTK_POPOVER (self), grid);
}

void
rd_tile_picker_open (RdTilePicker *self, const GdkRectangle *area, RdTile tile)
{
  g_return_if_fail (RD_IS_TILE_PICKER (self));

  gtk_popover_set_pointing_to (GTK_POPOVER (self), area);
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (self->buttons[MIN (tile, N_TILES - 1)]);
}

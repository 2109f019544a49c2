#include "ui/pages/progress/rd-tile-row.h"

#include "captions/rd-captions.h"
#include "ui/board/rd-tile-picture.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define TILE_SIDE 40

struct _RdTileRow
{
  GtkListBoxRow parent_instance;

  AdwBin *picture;
  GtkProgressBar *recent_bar;
  GtkLabel *recent_share;
  GtkProgressBar *earlier_bar;
  GtkLabel *earlier_share;
  GtkLabel *time;
  GtkWidget *replay_button;
  GtkWidget *race_button;

  gint64 fastest_id;
};

G_DEFINE_FINAL_TYPE (RdTileRow, rd_tile_row, GTK_TYPE_LIST_BOX_ROW)

static void
show_share (GtkProgressBar *bar, GtkLabel *label, guint count, guint total)
{
  const double share = (double) count / MAX (total, 1);

  gtk_progress_bar_set_fraction (bar, share);
  rd_template_set_class (GTK_WIDGET (bar), "none", count == 0);
  rd_template_take_text (label, total > 0 ? rd_caption_percent (share) : g_strdup ("–"));
}

void
rd_tile_row_show (RdTileRow *self, const RdTrend *trend, guint index)
{
  const RdTileTrend *tile = &g_array_index (trend->tiles, RdTileTrend, index);
  const gboolean timed = tile->fastest.id != 0;
  g_autofree char *value = rd_caption_tile (tile->tile);
  g_autofree char *spoken = NULL;

  g_return_if_fail (RD_IS_TILE_ROW (self));

  self->fastest_id = tile->fastest.id;
  adw_bin_set_child (self->picture, rd_tile_picture_new (tile->tile, TILE_SIDE));
  show_share (self->recent_bar, self->recent_share, tile->n_recent, trend->n_recent);
  show_share (self->earlier_bar, self->earlier_share, tile->n_earlier,
              trend->games->len - trend->n_recent);
  rd_template_take_text (self->time,
                         timed ? rd_caption_duration (tile->fastest.millis) : g_strdup ("–"));
  gtk_widget_set_sensitive (self->replay_button, timed);
  gtk_widget_set_sensitive (self->race_button, timed);

  /* Translators: spoken. The value of a tile, two percentages and a time. */
  spoken = g_strdup_printf (_ ("Tile %s. Recent games: %s. Earlier games: %s. Fastest: %s."), value,
                            gtk_label_get_text (self->recent_share),
                            gtk_label_get_text (self->earlier_share),
                            gtk_label_get_text (self->time));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
replay_clicked_cb (RdTileRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.replay-game", "x", self->fastest_id);
}

static void
race_clicked_cb (RdTileRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.race-game", "x", self->fastest_id);
}

static void
rd_tile_row_class_init (RdTileRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("tile-row"));
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, picture);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, recent_bar);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, recent_share);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, earlier_bar);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, earlier_share);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, time);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, replay_button);
  gtk_widget_class_bind_template_child (widget_class, RdTileRow, race_button);
  gtk_widget_class_bind_template_callback (widget_class, replay_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, race_clicked_cb);
}

static void
rd_tile_row_init (RdTileRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

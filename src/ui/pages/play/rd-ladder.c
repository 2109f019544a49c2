#include "ui/pages/play/rd-ladder.h"

#include "captions/rd-captions.h"
#include "ui/board/rd-tile-picture.h"

#include <glib/gi18n.h>

#define N_COLUMNS 4
#define N_RUNGS 8
#define SMALLEST_TILE 24

struct _RdLadder
{
  AdwBin parent_instance;

  GSignalGroup *game_signals;
  RdTile best; /* that it shows */
};

G_DEFINE_FINAL_TYPE (RdLadder, rd_ladder, ADW_TYPE_BIN)

static char *
describe_rung (RdGame *game, RdTile tile, RdTile best)
{
  g_autofree char *move = NULL;
  guint n_moves;

  if (tile > best)
    /* Translators: below the tile that the player is to make next. Keep it short. */
    return g_strdup (tile == best + 1 ? C_ ("tile", "Next") : "");

  n_moves = rd_history_find_tile (rd_game_get_history (game), tile)->n_moves;
  move = rd_caption_number (n_moves);

  /* Translators: %s is the number of a move. */
  return n_moves > 0 ? g_strdup_printf (_ ("Move %s"), move) : g_strdup ("");
}

static GtkWidget *
new_rung (RdGame *game, RdTile tile, RdTile best)
{
  g_autofree char *text = describe_rung (game, tile, best);
  GtkWidget *rung = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture = rd_tile_picture_new (tile, SMALLEST_TILE);

  g_object_set (picture, "valign", GTK_ALIGN_FILL, "vexpand", TRUE, "opacity",
                tile <= best ? 1.0 : 0.22, NULL);
  gtk_box_append (GTK_BOX (rung), picture);
  gtk_box_append (GTK_BOX (rung), g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                                PANGO_ELLIPSIZE_END, NULL));

  return rung;
}

static void
update (RdLadder *self)
{
  g_autoptr (RdGame) game = g_signal_group_dup_target (self->game_signals);
  const RdBoard *board = game != NULL ? &rd_game_get_position (game)->board : NULL;

  if (board == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)) ||
      rd_board_best_tile (board) == self->best)
    return;

  const RdTile best = rd_board_best_tile (board);
  const int top = MAX (MAX (rd_board_get_goal (board), best + 1), N_RUNGS);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE,
                                "row-spacing", 6, "column-spacing", 6, NULL);

  for (int i = 0; i < N_RUNGS; i++)
    gtk_grid_attach (grid, new_rung (game, (RdTile) (top - N_RUNGS + 1 + i), best), i % N_COLUMNS,
                     i / N_COLUMNS, 1, 1);

  self->best = best;
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
bind_cb (RdLadder *self)
{
  self->best = RD_TILE_NONE;
  update (self);
}

void
rd_ladder_follow (RdLadder *self, RdSession *session)
{
  g_return_if_fail (RD_IS_LADDER (self));

  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
}

static void
rd_ladder_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_func (object, bind_cb, NULL);
  g_clear_object (&RD_LADDER (object)->game_signals);

  G_OBJECT_CLASS (rd_ladder_parent_class)->dispose (object);
}

static void
rd_ladder_class_init (RdLadderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_ladder_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ladder");
}

static void
rd_ladder_init (RdLadder *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (bind_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (update), self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (bind_cb), NULL);
}

#include "ui/pages/study/rd-board-editor.h"

#include "captions/rd-captions.h"
#include "render/rd-marks.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-board-view.h"
#include "ui/board/rd-raster.h"
#include "ui/board/rd-theme.h"
#include "ui/board/rd-tile-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define TILE_2 1
#define TILE_4 2
#define PIXELS_PER_STEP 50

/* The picker has a button for an empty cell, and for each tile up to 131072. */
#define N_CHOICES 18
#define CHOICES_PER_ROW 6
#define CHOICE_SIZE 44

struct _RdBoardEditor
{
  GtkWidget parent_instance;

  RdBoardView *view;
  GtkPopover *picker;
  GtkWidget *choices[N_CHOICES];
  RdStudy *study;

  guint column; /* of the cursor, from 0 */
  guint row;
  guint64 typed;         /* the digits so far of the tile at the cursor, or 0 */
  gboolean was_awaiting; /* the new tile of a slide */

  graphene_point_t pointer;
  double scrolled; /* the part of a step that is left over */
};

G_DEFINE_FINAL_TYPE (RdBoardEditor, rd_board_editor, GTK_TYPE_WIDGET)

static const RdBoard *
get_board (const RdBoardEditor *self)
{
  return rd_study_get_board (self->study);
}

static guint
get_cell (const RdBoardEditor *self)
{
  return self->row * get_board (self)->columns + self->column;
}

static RdTile
get_tile (const RdBoardEditor *self)
{
  return get_board (self)->cells[get_cell (self)];
}

static RdCanvas
get_canvas (RdBoardEditor *self)
{
  return rd_raster_fit (GTK_WIDGET (self->view), get_board (self));
}

static void
say_cell (RdBoardEditor *self)
{
  g_autofree char *value = rd_caption_tile (get_tile (self));
  g_autofree char *text = NULL;

  if (get_tile (self) == RD_TILE_NONE)
    /* Translators: spoken. */
    text = g_strdup_printf (_ ("Row %u, column %u: empty."), self->row + 1, self->column + 1);
  else
    /* Translators: spoken. %s is the value of a tile. */
    text = g_strdup_printf (_ ("Row %u, column %u: %s."), self->row + 1, self->column + 1, value);

  rd_speech_say (GTK_WIDGET (self), text);
}

/* Stops at the edges. */
static void
place_cursor (RdBoardEditor *self, int column, int row)
{
  self->column = (guint) CLAMP (column, 0, get_board (self)->columns - 1);
  self->row = (guint) CLAMP (row, 0, get_board (self)->rows - 1);
  self->typed = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
place_cursor_at (RdBoardEditor *self, double x, double y)
{
  const RdCanvas canvas = get_canvas (self);
  const double pitch = canvas.tile + canvas.gap;

  place_cursor (self, (int) lround ((x - rd_canvas_get_x (&canvas, 0)) / pitch),
                (int) lround ((y - rd_canvas_get_y (&canvas, 0)) / pitch));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_tile (RdBoardEditor *self, guint tile)
{
  rd_study_set_tile (self->study, get_cell (self), (RdTile) tile);
  self->typed = 0;
  say_cell (self);
}

static void
step_tile (RdBoardEditor *self, int steps)
{
  set_tile (self, (guint) CLAMP (get_tile (self) + steps, RD_TILE_NONE, RD_TILE_MAX_START));
}

static gboolean
awaits_tile (const RdBoardEditor *self)
{
  return rd_study_get_setup (self->study)->awaits_tile && get_tile (self) == RD_TILE_NONE;
}

/* After a slide, the tile that is wanted is most often a 2. */
static void
activate_cell (RdBoardEditor *self)
{
  const RdCanvas canvas = get_canvas (self);
  const GdkRectangle area = {
    (int) (rd_canvas_get_x (&canvas, self->column) - canvas.tile / 2),
    (int) (rd_canvas_get_y (&canvas, self->row) - canvas.tile / 2),
    (int) canvas.tile,
    (int) canvas.tile,
  };

  if (awaits_tile (self))
    {
      set_tile (self, TILE_2);
      return;
    }

  gtk_popover_set_pointing_to (self->picker, &area);
  gtk_popover_popup (self->picker);
  gtk_widget_grab_focus (self->choices[MIN (get_tile (self), N_CHOICES - 1)]);
}

static void
picked_cb (RdBoardEditor *self, const GtkWidget *button)
{
  gtk_popover_popdown (self->picker);

  for (guint tile = 0; tile < N_CHOICES; tile++)
    if (self->choices[tile] == button)
      set_tile (self, tile);
}

static GtkWidget *
make_choices (RdBoardEditor *self)
{
  GtkWidget *grid = gtk_grid_new ();

  gtk_widget_add_css_class (grid, "tiles");

  for (RdTile tile = 0; tile < N_CHOICES; tile++)
    {
      g_autofree char *name = tile != RD_TILE_NONE ? rd_caption_tile (tile)
                                                   : g_strdup (_ ("Empty Cell"));
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child",
                                        rd_tile_picture_new (tile, CHOICE_SIZE), "has-frame", FALSE,
                                        "tooltip-text", name, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (picked_cb), self);
      gtk_grid_attach (GTK_GRID (grid), button, tile % CHOICES_PER_ROW, tile / CHOICES_PER_ROW, 1,
                       1);
      self->choices[tile] = button;
    }

  return grid;
}

static void
released_cb (RdBoardEditor *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);

  place_cursor_at (self, x, y);

  if (button == GDK_BUTTON_SECONDARY)
    set_tile (self, awaits_tile (self) ? TILE_4 : RD_TILE_NONE);
  else if (button == GDK_BUTTON_PRIMARY)
    activate_cell (self);
}

/* A scroll event does not say where the pointer is. */
static void
motion_cb (RdBoardEditor *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static gboolean
scroll_cb (RdBoardEditor *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const gboolean by_wheel = gtk_event_controller_scroll_get_unit (controller) ==
                            GDK_SCROLL_UNIT_WHEEL;
  double steps;

  self->scrolled = modf (self->scrolled - (by_wheel ? dy : dy / PIXELS_PER_STEP), &steps);

  if ((int) steps != 0)
    {
      place_cursor_at (self, self->pointer.x, self->pointer.y);
      step_tile (self, (int) steps);
    }

  return GDK_EVENT_STOP;
}

/* The smallest tile whose value begins with @digits, or RD_TILE_NONE. */
static RdTile
complete_tile (guint64 digits)
{
  for (RdTile tile = TILE_2; tile <= RD_TILE_MAX_START; tile++)
    for (guint64 start = rd_tile_value (tile); start > 0; start /= 10)
      if (start == digits)
        return tile;

  return RD_TILE_NONE;
}

/* "1" gives 16, and "10" then 1024. A digit that continues no tile begins another. */
static void
type_digit (RdBoardEditor *self, guint digit)
{
  const guint64 longer = self->typed * 10 + digit;
  const guint64 digits = complete_tile (longer) != RD_TILE_NONE ? longer : digit;

  if (digits > 0 && complete_tile (digits) == RD_TILE_NONE)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  set_tile (self, complete_tile (digits));
  self->typed = digits;
}

static void
move_cursor (RdBoardEditor *self, RdDirection direction)
{
  place_cursor (
      self,
      (int) self->column + (direction == RD_DIRECTION_RIGHT) - (direction == RD_DIRECTION_LEFT),
      (int) self->row + (direction == RD_DIRECTION_DOWN) - (direction == RD_DIRECTION_UP));
  say_cell (self);
}

static void
advance_cursor (RdBoardEditor *self)
{
  const RdBoard *board = get_board (self);
  const guint next = (get_cell (self) + 1) % rd_board_n_cells (board);

  place_cursor (self, (int) (next % board->columns), (int) (next / board->columns));
  say_cell (self);
}

static gboolean
handle_sign (RdBoardEditor *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      step_tile (self, 1);
      return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      step_tile (self, -1);
      return TRUE;
    case GDK_KEY_period:
    case GDK_KEY_BackSpace:
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      set_tile (self, RD_TILE_NONE);
      return TRUE;
    case GDK_KEY_space:
    case GDK_KEY_comma:
      advance_cursor (self);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      activate_cell (self);
      return TRUE;
    default:
      return FALSE;
    }
}

gboolean
rd_board_editor_handle_key (RdBoardEditor *self, const RdKey *key)
{
  const int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key->value));
  RdDirection direction;

  g_return_val_if_fail (RD_IS_BOARD_EDITOR (self), FALSE);

  if (!gtk_widget_is_focus (GTK_WIDGET (self)) ||
      (key->modifiers | GDK_SHIFT_MASK) != GDK_SHIFT_MASK)
    return FALSE;

  if (digit >= 0)
    type_digit (self, (guint) digit);
  else if (key->modifiers == 0 && rd_key_get_direction (key, &direction))
    move_cursor (self, direction);
  else
    return handle_sign (self, key->value);

  return TRUE;
}

static void
go_to_empty_cell (RdBoardEditor *self)
{
  const RdBoard *board = get_board (self);

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    if (board->cells[cell] == RD_TILE_NONE)
      {
        place_cursor (self, (int) (cell % board->columns), (int) (cell / board->columns));
        return;
      }
}

static void
edited_cb (RdBoardEditor *self)
{
  const gboolean awaiting = rd_study_get_setup (self->study)->awaits_tile;
  /* Translators: spoken. The board's columns and rows. */
  g_autofree char *label = g_strdup_printf (_ ("Board editor, %u by %u"), get_board (self)->columns,
                                            get_board (self)->rows);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  rd_board_view_set_game (self->view, rd_study_get_game (self->study));
  place_cursor (self, (int) self->column, (int) self->row);

  if (awaiting && !self->was_awaiting && get_tile (self) != RD_TILE_NONE)
    go_to_empty_cell (self);

  self->was_awaiting = awaiting;
}

void
rd_board_editor_go_to_start (RdBoardEditor *self)
{
  g_return_if_fail (RD_IS_BOARD_EDITOR (self));

  place_cursor (self, 0, 0);
}

void
rd_board_editor_follow (RdBoardEditor *self, RdStudy *study)
{
  g_return_if_fail (RD_IS_BOARD_EDITOR (self));
  g_return_if_fail (RD_IS_STUDY (study));

  self->study = g_object_ref (study);

  g_signal_connect_object (study, "edited", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  edited_cb (self);
}

/* The cursor lies in the gap around its cell, where it hides nothing. */
static void
snapshot_cursor (RdBoardEditor *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RdCanvas canvas = get_canvas (self);
  const float width = (float) MAX (round (canvas.gap * 0.4), 2);
  const float side = (float) canvas.tile + 2 * width;
  const GdkRGBA ink = rd_theme_get_rgba (rd_palette_get (canvas.theme)->ink,
                                         gtk_widget_is_focus (widget) ? 1 : 0.4F);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline,
      &GRAPHENE_RECT_INIT ((float) rd_canvas_get_x (&canvas, self->column) - side / 2,
                           (float) rd_canvas_get_y (&canvas, self->row) - side / 2, side, side),
      (float) (rd_canvas_get_radius (&canvas) - canvas.gap / 4));

  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ ink, ink, ink, ink });
}

/* The ratings go over the cursor, so they are not left to the view. */
static void
rd_board_editor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdBoardEditor *self = RD_BOARD_EDITOR (widget);
  const RdAdvice *advice = rd_study_get_advice (self->study);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->view), snapshot);
  snapshot_cursor (self, snapshot);

  if (advice != NULL)
    {
      const RdCanvas canvas = get_canvas (self);
      cairo_t *cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                         (float) gtk_widget_get_height (widget)));

      const RdMarks marks = rd_marks_of_advice (advice);

      rd_marks_paint (cr, &canvas, &marks);
      cairo_destroy (cr);
    }
}

static void
unparent (gpointer child)
{
  gtk_widget_unparent (child);
}

static void
rd_board_editor_dispose (GObject *object)
{
  g_clear_pointer (&RD_BOARD_EDITOR (object)->picker, unparent);
  g_clear_pointer (&RD_BOARD_EDITOR (object)->view, unparent);
  g_clear_object (&RD_BOARD_EDITOR (object)->study);

  G_OBJECT_CLASS (rd_board_editor_parent_class)->dispose (object);
}

static void
rd_board_editor_class_init (RdBoardEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_board_editor_dispose;
  widget_class->snapshot = rd_board_editor_snapshot;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rd_board_editor_init (RdBoardEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->view = g_object_new (RD_TYPE_BOARD_VIEW, "can-focus", FALSE, "can-target", FALSE,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->picker = g_object_new (GTK_TYPE_POPOVER, "child", make_choices (self), NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), widget);
  gtk_widget_set_parent (GTK_WIDGET (self->picker), widget);

  /* The picker's own clicks are not for the board. */
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_TARGET);
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_TARGET);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, scroll);

  gtk_widget_set_focusable (widget, TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  rd_speech_describe (widget, _ ("Arrows choose a cell, and a number sets it. Shift and an arrow "
                                 "slides the board. Press B to hear it."));
  rd_theme_follow (widget);
}

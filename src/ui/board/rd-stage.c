#include "ui/board/rd-stage.h"

#include "ui/board/rd-board-view.h"

/* In pixels, at the usual size of text. */
#define USUAL_TEXT_SIZE (11 * 96 / 72.0)
#define HEADING_HEIGHT 62
#define USUAL_FOOTER_HEIGHT 102
#define MOST_EXTRA_FOOTER_HEIGHT 48
#define NARROWEST_WIDTH 300
#define COMFORTABLE_WIDTH 400 /* of the heading and the footer, however narrow the board */

#define SMALLEST_BOARD 90
#define LARGEST_BOARD 1200

typedef enum
{
  SHAPE_TALL,
  SHAPE_WIDE,
  SHAPE_LARGE,
} Shape;

/* The column beside the board. */
static const struct
{
  int least_width;
  int width;
  int height;
  int gap;
  double board_share; /* of the stage's height */
} columns[] = {
  [SHAPE_WIDE] = { 330, 380, 400, 24, 0.98 },
  [SHAPE_LARGE] = { 500, 500, 560, 64, 0.86 },
};

struct _RdStage
{
  GtkWidget parent_instance;

  int footer_height;
  int extra_footer_height;
  Shape shape; /* that the children are styled for */
  Shape next_shape;
  guint restyle_id;
};

G_DEFINE_FINAL_TYPE (RdStage, rd_stage, GTK_TYPE_WIDGET)

enum
{
  PROP_0,
  PROP_FOOTER_HEIGHT,
  PROP_WIDE,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static GtkWidget *
get_heading (RdStage *self)
{
  return gtk_widget_get_first_child (GTK_WIDGET (self));
}

static GtkWidget *
get_board (RdStage *self)
{
  return gtk_widget_get_next_sibling (get_heading (self));
}

static RdBoardView *
get_board_view (RdStage *self)
{
  GtkWidget *board = get_board (self);

  return RD_BOARD_VIEW (RD_IS_BOARD_VIEW (board) ? board : gtk_widget_get_first_child (board));
}

static GtkWidget *
get_footer (RdStage *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self));
}

/* Enlarges @length as much as the player has enlarged text. */
static int
scale (RdStage *self, int length)
{
  const PangoFontDescription *font = pango_context_get_font_description (
      gtk_widget_get_pango_context (gtk_widget_get_parent (GTK_WIDGET (self))));
  const double size = pango_units_to_double (pango_font_description_get_size (font));
  const double pixels = pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;

  return (int) (length * MAX (pixels / USUAL_TEXT_SIZE, 1));
}

static int
minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure (widget, orientation, for_size, &size, NULL, NULL, NULL);

  return size;
}

static int
narrowest (RdStage *self)
{
  return MAX (minimum (get_heading (self), GTK_ORIENTATION_HORIZONTAL, -1),
              minimum (get_footer (self), GTK_ORIENTATION_HORIZONTAL, -1));
}

static void
rd_stage_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *min,
                  int *natural,
                  int *min_baseline,
                  int *natural_baseline)
{
  RdStage *self = RD_STAGE (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *min = SMALLEST_BOARD +
           scale (self, HEADING_HEIGHT + self->footer_height + self->extra_footer_height);
  else
    *min = MAX (self->shape == SHAPE_TALL ? narrowest (self) : 0, NARROWEST_WIDTH);

  *natural = *min;
}

static GtkSizeRequestMode
rd_stage_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The largest board that an area holds, at the origin. */
static GtkAllocation
fit_board (RdStage *self, int width, int height)
{
  const double aspect = rd_board_view_get_aspect (get_board_view (self));
  const int fitted = CLAMP (MIN (height, (int) (width / aspect)), 1, LARGEST_BOARD);

  return (GtkAllocation){ 0, 0, MAX ((int) (fitted * aspect), 1), fitted };
}

static GtkAllocation
fit_board_beside (RdStage *self, Shape shape, int width, int height)
{
  return fit_board (self, width - scale (self, columns[shape].least_width) - columns[shape].gap,
                    (int) (height * columns[shape].board_share));
}

/* The one that gives the larger board. Every page chooses alike. */
static Shape
choose_shape (RdStage *self, int width, int height)
{
  const int tall =
      fit_board (self, width, height - scale (self, HEADING_HEIGHT + USUAL_FOOTER_HEIGHT)).height;

  if (fit_board_beside (self, SHAPE_WIDE, width, height).height <= tall)
    return SHAPE_TALL;

  return height >= scale (self, 720) && width >= height + scale (self, 480) ? SHAPE_LARGE
                                                                            : SHAPE_WIDE;
}

static void
place (RdStage *self, GtkWidget *child, GtkAllocation area)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (self)) - area.x - area.width;

  gtk_widget_size_allocate (child, &area, -1);
}

static void
allocate_tall (RdStage *self, int width, int height)
{
  const int least = MAX (narrowest (self), MIN (width, scale (self, COMFORTABLE_WIDTH)));
  const int above = minimum (get_heading (self), GTK_ORIENTATION_VERTICAL, least);
  const int needed = minimum (get_footer (self), GTK_ORIENTATION_VERTICAL, least);
  const int kept = scale (self, self->footer_height + self->extra_footer_height);
  GtkAllocation board = fit_board (self, width, height - above - kept);
  const int spare = MAX (height - above - board.height - kept, 0);
  const int below = MAX (kept + MIN (spare, MOST_EXTRA_FOOTER_HEIGHT), needed);
  int row_width;

  /* The board gives way only to text that has no other room. */
  if (needed > kept + spare)
    board = fit_board (self, width, height - above - needed);

  row_width = MAX (board.width, least);
  board.x = (width - board.width) / 2;
  board.y = above + MAX (height - above - board.height - below, 0) * 2 / 5;

  place (self, get_heading (self),
         (GtkAllocation){ (width - row_width) / 2, board.y - above, row_width, above });
  place (self, get_board (self), board);
  place (self, get_footer (self),
         (GtkAllocation){ (width - row_width) / 2, board.y + board.height, row_width, below });
}

static void
allocate_wide (RdStage *self, Shape shape, int width, int height)
{
  const int gap = columns[shape].gap;
  GtkAllocation board = fit_board_beside (self, shape, width, height);
  const int room = MIN (width - board.width - gap, scale (self, columns[shape].width));
  const int column_width = MAX (room, narrowest (self));
  const int above = minimum (get_heading (self), GTK_ORIENTATION_VERTICAL, column_width);
  const int below =
      MAX (MIN (scale (self, columns[shape].height), (int) (height * columns[shape].board_share)) -
               above,
           minimum (get_footer (self), GTK_ORIENTATION_VERTICAL, column_width));
  const int y = MAX (height - above - below, 0) / 2;
  int x;

  board.x = (width - board.width - gap - room) / 2;
  board.y = (height - board.height) / 2;
  x = board.x + board.width + gap;

  place (self, get_heading (self), (GtkAllocation){ x, y, column_width, above });
  place (self, get_board (self), board);
  place (self, get_footer (self), (GtkAllocation){ x, y + above, column_width, below });
}

static gboolean
restyle_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  static const char *classes[][3] = {
    [SHAPE_TALL] = { NULL },
    [SHAPE_WIDE] = { "wide", NULL },
    [SHAPE_LARGE] = { "wide", "large", NULL },
  };
  RdStage *self = RD_STAGE (widget);
  const gboolean was_wide = rd_stage_get_wide (self);

  self->restyle_id = 0;
  self->shape = self->next_shape;
  gtk_widget_set_css_classes (widget, classes[self->shape]);
  gtk_widget_queue_resize (widget);

  if (rd_stage_get_wide (self) != was_wide)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_WIDE]);

  return G_SOURCE_REMOVE;
}

static void
rd_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdStage *self = RD_STAGE (widget);

  self->next_shape = choose_shape (self, width, height);

  /* Sizes must not change in the middle of a layout, so the style follows a frame later. */
  if (self->next_shape != self->shape && self->restyle_id == 0)
    self->restyle_id = gtk_widget_add_tick_callback (widget, restyle_cb, NULL, NULL);

  if (self->next_shape == SHAPE_TALL)
    allocate_tall (self, width, height);
  else
    allocate_wide (self, self->next_shape, width, height);
}

static void
rd_stage_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rd_stage_parent_class)->dispose (object);
}

static void
rd_stage_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdStage *self = RD_STAGE (object);

  switch (prop_id)
    {
    case PROP_FOOTER_HEIGHT:
      g_value_set_int (value, self->footer_height);
      break;
    case PROP_WIDE:
      g_value_set_boolean (value, rd_stage_get_wide (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_stage_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdStage *self = RD_STAGE (object);

  switch (prop_id)
    {
    case PROP_FOOTER_HEIGHT:
      self->footer_height = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_stage_class_init (RdStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_stage_dispose;
  object_class->get_property = rd_stage_get_property;
  object_class->set_property = rd_stage_set_property;

  props[PROP_FOOTER_HEIGHT] =
      g_param_spec_int ("footer-height", NULL, NULL, 0, 1000, USUAL_FOOTER_HEIGHT,
                        G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  props[PROP_WIDE] = g_param_spec_boolean ("wide", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  widget_class->get_request_mode = rd_stage_get_request_mode;
  widget_class->measure = rd_stage_measure;
  widget_class->size_allocate = rd_stage_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
rd_stage_init (RdStage *self)
{
}

gboolean
rd_stage_get_wide (RdStage *self)
{
  g_return_val_if_fail (RD_IS_STAGE (self), FALSE);

  return self->shape != SHAPE_TALL;
}

void
rd_stage_set_extra_footer (RdStage *self, int height)
{
  g_return_if_fail (RD_IS_STAGE (self));

  self->extra_footer_height = height;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

#include "ui/widgets/rd-stage.h"

#include "ui/widgets/rd-board-view.h"

/* However narrow the board, its header and footer get this much if the window has it. */
#define COMFORTABLE_WIDTH 360
#define NARROWEST_WIDTH 300

struct _RdStage
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RdStage, rd_stage, GTK_TYPE_WIDGET)

static int
minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure (widget, orientation, for_size, &size, NULL, NULL, NULL);

  return size;
}

static int
narrowest (GtkWidget *stage)
{
  return MAX (minimum (gtk_widget_get_first_child (stage), GTK_ORIENTATION_HORIZONTAL, -1),
              minimum (gtk_widget_get_last_child (stage), GTK_ORIENTATION_HORIZONTAL, -1));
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
  const int width = MAX (narrowest (widget), NARROWEST_WIDTH);

  *min = orientation == GTK_ORIENTATION_HORIZONTAL ? width : 0;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *min += minimum (child, orientation, width);

  *natural = *min;
}

static GtkSizeRequestMode
rd_stage_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
place (GtkWidget *child, int stage_width, int *y, int width, int height)
{
  gtk_widget_size_allocate (child, &(GtkAllocation){ (stage_width - width) / 2, *y, width, height },
                            -1);
  *y += height;
}

static void
rd_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *header = gtk_widget_get_first_child (widget);
  GtkWidget *board = gtk_widget_get_next_sibling (header);
  GtkWidget *footer = gtk_widget_get_last_child (widget);
  const double aspect = rd_board_view_get_aspect (RD_BOARD_VIEW (board));
  const int least = MAX (narrowest (widget), MIN (width, COMFORTABLE_WIDTH));
  /* Heights are taken at the least width, so that wrapping text and the board's size cannot chase
   * each other. */
  const int above = minimum (header, GTK_ORIENTATION_VERTICAL, least);
  const int below = minimum (footer, GTK_ORIENTATION_VERTICAL, least);
  const int board_height = MAX (MIN (height - above - below, (int) (width / aspect)),
                                minimum (board, GTK_ORIENTATION_VERTICAL, -1));
  const int board_width = CLAMP ((int) (board_height * aspect),
                                 minimum (board, GTK_ORIENTATION_HORIZONTAL, -1), width);
  int y = MAX (height - above - board_height - below, 0) * 2 / 5;

  place (header, width, &y, MAX (board_width, least), above);
  place (board, width, &y, board_width, board_height);
  place (footer, width, &y, MAX (board_width, least), below);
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
rd_stage_class_init (RdStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_stage_dispose;

  widget_class->get_request_mode = rd_stage_get_request_mode;
  widget_class->measure = rd_stage_measure;
  widget_class->size_allocate = rd_stage_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "stage");
}

static void
rd_stage_init (RdStage *self)
{
}

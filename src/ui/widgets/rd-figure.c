#include "ui/widgets/rd-figure.h"

#include "captions/rd-captions.h"
#include "ui/board/rd-theme.h"
#include "ui/widgets/rd-motion.h"
#include "ui/widgets/rd-template.h"

#define GAIN_MILLIS 420
#define GAIN_RISE 20
#define GAIN_SPACING 8

/* As shares of the gain's time. From halfway on it moves by about a pixel in a step, or less. */
#define GAIN_SLOW_START 0.5
#define GAIN_SLOW_STEP 0.07

struct _RdFigure
{
  AdwBin parent_instance;

  GtkLabel *caption;
  GtkLabel *value;

  PangoLayout *gain;
  AdwAnimation *rise;
  double time; /* of the last frame, from 0 to 1 */
};

G_DEFINE_FINAL_TYPE (RdFigure, rd_figure, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_CAPTION,
  PROP_XALIGN,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

void
rd_figure_take_text (RdFigure *self, char *text)
{
  g_return_if_fail (RD_IS_FIGURE (self));

  if (!g_str_equal (text, gtk_label_get_text (self->value)))
    gtk_label_set_text (self->value, text);

  g_free (text);
}

void
rd_figure_show_gain (RdFigure *self, guint64 points)
{
  g_autofree char *number = rd_caption_number (points);
  g_autofree char *text = g_strconcat ("+", number, NULL);
  g_autoptr (PangoAttrList) smaller = pango_attr_list_new ();

  g_return_if_fail (RD_IS_FIGURE (self));

  g_clear_object (&self->gain);
  self->gain = gtk_widget_create_pango_layout (GTK_WIDGET (self->value), text);
  pango_attr_list_insert (smaller, pango_attr_scale_new (0.66));
  pango_layout_set_attributes (self->gain, smaller);

  self->time = 0;
  rd_motion_play (self->rise, rd_motion_scale_millis (GTK_WIDGET (self), GAIN_MILLIS));
}

/* Once the board is at rest, a frame of the whole window would be drawn for this alone. */
static void
rise_cb (double time, gpointer user_data)
{
  RdFigure *self = user_data;

  if (time > GAIN_SLOW_START && time < MIN (self->time + GAIN_SLOW_STEP, 1))
    return;

  self->time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rd_figure_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdFigure *self = RD_FIGURE (widget);
  const float time = (float) self->time;
  const RdColor accent = rd_palette_get (rd_theme_get ())->accent;
  const GdkRGBA color = rd_theme_get_rgba (accent, 1 - time * time * time);
  int width;
  int height;
  int x;

  GTK_WIDGET_CLASS (rd_figure_parent_class)->snapshot (widget, snapshot);

  if (!rd_motion_is_playing (self->rise))
    return;

  pango_layout_get_pixel_size (self->gain, &width, &height);
  x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
          ? -width - GAIN_SPACING
          : gtk_widget_get_width (widget) + GAIN_SPACING;

  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) (gtk_widget_get_height (widget) - height) -
                                                     GAIN_RISE * time * (2 - time)));
  gtk_snapshot_append_layout (snapshot, self->gain, &color);
}

static void
rd_figure_dispose (GObject *object)
{
  RdFigure *self = RD_FIGURE (object);

  g_clear_object (&self->rise);
  g_clear_object (&self->gain);

  G_OBJECT_CLASS (rd_figure_parent_class)->dispose (object);
}

static void
rd_figure_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdFigure *self = RD_FIGURE (object);

  switch (prop_id)
    {
    case PROP_CAPTION:
      g_value_set_string (value, gtk_label_get_text (self->caption));
      break;
    case PROP_XALIGN:
      g_value_set_float (value, gtk_label_get_xalign (self->caption));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_figure_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdFigure *self = RD_FIGURE (object);

  switch (prop_id)
    {
    case PROP_CAPTION:
      if (g_strcmp0 (g_value_get_string (value), gtk_label_get_text (self->caption)) != 0)
        gtk_label_set_label (self->caption, g_value_get_string (value));
      break;
    case PROP_XALIGN:
      gtk_label_set_xalign (self->caption, g_value_get_float (value));
      gtk_label_set_xalign (self->value, g_value_get_float (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_figure_class_init (RdFigureClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_figure_dispose;
  object_class->get_property = rd_figure_get_property;
  object_class->set_property = rd_figure_set_property;
  widget_class->snapshot = rd_figure_snapshot;

  props[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", flags);
  props[PROP_XALIGN] = g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5F, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("figure"));
  gtk_widget_class_bind_template_child (widget_class, RdFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, RdFigure, value);
}

static void
rd_figure_init (RdFigure *self)
{
  g_autoptr (AdwAnimationTarget) target = adw_callback_animation_target_new (rise_cb, self, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rise = rd_motion_new (GTK_WIDGET (self));
  adw_animation_set_target (self->rise, target);
}

#include "ui/widgets/rd-fault-bar.h"

#include "ui/rd-compat.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdFaultBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkWidget *retry_button;
  GtkWidget *repair_button;

  RdLibrary *library;
};

G_DEFINE_FINAL_TYPE (RdFaultBar, rd_fault_bar, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_LIBRARY,
  N_PROPS,
};

enum
{
  SIGNAL_TOLD,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
fault_changed_cb (RdFaultBar *self)
{
  const GError *fault = rd_library_get_fault (self->library);
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), fault != NULL);

  if (fault == NULL)
    return;

  /* Translators: %s is the cause. */
  text = g_strdup_printf (_ ("Not saved. %s."), fault->message);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->repair_button, rd_library_needs_repair (self->library));
  gtk_widget_set_visible (self->retry_button, !rd_library_needs_repair (self->library));
  g_signal_emit (self, signals[SIGNAL_TOLD], 0, text);
}

static void
rd_fault_bar_constructed (GObject *object)
{
  RdFaultBar *self = RD_FAULT_BAR (object);

  G_OBJECT_CLASS (rd_fault_bar_parent_class)->constructed (object);

  rd_compat_name_widgets (GTK_WIDGET (self));
  g_signal_connect_object (rd_library_get_saver (self->library), "notify::fault",
                           G_CALLBACK (fault_changed_cb), self, G_CONNECT_SWAPPED);
  fault_changed_cb (self);
}

static void
rd_fault_bar_dispose (GObject *object)
{
  g_clear_object (&RD_FAULT_BAR (object)->library);

  G_OBJECT_CLASS (rd_fault_bar_parent_class)->dispose (object);
}

static void
rd_fault_bar_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdFaultBar *self = RD_FAULT_BAR (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_fault_bar_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdFaultBar *self = RD_FAULT_BAR (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_fault_bar_class_init (RdFaultBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rd_fault_bar_constructed;
  object_class->dispose = rd_fault_bar_dispose;
  object_class->get_property = rd_fault_bar_get_property;
  object_class->set_property = rd_fault_bar_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_TOLD] = g_signal_new ("told", RD_TYPE_FAULT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("fault-bar"));
  gtk_widget_class_bind_template_child (widget_class, RdFaultBar, label);
  gtk_widget_class_bind_template_child (widget_class, RdFaultBar, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RdFaultBar, repair_button);
}

static void
rd_fault_bar_init (RdFaultBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_fault_bar_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_FAULT_BAR, "library", library, NULL);
}
